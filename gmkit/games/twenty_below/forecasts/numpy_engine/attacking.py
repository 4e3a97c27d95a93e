"""One attack in each of many fights with effects: paying for it, rolling it, and all that follows."""

from typing import NamedTuple

import numpy as np

from gmkit.games.twenty_below.forecasts.lineup import Ints
from gmkit.games.twenty_below.forecasts.numpy_engine.board import Actors, Board
from gmkit.games.twenty_below.forecasts.numpy_engine.choosing import Aimed, choose, further_targets
from gmkit.games.twenty_below.forecasts.numpy_engine.lookups import CRITICAL, PASSED, TWENTY
from gmkit.games.twenty_below.forecasts.numpy_engine.ranks import LATE, OUT, PLACE
from gmkit.games.twenty_below.forecasts.numpy_engine.supporting import after_dropping
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import places_of


class _Hits(NamedTuple):
    """Attacks that hit one target each: the cells of both, the entries, and whether they are criticals."""

    attackers: Ints
    targets: Ints
    entries: Ints
    results: Ints
    nth: Ints
    """0 for an attack's first target, 1 for its second, and so on."""


def attack(board: Board, actors: Actors, ranks: Ints) -> None:
    """`ranks` are those of their targets."""
    cast, lookups = board.cast, board.lookups
    if ranks.max(initial=0) >= LATE:
        actors, ranks = board.actors(actors.cells.compress(ranks < LATE)), ranks.compress(ranks < LATE)
    targets = (ranks & PLACE) * board.count + actors.fights
    entries, further = _declare(board, actors, targets)
    checks, dice = lookups.check.take(entries), board.roll(len(targets))
    made = actors if checks.all() else board.actors(actors.cells.compress(checks))
    board.attacks[0] += made.starts
    results = lookups.results.take(checks + dice)
    hit = places_of(results >= PASSED)
    found = [
        (actors.cells.take(hit), targets.take(hit), entries.take(hit), results.take(hit), np.zeros(len(hit), np.int8))
    ]
    for nth, (which, others, its) in further:
        theirs = lookups.results.take(lookups.check.take(its) + dice.take(which))
        hit = places_of(theirs >= PASSED)
        found.append(
            (
                actors.cells.take(which.take(hit)),
                others.take(hit),
                its.take(hit),
                theirs.take(hit),
                np.full(len(hit), nth, np.int8),
            )
        )
    hits = _Hits(*map(np.concatenate, zip(*found, strict=True))) if further else _Hits(*found[0])
    through, dropped = _land(board, hits, 1 + max((nth for nth, _ in further), default=0))
    if "attack" in cast.ends:
        board.clear(made.cells, cast.ends["attack"])
    board.unbalance(actors.cells.compress(results == TWENTY))
    _inflict_riders(board, hits, through)
    if len(dropped):
        after_dropping(board, hits.targets.take(dropped), hits.attackers.take(dropped))


def _declare(board: Board, actors: Actors, targets: Ints) -> tuple[Ints, list[tuple[int, Aimed]]]:
    """Each chooses an attack and pays for it. These are its entry, and the second targets and so on."""
    offense = board.lookups.offense(board.status.take(actors.cells))
    entries, wide = board.lookups.first_entries(offense, board.status.take(targets)), []
    for row, attacks in board.cast.choosers:
        if not len(cells := actors.cells[theirs := actors.span(row)]):
            continue
        further = further_targets(board, targets[theirs], offense[theirs], max(each.reach for each in attacks))
        chosen = choose(board, attacks, cells, targets[theirs], entries[theirs], further)
        for place, deed in enumerate(attacks):
            if place or not deed.free:
                board.pay(deed, payers := cells.compress(chosen == place))
                board.tally(place, payers)
            for nth, each in enumerate(further[: deed.reach - 1], 1):
                wide.append((nth, _chosen(each, chosen, place, theirs.start)))
        entries[theirs] += chosen
        if not attacks[0].free:
            entries[theirs] *= chosen >= 0
    return entries, wide


def _chosen(aimed: Aimed, chosen: Ints, place: int, start: int) -> Aimed:
    """Those for which the attack at this place was chosen, among actors who begin at `start`."""
    some = places_of(chosen.take(aimed.which) == place)
    return Aimed(aimed.which.take(some) + start, aimed.targets.take(some), aimed.entries.take(some) + place)


def _land(board: Board, hits: _Hits, reach: int) -> tuple[Ints, Ints]:
    """The dice that each got through, and the places of those that dropped someone."""
    lookups = board.lookups
    pairings = lookups.pairings(hits.entries, board.hardness.take(hits.targets), hits.results == CRITICAL)
    drawn, results = lookups.sampler.draw(pairings, board.random), lookups.sampler.results
    if len(dented := hits.targets.compress(results.dent.take(drawn))):
        board.dent(dented)
    through, near = results.through.take(drawn), results.near.take(drawn)
    felt = places_of(through + near)
    attackers, targets, entries = hits.attackers.take(felt), hits.targets.take(felt), hits.entries.take(felt)
    track, harms = lookups.track.take(entries), lookups.harms.take(entries)
    levels = board.levels.take(targets + track * board.cells)
    most = np.maximum(levels, 1) * harms
    dice = through.take(felt)
    wanted = np.minimum(near.take(felt), np.maximum(most, lookups.needs_a_die.take(entries)) - dice)
    nth = hits.nth.take(felt)
    for each in range(reach):
        if len(some := places_of((wanted > 0) & (nth == each))):
            dice[some] += _spend(board, attackers.take(some), wanted.take(some))
    through[felt] = dice
    lost = _after_preserve(board, targets, levels, dice * harms, most)
    board.add_levels(targets, track, -lost)
    for each in range(reach if lookups.some_drain else 0):
        some = places_of(lookups.drains.take(entries) & (nth == each))
        board.heal(attackers.take(some), track.take(some), lost.take(some))
    return through, felt.compress(board.rank.take(targets) >= OUT)


def _spend(board: Board, cells: Ints, wanted: Ints, all_or_none: bool = False) -> Ints:
    """Pay for as many of these spends as they can, and say how many."""
    price, ki = board.cast.ki_price.take(cells // board.count), board.ki.take(cells)
    made: Ints = wanted * (wanted * price <= ki) if all_or_none else np.minimum(wanted, ki // price)
    board.ki[cells] = ki - made * price
    return made


def _after_preserve(board: Board, targets: Ints, levels: Ints, dice: Ints, most: Ints) -> Ints:
    """The Levels lost, which are `most` at most. A target pays to stay above 0 if it can."""
    if board.cast.lineup.tactics.rules.preserve == "after-cap":
        dice = np.minimum(dice, most)
    if len(some := places_of((dice >= levels) & (levels > 0))):
        dice[some] -= _spend(board, targets.take(some), (dice - levels).take(some) + 1, all_or_none=True)
    lost: Ints = np.minimum(dice, most)
    return lost


def _inflict_riders(board: Board, hits: _Hits, through: Ints) -> None:
    for of_entry in board.lookups.riders:
        causes = of_entry.take(hits.entries)
        some = places_of(causes)
        causes = causes.take(some)
        for cause in places_of(np.bincount(causes)).tolist():
            rider = board.cast.statuses.causes[cause].rider
            assert rider
            which = some.compress(causes == cause)
            which = which if rider.on_hit else which.compress(through.take(which))
            board.inflict(cause, (hits.attackers if rider.on_self else hits.targets).take(which))
