"""Playing one fight, or an evening of them, many times over in batches."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.rests import rest
from gmkit.games.twenty_below.forecasts.numpy_engine.arrays import FightArrays
from gmkit.games.twenty_below.forecasts.numpy_engine.engine import Fights, Tracks, batches
from gmkit.games.twenty_below.forecasts.participants import left_out, not_covered, state_of, takes_part
from gmkit.games.twenty_below.forecasts.progress import Progress
from gmkit.games.twenty_below.forecasts.results import Fighter, Forecast
from gmkit.games.twenty_below.forecasts.tactics import MOST_ROUNDS, Tactics
from gmkit.games.twenty_below.state import TwentyBelow


class Totals:
    """Running totals, so that a million fights take no more room than one batch."""

    def __init__(self, state: TwentyBelow, tactics: Tactics) -> None:
        self.state, self.arrays = state, FightArrays(state, tactics)
        self._outcomes = np.zeros((2, MOST_ROUNDS + 1, self.arrays.party + 1), np.int64)
        self._sums = np.zeros((7, self.arrays.size), np.int64)
        self._spent: Counter[tuple[int, int]] = Counter()

    def play(self, start: Tracks, random: np.random.Generator, tell: Callable[[int], object]) -> Fights:
        """Play a batch from these tracks, and count it."""
        fights = Fights(self.arrays, start, random)
        fights.play(tell)
        end, began = fights.end, start.health > 0
        dropped = began & (end.health <= 0)
        outcome = (fights.won.astype(np.intp), fights.rounds, dropped[:, : self.arrays.party].sum(axis=1))
        places = np.ravel_multi_index(outcome, self._outcomes.shape)
        self._outcomes += np.bincount(places, minlength=self._outcomes.size).reshape(self._outcomes.shape)
        spent, lost = start.ki - end.ki, (start.health - end.health).clip(0)
        tracks = (began, dropped, end.health, start.ki * began, spent, start.health * began, lost)
        for sums, each in zip(self._sums, tracks, strict=True):
            sums += np.einsum("ij->j", each, dtype=np.int64)
        ki, levels = (np.einsum("ij->i", each[:, : self.arrays.party], dtype=np.int64) for each in (spent, lost))
        costs, counts = np.unique(ki << 32 | levels, return_counts=True)
        self._spent.update({divmod(both, 2**32): n for both, n in zip(costs.tolist(), counts.tolist(), strict=True)})
        return fights

    @property
    def fights(self) -> int:
        return int(self._outcomes.sum())

    def result(self, seed: int) -> Forecast:
        state, tactics = self.state, self.arrays.tactics
        means = (self._sums / self.fights).T.tolist()
        shaken_off = sorted({c.name for who in state.roster for c in who.conditions if c.effect.ends_by_action})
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
                Fighter(who.name, who.side, *each, rested=who.figures.vitals["health"] + who.figures.ki)
                for who, each in zip(self.arrays.members, means, strict=True)
                if each[0]
            ),
            spent=dict(self._spent),
            focus=tactics.focus,
            not_covered=not_covered(state),
            leaves_out=(*left_out(state), *(f"{name} is taken as ended with a spare action." for name in shaken_off)),
        )


def generator(seed: int) -> np.random.Generator:
    return np.random.default_rng(seed % 2**64)


def simulate_fight(state: TwentyBelow, tactics: Tactics, fights: int, seed: int, progress: Progress) -> Forecast:
    totals, random = Totals(state, tactics), generator(seed)
    for count in batches(fights, totals.arrays.size):
        totals.play(Tracks.fresh(totals.arrays, count), random, lambda over: progress(totals.fights + over, fights))
        progress(totals.fights, fights)
    return totals.result(seed)


def simulate_evening(
    states: Sequence[TwentyBelow],
    party_members: Sequence[Combatant],
    rest_before: int | None,
    tactics: Tactics,
    evenings: int,
    seed: int,
    progress: Progress,
) -> list[Forecast | None]:
    """A forecast of each fight, over the evenings that reach it. The party heads the roster of every state."""
    all_totals, random, done = [Totals(state, tactics) for state in states], generator(seed), 0
    healths = [each.now("health") if takes_part(each) else 0 for each in party_members]
    for count in batches(evenings, max(len(state.roster) for state in states)):
        rows = (healths, [each.ki for each in party_members], [0] * len(party_members))
        carried = Tracks(*(np.tile(row, (count, 1)) for row in rows))
        for place, totals in enumerate(all_totals):
            if place == rest_before:
                _rest(carried, party_members)
            if len(carried.health):
                carried = _fight(totals, carried, random, lambda *_, done=done: progress(done, evenings * len(states)))
            done += count
            progress(done, evenings * len(states))
    return [totals.result(seed) if totals.fights else None for totals in all_totals]


def _fight(totals: Totals, carried: Tracks, random: np.random.Generator, progress: Progress) -> Tracks:
    """Play one fight from these tracks, and return those of the evenings in which the party won it."""
    places = {each.id: index for index, each in enumerate(totals.state.roster[: carried.health.shape[1]])}
    theirs = [places[each.id] for each in totals.arrays.members if each.id in places]
    start = Tracks.fresh(totals.arrays, len(carried.health))
    for name, track in vars(start).items():
        track[:, : len(theirs)] = getattr(carried, name)[:, theirs]
    fights = totals.play(start, random, lambda over: progress(over, len(carried.health)))
    for name, track in vars(fights.end).items():
        getattr(carried, name)[:, theirs] = track[:, : len(theirs)]
    won = fights.won
    return Tracks(carried.health[won], carried.ki[won], carried.dents[won])


def _rest(carried: Tracks, party_members: Sequence[Combatant]) -> None:
    """Each regains what the real Short Rest gives them from empty tracks. Below 0, Health gains nothing."""
    for index, who in enumerate(party_members):
        if takes_part(who) and not who.short_rested:
            (rested,) = rest(
                state_of([who.but(lost=who.at("health", 0), ki_spent=who.figures.ki)]), "short"
            ).state.roster
            health = carried.health[:, index]
            health[:] = np.minimum(health + rested.now("health") * (health >= 0), who.figures.vitals["health"])
            carried.ki[:, index] = np.minimum(carried.ki[:, index] + rested.ki, who.figures.ki)
