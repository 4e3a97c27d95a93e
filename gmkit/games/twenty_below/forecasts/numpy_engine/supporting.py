"""A turn's spare action, in each of many fights with effects."""

import numpy as np

from gmkit.games.twenty_below.forecasts.lineup import VITALS, Ints
from gmkit.games.twenty_below.forecasts.numpy_engine.board import LATE, OUT, PLACE, PLACE_BITS, Board, Bools
from gmkit.games.twenty_below.forecasts.numpy_engine.cast import Use
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import places_of
from gmkit.games.twenty_below.forecasts.policy.supports import EARLY, Support


def support(board: Board, fights: Ints, who: Ints, targets: Ints) -> Bools:
    """Each uses the first of their supports that is called for and that they can pay for. It says who did."""
    cast, spent = board.cast, np.zeros(len(fights), np.bool_)
    for use in cast.supports:
        holder, it = cast.deeds[use.deed].who, use.support
        assert it
        if use.early_only and board.round - cast.turns.arrives[holder] >= EARLY:
            continue
        if not len(which := places_of((who == holder) & ~spent)):
            continue
        bearers = _bearers(board, it, holder, fights.take(which), targets.take(which))
        if not len(needed := places_of(bearers < LATE)):
            continue
        which, bearers = which.take(needed), bearers.take(needed) & PLACE
        deeds, theirs = np.full(len(which), use.deed), fights.take(which)
        able = board.affords(deeds, theirs, holder * board.count + theirs)
        if able.any():
            spent[which[able]], theirs = True, theirs[able]
            board.pay(deeds[able], theirs, holder * board.count + theirs)
            _take_effect(board, use, theirs, bearers[able])
    return spent


def _bearers(board: Board, it: Support, holder: int, fights: Ints, targets: Ints) -> Ints:
    """The rank of whomever it would be for now. From `LATE` up there is nobody."""
    cast, part = board.cast, it.part
    if it.role in ("boost", "hinder"):
        ranks = targets if it.role == "hinder" else np.full(len(fights), holder, np.int32)
        places, names = ranks & PLACE, cast.named(it.name, *(each.name for each in part.riders))
        needless = board.status.take(places.astype(np.intp) * board.count + fights) & names.take(places) > 0
        if it.role == "boost":
            needless |= board.anywhere(fights, cast.running(holder, it.name))
        return np.where(needless, OUT, ranks)
    friends = slice(holder, holder + 1) if part.on == "self" else board.side(holder < cast.party)
    ranks = board.ranks[friends].take(fights, axis=1)
    if it.role == "barrier":
        wanted = board.statuses[friends].take(fights, axis=1) & cast.barrier_bits[friends, None] == 0
        wanted &= ~board.anywhere(fights, cast.running(holder, it.name))
    else:
        wanted = (ranks >> PLACE_BITS <= cast.low[friends, None]) & bool(part.heals.get(cast.lineup.vitals[holder]))
        if (cures := cast.named(*part.cures)).any():
            wanted |= board.statuses[friends].take(fights, axis=1) & cures[friends, None] > 0
    weakest: Ints = np.where(wanted, ranks, OUT).min(axis=0)
    return weakest


def _take_effect(board: Board, use: Use, fights: Ints, first: Ints) -> None:
    cast, deed = board.cast, board.cast.deeds[use.deed]
    reach = 1 if deed.part.on == "self" else cast.reach[use.deed]
    for places in [first] if reach == 1 else board.listed_from(fights, first, reach):
        theirs, places = fights[places >= 0], places[places >= 0].astype(np.intp)
        cells = places * board.count + theirs
        for cause in use.riders:
            board.inflict(np.full(len(cells), cause), deed.who * board.count + theirs if cast.on_self[cause] else cells)
        for vital, levels in deed.part.heals.items():
            track = VITALS.index(vital)
            healed = board.levels.take(cells + track * board.cells) + levels
            board.set_levels(cells, track, np.minimum(healed, cast.most[track].take(places)))
        if deed.part.cures:
            board.clear(cells, cast.named(*deed.part.cures).take(places))
        if use.lasting is not None:
            board.inflict(np.full(len(cells), use.lasting), cells)
