"""Running totals over batches of fights, so that a million of them take no more room than one batch."""

from collections.abc import Callable

import numpy as np

from gmkit.games.twenty_below.forecasts.cast import Cast
from gmkit.games.twenty_below.forecasts.engine import Fights, Tracks, batches
from gmkit.games.twenty_below.forecasts.lasting import ENDED_BY_AN_ACTION
from gmkit.games.twenty_below.forecasts.progress import Progress
from gmkit.games.twenty_below.forecasts.results import Fighter, Forecast
from gmkit.games.twenty_below.forecasts.sides import left_out, not_covered
from gmkit.games.twenty_below.forecasts.tactics import MOST_ROUNDS, Tactics
from gmkit.games.twenty_below.state import TwentyBelow


class Tally:
    def __init__(self, state: TwentyBelow, tactics: Tactics) -> None:
        self.state, self.cast = state, Cast(state, tactics)
        self._outcomes = np.zeros((2, MOST_ROUNDS + 1, self.cast.party + 1), np.int64)
        self._sums = np.zeros((5, self.cast.size), np.int64)

    def play(self, start: Tracks, random: np.random.Generator, tell: Callable[[int], object]) -> Fights:
        """Play a batch from these tracks, and count it."""
        fights = Fights(self.cast, start, random)
        fights.play(tell)
        end, began = fights.end, start.health > 0
        dropped = began & (end.health <= 0)
        outcome = (fights.won.astype(np.intp), fights.rounds, dropped[:, : self.cast.party].sum(axis=1))
        places = np.ravel_multi_index(outcome, self._outcomes.shape)
        self._outcomes += np.bincount(places, minlength=self._outcomes.size).reshape(self._outcomes.shape)
        for sums, each in zip(
            self._sums, (began, dropped, end.health, start.ki * began, start.ki - end.ki), strict=True
        ):
            sums += np.einsum("ij->j", each, dtype=np.int64)
        return fights

    @property
    def fights(self) -> int:
        return int(self._outcomes.sum())

    def result(self, seed: int) -> Forecast:
        state, tactics = self.state, self.cast.tactics
        means = (self._sums / self.fights).T.tolist()
        shaken_off = sorted({c.name for who in state.roster for c in who.conditions} & {*ENDED_BY_AN_ACTION})
        return Forecast(
            title=state.title,
            fights=self.fights,
            seed=seed,
            ki=tactics.ki,
            attacks=tactics.attacks,
            outcomes={
                (bool(won), rounds, down): int(self._outcomes[won, rounds, down])
                for won, rounds, down in np.argwhere(self._outcomes).tolist()
            },
            fighters=tuple(
                Fighter(who.name, who.side, *each)
                for who, each in zip(self.cast.members, means, strict=True)
                if each[0]
            ),
            not_covered=not_covered(state),
            leaves_out=(*left_out(state), *(f"{name} is taken as ended with a spare action." for name in shaken_off)),
        )


def generator(seed: int) -> np.random.Generator:
    return np.random.default_rng(seed % 2**64)


def play_out(state: TwentyBelow, tactics: Tactics, fights: int, seed: int, progress: Progress) -> Forecast:
    tally, random = Tally(state, tactics), generator(seed)
    for count in batches(fights, tally.cast.size):
        tally.play(Tracks.fresh(tally.cast, count), random, lambda over: progress(tally.fights + over, fights))
        progress(tally.fights, fights)
    return tally.result(seed)
