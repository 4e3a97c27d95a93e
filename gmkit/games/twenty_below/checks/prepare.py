"""Preparing a check: its target number and its modifiers."""

from collections.abc import Iterable, Sequence
from functools import partial

from gmkit.core.errors import RuleError
from gmkit.core.modifiers import Modifier
from gmkit.core.text.words import match, one_of
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.checks.results import PreparedCheck
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.rolls.modifiers import as_judged, gather
from gmkit.games.twenty_below.rolls.odds import target_number
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import (
    ELEMENTS,
    MOST_ELEMENT_IN_TN,
    PHYSICAL_SKILLS,
    SKILL_TIERS,
    SKILLS,
    SOCIAL_SKILLS,
    SUB_STATS,
    Kind,
)


def rollable(who: Combatant) -> list[str]:
    """Everything that they can make a check on."""
    own = [*who.recoveries, *who.listed_skills, *who.sheet.skills]
    return list(dict.fromkeys([*own, *SKILLS, *map(str.title, (*ELEMENTS, *SUB_STATS))]))


def _score(who: Combatant, name: str) -> int:
    return min(MOST_ELEMENT_IN_TN, who.boosted(name, who.figures.elements.get(name, who.figures[name])))


def _kind(name: str, element: str) -> Kind | None:
    """Whether it counts as a Social, a Physical or a Mental roll, for the effects that touch only those."""
    if name in SOCIAL_SKILLS or SKILLS.get(name) == "fire" or name in ("Fire", "Presence"):
        return "social"
    if name in PHYSICAL_SKILLS or element in ("earth", *ELEMENTS["earth"]):
        return "physical"
    return "mental" if element in ("air", "psyche") else None


def prepare_check(
    who: Combatant,
    what: str,
    difficulty: int,
    *,
    element: str | None = None,
    edge: str | None = None,
    switch: Iterable[str] = (),
    rules: HouseRules = BOOK,
) -> PreparedCheck:
    """A check on a Skill, an Element, a sub-stat, or to end a condition. `element` replaces a Skill's own."""
    name = one_of(what, rollable(who), f"something that {who.name} can roll")
    recovery = who.recoveries.get(name)
    if recovery and recovery.difficulty is not None:
        difficulty = recovery.difficulty
    if name in SKILLS or name in who.sheet.skills:
        tier = who.sheet.tier(name, rules)
        best = max(ELEMENTS, key=lambda each: _score(who, each))
        score = one_of(element, ELEMENTS, "an Element") if element else SKILLS.get(name, best)
    else:
        tier, score = "", recovery.score if recovery else name.lower()
    adds = not tier or SKILL_TIERS[tier].adds_element
    base = _score(who, score) if adds else 0
    base_name = score.title() if adds else ""
    if name in who.listed_skills:
        base, is_whole = who.listed_skills[name]
        tier, base_name, difficulty = "", "Listed", 0 if is_whole else difficulty
    skilled = tier and SKILL_TIERS[tier].advantage
    training = [Modifier(name=tier, value=1, to="edge", optional=True)] if skilled else []
    tags = {tag for tag in ("check", name.casefold(), score, _kind(name, score), None if recovery else "task") if tag}
    return PreparedCheck(
        who=who.id,
        name=name,
        tn=base + difficulty if name in who.listed_skills else target_number(base, difficulty),
        base_name=base_name,
        base=base,
        difficulty=difficulty,
        tier=tier,
        element=score if tier and adds else "",
        modifiers=as_judged([*training, *gather(who, tags)], edge, switch),
        automatic=who.succeeds_automatically,
    )


def gifts_of(who: Combatant) -> list[str]:
    """The Gifts on their sheet. A PC or a Gifted NPC who lists none is taken to have one."""
    return list(who.sheet.gifts) or (["a Gift"] if who.is_pc or who.sheet.gifted else [])


def gift_name(who: Combatant, gift: str) -> str:
    """A Gift that is not on their sheet is taken on the GM's word."""
    return match(gift, who.sheet.gifts) or gift.strip() or "a Gift"


def prepare_gift(who: Combatant, gift: str) -> PreparedCheck:
    """A plain roll at or under current Ki."""
    if not who.figures.ki:
        raise RuleError(f"{who.name} has no Ki to use a Gift with.")
    name = gift_name(who, gift)
    return PreparedCheck(who=who.id, name=name, tn=who.ki, plain=True, automatic=who.succeeds_automatically)


def prepare_resource(who: Combatant, resource: str, difficulty: int) -> PreparedCheck:
    """A plain roll at or under the Resource's Level, as it stands, plus Difficulty."""
    name = one_of(resource, who.sheet.resources, f"a Resource of {who.name}")
    level = who.resource_level(name)
    return PreparedCheck(
        who=who.id,
        name=name,
        tn=level + difficulty,
        base_name="Level",
        base=level,
        difficulty=difficulty,
        plain=True,
        automatic=who.succeeds_automatically,
    )


def prepare_group(
    group: Sequence[Combatant],
    what: str,
    difficulty: int,
    *,
    element: str | None = None,
    edge: str | None = None,
    switch: Iterable[str] = (),
    rules: HouseRules = BOOK,
) -> list[PreparedCheck]:
    """One check for each. A modifier in `switch` is turned on or off for all who have it."""
    prepare = partial(prepare_check, what=what, difficulty=difficulty, element=element, edge=edge, rules=rules)
    offered = [{line.name for line in prepare(each).modifiers if line.optional} for each in group]
    chosen = {one_of(name, sorted(set().union(*offered)), "on offer for this roll") for name in switch}
    return [prepare(each, switch=chosen & theirs) for each, theirs in zip(group, offered, strict=True)]


def party_that_rolls(state: TwentyBelow) -> list[Combatant]:
    return [each for each in state.roster if each.is_pc and each.takes_turns]
