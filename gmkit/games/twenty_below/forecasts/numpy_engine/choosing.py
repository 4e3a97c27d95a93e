"""Whom each goes for and with which attack, in each of many fights with effects."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gmkit.games.twenty_below.forecasts.lineup import Ints
from gmkit.games.twenty_below.forecasts.numpy_engine.board import Board
from gmkit.games.twenty_below.forecasts.numpy_engine.ranks import PLACE_BITS, UNREACHED
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import places_of


class Actors(NamedTuple):
    """Whoever has the turn in each of some fights."""

    fights: Ints
    who: Ints
    cells: Ints

    def only(self, which: Ints) -> "Actors":
        return Actors(self.fights.take(which), self.who.take(which), self.cells.take(which))


def pick_targets(board: Board, actors: Actors) -> Ints:
    """The rank of each one's target, but for its Levels. From `LATE` up there is none."""
    cast = board.cast
    if cast.unreached is None:
        picked = board.weakest(False).take(actors.fights)
    else:
        picked = _pick_among(board, board.side(False), actors.fights, actors.who, at_random=False)
    if len(foes := places_of(actors.who >= cast.party)):
        fights, who = actors.fights.take(foes), actors.who.take(foes)
        picked[foes] = _pick_among(board, board.side(True), fights, who, at_random=not cast.lineup.tactics.focus)
    return picked


def _pick_among(board: Board, opponents: slice, fights: Ints, who: Ints, at_random: bool) -> Ints:
    ranks = board.ranks[opponents].take(fights, axis=1)
    if at_random:  # Sixteen random bits in place of their Levels.
        bits = board.random.bit_generator.random_raw(ranks.size // 4 + 1).view(np.uint16)
        ranks ^= bits[: ranks.size].reshape(ranks.shape).astype(np.int32) << PLACE_BITS
    if board.cast.unreached is not None:
        ranks |= board.cast.unreached[opponents].take(who, axis=1) * UNREACHED
    least: Ints = ranks.min(axis=0)
    return least


def choose(board: Board, actors: Actors, targets: Ints, offense: Ints, firsts: Ints) -> Ints:
    """The place of each one's attack among their own, or -1 for none. `firsts` are the entries of their first attacks.

    It is the one worth most for its price. A usual weapon that is free is used even if it is worth nothing.
    """
    cast, lookups = board.cast, board.lookups
    best, chosen = np.zeros(len(targets), np.int32), np.zeros(len(targets), np.int8)
    hardness = board.hardness.take(targets)
    for place, priced in enumerate(cast.priced):
        entries = firsts + place
        able = lookups.check.take(entries) > 0
        for deed in priced:
            theirs = places_of(actors.who == deed.who)
            able[theirs] &= board.affords(deed, actors.fights.take(theirs))
        score = _worth(board, entries, targets, hardness) - lookups.price.take(entries)
        if cast.wide[place]:
            for which, others, its in further(board, lookups.reach.take(entries) * able, targets, offense):
                its += place
                score[which] += _worth(board, its, others, board.hardness.take(others))
        able &= score > best if place else (score > 0) | lookups.free.take(entries)
        best, chosen = np.maximum(best, score * able), np.maximum(chosen, able * np.int8(place + 1))
    return chosen - 1


def _worth(board: Board, entries: Ints, targets: Ints, hardness: Ints) -> Ints:
    levels = board.levels.take(targets + board.lookups.track.take(entries) * board.cells)
    return board.lookups.worth(entries, hardness, levels)


def further(board: Board, reach: Ints, targets: Ints, offense: Ints) -> Iterator[tuple[Ints, Ints, Ints]]:
    """The second targets of the attacks that reach so many, then the third: which attacks, the cells, the first entries."""
    lookups = board.lookups
    if not len(wide := places_of(reach > 1)):
        return
    reach = reach.take(wide)
    for number, (some, cells) in enumerate(board.listed_after(targets.take(wide), reach.max() - 1), 2):
        if number > 2:
            near = places_of(reach.take(some) >= number)
            some, cells = some.take(near), cells.take(near)
        which = wide.take(some)
        yield which, cells, lookups.first_entries(offense.take(which), board.status.take(cells))
