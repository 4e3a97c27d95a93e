"""A person: a trade that suits the tier and role, and the numbers, gear and character that suit the trade."""

import csv
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from gmkit.core.dice import Roller
from gmkit.core.npcs.kinds import ANY, LANGUAGE, STORY, NpcKind, Option, Order, Subject, word_lists
from gmkit.core.npcs.lists import OwnTrade
from gmkit.games.twenty_below.character.sheet import Figures
from gmkit.games.twenty_below.npcs.builds import ROLES, TIERS, buy_skills, roll_scores
from gmkit.games.twenty_below.tables import ELEMENTS, SOCIAL_SKILLS, SUB_STATS

TIER = Option("tier", tuple(TIERS), "mook")
ROLE = Option("role", (ANY, *ROLES))
_SQUAD_ROLES = ("bruiser", "guardian", "shooter", "sneak")
_PLAIN_ARMS = {
    "bruiser": ("Hatchet", "Mace"),
    "guardian": ("Short sword",),
    "shooter": ("Recurve bow",),
    "sneak": ("Combat knife",),
}
"""For a GM's trade that has one of these roles and names no weapon: some that suit any age."""


@dataclass(frozen=True)
class Trade:
    """A line of `trades.csv`. One of its `weapons` and one of its `armor` is picked, and `-` is none."""

    name: str
    role: str
    tiers: tuple[str, ...]
    squads: bool
    skills: tuple[str, ...]
    weapons: tuple[str, ...]
    armor: tuple[str, ...]
    wears: str
    by_name: bool = False
    """It comes only when it is asked for."""


@cache
def trades() -> list[Trade]:
    found = []
    for row in csv.DictReader(files(__package__).joinpath("trades.csv").read_text("utf-8").splitlines()):
        tiers = TIER.choices[TIER.choices.index(row["from"]) : TIER.choices.index(row["to"]) + 1]
        skills, weapons, armor = (tuple((row[name] or "-").split("|")) for name in ("skills", "weapons", "armor"))
        squads, by_name = bool(row["squads"]), bool(row["by_name"])
        found.append(Trade(row["trade"], row["role"], tiers, squads, skills, weapons, armor, row["wears"], by_name))
    return found


def _talks(trade: Trade) -> bool:
    words = word_lists(__package__, "asking.toml")
    return trade.name in words["peaceful"] or (trade.role in words["talkers"] and trade.name not in words["hostile"])


def _subjects() -> Iterator[Subject]:
    for trade in trades():
        talks = _talks(trade)
        tier = "mook" if "mook" in trade.tiers and not talks else trade.tiers[0]
        yield Subject(trade.name, {"tier": tier, "role": trade.role}, is_trade=True, talks=talks)


def roll_person(order: Order) -> dict[str, object]:
    roller, words = order.roller, word_lists(__package__)
    own = order.own_trade(order.held(ROLE) or order.options["role"])
    tier_name, role_name = _as_kept(order, TIER), _as_kept(order, ROLE)
    if own and own.role and order.options["role"] == ANY and not order.held(ROLE):
        role_name = own.role
    tier, role = TIERS[tier_name], ROLES[role_name]
    trade = _as_trade(own, role_name) if own else _trade(order, tier_name, role_name)

    scores = order.fresh(lambda: roll_scores(roller, tier, role))
    subs = order.locked.figures.sub_stats if "earth" in order.kept else scores
    weapon, armor = roller.choice(trade.weapons), roller.choice(trade.armor)
    if "attacks" in order.kept:
        weapon = next((each.name for each in order.locked.sheet.attacks if each.kind == "physical"), "-")
    fights_with = [skill for skill, weapons in words["weapon_skills"].items() if weapon in weapons]
    wanted = [*trade.skills[: role.weapon_rank], *fights_with, *trade.skills]
    sidelines = roller.sample(words["sidelines"][role_name], len(words["sidelines"][role_name]))
    skills = buy_skills(roller, tier, list(filter(None, [role.signature, *wanted, *sidelines])))

    attacks = [] if weapon == "-" else weapon.split(" + ")
    if role_name == "face":
        known = order.locked.sheet.skills if "skills" in order.kept else skills
        attacks.insert(0, next((skill for skill in known if skill in SOCIAL_SKILLS), "Persuasion"))
    if role_name == "mystic" and tier.gift_levels:
        dice = "" if subs.get("psyche", 0) > len(tier.gift_levels) + 1 else f" {len(tier.gift_levels) + 2}"
        attacks.insert(0, f"{order.deal(words['mental_attacks'])}{dice} mental")
    gifts = roller.sample(words["gifts"][role_name], len(tier.gift_levels))
    return {
        "name": trade.name if order.squad else order.name(),
        "named": (tier.named and not order.squad) or None,
        "gifted": bool(gifts) or None,
        **scores,
        "attacks": attacks,
        "armor": [] if armor == "-" else armor.split(" + "),
        "skills": skills,
        "nature": order.deal(words["natures"]),
        "descriptors": _descriptors(roller, subs, words["descriptors"]),
        "gifts": dict(zip(gifts, tier.gift_levels, strict=True)),
        "effects": " | ".join(f"{gift}: {word_lists(__package__, 'gifts.toml')[gift]}" for gift in gifts),
        "fate": min(tier.fate, Figures("person", {}, subs, {}).most_fate) or None,
        "trade": trade.name,
        "tier": tier_name,
        "role": role_name,
        "look": order.look(trade.wears, is_ours=not own),
        "manner": order.own("manners") or order.deal(words["squad_manners"]) if order.squad else order.manner(),
        "want": order.own("wants")
        or order.deal(words["squad_wants"] if order.squad else _wants(tier_name, words["wants"])),
    }


