"""The damage of attacks that have hit, in many fights with effects: the dice, armor, Infusion and Preserve."""

from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from gmkit.games.twenty_below.forecasts.lineup import Ints
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.board import Board
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.ranks import OUT
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import places_of


class Hits(NamedTuple):
    """Each on a target of its own: which attack it is, the target's cell, the entry, and `PASSED` or `CRITICAL`."""

    which: Ints
    targets: Ints
    entries: Ints
    results: Ints


def land(board: Board, attackers: Ints, hits: Hits, runs: list[int]) -> tuple[Ints, Ints]:
    """The dice that each got through, and the places of those that dropped someone.

    The hits come in `runs` of these lengths. No attacker is twice in one run, so their Ki is spent a run at a time.
    """
    lookups = board.lookups
    pairings = lookups.pairings(hits.entries, board.hardness.take(hits.targets), hits.results)
    drawn, results = lookups.sampler.draw(pairings, board.random), lookups.sampler.results
    if len(dented := hits.targets.compress(results.dent.take(drawn))):
        board.dent(dented)
    through, near = results.through.take(drawn), results.near.take(drawn)
    felt = places_of(through + near)
    targets, entries, dice = hits.targets.take(felt), hits.entries.take(felt), through.take(felt)
    spots = board.spots(targets, track := lookups.track.take(entries))
    levels = board.levels.take(spots)
    most = (levels + (levels == 0)) * lookups.harms.take(entries)
    wanted = np.minimum(near.take(felt), np.maximum(most, lookups.needs_a_die.take(entries)) - dice)
    bounds = list(pairwise([0, *felt.searchsorted(list(accumulate(runs))).tolist()]))
    for start, stop in bounds:
        if len(some := places_of(wanted[start:stop] > 0) + start):
            which = felt.take(some)
            infused = _spend(board, attackers.take(hits.which.take(which)), wanted.take(some))
            through[which] = dice[some] = dice.take(some) + infused
    lost = _after_preserve(board, targets, levels, dice, most)
    board.add_levels(targets, spots, -lost)
    for start, stop in bounds if lookups.some_drain else ():
        some = places_of(lookups.drains.take(entries[start:stop])) + start
        board.heal(attackers.take(hits.which.take(felt.take(some))), track.take(some), lost.take(some))
    return through, felt.compress(board.rank.take(targets) >= OUT)


def _spend(board: Board, cells: Ints, wanted: Ints, all_or_none: bool = False) -> Ints:
    """Pay for as many of these spends as they can, and say how many."""
    price, ki = board.cast.ki_price.take(cells // board.count), board.ki.take(cells)
    made: Ints = wanted * (wanted * price <= ki) if all_or_none else np.minimum(wanted, ki // price)
    board.ki[cells] = ki - made * price
    return made


def _after_preserve(board: Board, targets: Ints, levels: Ints, dice: Ints, most: Ints) -> Ints:
    """The Levels lost, which are `most` at most. A target pays to stay above 0 if it can."""
    lost: Ints = np.minimum(dice, most)
    if len(some := places_of((lost == levels) & (lost > 0))):
        levels = levels.take(some)
        dice = levels if board.cast.lineup.tactics.rules.preserve == "after-cap" else dice.take(some)
        lost[some] = levels - (_spend(board, targets.take(some), dice - levels + 1, all_or_none=True) > 0)
    return lost
