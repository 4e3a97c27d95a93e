"""What is done besides attacking, in each of many fights with effects: upkeep, a spare action, a last breath."""

import numpy as np

from gmkit.games.twenty_below.forecasts.lineup import VITALS, Ints
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.board import Actors, Board, Bools
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.deeds import Use
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.ranks import LATE, OUT, PLACE, PLACE_BITS
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import places_of
from gmkit.games.twenty_below.forecasts.policy.supports import EARLY


def keep_up(board: Board, actors: Actors) -> None:
    """Whoever has no Ki left to lose on the check drops what they keep up."""
    for keeper, bits in board.cast.upkeeps:
        fights = actors.fights[actors.of(keeper)]
        if len(fights) and len(fights := fights.compress(board.anywhere(fights, bits))):
            ki = board.gift_check(keeper * board.count + fights)
            if len(fights := fights.compress(ki == 0)):
                board.clear_everywhere(fights, bits)


def support(board: Board, actors: Actors, targets: Ints) -> Bools:
    """Each uses the first of their supports that is called for and that they can pay for. It says who did."""
    cast, spent = board.cast, np.zeros(len(targets), np.bool_)
    for use in cast.supports:
        deed = use.deed
        assert use.support
        if use.support.early_only and board.round - cast.turns.arrives[deed.who] >= EARLY:
            continue
        if not len(cells := actors.cells[theirs := actors.of(deed.who)]):
            continue
        fights = actors.fights[theirs]
        bearers = _bearers(board, use, fights, targets[theirs])
        if len(some := places_of((bearers < LATE) & board.affords(deed, cells) & ~spent[theirs])):
            spent[theirs][some] = True
            _use(board, use, cells.take(some))
            _take_effect(board, use, (bearers.take(some) & PLACE) * board.count + fights.take(some))
    return spent


def _use(board: Board, use: Use, cells: Ints) -> None:
    board.others[use.deed.who, use.deed.name] += len(cells)
    board.pay(use.deed, cells)


def _bearers(board: Board, use: Use, fights: Ints, targets: Ints) -> Ints:
    """The rank of whomever it would be for now. From `LATE` up there is nobody."""
    assert use.support
    cast, holder, part, role, bits = board.cast, use.deed.who, use.deed.part, use.support.role, board.cast.bits[use]
    if role == "boost":
        return np.where(board.anywhere(fights, bits.named), OUT, holder)
    if role == "hinder":
        places = (targets & PLACE).astype(np.intp)
        return np.where(board.status.take(places * board.count + fights) & bits.named.each.take(places), OUT, targets)
    friends = slice(holder, holder + 1) if part.on == "self" else board.side(holder < cast.party)
    ranks = board.ranks[friends].take(fights, axis=1)
    if role == "barrier":
        needless = board.statuses[friends].take(fights, axis=1) & cast.barrier_bits.each[friends, None] > 0
        needless |= board.anywhere(fights, bits.running)
    else:
        needless = ranks >> PLACE_BITS > cast.low[friends, None] * bool(part.heals.get(cast.lineup.vitals[holder]))
        if bits.cured.bearers:
            needless &= board.statuses[friends].take(fights, axis=1) & bits.cured.each[friends, None] == 0
    weakest: Ints = (ranks | needless * np.int32(OUT)).min(axis=0)
    return weakest


def _take_effect(board: Board, use: Use, first: Ints) -> None:
    cast, deed = board.cast, use.deed
    more = 0 if deed.part.on == "self" else deed.reach - 1
    for cells in [first, *(each for _, each in board.listed_after(first, more))]:
        for cause in use.riders:
            board.inflict(cause, deed.who * board.count + cells % board.count if cast.on_self(cause) else cells)
        for vital, levels in deed.part.heals.items():
            board.heal(cells, VITALS.index(vital), levels)
        if (cured := cast.bits[use].cured).bearers:
            board.clear(cells, cured)
        if use.lasting is not None:
            board.inflict(use.lasting, cells)


def after_dropping(board: Board, cells: Ints, attackers: Ints) -> None:
    who = cells // board.count
    for keeper, bits in board.cast.upkeeps:
        if len(theirs := cells.compress(who == keeper)):
            board.clear_everywhere(theirs % board.count, bits)
    for use in board.cast.last_breaths:
        if len(theirs := places_of((who == use.deed.who) & (board.levels.take(cells) <= 0))):
            _last_breath(board, use, cells.take(theirs), attackers.take(theirs))


def _last_breath(board: Board, use: Use, cells: Ints, attackers: Ints) -> None:
    """It is for whoever dropped them, or with several targets for the first listed, unless they have it already."""
    cast, deed, in_party = board.cast, use.deed, use.deed.who < board.cast.party
    fights, able = cells - deed.who * board.count, board.affords(deed, cells)
    matters = (board.weakest(in_party).take(fights) < OUT) | (use is not cast.last_breaths[-1])
    if not (matters | board.anywhere(fights, cast.bits[use].named)).any():
        _use(board, use, cells.compress(able))  # Nothing follows it in these fights, so it is only paid for.
        return
    first = attackers if deed.part.most_targets == 1 else board.first_listed(not in_party, fights)
    listed = [(np.arange(len(first)), first), *board.listed_after(first, deed.reach - 1)]
    which, victims = map(np.concatenate, zip(*listed, strict=True))
    statuses, who, wanted = board.status.take(victims), victims // board.count, np.zeros(len(victims), np.bool_)
    for bits in cast.bits[use].riders:
        wanted |= statuses & bits.each.take(who) == 0
    able &= np.bincount(which.compress(wanted), minlength=len(fights)) > 0
    _use(board, use, cells.compress(able))
    able &= matters
    for cause in use.riders:
        on = cells.compress(able) if cast.on_self(cause) else victims.compress(wanted & able.take(which))
        board.inflict(cause, on)
