"""The forecast: a fight played out many times."""

from dataclasses import replace
from functools import partial

from gmkit.core.errors import RuleError
from gmkit.games.twenty_below.forecasts.participants import Fight, as_state, rules_for, sides
from gmkit.games.twenty_below.forecasts.progress import Progress, reporting
from gmkit.games.twenty_below.forecasts.results import Forecast
from gmkit.games.twenty_below.forecasts.tactics import USUAL_KI, Tactics, checked_fights, checked_seed
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.state import TwentyBelow


def forecast(
    encounter: Fight,
    fights: int = 10_000,
    seed: int | None = None,
    ki: str | int = USUAL_KI,
    attacks: int = 1,
    *,
    focus: bool = False,
    rules: HouseRules | None = None,
    progress: Progress | None = None,
) -> Forecast:
    """Play an encounter many times over, or a table from where it stands, under that table's house rules.

    `ki` is "none", "spend", or the most that anyone spends. `attacks` is 1 or 2 a turn. `progress` is called
    with the fights done and the fights in all; without it, a long run shows a bar in a notebook.
    """
    state, tactics = as_state(encounter), Tactics.checked(ki, attacks, rules_for(encounter, rules), focus)
    fights, seed = checked_fights(fights, len(state.roster)), checked_seed(seed)
    need_a_party(state)
    from gmkit.games.twenty_below.forecasts.numpy_engine.simulation import simulate_fight

    with reporting(progress, fights * len(state.roster)) as tell:
        result = simulate_fight(state, tactics, fights, seed, tell)
    with_ki = partial(forecast, state, fights, seed, "spend", attacks, focus=focus, rules=tactics.rules)
    return replace(result, with_ki=with_ki) if ki is USUAL_KI else result


def need_a_party(state: TwentyBelow) -> None:
    if not sides(state)[0]:
        raise RuleError("No PC or ally is standing, so there is no fight to forecast. Put the party in with the foes.")
