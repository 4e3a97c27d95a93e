"""One attack in each of many fights with effects: paying for it, rolling it, and all that follows."""

from itertools import zip_longest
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
    critical: Ints


def attack(board: Board, actors: Actors, ranks: Ints) -> None:
    """`ranks` are those of their targets."""
    cast, lookups = board.cast, board.lookups
    if ranks.max(initial=0) >= LATE:
        actors, ranks = board.actors(actors.cells.compress(ranks < LATE)), ranks.compress(ranks < LATE)
    targets = (ranks & PLACE) * board.count + actors.fights
    choice, entries, further = _declare(board, actors, targets)
    checks, dice = lookups.check.take(entries), board.roll(len(targets))
    made = slice(None) if checks.all() else places_of(checks)
    board.done += np.bincount((cast.first_attack.take(actors.who) + choice)[made], minlength=len(board.done))
    results = lookups.results.take(checks + dice)
    hits = [_hits(actors.cells, targets, entries, results)]
    for which, others, its in further:
        theirs = lookups.results.take(lookups.check.take(its) + dice.take(which))
        hits.append(_hits(actors.cells.take(which), others, its, theirs))
    landed = [_land(board, each) for each in hits]
    if "attack" in cast.ends:
        board.clear(actors.cells[made], cast.ends["attack"].take(actors.who[made]))
    board.unbalance(actors.cells.compress(results == TWENTY))
    for each, (through, _) in zip(hits, landed, strict=True):
        _inflict_riders(board, each, through)
    for each, (_, dropped) in zip(hits, landed, strict=True):
        if len(dropped):
            after_dropping(board, each.targets.take(dropped), each.attackers.take(dropped))


def _declare(board: Board, actors: Actors, targets: Ints) -> tuple[Ints, Ints, list[Aimed]]:
    """Each chooses an attack and pays for it. These are its place, its entry, and the second targets and so on."""
    offense = board.lookups.offense(board.status.take(actors.cells))
    entries = board.lookups.first_entries(offense, board.status.take(targets))
    choice, wide = np.zeros(len(targets), np.int8), []
    for row, attacks in board.cast.choosers:
        if not len(cells := actors.cells[theirs := actors.span(row)]):
            continue
        further = further_targets(board, targets[theirs], offense[theirs], max(each.reach for each in attacks))
        choice[theirs] = chosen = choose(board, attacks, cells, targets[theirs], entries[theirs], further)
        for place, deed in enumerate(attacks):
            if not deed.free:
                board.pay(deed, cells.compress(chosen == place))
            if deed.reach > 1:
                wide.append([_chosen(each, chosen, place, theirs.start) for each in further[: deed.reach - 1]])
        entries[theirs] += chosen
        if not attacks[0].free:
            entries[theirs] *= chosen >= 0
    together = (zip(*filter(None, nth), strict=True) for nth in zip_longest(*wide))
    return choice, entries, [Aimed(*map(np.concatenate, each)) for each in together]


def _chosen(aimed: Aimed, chosen: Ints, place: int, start: int) -> Aimed:
    """Those for which the attack at this place was chosen, among actors who begin at `start`."""
    some = places_of(chosen.take(aimed.which) == place)
    return Aimed(aimed.which.take(some) + start, aimed.targets.take(some), aimed.entries.take(some) + place)


def _hits(attackers: Ints, targets: Ints, entries: Ints, results: Ints) -> _Hits:
    hit = places_of(results >= PASSED)
    return _Hits(attackers.take(hit), targets.take(hit), entries.take(hit), results.take(hit) == CRITICAL)


def _land(board: Board, hits: _Hits) -> tuple[Ints, Ints]:
    """The dice that each got through, and the places of those that dropped someone."""
    lookups = board.lookups
    pairings = lookups.pairings(hits.entries, board.hardness.take(hits.targets), hits.critical)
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
    if len(some := places_of(wanted > 0)):
        dice[some] += _spend(board, attackers.take(some), wanted.take(some))
        through[felt] = dice
    lost = _after_preserve(board, targets, levels, dice * harms, most)
    board.add_levels(targets, track, -lost)
    if lookups.some_drain:
        board.heal(attackers, track, lost * lookups.drains.take(entries))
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
