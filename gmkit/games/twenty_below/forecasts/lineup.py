"""What every engine starts from and hands back: who fights, and their tracks in each of many fights."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import costs
from gmkit.games.twenty_below.effects.effect import Part
from gmkit.games.twenty_below.forecasts.policy.policy import Policy
from gmkit.games.twenty_below.tables import Vital

Ints = NDArray[Any]
VITALS: tuple[Vital, ...] = ("health", "poise", "sanity")
Tell = Callable[[int], object]
"""Hears how many fights of a batch are over."""


def daily(who: Combatant) -> dict[str, Part]:
    """Their abilities that have so many uses a day."""
    parts = ((name, part) for name, each in who.abilities.items() for part in each.parts.values())
    return {name: part for name, part in parts if part.uses and part.uses[1] == costs.DAY}


@dataclass
class Tracks:
    """What a fight changes and the next one inherits, with a row for each fight and a column for each fighter."""

    health: Ints
    poise: Ints
    sanity: Ints
    ki: Ints
    dents: Ints
    used: Ints
    """With a third axis: the uses made today of each of their `daily` abilities."""

    @classmethod
    def of(cls, members: list[Combatant], fights: int) -> "Tracks":
        """As they stand. Each fighter's column is together in memory, as it is mostly read."""
        levels = [[e.now(vital) if vital in e.figures.vitals else 0 for e in members] for vital in VITALS]
        rows = [*np.array([*levels, [each.ki for each in members]], np.int16), np.zeros(len(members), np.int32)]
        used = np.zeros((fights, len(members), max((len(daily(each)) for each in members), default=0)), np.int16)
        for place, who in enumerate(members):
            for slot, name in enumerate(daily(who)):
                used[:, place, slot] = who.uses.get(name, ("", 0))[1]
        health, poise, sanity, ki, dents = (np.tile(row[:, None], fights).T for row in rows)
        return cls(health, poise, sanity, ki, dents, used)

    def of_fights(self, which: Ints) -> "Tracks":
        return Tracks(*(each[which] for each in vars(self).values()))

    def take_from(self, other: "Tracks", mine: list[int], theirs: list[int]) -> None:
        """Give the fighters at these places the tracks of those at the other's."""
        for name in (*VITALS, "ki", "dents"):
            getattr(self, name)[:, mine] = getattr(other, name)[:, theirs]
        slots = min(self.used.shape[2], other.used.shape[2])
        self.used[:, mine, :slots] = other.used[:, theirs, :slots]


class Lineup:
    """The party comes first and then the foes, each in roster order. A rest may yet get the dropped among them up."""

    def __init__(self, policy: Policy) -> None:
        self.policy, self.state, self.tactics, stakes = policy, policy.state, policy.tactics, policy.stakes
        able = (e for e in self.state.roster if stakes.counts(e) and (not e.out or e.at_most("health", 0)))
        self.members = sorted(able, key=lambda each: not each.in_party)
        self.size, self.party = len(self.members), sum(each.in_party for each in self.members)
        self.vitals = [stakes.vital(each) for each in self.members]

    def levels(self, tracks: Tracks) -> Ints:
        """What each has of the Vital at stake."""
        levels: Ints = tracks.health
        for vital in {*self.vitals} - {"health"}:
            levels = np.where([each == vital for each in self.vitals], getattr(tracks, vital), levels)
        return levels

    def standing(self, tracks: Tracks) -> NDArray[np.bool_]:
        up: NDArray[np.bool_] = (self.levels(tracks) > 0) & (tracks.health > 0) & (tracks.sanity >= 0)
        return up


@dataclass
class Played:
    """A batch of fights at their end."""

    end: Tracks
    won: NDArray[np.bool_]
    rounds: Ints
    attacks: Counter[tuple[int, str]]
    """How often the fighter at each place made each attack."""
    others: Counter[tuple[int, str]]
    """The same for all else that they used."""


class Engine(Protocol):
    name: str
    lineup: Lineup
    left_out: dict[tuple[str, str], list[Combatant]]
    """The name of each thing that it cannot play and why, with those who have it."""

    def batches(self, fights: int) -> Iterator[int]: ...
    def play(self, start: Tracks, random: np.random.Generator, tell: Tell) -> Played: ...
