"""The work behind each view of the forecast. Each gives a first answer soon, and then better ones."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from gmkit.files.encounter import Encounter
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.forecasts.evenings import Evening
from gmkit.games.twenty_below.forecasts.forecasting import narrowing
from gmkit.games.twenty_below.forecasts.ladders import Ladder
from gmkit.games.twenty_below.forecasts.participants import Fight, as_state
from gmkit.games.twenty_below.forecasts.progress import Progress
from gmkit.games.twenty_below.forecasts.results import Forecast
from gmkit.games.twenty_below.forecasts.tactics import Tactics
from gmkit.games.twenty_below.forecasts.weighing import Weight

SEED = 1
"""Always the same, so that the figures move only when the fight does."""
Series = TypeVar("Series", Ladder, Evening)


def fights_for(combatants: int) -> int:
    """Ten thousand, or fewer for a crowd, so that the answer still comes within a second."""
    return max(200, min(10_000, round(200_000 // max(1, combatants), -2)))


def options_of(tactics: Tactics) -> dict[str, Any]:
    return {"seed": SEED, "ki": tactics.ki, "attacks": tactics.attacks, "focus": tactics.focus, "rules": tactics.rules}


@dataclass(frozen=True)
class Estimates:
    """A fight weighed and forecast. `by_ki` has the forecast for each way of spending Ki that has been played."""

    weight: Weight
    forecast: Forecast
    by_ki: dict[str | int, Forecast]

    def for_sheet(self) -> list[str]:
        it = self.forecast
        assuming = "" if it.as_usual else f", {it.assuming}"
        lines = [f"{it.verdict}{assuming}. {it.headline}", it.costs.range_in_words]
        lines += [f"Not counted: {' '.join(it.not_counted)}"] if it.not_counted else []
        return lines + ([] if self.weight.why else [f"By the book: {self.weight.verdict}."])


def fight(given: Fight, tactics: Tactics, settings: list[str | int], progress: Progress) -> Iterator[Estimates]:
    """The other Ki `settings` follow, unless only the rules can play them."""
    state = as_state(given)
    weight, fights = tb.weigh(state), fights_for(len(state.roster))
    for result in narrowing(state, tactics, fights, SEED, progress):
        yield Estimates(weight, result, {tactics.ki: result})
    if result.engine == "numpy":
        by_ki = {
            ki: result
            if ki == tactics.ki
            else tb.forecast(state, fights, **options, progress=lambda *_: progress(1, 1))
            for ki in settings
            for options in [options_of(replace(tactics, ki=ki))]
        }
        yield Estimates(weight, result, by_ki)


def at_once(encounter: Encounter, tactics: Tactics) -> Estimates:
    """Few enough fights to play while a click waits."""
    result = tb.forecast(encounter, fights_for(25 * len(encounter)), **options_of(tactics), engine="numpy")
    return Estimates(tb.weigh(encounter), result, {})


def series(play: Callable[..., Series], fights: int, tactics: Tactics, progress: Progress) -> Iterator[Series]:
    """A ladder or an evening: by NumPy at once, and again by the rules if that left something unplayed."""
    quick = play(fights=fights, engine="numpy", progress=progress, **options_of(tactics))
    yield quick
    if any(each.unplayed for each in quick.omissions):
        yield play(progress=progress, **options_of(tactics))
