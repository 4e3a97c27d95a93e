"""The forecast: a fight played out many times."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from gmkit.core.errors import RuleError
from gmkit.core.outcome import Outcome
from gmkit.games.twenty_below.forecasts.participants import Fight, as_state, has_effects, rules_for, sides
from gmkit.games.twenty_below.forecasts.policy.stakes import Stakes
from gmkit.games.twenty_below.forecasts.progress import Progress, reporting
from gmkit.games.twenty_below.forecasts.results import Forecast
from gmkit.games.twenty_below.forecasts.tactics import (
    USUAL_FIGHTS,
    USUAL_KI,
    Tactics,
    checked_fights,
    checked_seed,
    usual_for,
    work_of,
)
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.state import TwentyBelow

if TYPE_CHECKING:
    from gmkit.games.twenty_below.forecasts.lineup import Engine

_GLANCE = 20
"""With effects, NumPy first plays one fight in this many."""


def forecast(
    encounter: Fight,
    fights: int = USUAL_FIGHTS,
    seed: int | None = None,
    ki: str | int = USUAL_KI,
    attacks: int = 1,
    *,
    focus: bool = False,
    engine: str | None = None,
    rules: HouseRules | None = None,
    progress: Progress | None = None,
) -> Forecast:
    """Play an encounter many times over, or a table from where it stands, under that table's house rules.

    `ki` is "none", "spend", or the most that anyone spends. Left out, the cost is that of a party that spends it.
    `attacks` is 1 or 2 a turn, and with `focus` the foes gang up. `engine` is "rules" or "numpy"; left out, it is the
    faster one that can play the whole cast. `progress` is called with the fights done and the fights in all;
    without it, a long run shows a bar in a notebook.
    """
    state = as_state(encounter)
    tactics = Tactics.checked(ki_for(ki, state), attacks, rules_for(encounter, rules), focus, engine)
    most, seed = checked_fights(fights, len(state.roster)), checked_seed(seed)
    chosen = engine_for(state, tactics)
    most = usual_for(chosen.name) if fights is USUAL_FIGHTS else most
    from gmkit.games.twenty_below.forecasts.simulation import simulate_fight

    with reporting(progress, work_of(chosen.name, most * len(state.roster))) as tell:
        *_, totals = simulate_fight(chosen, most, seed, tell)
    if ki_for(ki, state) is not USUAL_KI:
        return totals.result(seed)
    again = partial(forecast, state, most, seed, "spend", attacks, focus=focus, engine=engine, rules=tactics.rules)
    return replace(totals.result(seed), with_ki=again)


def ki_for(ki: str | int, *states: TwentyBelow) -> str | int:
    """With no `ki` given, only Physical fights with no effects have figures without it."""
    if ki is USUAL_KI and any(has_effects(each) or Stakes.of(each).kind != "physical" for each in states):
        return "spend"
    return ki


def engine_for(state: TwentyBelow, tactics: Tactics) -> "Engine":
    need_a_party(state)
    from gmkit.games.twenty_below.forecasts.simulation import engines_for

    return engines_for([state], tactics)[0]


def narrowing(state: TwentyBelow, tactics: Tactics, fights: int, seed: int, progress: Progress) -> Iterator[Forecast]:
    """Better and better forecasts, the first of them soon. By the rules, there are no more `fights` than usual."""
    from gmkit.games.twenty_below.forecasts.simulation import simulate_fight

    engine = engine_for(state, tactics)
    glance = [] if engine.name == "rules" or engine.lineup.policy.plain else [-(-fights // _GLANCE)]
    for many in (*glance, min(fights, usual_for(engine.name))):
        yield from (totals.result(seed) for totals in simulate_fight(engine, many, seed, progress))


def watch(state: TwentyBelow, tactics: Tactics, seed: int, progress: Progress) -> Outcome[TwentyBelow]:
    """One fight by the rules, with its log. Its label says how it ended."""
    need_a_party(state)
    from gmkit.games.twenty_below.forecasts.simulation import sample_fight

    return sample_fight(state, tactics, seed, progress)


def need_a_party(state: TwentyBelow) -> None:
    if not sides(state)[0]:
        raise RuleError("No PC or ally is standing, so there is no fight to forecast. Put the party in with the foes.")
