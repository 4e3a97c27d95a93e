"""Tables that the real rules fill in, the first time that some fight needs an entry."""

from collections.abc import Callable
from functools import lru_cache
from itertools import product, zip_longest
from typing import NamedTuple

import numpy as np

from gmkit.core import limits
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects.results import saving_check
from gmkit.games.twenty_below.forecasts.lineup import VITALS, Ints
from gmkit.games.twenty_below.forecasts.numpy_engine.cast import Cast
from gmkit.games.twenty_below.forecasts.numpy_engine.sampling import AttackSampler, Pairing
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import places_of
from gmkit.games.twenty_below.forecasts.policy.matchups import Profile
from gmkit.games.twenty_below.forecasts.policy.worth import Numbers, worth
from gmkit.games.twenty_below.rolls.core_roll import kept
from gmkit.games.twenty_below.tables import EDGES, KINDS, Edge

ROLLS = 1000
_EDGES: tuple[Edge | None, ...] = (None, *EDGES)
TOTALS = np.array(
    [sum(kept(dice, edge) if edge else dice[:2]) for edge in _EDGES for dice in product(range(1, 11), repeat=3)],
    np.int8,
)
"""The total of each of the `ROLLS` of three dice, for each edge in turn."""
FAILED, TWENTY, PASSED, CRITICAL = range(4)
"""How a roll comes out."""


class _Entry(NamedTuple):
    """Its fields are those of the arrays in `Lookups`."""

    check: int = 0
    """Where its `results` begin, or 0 if it cannot be made."""
    track: int = 0
    harms: bool = False
    drains: bool = False
    needs_a_die: bool = False


_TYPES = (np.intp, np.intp, np.int16, np.int16, np.int16)


