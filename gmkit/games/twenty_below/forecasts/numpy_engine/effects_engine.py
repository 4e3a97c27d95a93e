"""Many runs of a fight with effects, or of a Social or Mental one: one turn of every fight at a time."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from gmkit.games.twenty_below.forecasts.lineup import Ints, Lineup, Played, Tell, Tracks
from gmkit.games.twenty_below.forecasts.numpy_engine.attacking import attack, pick_targets
from gmkit.games.twenty_below.forecasts.numpy_engine.board import LATE, OUT, PLACE, Board
from gmkit.games.twenty_below.forecasts.numpy_engine.cast import Cast
from gmkit.games.twenty_below.forecasts.numpy_engine.lookups import Lookups
from gmkit.games.twenty_below.forecasts.numpy_engine.supporting import support
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import batches, places_of
from gmkit.games.twenty_below.forecasts.tactics import MOST_ROUNDS


class EffectsEngine:
    name = "numpy"

    def __init__(self, lineup: Lineup) -> None:
        self.lineup, self.cast = lineup, Cast(lineup)
        self.left_out, self.lookups = self.cast.left_out, Lookups(self.cast)

    def batches(self, fights: int) -> Iterator[int]:
        return batches(fights, self.lineup.size)

    def play(self, start: Tracks, random: np.random.Generator, tell: Tell) -> Played:
        cast, board = self.cast, Board(self.lookups, start, random)
        every, rounds = np.arange(board.count), np.zeros(board.count, np.int8)
        first, later = cast.turns.roll(board.count, random)
        going = every[board.is_up(True, every) & board.is_up(False, every)]
        while len(going) and board.round <= MOST_ROUNDS:
            board.ranks[cast.turns.arrives == board.round] &= ~LATE
            acts = cast.turns.acts(board.round)
            for turn in first if board.round == 1 else later:
                who = turn.take(going).astype(np.intp)
                able = places_of((board.rank.take(who * board.count + going) < LATE) & acts.take(who))
                if len(able):
                    _turn(board, going.take(able), who.take(able))
            rounds[going] = board.round
            going = going[board.is_up(True, going) & board.is_up(False, going)]
            _end_round(board, going)
            tell(board.count - len(going))
        played = Played(board.end, board.is_up(True, every) & ~board.is_up(False, every), rounds, Counter(), Counter())
        for number, (deed, times) in enumerate(zip(cast.deeds, board.done.tolist(), strict=True)):
            if times:
                (played.attacks if number in cast.choices[deed.who] else played.others)[deed.who, deed.name] += times
        return played


def _turn(board: Board, fights: Ints, who: Ints) -> None:
    cast, targets = board.cast, pick_targets(board, fights, who)
    if targets.max() >= OUT:
        still = places_of(targets < OUT)
        fights, who, targets = fights.take(still), who.take(still), targets.take(still)
    cells = who * board.count + fights
    if cast.ends["turn start"].any():
        board.clear(cells, cast.ends["turn start"].take(who))
    ending = board.status.take(cells) & cast.ends["turn"].take(who)
    timed = places_of(ending)
    board.ending[cells.take(timed)] = ending.take(timed)
    _keep_up(board, fights, who)
    spent = support(board, fights, who, targets)
    for number in range(cast.lineup.tactics.attacks):
        targets = pick_targets(board, fights, who) if number else targets
        able = (targets < LATE) & ~spent if number else targets < LATE
        if able.all():
            attack(board, fights, who, (targets & PLACE).astype(np.intp))
        else:
            some = places_of(able)
            attack(board, fights.take(some), who.take(some), (targets.take(some) & PLACE).astype(np.intp))
    if len(timed):
        board.clear(cells.take(timed), board.ending.take(cells.take(timed)))


def _keep_up(board: Board, fights: Ints, who: Ints) -> None:
    """Whoever has no Ki left to lose on the check drops what they keep up."""
    for keeper, bits in board.cast.upkeeps:
        theirs = fights.take(places_of(who == keeper))
        if len(theirs) and len(theirs := theirs.compress(board.anywhere(theirs, bits))):
            cells = keeper * board.count + theirs
            able = board.ki.take(cells) > 0
            board.gift_check(cells[able])
            if not able.all():
                board.clear_everywhere(theirs[~able], bits)


def _end_round(board: Board, fights: Ints) -> None:
    cast = board.cast
    for who in places_of(cast.ends["round"]).tolist():
        cells = who * board.count + fights
        for place in range(cast.bits):
            if cast.ends["round"][who] >> place & 1:
                over = cells.compress(board.until[place].take(cells) == board.round)
                board.clear(over, np.full(len(over), 1 << place))
    for counter, (_, per, _, _) in enumerate(cast.counters):
        if per == "round":
            board.used[counter] = 0
    board.round += 1
