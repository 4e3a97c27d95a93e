"""`tb.fit`."""

from itertools import count

from gmkit.core import limits
from gmkit.core.errors import RuleError
from gmkit.core.text.words import one_of
from gmkit.files.encounter import Encounter
from gmkit.games.twenty_below.forecasts.bands import BANDS
from gmkit.games.twenty_below.forecasts.fitting.by_band import MOST_TRIES, fit_to_band
from gmkit.games.twenty_below.forecasts.fitting.by_cost import checked_cost, fit_to_cost
from gmkit.games.twenty_below.forecasts.forecasting import forecast
from gmkit.games.twenty_below.forecasts.participants import own_encounter
from gmkit.games.twenty_below.forecasts.progress import Progress, reporting
from gmkit.games.twenty_below.forecasts.results import Forecast
from gmkit.games.twenty_below.forecasts.tactics import USUAL_FIGHTS, USUAL_KI, checked_fights, checked_seed
from gmkit.games.twenty_below.house_rules import HouseRules

_FOR_A_COST = 400
"""A cost is a mean, so this many fights place it within about a hundredth."""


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
    rules: HouseRules | None = None,
    progress: Progress | None = None,
) -> Encounter:
    """The encounter with the counts of its unnamed foes changed, so that it has a `cost` or plays like `band`.

    `cost` is a share from 0 to 1, or a verdict such as "Heavy". For a lone boss it changes Health Levels instead.
    It keeps the rows' proportions where it can. If nothing will do, it gives the nearest, and says so in `.warnings`.
    """
    if (band is None) == (cost is None):
        raise RuleError('Give either a cost, as in cost=0.3, or a band, as in "Hard".')
    if cost is not None:
        ki, fights = "spend" if ki is USUAL_KI else ki, _FOR_A_COST if fights is USUAL_FIGHTS else fights
    seed, tries = checked_seed(seed), count()
    most = checked_fights(fights, len(own_encounter(encounter)))

    with reporting(progress) as tell:

        def play(trial: Encounter, one_in: int = 1) -> Forecast:
            many, done = min(-(-most // one_in), limits.FORECAST // max(1, len(trial))), min(next(tries), MOST_TRIES)
            return forecast(
                trial, many, seed, ki, attacks, focus=focus, rules=rules, progress=lambda *_: tell(done, MOST_TRIES)
            )

        if cost is not None:
            return fit_to_cost(encounter, checked_cost(cost), play)
        return fit_to_band(encounter, one_of(band, BANDS, "a band"), play)
