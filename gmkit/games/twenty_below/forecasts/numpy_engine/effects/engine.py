"""Many runs of a fight with effects, or of a Social or Mental one: one turn of every fight at a time."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from gmkit.games.twenty_below.forecasts.lineup import Ints, Lineup, Played, Tell, Tracks
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.attacking import attack
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.board import Actors, Board, Bools
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.cast import Cast
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.choosing import pick_targets
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.lookups import Lookups
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.ranks import LATE, OUT
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.supporting import keep_up, support
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.worths import Worths
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import batches, places_of
from gmkit.games.twenty_below.forecasts.tactics import MOST_ROUNDS


class EffectsEngine:
    name = "numpy"

    def __init__(self, lineup: Lineup) -> None:
        self.lineup, self.cast = lineup, Cast(lineup)
        self.left_out, self.lookups = self.cast.left_out, Lookups(self.cast)
        self.worths = Worths(self.lookups)

    def batches(self, fights: int) -> Iterator[int]:
        return batches(fights, self.lineup.size)

    def play(self, start: Tracks, random: np.random.Generator, tell: Tell) -> Played:
        cast, board = self.cast, Board(self.lookups, self.worths, start, random)
        rounds = np.zeros(board.count, np.int8)
        first, later = cast.turns.roll(board.count, random)
        going, order = _undecided(board), _ring(first)
        while len(going) and board.round <= MOST_ROUNDS:
            if arrivals := board.round > 1 and board.round in cast.turns.arrives:
                board.admit()
            if arrivals or (board.round == 2 and later is not first):
                order = _ring(later)
            _round(board, order, going)
            rounds[going] = board.round
            _end_round(board)
            going = _undecided(board)
            tell(board.count - len(going))
        won = (board.weakest(True) < OUT) & (board.weakest(False) >= OUT)
        return Played(board.end, won, rounds, board.attacks, +board.others)


def _undecided(board: Board) -> Ints:
    return places_of(np.maximum(board.weakest(True), board.weakest(False)) < OUT)


def _ring(turns: Ints) -> Ints:
    """For each cell, that of whoever acts next. The row after the last fighter's comes before the first turn."""
    size, count = turns.shape
    fights = np.arange(count)
    cells = [*(each.astype(np.intp) * count + fights for each in turns), size * count + fights]
    links = np.empty((size + 1) * count, np.int32)
    for place, each in enumerate(cells):
        links[cells[place - 1]] = each
    return links


def _round(board: Board, order: Ints, fights: Ints) -> None:
    acts, cells = board.cast.turns.acts(board.round), board.cells + fights
    all_act = acts.all()
    while True:
        actors = board.actors(np.sort(board.next_standing(order, cells)).astype(np.intp))
        if not len(actors.cells):
            return
        actors, targets = _with_targets(board, actors, pick_targets(board, actors), OUT)
        cells = actors.cells
        if not all_act:
            actors, targets = _only(board, actors, targets, actors.their(acts))
        if len(targets):
            _turn(board, actors, targets)


def _turn(board: Board, actors: Actors, targets: Ints) -> None:
    cast = board.cast
    if "turn start" in cast.ends:
        board.clear(actors.cells, cast.ends["turn start"])
    timed = _note_what_ends(board, actors)
    keep_up(board, actors)
    spent = support(board, actors, targets)
    attack(board, *_with_targets(board, actors, targets, LATE))
    for _ in range(1, cast.lineup.tactics.attacks):
        fresh = board.actors(actors.cells.compress(~spent))
        attack(board, *_with_targets(board, fresh, pick_targets(board, fresh), LATE))
    if len(timed):
        board.clear(timed, cast.ends["turn"], board.ending.take(timed))


def _with_targets(board: Board, actors: Actors, ranks: Ints, below: int) -> tuple[Actors, Ints]:
    """Those whose targets' ranks are below this one, and those ranks."""
    if not len(ranks) or ranks[ranks.argmax()] < below:
        return actors, ranks
    return _only(board, actors, ranks, ranks < below)


def _only(board: Board, actors: Actors, ranks: Ints, wanted: Bools) -> tuple[Actors, Ints]:
    some = places_of(wanted)
    return board.actors(actors.cells.take(some)), ranks.take(some)


def _note_what_ends(board: Board, actors: Actors) -> Ints:
    """The cells of those with a condition that ends with this turn, unless it is inflicted again meanwhile."""
    if "turn" not in board.cast.ends:
        return actors.cells[:0]
    ending = board.status.take(actors.cells) & actors.their(board.cast.ends["turn"].each)
    cells = actors.cells.take(timed := places_of(ending))
    board.ending[cells] = ending.take(timed)
    return cells


def _end_round(board: Board) -> None:
    if timed := board.cast.ends.get("round"):
        for who, place in product(timed.bearers, range(len(board.until))):
            if timed.each[who] >> place & 1:
                over = places_of(board.until[place, board.cells_of(who)] == board.round)
                board.clear(who * board.count + over, timed, 1 << place)
    for who, counters in enumerate(board.cast.counters):
        for counter, each in enumerate(counters):
            if each.per == "round":
                board.used[counter, board.cells_of(who)] = 0
    board.round += 1
