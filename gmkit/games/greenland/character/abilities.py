"""Attributes and skills: their names, their tiers, and how a file writes them."""

import re
from collections.abc import Iterable, Mapping

from gmkit.core.errors import RuleError
from gmkit.core.roster.columns import refuse_commas, split_list
from gmkit.core.text.words import fold, listed
from gmkit.games.greenland.house_rules import HouseRules
from gmkit.games.greenland.tables import ATTRIBUTE_TIERS, ATTRIBUTES, NORMAL, SKILL_TIERS, SKILLS, STYLES, VARIANTS

_NAMES = {fold(name): name for name in (*ATTRIBUTES, *SKILLS)} | {fold(style): name for style, name in STYLES.items()}
_RANKS = {
    word.casefold(): rank
    for tiers in (ATTRIBUTE_TIERS, SKILL_TIERS, "12345")
    for rank, word in enumerate(tiers, start=1)
} | {"average": NORMAL}


def ability_named(text: str, own: Iterable[str] = ()) -> str:
    """The usual spelling of an ability of the text or among `own`; any other, as it was typed."""
    key = fold(re.sub(r"[—()]", "", text))
    return _NAMES.get(key) or next((name for name in own if fold(name) == key), text.strip())


def rank_of(tier: str) -> int:
    return _RANKS[tier.casefold()]


def _is_attribute(ability: str, tier: str) -> bool:
    """Of the GM's own abilities, the word for the tier tells."""
    return ability in ATTRIBUTES or (ability not in SKILLS and tier.title() in ATTRIBUTE_TIERS)


def file_tier(ability: str, tier: str) -> str:
    """The word that a file gives this ability at that tier or rank."""
    return (ATTRIBUTE_TIERS if _is_attribute(ability, tier) else SKILL_TIERS)[rank_of(tier) - 1]


def house_tier(ability: str, tier: str, rules: HouseRules) -> str:
    """What this table calls it."""
    tiers = rules.abilities.attribute_tiers if _is_attribute(ability, tier) else rules.abilities.skill_tiers
    return tiers[rank_of(tier) - 1]


def in_file_words(cell: str, held: Mapping[str, str], rules: HouseRules) -> str:
    """A typed list of abilities, with this table's names for tiers turned into those of a file.

    An item that they already have, as it is `held`, stays: a form shows it in a file's words.
    """
    unchanged = {f"{name}: {tier}" for name, tier in held.items()}
    return "; ".join(item if item in unchanged else _item_in_file_words(item, rules) for item in split_list(cell))


def _item_in_file_words(item: str, rules: HouseRules) -> str:
    attributes = zip(rules.abilities.attribute_tiers, ATTRIBUTE_TIERS, strict=True)
    skills = zip(rules.abilities.skill_tiers, SKILL_TIERS, strict=True)
    readings = [
        (ability_named(typed[1]), word)
        for house, word in sorted((*skills, *attributes), key=lambda pair: -len(pair[0]))
        if (typed := re.fullmatch(rf"(.*?[^\s:(])[\s:(]+{re.escape(house)}\)?", item[:200], re.I))
    ]
    suited = [(name, word) for name, word in readings if file_tier(name, word) == word]
    return ": ".join((suited or readings)[0]) if readings else item


def offered(rules: HouseRules) -> list[str]:
    """The abilities that anyone can be asked to check."""
    named = [name for name in (*ATTRIBUTES, *SKILLS) if rules.abilities.variants or name not in VARIANTS]
    return list(dict.fromkeys([*named, *map(ability_named, rules.abilities.added)]))


def read_ability(text: str) -> tuple[str, str]:
    """`Parry: Expert`, `Parry (Expert)`, `Parry Expert` or `Parry 4`."""
    if len(text) > 200:
        raise RuleError(f"“{text[:40]}…” is too long for an ability. Put ; between abilities")
    name, _, tier = text.rpartition(":") if ":" in text else text.replace("(", " ").rpartition(" ")
    name, tier = name.strip(" -–="), tier.strip(" ()")
    refuse_commas(text, name, "|".join(_RANKS), _NAMES.values())
    if not name or (":" not in text and tier.casefold() not in _RANKS):
        raise RuleError(f"“{text}” needs an ability and its tier. Write it as in “Parry: Expert”")
    name = ability_named(name)
    if tier.casefold() not in _RANKS:
        tiers = ATTRIBUTE_TIERS if name in ATTRIBUTES else SKILL_TIERS
        raise RuleError(f"“{tier}” is not a tier of {name}. Use {listed(tiers, 'or')}, or a rank from 1 to 5")
    return name, file_tier(name, tier)
