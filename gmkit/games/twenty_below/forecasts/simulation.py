"""Playing one fight, or an evening of them, many times over in batches."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from gmkit.core.outcome import Outcome
from gmkit.core.text.words import counted
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.rests import rest
from gmkit.games.twenty_below.forecasts.lineup import Engine, Lineup, Played, Tell, Tracks
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.engine import EffectsEngine
from gmkit.games.twenty_below.forecasts.numpy_engine.plain.engine import PlainEngine
from gmkit.games.twenty_below.forecasts.omissions import omissions, remarks
from gmkit.games.twenty_below.forecasts.participants import state_of, takes_part
from gmkit.games.twenty_below.forecasts.policy.policy import Policy
from gmkit.games.twenty_below.forecasts.progress import Progress
from gmkit.games.twenty_below.forecasts.results import Fighter, Forecast
from gmkit.games.twenty_below.forecasts.rules_engine.engine import RulesEngine
from gmkit.games.twenty_below.forecasts.tactics import MOST_ROUNDS, Tactics
from gmkit.games.twenty_below.state import TwentyBelow


def engines_for(states: Sequence[TwentyBelow], tactics: Tactics) -> list[Engine]:
    """One for each fight. Unless an engine is named, the rules play whatever NumPy cannot play whole."""
    lineups = [Lineup(Policy(state, tactics)) for state in states]
    if tactics.engine == "rules":
        return [RulesEngine(each) for each in lineups]
    if all(each.policy.plain for each in lineups):
        return [PlainEngine(each) for each in lineups]
    fast = [EffectsEngine(each) for each in lineups]
    return [RulesEngine(each.lineup) if each.left_out and not tactics.engine else each for each in fast]


def generator(seed: int) -> np.random.Generator:
    return np.random.default_rng(seed % 2**64)


class Totals:
    """Running totals, so that a million fights take no more room than one batch."""

    def __init__(self, engine: Engine) -> None:
        self.engine, self.lineup = engine, engine.lineup
        self._outcomes = np.zeros((2, MOST_ROUNDS + 1, self.lineup.party + 1), np.int64)
        self._sums = np.zeros((7, self.lineup.size), np.int64)
        self._spent: Counter[tuple[int, int]] = Counter()
        self._attacks: Counter[tuple[int, str]] = Counter()
        self._others: Counter[tuple[int, str]] = Counter()
        self._omissions = omissions(engine.lineup.policy, engine.left_out)

    def play(self, start: Tracks, random: np.random.Generator, tell: Tell) -> Played:
        """Play a batch from these tracks, and count it."""
        played, lineup = self.engine.play(start, random, tell), self.lineup
        began, had, left = lineup.standing(start), lineup.levels(start), lineup.levels(played.end)
        dropped = began & ~lineup.standing(played.end)
        outcome = (played.won.astype(np.intp), played.rounds, np.einsum("ij->i", dropped[:, : lineup.party], dtype=int))
        places = np.ravel_multi_index(outcome, self._outcomes.shape)
        self._outcomes += np.bincount(places, minlength=self._outcomes.size).reshape(self._outcomes.shape)
        spent, lost = start.ki - played.end.ki, np.maximum(had - np.maximum(left, 0), 0)
        for sums, each in zip(
            self._sums, (began, dropped, left, start.ki * began, spent, had * began, lost), strict=True
        ):
            sums += np.einsum("ij->j", each, dtype=np.int64)
        ki, levels = (np.einsum("ij->i", each[:, : lineup.party], dtype=np.int64) for each in (spent, lost))
        costs, counts = np.unique(ki << 32 | levels, return_counts=True)
        self._spent.update({divmod(both, 2**32): n for both, n in zip(costs.tolist(), counts.tolist(), strict=True)})
        self._attacks.update(played.attacks)
        self._others.update(played.others)
        return played

    @property
    def fights(self) -> int:
        return int(self._outcomes.sum())

    def _fighters(self) -> Iterator[Fighter]:
        attacks: dict[int, str] = {}
        others: dict[int, list[tuple[str, float]]] = {}
        for (place, name), times in (*self._attacks.most_common(), *self._others.most_common()):
            mostly = (place, name) in self._attacks and attacks.setdefault(place, name) == name
            if times and not mostly:
                others.setdefault(place, []).append((name, times / self.fights))
        for place, means in enumerate((self._sums / self.fights).T.tolist()):
            who, vital = self.lineup.members[place], self.lineup.vitals[place]
            stands, drops, left, ki, spent, had, lost = means
            if stands:
                rested, plan = (
                    who.figures.vitals[vital] + who.figures.ki,
                    (attacks.get(place, ""), tuple(others.get(place, ()))),
                )
                yield Fighter(who.name, who.side, stands, drops, left, ki, spent, had, lost, rested, vital, *plan)

    def result(self, seed: int) -> Forecast:
        tactics = self.lineup.tactics
        return Forecast(
            title=self.lineup.state.title,
            fights=self.fights,
            seed=seed,
            ki=tactics.ki,
            attacks=tactics.attacks,
            outcomes={
                (bool(won), rounds, down): int(self._outcomes[won, rounds, down])
                for won, rounds, down in np.argwhere(self._outcomes).tolist()
            },
            fighters=tuple(self._fighters()),
            leaves_out=tuple(remarks(self.lineup.policy)),
            spent=dict(self._spent),
            focus=tactics.focus,
            kind=self.lineup.policy.stakes.kind,
            engine=self.engine.name,
            omissions=self._omissions,
        )


def simulate_fight(engine: Engine, fights: int, seed: int, progress: Progress) -> Iterator[Totals]:
    """The totals so far, after each batch."""
    totals, random = Totals(engine), generator(seed)
    for count in engine.batches(fights):
        done = totals.fights
        totals.play(Tracks.of(engine.lineup.members, count), random, lambda over: progress(done + over, fights))  # noqa: B023
        progress(done + count, fights)
        yield totals


def sample_fight(state: TwentyBelow, tactics: Tactics, seed: int, progress: Progress) -> Outcome[TwentyBelow]:
    fight = RulesEngine(Lineup(Policy(state, tactics))).fight(generator(seed), logged=True)
    fight.play(lambda: progress(0, 1))
    ending = "Neither side can end it" if fight.is_up(False) else "The party wins"
    ending = ending if fight.is_up(True) else "The party is beaten"
    return fight.draft.done(f"{ending} in {counted(fight.rounds, 'round')}.")


def simulate_evening(
    engines: Sequence[Engine],
    party_members: list[Combatant],
    rest_before: int | None,
    evenings: int,
    seed: int,
    progress: Progress,
) -> list[Forecast | None]:
    """A forecast of each fight, over the evenings that reach it. The party heads the roster of every state."""
    all_totals, random, done = [Totals(each) for each in engines], generator(seed), 0
    slowest = max(engines, key=lambda each: (each.name == "rules", len(each.lineup.state.roster)))
    for count in slowest.batches(evenings):
        carried = Tracks.of(party_members, count)
        for place, totals in enumerate(all_totals):
            if place == rest_before:
                _rest(carried, party_members)
            if len(carried.health):
                carried = _fight(totals, carried, random, lambda *_, done=done: progress(done, evenings * len(engines)))
            done += count
            progress(done, evenings * len(engines))
    return [totals.result(seed) if totals.fights else None for totals in all_totals]


def _fight(totals: Totals, carried: Tracks, random: np.random.Generator, tell: Tell) -> Tracks:
    """Play one fight from these tracks, and return those of the evenings in which the party won it."""
    lineup = totals.lineup
    places = {each.id: index for index, each in enumerate(lineup.state.roster[: carried.health.shape[1]])}
    theirs = [places[each.id] for each in lineup.members if each.id in places]
    start, first = Tracks.of(lineup.members, len(carried.health)), list(range(len(theirs)))
    start.take_from(carried, first, theirs)
    played = totals.play(start, random, tell)
    carried.take_from(played.end, theirs, first)
    return carried.of_fights(played.won)


def _rest(carried: Tracks, party_members: Sequence[Combatant]) -> None:
    """Each regains what the real Short Rest gives them from empty tracks.

    Below 0, Health gains nothing, and Poise and Sanity go to 1.
    """
    for index, who in enumerate(party_members):
        if takes_part(who) and not who.short_rested:
            (rested,) = rest(
                state_of([who.but(lost=who.figures.vitals, ki_spent=who.figures.ki)]), "short"
            ).state.roster
            for vital, most in who.figures.vitals.items():
                track = getattr(carried, vital)[:, index]
                track[:] = np.where(
                    track >= 0, np.minimum(track + rested.now(vital), most), track if vital == "health" else 1
                )
            carried.ki[:, index] = np.minimum(carried.ki[:, index] + rested.ki, who.figures.ki)
