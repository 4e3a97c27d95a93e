"""Lining up a check, and its exact odds: alone, opposed or as a group."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction

from gmkit.core.errors import RuleError
from gmkit.core.text.words import match, one_of, whole
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.checks.results import Attempt
from gmkit.games.twenty_below.effects.conditions import AUTOMATIC
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.rolls.core_roll import Source, passes, totals
from gmkit.games.twenty_below.rolls.modifiers import as_judged, own_sources
from gmkit.games.twenty_below.rolls.odds import target_number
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

RECOVERIES = {
    "Keep focus": ("Distracted", "atropos"),
    "Shake off Flustered": ("Flustered", "presence"),
    "Fight off venom": ("Envenomed", "water"),
}
"""The rolls that a condition calls for: the condition, and what is rolled."""
VENOM_DIFFICULTY = 8


def rollable(who: Combatant) -> list[str]:
    """Everything that they can make a check on."""
    recoveries = [name for name, (condition, _) in RECOVERIES.items() if who.has(condition)]
    return list(dict.fromkeys([*recoveries, *who.sheet.skills, *SKILLS, *map(str.title, (*ELEMENTS, *SUB_STATS))]))


def _score(who: Combatant, name: str) -> int:
    return min(MOST_ELEMENT_IN_TN, who.figures.elements.get(name, who.figures[name]))


def _kind(name: str, element: str) -> Kind | None:
    """Whether it counts as a Social or a Physical roll, for the conditions that hinder only those."""
    if name in SOCIAL_SKILLS or SKILLS.get(name) == "fire" or name in ("Fire", "Presence"):
        return "social"
    return "physical" if name in PHYSICAL_SKILLS or element in ("earth", *ELEMENTS["earth"]) else None


def line_up_check(
    who: Combatant,
    what: str,
    difficulty: int,
    *,
    element: str | None = None,
    edge: str | None = None,
    switch: Iterable[str] = (),
    rules: HouseRules = BOOK,
) -> Attempt:
    """A check on a Skill, an Element, a sub-stat, or one of the RECOVERIES. `element` replaces a Skill's own."""
    name = one_of(what, rollable(who), f"something that {who.name} can roll")
    difficulty = VENOM_DIFFICULTY if name == "Fight off venom" else whole(difficulty, "Difficulty", 0, 10)
    if name in SKILLS or name in who.sheet.skills:
        tier = who.sheet.tier(name, rules)
        best = max(ELEMENTS, key=lambda each: _score(who, each))
        score = one_of(element, ELEMENTS, "an Element") if element else SKILLS.get(name, best)
    else:
        tier, score = "", RECOVERIES[name][1] if name in RECOVERIES else name.lower()
    adds = not tier or SKILL_TIERS[tier].adds_element
    tn = target_number(_score(who, score) if adds else 0, difficulty)
    sources = [Source(name=tier, sign=1)] if tier and SKILL_TIERS[tier].advantage else []
    if who.benefit == "Careful Work" and name not in RECOVERIES:
        sources.append(Source(name="Careful Work", sign=1))
    base = f"{score.title()} {_score(who, score)} + " if adds else ""
    return Attempt(
        who=who.id,
        name=name,
        tn=tn,
        working=f"TN {tn} = {base}Difficulty {difficulty}{'' if adds else ', Untrained'}",
        tier=tier,
        element=score if tier and adds else "",
        sources=as_judged([*sources, *own_sources(who, _kind(name, score))], edge, switch),
        automatic=who.has(AUTOMATIC) is not None,
    )


def gifts_of(who: Combatant) -> list[str]:
    """The Gifts on their sheet. A PC or a Gifted NPC who lists none is taken to have one."""
    return list(who.sheet.gifts) or (["a Gift"] if who.is_pc or who.sheet.gifted else [])


def line_up_gift(who: Combatant, gift: str) -> Attempt:
    """A plain roll at or under current Ki. A Gift that is not on their sheet is taken on the GM's word."""
    if not who.figures.ki:
        raise RuleError(f"{who.name} has no Ki to use a Gift with.")
    name = match(gift, who.sheet.gifts) or gift.strip() or "a Gift"
    working = f"TN {who.ki} = current Ki"
    return Attempt(who=who.id, name=name, tn=who.ki, working=working, plain=True, automatic=bool(who.has(AUTOMATIC)))


def line_up_resource(who: Combatant, resource: str, difficulty: int) -> Attempt:
    """A plain roll at or under the Resource's Level, as it stands, plus Difficulty."""
    name = one_of(resource, who.sheet.resources, f"a Resource of {who.name}")
    level, difficulty = who.resource_level(name), whole(difficulty, "Difficulty", 0, 10)
    working = f"TN {level + difficulty} = Level {level} + Difficulty {difficulty}"
    automatic = bool(who.has(AUTOMATIC))
    return Attempt(who=who.id, name=name, tn=level + difficulty, working=working, plain=True, automatic=automatic)


def wins(margin: int | None, resisting: int | None) -> bool:
    """A margin is how far under its TN a pass is, or None for a failure. Ties go to whoever resists."""
    return margin is not None and (resisting is None or margin > resisting)


def _margins(attempt: Attempt) -> Counter[int | None]:
    margins: Counter[int | None] = Counter()
    for total, ways in totals(attempt.edge).items():
        margins[0 if attempt.automatic else attempt.tn - total if passes(total, attempt.tn) else None] += ways
    return margins


def opposed_odds(acting: Attempt, resisting: Attempt) -> Fraction:
    """The chance that the one who acts wins."""
    ours, theirs = _margins(acting), _margins(resisting)
    winning = sum(ours[one] * theirs[other] for one in ours for other in theirs if wins(one, other))
    return Fraction(winning, ours.total() * theirs.total())


def enough_pass(passed: int, rolling: int) -> bool:
    return 2 * passed >= rolling


def group_odds(attempts: Sequence[Attempt]) -> Fraction:
    """The chance that at least half pass and nobody rolls a 20."""
    passing, none = [Fraction(1)], Fraction(0)
    for odds in (attempt.odds for attempt in attempts):
        failing = odds.failure - odds.catastrophe
        passing = [
            same * failing + fewer * odds.success
            for same, fewer in zip([*passing, none], [none, *passing], strict=True)
        ]
    return sum((chance for count, chance in enumerate(passing) if enough_pass(count, len(attempts))), Fraction(0))
