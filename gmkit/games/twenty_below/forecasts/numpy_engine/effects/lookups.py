"""Tables that the real rules fill in, the first time that some fight needs an entry."""

from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects.results import saving_check
from gmkit.games.twenty_below.forecasts.lineup import VITALS, Ints
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.cast import Cast
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.checks import CRITICAL, Checks
from gmkit.games.twenty_below.forecasts.numpy_engine.sampling import AttackSampler, Pairing
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import places_of
from gmkit.games.twenty_below.forecasts.policy.matchups import Profile
from gmkit.games.twenty_below.forecasts.policy.worth import Numbers
from gmkit.games.twenty_below.tables import KINDS


class _Entry(NamedTuple):
    """Its fields are those of the arrays in `Lookups`."""

    check: int = 0
    """The number of its roll to hit, or 0 if it cannot be made."""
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
            asked = keys.take(unknown := places_of(found < 0))
            missing = places_of(np.bincount(asked)).tolist()
            if missing[-1] >= len(self._known) - 1:  # The last stays unknown, and stands for all beyond it.
                known, self._known = self._known, np.full(missing[-1] * 5 // 4 + 2, -1, np.intp)
                self._known[: len(known)] = known
            for key in missing:
                self._known[key] = self._work_out(key)
            found[unknown] = self._known.take(asked)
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
        self.checks, self.some_drain = Checks(), False
        self.riders: list[tuple[Ints, list[int]]] = []
        """For an attack's first rider, its second and so on: the cause in each entry, or 0, and all those causes."""
        self.between: dict[int, list[Numbers | None]] = {0: []}
        """The numbers of all the attacks between two, by the entry of the first."""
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
        self._save = Lookup(self._new_save)
        self._saving: dict[tuple[int, int], int] = {}
        for name, kind in zip(_Entry._fields, _TYPES, strict=True):
            setattr(self, name, np.zeros(0, kind))

    def _member(self, status: int) -> Combatant:
        if status not in self._members:
            slot, bits = divmod(status, 1 << self._bits)
            who, health = self.cast.levels.slots[slot]
            self._members[status] = self.cast.statuses.member(who, bits, health)
        return self._members[status]

    def _profile(self, status: int) -> Profile:
        status &= ~self.cast.only_armor[self.cast.levels.slots[status >> self._bits][0]]
        if status not in self._profiles:
            profile = self._profiles[status] = self.matchups.profile(self._member(status))
            who = self.cast.levels.slots[status >> self._bits][0]
            self._attackers.setdefault(profile.offense, (who, [each.attack.name for each in profile.attacks]))
            self._defenses = max(self._defenses, profile.defense + 1)
        return self._profiles[status]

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
        if (both := divmod(key, self._stride)) not in self._firsts:
            self._firsts[both] = self._add_entries(*both)
        return self._firsts[both]

    def _add_entries(self, offense: int, defense: int) -> int:
        """One for each attack that they began with. Their Health may have taken some away."""
        who, now = self._attackers[offense]
        names, first = [each.name for each in self.cast.attacks[who]], len(self._numbers)
        if not names:
            return 0
        places = range(len(now)) if now == names else [now.index(each) if each in now else None for each in names]
        self.between[first] = [None if e is None else self.matchups.numbers(offense, e, defense) for e in places]
        for it in self.between[first]:
            self._numbers.append(it)
            self._new_entries.append(self._entry(it) if it else _Entry())
            self._causes.append(self.cast.statuses.known_riders(it.riders, who) if it else [])
        return first

    def _entry(self, it: Numbers) -> _Entry:
        return _Entry(
            check=self.checks.number(it.tn, it.edge, it.critical_on),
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

    def pairings(self, entries: Ints, hardness: Ints, results: Ints) -> Ints:
        """Those of the damage dice, once the roll to hit has `PASSED` or is a `CRITICAL`."""
        found = self._pairing(entries * (2 * len(self.cast.hardnesses)) + (hardness * 2 + results))
        if len(self._pairings) > self.sampler.count:
            self.sampler.extend(list(self._pairings)[self.sampler.count :])
        return found

    def _new_pairing(self, key: int) -> int:
        entry, number = divmod(key // 2, len(self.cast.hardnesses))
        it, hardness, critical = self._numbers[entry], self.cast.hardnesses[number], key % 2 == CRITICAL
        assert it
        armor = hardness is not None and it.meets_armor
        wall, infusion = (min(99, hardness or 0), 0) if armor else (it.wall, it.infusion)
        pairing = Pairing(None, None, it.dice, wall, it.bonus, it.klotho * critical, infusion, armor, critical)
        return self._pairings.setdefault(pairing, len(self._pairings))

    def saves(self, cause: int, statuses: Ints, dice: Ints) -> Ints:
        """The results of the rolls to be spared, by those of these statuses."""
        checks = self._save(statuses * len(self.cast.statuses.causes) + cause)
        return self.checks.results(checks, dice)

    def _new_save(self, key: int) -> int:
        status, cause = divmod(key, len(self.cast.statuses.causes))
        rider = self.cast.statuses.causes[cause].rider
        assert rider
        if (alike := (self._profile(status).offense, cause)) not in self._saving:
            check = saving_check(rider, self._member(status), self.matchups.rules)
            self._saving[alike] = self.checks.number(check.tn, check.edge)
        return self._saving[alike]
