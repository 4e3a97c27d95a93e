"""`tb.fit`."""

from itertools import count
from typing import Any

from gmkit.core import limits
from gmkit.core.errors import RuleError
from gmkit.core.text.words import one_of
from gmkit.files.encounter import Encounter
from gmkit.games.twenty_below.forecasts.bands import BANDS
from gmkit.games.twenty_below.forecasts.fitting.by_band import MOST_TRIES, fit_to_band
from gmkit.games.twenty_below.forecasts.fitting.by_cost import checked_cost, fit_to_cost
from gmkit.games.twenty_below.forecasts.forecasting import engine_for, forecast, ki_for
from gmkit.games.twenty_below.forecasts.participants import as_state, own_encounter, rules_for
from gmkit.games.twenty_below.forecasts.progress import Progress, reporting
from gmkit.games.twenty_below.forecasts.results import Forecast
from gmkit.games.twenty_below.forecasts.tactics import (
    USUAL_FIGHTS,
    USUAL_KI,
    Tactics,
    checked_fights,
    checked_seed,
    usual_for,
)
from gmkit.games.twenty_below.house_rules import HouseRules

_FOR_A_COST = {"numpy": 400, "rules": 50}
"""A cost is a mean, so this many fights place it within about a hundredth, or two by the rules."""


def fit(
    encounter: Encounter,
    band: str | None = None,
    seed: int | None = None,
    ki: str | int = USUAL_KI,
    attacks: int = 1,
    *,
    cost: float | str | None = None,
    fights: int = USUAL_FIGHTS,
    focus: bool = False,
    engine: str | None = None,
    rules: HouseRules | None = None,
    progress: Progress | None = None,
) -> Encounter:
    """The encounter with the counts of its unnamed foes changed, so that it has a `cost` or plays like `band`.

    `cost` is a share from 0 to 1, or a verdict such as "Heavy". For a lone boss it changes Health Levels instead.
    It keeps the rows' proportions where it can. If nothing will do, it gives the nearest, and says so in `.warnings`.
    """
    if (band is None) == (cost is None):
        raise RuleError('Give either a cost, as in cost=0.3, or a band, as in "Hard".')
    state, seed, tries = as_state(own_encounter(encounter)), checked_seed(seed), count()
    ki = "spend" if cost is not None and ki is USUAL_KI else ki_for(ki, state)
    most = checked_fights(fights, len(encounter))
    if fights is USUAL_FIGHTS:
        chosen = engine_for(state, Tactics.checked(ki, attacks, rules_for(state, rules), focus, engine)).name
        most = usual_for(chosen) if cost is None else _FOR_A_COST[chosen]
    options: dict[str, Any] = {"focus": focus, "engine": engine, "rules": rules}

    with reporting(progress) as tell:

        def play(trial: Encounter, one_in: int = 1) -> Forecast:
            many, done = min(-(-most // one_in), limits.FORECAST // max(1, len(trial))), min(next(tries), MOST_TRIES)
            return forecast(trial, many, seed, ki, attacks, **options, progress=lambda *_: tell(done, MOST_TRIES))

        if cost is not None:
            return fit_to_cost(encounter, checked_cost(cost), play)
        return fit_to_band(encounter, one_of(band, BANDS, "a band"), play)
