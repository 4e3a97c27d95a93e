"""Whom each goes for and with which attack, in each of many fights with effects."""

from typing import NamedTuple

import numpy as np

from gmkit.games.twenty_below.forecasts.lineup import Ints
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.board import Actors, Board
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.deeds import Deed
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.ranks import PLACE_BITS, UNREACHED


class Aimed(NamedTuple):
    """Some of the attacks, by their places among them all, each with a target's cell and an entry."""

    which: Ints
    targets: Ints
    entries: Ints


def pick_targets(board: Board, actors: Actors) -> Ints:
    """The rank of each one's target, but for its Levels. From `LATE` up there is none."""
    cast, picked = board.cast, []
    for party in (True, False):
        theirs = actors.span(board.side(party))
        at_random = not (party or cast.lineup.tactics.focus)
        if cast.unreached is None and not at_random:
            picked.append(board.weakest(not party).take(actors.fights[theirs]))
            continue
        opponents = board.side(not party)
        ranks = board.ranks[opponents].take(actors.fights[theirs], axis=1)
        if at_random:  # Random bits take the place of their Levels.
            ranks ^= board.random_bits(ranks.size, np.uint16).reshape(ranks.shape).astype(np.int32) << PLACE_BITS
        if cast.unreached is not None:
            ranks |= actors.their(cast.unreached[opponents])[:, theirs] * UNREACHED
        picked.append(ranks.min(axis=0))
    return np.concatenate(picked)


def further_targets(board: Board, targets: Ints, offense: Ints, most: int) -> list[Aimed]:
    """Each one's second target, then the third, up to `most` in all, with the entries of their first attacks."""
    return [
        Aimed(which, cells, board.lookups.first_entries(offense.take(which), board.status.take(cells)))
        for which, cells in board.listed_after(targets, most - 1)
    ]


def choose(board: Board, attacks: list[Deed], cells: Ints, targets: Ints, firsts: Ints, further: list[Aimed]) -> Ints:
    """The place of the attack that is worth most for its price, or -1. `firsts` are the entries of the first attack.

    A usual weapon that is free is used even if it is worth nothing.
    """
    worths, usual = board.worths, attacks[0].free
    runs = worths.runs(firsts, board.hardness.take(targets))
    columns = {each: worths.columns(runs, board.tracks[each].take(targets)) for each in {e.track for e in attacks}}
    best, chosen = np.zeros(len(cells), np.int32), np.zeros(len(cells), np.int8)
    first = 0 if usual else 1  # With no usual weapon, 0 stands for no attack.
    for place, deed in enumerate(attacks):
        score = worths.table[place].take(columns[deed.track])
        for aimed in further[: deed.reach - 1]:
            possible = board.lookups.check.take(firsts.take(aimed.which) + place) > 0
            score[aimed.which] += _worth(board, place, deed, aimed) * possible
        if usual and not place:
            best = score
        else:
            score -= deed.price
            better = (score > best) & board.affords(deed, cells)
            chosen = np.maximum(chosen, better.view(np.int8) * (first + place))
            if deed is not attacks[-1]:
                best = np.maximum(best, score * better)
    return chosen - first if first else chosen


def _worth(board: Board, place: int, deed: Deed, aimed: Aimed) -> Ints:
    runs = board.worths.runs(aimed.entries, board.hardness.take(aimed.targets))
    columns = board.worths.columns(runs, board.tracks[deed.track].take(aimed.targets))
    found: Ints = board.worths.table[place].take(columns)
    return found