def _as_kept(order: Order, option: Option) -> str:
    """Locked numbers hold their tier and role, and a locked trade its role, so that the rest suits them."""
    if held := order.held(option):
        return held
    if option is ROLE:
        for trade in trades():
            if _is_held(order, trade) and order.options["role"] == ANY:
                return trade.role
        if order.squad and order.options["role"] == ANY:
            return order.roller.choice(_SQUAD_ROLES)
    return order.choice(option)


def _is_held(order: Order, trade: Trade) -> bool:
    """A locked look holds the trade too, if it has that trade's clothes in it, and so does a squad's name."""
    kept = order.kept
    if "trade" in kept:
        return trade.name == kept["trade"]
    if order.wish.subject:
        return trade.name == order.wish.subject
    return trade.name == kept.get("name") or kept.get("look", "").casefold().endswith(trade.wears.casefold())


def _trade(order: Order, tier: str, role: str) -> Trade:
    own = [each for each in trades() if _is_held(order, each)]
    fitting = [
        each
        for each in trades()
        if each.role == role and tier in each.tiers and (order.wish.in_words or not each.by_name)
    ]
    if order.wish.talk:
        fitting = [each for each in fitting if _talks(each)] or fitting
    return order.deal(own or [each for each in fitting if each.squads or not order.squad])


def _as_trade(own: OwnTrade, role: str) -> Trade:
    weapons = own.weapons or _PLAIN_ARMS.get(role, ("-",))
    return Trade(own.name, role, TIER.choices, True, (), weapons, own.armor or ("-",), own.wears)


def _wants(tier: str, wants: Mapping[str, list[str]]) -> list[str]:
    tiers = {"bystander": ["small"], "mook": ["small", "middling"], "veteran": ["middling"], "boss": ["large"]}
    return [want for scale in tiers.get(tier, ["middling", "large"]) for want in wants[scale]]


def _descriptors(roller: Roller, subs: Mapping[str, int], lists: Mapping[str, list[str]]) -> list[str]:
    """One for each point, those of the strongest sub-stat first. A low score gets only mild words."""
    strongest = sorted(((name, subs.get(name, 0)) for name in SUB_STATS), key=lambda each: -each[1])
    return [word for name, score in strongest for word in roller.sample(lists[name][: 2 * score + 3], score)]


PERSON = NpcKind(
    "person",
    (TIER, ROLE, LANGUAGE),
    roll_person,
    {
        "Name": ("name",),
        "Trade": ("trade",),
        **{column.title(): (column,) for column in STORY},
        "Numbers": (
            *ELEMENTS,
            *SUB_STATS,
            "descriptors",
            "tier",
            "role",
            "named",
            "gifted",
            "fate",
            "gifts",
            "effects",
        ),
        "Gear": ("attacks", "armor"),
        "Skills": ("skills",),
        "Nature": ("nature",),
    },
    _subjects,
    {"weapons": "attacks", "armor": "armor"},
)
