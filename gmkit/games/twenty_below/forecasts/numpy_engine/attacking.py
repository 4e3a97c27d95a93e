"""One attack in each of many fights with effects: paying for it, rolling it, and all that follows."""

from typing import NamedTuple

import numpy as np

from gmkit.games.twenty_below.forecasts.lineup import Ints
from gmkit.games.twenty_below.forecasts.numpy_engine.board import Board
from gmkit.games.twenty_below.forecasts.numpy_engine.choosing import Actors, choose, further
from gmkit.games.twenty_below.forecasts.numpy_engine.lookups import PASSED, TWENTY
from gmkit.games.twenty_below.forecasts.numpy_engine.ranks import LATE, OUT, PLACE
from gmkit.games.twenty_below.forecasts.numpy_engine.supporting import after_dropping
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import places_of


class _Rolled(NamedTuple):
    """Attacks on one target each: the cells of both, the entries, and how the rolls to hit came out."""

    attackers: Ints
    targets: Ints
    entries: Ints
    results: Ints


def attack(board: Board, actors: Actors, ranks: Ints) -> None:
    """`ranks` are those of their targets."""
    cast, lookups = board.cast, board.lookups
    if len(here := places_of(ranks < LATE)) < len(ranks):
        actors, ranks = actors.only(here), ranks.take(here)
    targets = (ranks & PLACE) * board.count + actors.fights
    offense = lookups.offense(board.status.take(actors.cells))
    firsts, choice = lookups.first_entries(offense, board.status.take(targets)), np.zeros(len(targets), np.intp)
    if len(some := places_of(cast.chooses.take(actors.who))):
        choice[some] = choose(board, actors.only(some), targets.take(some), offense.take(some), firsts.take(some))
    entries = firsts + choice
    checks = lookups.check.take(entries)
    if len(able := places_of((choice >= 0) & (checks > 0))) < len(choice):
        actors = actors.only(able)
        targets, offense, choice, entries, checks = (e.take(able) for e in (targets, offense, choice, entries, checks))
    dice = board.roll(len(targets))
    rolls = [_Rolled(actors.cells, targets, entries, lookups.results.take(checks + dice))]
    for which, others, its in further(board, lookups.reach.take(entries), targets, offense):
        its += choice.take(which)
        results = lookups.results.take(lookups.check.take(its) + dice.take(which))
        rolls.append(_Rolled(actors.cells.take(which), others, its, results))
    _pay(board, actors, choice)
    _resolve(board, actors, rolls)


def _pay(board: Board, actors: Actors, choice: Ints) -> None:
    deeds = board.cast.first_attack.take(actors.who) + choice
    times = np.bincount(deeds, minlength=len(board.done))
    board.done += times
    for priced in board.cast.priced:
        for deed in priced:
            if times[deed.number]:
                board.pay(deed, actors.fights.compress(deeds == deed.number))


def _resolve(board: Board, actors: Actors, rolls: list[_Rolled]) -> None:
    cast, landed = board.cast, [_land(board, each) for each in rolls]
    if "attack" in cast.ends:
        board.clear(actors.cells, cast.ends["attack"].take(actors.who))
    board.unbalance(actors.cells.compress(rolls[0].results == TWENTY))
    for rolled, (through, _) in zip(rolls, landed, strict=True):
        _inflict_riders(board, rolled, through)
    for rolled, (_, dropped) in zip(rolls, landed, strict=True):
        if len(dropped):
            after_dropping(board, rolled.targets.take(dropped), rolled.attackers.take(dropped))


def _land(board: Board, rolled: _Rolled) -> tuple[Ints, Ints]:
    """The dice that each got through, and the places of those that dropped someone."""
    lookups = board.lookups
    pairings = lookups.pairings(rolled.entries, board.hardness.take(rolled.targets), rolled.results)
    drawn, results = lookups.sampler.draw(pairings, board.random), lookups.sampler.results
    if len(dented := rolled.targets.compress(results.dent.take(drawn))):
        board.dent(dented)
    through, near = results.through.take(drawn), results.near.take(drawn)
    felt = places_of(through + near)
    attackers, targets, entries = rolled.attackers.take(felt), rolled.targets.take(felt), rolled.entries.take(felt)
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


def _inflict_riders(board: Board, rolled: _Rolled, through: Ints) -> None:
    for of_entry in board.lookups.riders:
        causes = of_entry.take(rolled.entries)
        some = places_of((causes > 0) & (rolled.results >= PASSED))
        causes = causes.take(some)
        for cause in places_of(np.bincount(causes)).tolist():
            rider = board.cast.statuses.causes[cause].rider
            assert rider
            which = some.compress(causes == cause)
            which = which if rider.on_hit else which.compress(through.take(which))
            board.inflict(cause, (rolled.attackers if rider.on_self else rolled.targets).take(which))
