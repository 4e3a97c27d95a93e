"""Fitting to a cost: by the counts of unnamed foes, and for a lone boss by its Levels."""

from collections.abc import Callable, Iterator
from functools import cache
from numbers import Real

from gmkit.core import limits
from gmkit.core.errors import RuleError
from gmkit.core.text.words import listed, match, percent
from gmkit.files.encounter import Encounter
from gmkit.games.twenty_below.forecasts.bands import USUAL_COSTS
from gmkit.games.twenty_below.forecasts.fitting.rows import (
    Counts,
    countable,
    in_proportion,
    recounted,
    remarked,
    with_levels,
)
from gmkit.games.twenty_below.forecasts.participants import takes_part
from gmkit.games.twenty_below.forecasts.results import Forecast

Play = Callable[[Encounter], Forecast]
NEAR = 0.03
"""A cost as near as this to the one asked for is a fit."""
_MOST_MIXES = 12


def checked_cost(cost: object) -> float:
    if isinstance(cost, str) and (verdict := match(cost, USUAL_COSTS)):
        return USUAL_COSTS[verdict]
    if isinstance(cost, bool) or not isinstance(cost, Real) or not 0 <= float(cost) <= 1:
        raise RuleError(f"Give the cost as a share from 0 to 1, such as 0.3, or as {listed(USUAL_COSTS, 'or')}.")
    return float(cost)


def fit_to_cost(encounter: Encounter, cost: float, play: Play) -> Encounter:
    fitted, result = _by_counts(encounter, cost, play)
    remarks, foes = [], _foes(fitted)
    if not foes:
        return remarked(fitted, ["There is no foe to fit."])
    if abs(result.cost - cost) > NEAR and len(foes) == 1:
        boss = fitted.rows[foes[0]].member
        if boss.named or len(_foes(encounter)) == 1:
            fitted, result, suggestion = _by_levels(fitted, foes[0], cost, play, result)
            remarks.append(suggestion)
    if abs(result.cost - cost) > NEAR:
        why = "Nothing that it tried" if countable(encounter) or len(foes) == 1 else "With only Named foes, no count"
        remarks.append(f"{why} costs {percent(cost)}. The nearest costs {percent(result.cost)}.")
    return remarked(fitted, remarks)


def _foes(encounter: Encounter) -> list[int]:
    """The place of each foe's row, once for each of them."""
    rows = ((place, row.member, row.count) for place, row in enumerate(encounter.rows))
    return [p for p, who, count in rows if who.side == "foe" and takes_part(who) and not who.out for _ in range(count)]


def _nearest_step(cost_at: Callable[[int], float], cost: float, start: int, least: int, most: int) -> int:
    """The step whose cost is nearest, where a higher step never costs less."""
    low, high = least - 1, max(least, min(start, most))
    while cost_at(high) < cost - NEAR / 3 and high < most:
        low, high = high, min(2 * high + 1, most)
    while high - low > 1 and cost_at(high) >= cost:
        between = (low + high) // 2
        low, high = (between, high) if cost_at(between) < cost else (low, between)
    return min((max(low, least), high), key=lambda step: abs(cost_at(step) - cost))


def _by_counts(encounter: Encounter, cost: float, play: Play) -> tuple[Encounter, Forecast]:
    """It bisects with the rows in proportion. If the cost falls between two steps, it tries the mixes beside them."""
    rows = countable(encounter)
    given = tuple(encounter.rows[place].count for place in rows)
    room, fewest = limits.COMBATANTS - len(encounter) + sum(given), int(len(_foes(encounter)) == sum(given))

    @cache
    def trial(counts: Counts) -> tuple[Encounter, Forecast]:
        changed = recounted(encounter, dict(zip(rows, counts, strict=True)))
        return changed, play(changed)

    def off(counts: Counts) -> float:
        return trial(counts)[1].cost - cost

    if not rows or (sum(given) >= fewest and abs(off(given)) <= NEAR):
        return trial(given)
    path = in_proportion(given, room)
    best = path[_nearest_step(lambda step: trial(path[step])[1].cost, cost, sum(given), fewest, len(path) - 1)]
    mixes = [mix for mix in _beside(best, more=off(best) < 0) if fewest <= sum(mix) <= room]
    for mix in mixes[:_MOST_MIXES]:
        if abs(off(best)) > NEAR and abs(off(mix)) < abs(off(best)):
            best = mix
    return trial(best)


def _beside(counts: Counts, more: bool) -> Iterator[Counts]:
    """With one foe more, or one fewer; then with one foe in the place of another."""
    rows = range(len(counts))
    changes = [{row: 1 if more else -1} for row in rows] + [{a: 1, b: -1} for a in rows for b in rows if a != b]
    for change in changes:
        mix = tuple(count + change.get(row, 0) for row, count in enumerate(counts))
        if min(mix) >= 0 and max(mix) <= limits.COUNT:
            yield mix


def _by_levels(
    encounter: Encounter, place: int, cost: float, play: Play, as_given: Forecast
) -> tuple[Encounter, Forecast, str]:
    boss, vital = encounter.rows[place].member, as_given.fighters[-1].vital
    given = boss.figures.vitals[vital]

    @cache
    def trial(levels: int) -> tuple[Encounter, Forecast]:
        changed = with_levels(encounter, place, vital, levels)
        return changed, play(changed)

    levels = _nearest_step(lambda step: trial(step)[1].cost, cost, given, 1, limits.LEVELS)
    if abs(trial(levels)[1].cost - cost) > abs(as_given.cost - cost) - NEAR / 3:
        return encounter, as_given, ""
    what = "Health Levels" if vital == "health" else vital.title()
    return *trial(levels), f"No count will do, so it suggests {levels} {what} for {boss.name}, in place of {given}."
