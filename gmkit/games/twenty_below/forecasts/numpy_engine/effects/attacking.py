"""One attack in each of many fights with effects: declaring it, rolling to hit, and what follows the damage."""

import numpy as np

from gmkit.games.twenty_below.forecasts.lineup import Ints
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.board import Actors, Board
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.checks import FAILED, TWENTY
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.choosing import Aimed, choose, further_targets
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.damage import Hits, land
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.ranks import PLACE
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.supporting import after_dropping
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import places_of


def attack(board: Board, actors: Actors, ranks: Ints) -> None:
    """`ranks` are those of their targets."""
    cast, lookups = board.cast, board.lookups
    targets = (ranks & PLACE) * board.count + actors.fights
    entries, further = _declare(board, actors, targets)
    checks, dice = lookups.check.take(entries), board.roll(len(targets))
    made = actors if np.count_nonzero(checks) == len(checks) else board.actors(actors.cells.compress(checks > 0))
    board.tally(0, made.cells)
    results = lookups.checks.results(checks, dice)
    found = [_hits(None, targets, entries, results)]
    for which, others, its in further:
        theirs = lookups.checks.results(lookups.check.take(its), dice.take(which))
        found.append(_hits(which, others, its, theirs))
    hits = Hits(*map(np.concatenate, zip(*found, strict=True))) if further else found[0]
    through, dropped = land(board, actors.cells, hits, [len(each.targets) for each in found])
    if "attack" in cast.ends:
        board.clear(made.cells, cast.ends["attack"])
    board.unbalance(actors.cells.compress(results == TWENTY))
    _inflict_riders(board, actors.cells, hits, through)
    if len(dropped):
        after_dropping(board, hits.targets.take(dropped), actors.cells.take(hits.which.take(dropped)))


def _declare(board: Board, actors: Actors, targets: Ints) -> tuple[Ints, list[Aimed]]:
    """Each chooses an attack and pays for it. These are the entries, and the further targets of those with any."""
    offense = board.lookups.offense(board.status.take(actors.cells))
    entries, wide = board.lookups.first_entries(offense, board.status.take(targets)), []
    for row, attacks, reach in board.cast.choosers:
        if not len(cells := actors.cells[theirs := actors.span(row)]):
            continue
        further = further_targets(board, targets[theirs], offense[theirs], reach) if reach > 1 else []
        chosen = choose(board, attacks, cells, targets[theirs], entries[theirs], further)
        for place, deed in enumerate(attacks):
            if place or not deed.free:
                board.pay(deed, payers := cells.compress(chosen == place))
            if place:
                board.tally(place, payers)
            wide += [_chosen(each, chosen, place, theirs.start) for each in further[: deed.reach - 1]]
        entries[theirs] += chosen
        if not attacks[0].free:
            entries[theirs] *= chosen >= 0
    return entries, wide


def _chosen(aimed: Aimed, chosen: Ints, place: int, start: int) -> Aimed:
    """Those for which the attack at this place was chosen, among actors who begin at `start`."""
    some = places_of(chosen.take(aimed.which) == place)
    return Aimed(aimed.which.take(some) + start, aimed.targets.take(some), aimed.entries.take(some) + place)


def _hits(which: Ints | None, targets: Ints, entries: Ints, results: Ints) -> Hits:
    """`which` attacks these are, unless they are all."""
    hit = places_of(results < FAILED)
    return Hits(hit if which is None else which.take(hit), targets.take(hit), entries.take(hit), results.take(hit))


def _inflict_riders(board: Board, attackers: Ints, hits: Hits, through: Ints) -> None:
    for of_entry, known in board.lookups.riders:
        causes = of_entry.take(hits.entries)
        for cause in known:
            rider = board.cast.statuses.causes[cause].rider
            assert rider
            if len(which := places_of(causes == cause if rider.on_hit else (causes == cause) & (through > 0))):
                board.inflict(
                    cause, attackers.take(hits.which.take(which)) if rider.on_self else hits.targets.take(which)
                )
