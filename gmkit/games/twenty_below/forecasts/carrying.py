"""Carrying each evening's tracks from one batch of fights into the next."""

from collections.abc import Sequence

import numpy as np

from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.rests import rest
from gmkit.games.twenty_below.forecasts.engine import Tracks, batches
from gmkit.games.twenty_below.forecasts.progress import Progress
from gmkit.games.twenty_below.forecasts.results import Forecast
from gmkit.games.twenty_below.forecasts.sides import seated, takes_part
from gmkit.games.twenty_below.forecasts.tactics import Tactics
from gmkit.games.twenty_below.forecasts.tally import Tally, generator
from gmkit.games.twenty_below.state import TwentyBelow


def play_in_turn(
    states: Sequence[TwentyBelow],
    company: Sequence[Combatant],
    rest_before: int | None,
    tactics: Tactics,
    evenings: int,
    seed: int,
    progress: Progress,
) -> list[Forecast | None]:
    """A forecast of each fight, over the evenings that reach it. The `company` heads the roster of every state."""
    tallies, random, done = [Tally(state, tactics) for state in states], generator(seed), 0
    healths = [each.now("health") if takes_part(each) else 0 for each in company]
    for count in batches(evenings, max(len(state.roster) for state in states)):
        rows = (healths, [each.ki for each in company], [0] * len(company))
        carried = Tracks(*(np.tile(row, (count, 1)) for row in rows))
        for place, tally in enumerate(tallies):
            if place == rest_before:
                _rest(carried, company)
            if len(carried.health):
                carried = _fight(tally, carried, random, lambda *_, done=done: progress(done, evenings * len(states)))
            done += count
            progress(done, evenings * len(states))
    return [tally.result(seed) if tally.fights else None for tally in tallies]


def _fight(tally: Tally, carried: Tracks, random: np.random.Generator, progress: Progress) -> Tracks:
    """Play one fight from these tracks, and return those of the evenings in which the party won it."""
    seats = {each.id: seat for seat, each in enumerate(tally.state.roster[: carried.health.shape[1]])}
    theirs = [seats[each.id] for each in tally.cast.members if each.id in seats]
    start = Tracks.fresh(tally.cast, len(carried.health))
    for name, track in vars(start).items():
        track[:, : len(theirs)] = getattr(carried, name)[:, theirs]
    fights = tally.play(start, random, lambda over: progress(over, len(carried.health)))
    for name, track in vars(fights.end).items():
        getattr(carried, name)[:, theirs] = track[:, : len(theirs)]
    won = fights.won
    return Tracks(carried.health[won], carried.ki[won], carried.dents[won])


def _rest(carried: Tracks, company: Sequence[Combatant]) -> None:
    """Each regains what the real Short Rest gives them from empty tracks. Below 0, Health gains nothing."""
    for seat, who in enumerate(company):
        if takes_part(who) and not who.short_rested:
            (rested,) = rest(seated([who.but(lost=who.at("health", 0), ki_spent=who.figures.ki)]), "short").state.roster
            health = carried.health[:, seat]
            health[:] = np.minimum(health + rested.now("health") * (health >= 0), who.figures.vitals["health"])
            carried.ki[:, seat] = np.minimum(carried.ki[:, seat] + rested.ki, who.figures.ki)
