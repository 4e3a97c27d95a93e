"""Tiers and roles, which are gmkit's own, and how a person's points are spent by them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gmkit.core.dice import Roller
from gmkit.games.twenty_below.tables import ELEMENTS, EVERYMAN, SKILL_TIERS, SKILLS, SUB_STATS

_LADDER = tuple(SKILL_TIERS)

ELEMENT_POINTS, SKILL_POINTS, DISCRETIONARY_POINTS = 25, 15, 10
LOWEST_ELEMENT, HIGHEST_ELEMENT = 1, 10
"""The book's figures for a new PC. A peer is built to them, but for the Discretionary Points."""


@dataclass(frozen=True)
class Tier:
    element_points: int
    highest_element: int
    skill_points: int
    highest_skill: str
    one_lean: tuple[int, ...]
    """What a role that leans on one Element has in it. No tier's range meets the next."""
    two_leans: tuple[int, ...]
    """What a role that leans on two has in both together."""
    named: bool = False
    gift_levels: tuple[int, ...] = ()
    """A Level for each Gift. With any, they are Gifted."""
    fate: int = 0


TIERS = {
    "bystander": Tier(10, 4, 3, "Trained", (3, 4), (6, 7)),
    "mook": Tier(14, 5, 5, "Adept", (5,), (8, 9)),
    "veteran": Tier(19, 7, 10, "Expert", (6, 7), (10, 11, 12), named=True),
    "peer": Tier(
        ELEMENT_POINTS, HIGHEST_ELEMENT, SKILL_POINTS, "Master", (8, 9), (13, 14, 15), named=True, gift_levels=(2,)
    ),
    "boss": Tier(32, 10, 22, "Master", (10,), (16, 17, 18), named=True, gift_levels=(3, 2), fate=3),
}


@dataclass(frozen=True)
class Role:
    leans: tuple[str, ...]
    favours: tuple[str, ...]
    """Sub-stats that get the larger share of their Element."""
    seconds: tuple[str, ...]
    """Elements that tend to get most of the points left over."""
    weapon_rank: int
    """How many of their trade's Skills come before the one for their weapon."""
    signature: str = ""
    """A Skill that everyone of the role has."""


ROLES = {
    "bruiser": Role(("earth", "fire"), ("potence", "ferocity"), ("water",), 1),
    "guardian": Role(("earth", "water"), ("soak", "health"), ("air", "fire"), 1),
    "shooter": Role(("air",), ("initiative",), ("water", "fire"), 0),
    "sneak": Role(("air", "water"), ("initiative", "stamina"), ("moira",), 2, "Stealth"),
    "face": Role(("fire",), ("presence",), ("air", "moira"), 3),
    "scholar": Role(("air", "moira"), ("psyche",), ("water",), 3),
    "mystic": Role(("moira",), ("atropos", "klotho", "psyche"), ("air", "water"), 3, "Occult"),
}


def roll_scores(roller: Roller, tier: Tier, role: Role) -> dict[str, int]:
    """The five Elements and the ten sub-stats."""
    elements = _roll_elements(roller, tier, role)
    scores = elements | _split_elements(roller, elements, role)
    return {name: scores[name] for name in (*ELEMENTS, *SUB_STATS)}


def _roll_elements(roller: Roller, tier: Tier, role: Role) -> dict[str, int]:
    """All of the tier's points, with no Element above one that the role leans on."""
    if len(role.leans) == 1:
        scores = {role.leans[0]: roller.choice(tier.one_lean)}
    else:
        both = roller.choice(tier.two_leans)
        higher = min(tier.highest_element, both // 2 + roller.randint(both % 2, 1))
        scores = dict(zip(roller.sample(role.leans, 2), (higher, both - higher), strict=True))
    ceiling = max(2, min(scores.values()) - 1)
    appetite = {name: roller.uniform(1, 3) + 2 * (name in role.seconds) for name in ELEMENTS if name not in scores}
    scores |= dict.fromkeys(appetite, LOWEST_ELEMENT)
    while sum(scores.values()) < tier.element_points:
        room = [name for name in appetite if scores[name] < ceiling]
        scores[roller.choices(room, [appetite[name] for name in room])[0]] += 1
    return scores


def _split_elements(roller: Roller, elements: Mapping[str, int], role: Role) -> dict[str, int]:
    """Each Element shared between its two sub-stats, a favoured one taking more than half."""
    subs: dict[str, int] = {}
    for element, pair in ELEMENTS.items():
        score = elements[element]
        first, second = roller.sample(pair, 2)
        if second in role.favours:
            first, second = second, first
        if first in role.favours and second not in role.favours:
            share = max(score // 2 + 1, round(score * roller.uniform(0.55, 0.82)))
        else:
            share = round(score * roller.uniform(0.22, 0.78))
        subs |= {first: share, second: score - share}
    return subs


def buy_skills(roller: Roller, tier: Tier, wanted: Sequence[str]) -> dict[str, str]:
    """All of the tier's Skill points, on the first few `wanted` and most on the first.

    None goes on an Everyman Skill, so the sum is right whichever list a table plays with.
    """
    most = _LADDER.index(tier.highest_skill)
    fewest = -(-tier.skill_points // most)
    breadth = min(tier.skill_points - most + 1, fewest + roller.randint(0, 1) + (most > 2))
    names = [skill for skill in dict.fromkeys([*wanted, *SKILLS]) if skill not in EVERYMAN][:breadth]
    ranks = [most] + [1] * (breadth - 1)
    while sum(ranks) < tier.skill_points:
        ranks[roller.choice([place for place, rank in enumerate(ranks) if rank < most])] += 1
    return {name: _LADDER[rank] for name, rank in zip(names, sorted(ranks, reverse=True), strict=True)}