class Lookup:
    """A function of whole numbers, for arrays of them. Each result is worked out once, and is not negative."""

    def __init__(self, work_out: Callable[[int], int]) -> None:
        self._work_out, self._known = work_out, np.full(1024, -1, np.intp)

    def __call__(self, keys: Ints) -> Ints:
        found: Ints = self._known.take(keys, mode="clip")
        if len(found) and found[found.argmin()] < 0:  # Quicker than `min`.
            missing = places_of(np.bincount(keys.compress(found < 0))).tolist()
            if max(missing) >= len(self._known) - 1:  # The last stays unknown, and stands for all beyond it.
                known, self._known = self._known, np.full(max(missing) * 5 // 4 + 2, -1, np.intp)
                self._known[: len(known)] = known
            for key in missing:
                self._known[key] = self._work_out(key)
            found = self._known.take(keys)
        return found


class Lookups:
    """An *entry* is one attack of someone as they stand on someone else as they stand.

    Those between the same two are numbered in a row, in the order of the attacker's. Entry 0 cannot be made.
    """

    check: Ints
    track: Ints
    harms: Ints
    drains: Ints
    needs_a_die: Ints

    def __init__(self, cast: Cast) -> None:
        self.cast, self.matchups, self.sampler = cast, cast.policy.matchups, AttackSampler([])
        self.results = np.full(ROLLS, FAILED, np.int8)
        """How each of the `ROLLS` comes out, for one check after another."""
        self._checks: dict[tuple[int | None, Edge | None, int], int] = {}
        self._members: dict[int, Combatant] = {}
        self._profiles: dict[int, Profile] = {}
        self._attackers: dict[int, tuple[int, list[str]]] = {}
        self._numbers: list[Numbers | None] = [None]
        self._new_entries = [_Entry()]
        self._causes: list[list[int]] = [[]]
        self._pairings: dict[Pairing, int] = {}
        self._firsts: dict[tuple[int, int], int] = {}
        self._stride, self._defenses, self._bits = 0, 0, cast.statuses.bits
        self.offense = Lookup(lambda status: self._profile(status).offense)
        self._defense = Lookup(lambda status: self._profile(status).defense)
        self._first, self._pairing = Lookup(self._new_first), Lookup(self._new_pairing)
        self._worth_row, self._save = Lookup(self._new_worth_row), Lookup(self._new_save)
        self.levels = np.arange(min(int(cast.most.max()), limits.DICE) + 1)
        """A target's Levels, as far as they bear on what an attack is worth."""
        self.worth = np.zeros((max([1, *map(len, cast.attacks)]), 0), np.int32)
        """That of the first attack, the second and so on: a row of `levels` for each matchup and Hardness."""
        self._new_worth: list[Ints] = []
        self._attack_count: dict[int, int] = {0: 0}
        self._saving: dict[tuple[int, int], int] = {}
        for name, kind in zip(_Entry._fields, _TYPES, strict=True):
            setattr(self, name, np.zeros(0, kind))
        self.riders: list[tuple[Ints, list[int]]] = []
        """For an attack's first rider, its second and so on: the cause in each entry, or 0, and all of those."""
        self.some_drain = False

    def _member(self, status: int) -> Combatant:
        if status not in self._members:
            slot, bits = divmod(status, 1 << self._bits)
            who, health = self.cast.levels.slots[slot]
            self._members[status] = self.cast.statuses.member(who, bits, health)
        return self._members[status]

    def _profile(self, status: int) -> Profile:
        if status not in self._profiles:
            profile = self._profiles[status] = self.matchups.profile(self._member(status))
            who = self.cast.levels.slots[status >> self._bits][0]
            self._attackers.setdefault(profile.offense, (who, [each.attack.name for each in profile.attacks]))
            self._defenses = max(self._defenses, profile.defense + 1)
        return self._profiles[status]

    def _check(self, tn: int | None, edge: Edge | None, critical_on: int = 0) -> int:
        """Where the `results` of such a roll begin. With no TN, it passes unrolled."""
        if (key := (tn, edge, critical_on)) not in self._checks:
            results = np.full(ROLLS, PASSED, np.int8)
            if tn is not None:
                totals = TOTALS.reshape(-1, ROLLS)[_EDGES.index(edge)]
                results[totals <= critical_on] = CRITICAL
                results[totals > highest_pass(tn)] = FAILED
                results[totals == 20] = TWENTY
            self._checks[key], self.results = len(self.results), np.concatenate([self.results, results])
        return self._checks[key]

    def first_entries(self, offense: Ints, targets: Ints) -> Ints:
        """Those of each one's first attack, on targets of these statuses."""
        defense = self._defense(targets)
        if self._defenses > self._stride:
            self._stride, self._first = max(64, 2 * self._defenses), Lookup(self._new_first)
        found = self._first(offense * self._stride + defense)
        if self._new_entries:
            self._lay_out()
        return found

    def _new_first(self, key: int) -> int:
        offense, defense = both = divmod(key, self._stride)
        if both not in self._firsts:
            who, names = self._attackers[offense]
            deeds = self.cast.attacks[who]
            self._firsts[both] = len(self._numbers) if deeds else 0
            self._attack_count[self._firsts[both]] = len(deeds)
            unchanged = names == [each.name for each in deeds]
            for place, deed in enumerate(deeds):
                it = None
                if deed.name in names:
                    it = self.matchups.numbers(offense, place if unchanged else names.index(deed.name), defense)
                self._numbers.append(it)
                self._new_entries.append(self._entry(it) if it else _Entry())
                self._causes.append(self.cast.statuses.known_riders(it.riders, who) if it else [])
        return self._firsts[both]

    def _entry(self, it: Numbers) -> _Entry:
        return _Entry(
            check=self._check(it.tn, it.edge, it.critical_on),
            track=VITALS.index(KINDS[it.kind].vital),
            harms=it.weight > 0,
            drains=it.drains,
            needs_a_die=any(not each.on_hit for each in it.riders),
        )

    def _lay_out(self) -> None:
        for name, kind, column in zip(_Entry._fields, _TYPES, zip(*self._new_entries, strict=True), strict=True):
            setattr(self, name, np.concatenate([getattr(self, name), np.array(column, kind)]))
        self.some_drain |= any(each.drains for each in self._new_entries)
        nths = zip_longest(*self._causes, fillvalue=0)
        self.riders = [(np.array(causes, np.int16), sorted({*causes} - {0})) for causes in nths]
        self._new_entries = []

    def pairings(self, entries: Ints, hardness: Ints, critical: Ints) -> Ints:
        """Those of the damage dice, once it has hit."""
        found = self._pairing(entries * (2 * len(self.cast.hardnesses)) + (hardness * 2 + critical))
        if len(self._pairings) > self.sampler.count:
            self.sampler.extend(list(self._pairings)[self.sampler.count :])
        return found

    def _with_hardness(self, key: int) -> tuple[Numbers | None, int | None]:
        entry, hardness = divmod(key, len(self.cast.hardnesses))
        return self._numbers[entry], self.cast.hardnesses[hardness]

    def _new_pairing(self, key: int) -> int:
        (it, hardness), critical = self._with_hardness(key // 2), bool(key % 2)
        assert it
        armor = hardness is not None and it.meets_armor
        wall, infusion = (min(99, hardness or 0), 0) if armor else (it.wall, it.infusion)
        pairing = Pairing(None, None, it.dice, wall, it.bonus, it.klotho * critical, infusion, armor, critical)
        return self._pairings.setdefault(pairing, len(self._pairings))

    def worth_rows(self, firsts: Ints, hardness: Ints) -> Ints:
        """Where the `worth` of these matchups begins."""
        found = self._worth_row(firsts * len(self.cast.hardnesses) + hardness)
        if self._new_worth:
            self.worth = np.hstack([self.worth, *self._new_worth], dtype=np.int32)
            self._new_worth = []
        return found

    def _new_worth_row(self, key: int) -> int:
        first, hardness = divmod(key, len(self.cast.hardnesses))
        rows = np.zeros((len(self.worth), len(self.levels)), np.int32)
        for place, it in enumerate(self._numbers[first : first + self._attack_count[first]]):
            if it:
                rows[place] = worth_by_levels(it, self.cast.hardnesses[hardness], len(self.levels))
        self._new_worth.append(rows)
        return self.worth.shape[1] + (len(self._new_worth) - 1) * len(self.levels)

    def saves(self, cause: int, statuses: Ints, dice: Ints) -> Ints:
        """The results of the rolls to be spared, by those of these statuses."""
        checks = self._save(statuses * len(self.cast.statuses.causes) + cause)
        return self.results.take(checks + dice)

    def _new_save(self, key: int) -> int:
        status, cause = divmod(key, len(self.cast.statuses.causes))
        rider = self.cast.statuses.causes[cause].rider
        assert rider
        if (alike := (self._profile(status).offense, cause)) not in self._saving:
            check = saving_check(rider, self._member(status), self.matchups.rules)
            self._saving[alike] = self._check(check.tn, check.edge)
        return self._saving[alike]


@lru_cache(maxsize=4096)
def worth_by_levels(it: Numbers, hardness: int | None, count: int) -> Ints:
    """Against 0 Levels, 1, and so on. More Levels than it has dice make no difference."""
    return np.array([worth(it, hardness, min(levels, it.dice)) for levels in range(count)])


def highest_pass(tn: int) -> int:
    """A 2 passes and a 20 fails at any TN."""
    return max(2, min(19, tn))
