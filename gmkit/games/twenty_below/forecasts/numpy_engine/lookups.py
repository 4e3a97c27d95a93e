"""Tables that the real rules fill in, the first time that some fight needs an entry."""

from collections.abc import Callable
from itertools import product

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
SURE = 20
"""The highest total that passes where there is no roll."""
_FIELDS = ("passes", "edge", "critical", "track", "meets_armor", "harms", "drains", "needs_a_die")


class Lookup:
    """A function of whole numbers, for arrays of them. Each result is worked out once, and is not negative."""

    def __init__(self, work_out: Callable[[int], int]) -> None:
        self._work_out, self._known = work_out, np.full(1024, -1, np.intp)

    def __call__(self, keys: Ints) -> Ints:
        found: Ints = self._known.take(keys, mode="clip")
        if len(found) and found[found.argmin()] < 0:  # Quicker than `min`.
            missing = places_of(np.bincount(keys[found < 0])).tolist()
            if max(missing) >= len(self._known) - 1:  # The last stays unknown, and stands for all beyond it.
                known, self._known = self._known, np.full(max(missing) * 5 // 4 + 2, -1, np.intp)
                self._known[: len(known)] = known
            for key in missing:
                self._known[key] = self._work_out(key)
            found = self._known.take(keys)
        return found


class Lookups:
    """An *entry* is one attack of someone as they stand on someone else as they stand. Entry 0 cannot be made."""

    passes: Ints
    edge: Ints
    critical: Ints
    track: Ints
    meets_armor: Ints
    harms: Ints
    drains: Ints
    needs_a_die: Ints

    def __init__(self, cast: Cast) -> None:
        self.cast, self.matchups, self.sampler = cast, cast.policy.matchups, AttackSampler([])
        self._members: dict[int, Combatant] = {}
        self._profiles: dict[int, Profile] = {}
        self._attackers: dict[int, tuple[int, list[str]]] = {}
        self._numbers: list[Numbers | None] = [None]
        self._rows: list[list[int]] = [[0] * len(_FIELDS)]
        self._causes: list[list[int]] = [[]]
        self._pairings: dict[Pairing, int] = {}
        self._stride, self._defenses = 64, 0
        self.offense = Lookup(lambda status: self._profile(status).offense)
        self.defense = Lookup(lambda status: self._profile(status).defense)
        self._entry, self._pairing = Lookup(self._new_entry), Lookup(self._new_pairing)
        self._worth, self._save = Lookup(self._new_worth), Lookup(self._new_save)
        self._levels = min(int(cast.most.max()), limits.DICE) + 1
        self._saving: dict[tuple[int, int], int] = {}
        self._lay_out()

    def _member(self, status: int) -> Combatant:
        if status not in self._members:
            slot, bits = divmod(status, 1 << self.cast.bits)
            who, health = self.cast.slots[slot]
            self._members[status] = self.cast.statuses.member(who, bits, health)
        return self._members[status]

    def _profile(self, status: int) -> Profile:
        if status not in self._profiles:
            profile = self._profiles[status] = self.matchups.profile(self._member(status))
            who = self.cast.slots[status >> self.cast.bits][0]
            self._attackers.setdefault(profile.offense, (who, [each.attack.name for each in profile.attacks]))
            self._defenses = max(self._defenses, profile.defense + 1)
        return self._profiles[status]

    def entries(self, offense: Ints, choice: Ints | int, defense: Ints) -> Ints:
        if self._defenses > self._stride:
            self._stride, self._entry = 2 * self._defenses, Lookup(self._new_entry)
        found = self._entry((offense * len(self.cast.choice) + choice) * self._stride + defense)
        if len(self._rows) > len(self.passes):
            self._lay_out()
        return found

    def _new_entry(self, key: int) -> int:
        rest, defense = divmod(key, self._stride)
        offense, choice = divmod(rest, len(self.cast.choice))
        who, names = self._attackers[offense]
        theirs = [self.cast.deeds[each].name for each in self.cast.choices[who]]
        if choice >= len(theirs) or theirs[choice] not in names:
            return 0
        place = choice if names == theirs else names.index(theirs[choice])
        if (it := self.matchups.numbers(offense, place, defense)) is None:
            return 0
        passes, critical = (SURE, 0) if it.tn is None else (_highest_pass(it.tn), it.critical_on)
        track, needs_a_die = VITALS.index(KINDS[it.kind].vital), any(not each.on_hit for each in it.riders)
        self._numbers.append(it)
        self._rows.append(
            [
                passes,
                ROLLS * _EDGES.index(it.edge),
                critical,
                track,
                it.meets_armor,
                it.weight > 0,
                it.drains,
                needs_a_die,
            ]
        )
        self._causes.append(self.cast.statuses.known_riders(it.riders, who))
        return len(self._rows) - 1

    def _lay_out(self) -> None:
        for name, column in zip(_FIELDS, np.array(self._rows, np.intp).T.copy(), strict=True):
            setattr(self, name, column if name in ("edge", "track") else column.astype(np.int8))
        most = max(map(len, self._causes))
        self.riders = np.array([its + [0] * (most - len(its)) for its in self._causes], np.intp).T.copy()
        """For an attack's first rider, its second and so on: the cause in each entry, or 0."""

    def pairings(self, entries: Ints, hardness: Ints, critical: Ints) -> Ints:
        """Those of the damage dice, once it has hit."""
        found = self._pairing((entries * len(self.cast.hardnesses) + hardness) * 2 + critical)
        if len(self._pairings) > self.sampler.count:
            self.sampler.extend(list(self._pairings)[self.sampler.count :])
        return found

    def _with_hardness(self, key: int) -> tuple[Numbers | None, int | None]:
        entry, hardness = divmod(key, len(self.cast.hardnesses))
        return self._numbers[entry], self.cast.hardnesses[hardness]

    def _new_pairing(self, key: int) -> int:
        (it, hardness), critical = self._with_hardness(key // 2), bool(key % 2)
        assert it
        wall, infusion = (it.wall, it.infusion) if hardness is None else (min(99, hardness), 0)
        pairing = Pairing(
            None, None, it.dice, wall, it.bonus, it.klotho * critical, infusion, hardness is not None, critical
        )
        return self._pairings.setdefault(pairing, len(self._pairings))

    def worth(self, entries: Ints, hardness: Ints, levels: Ints) -> Ints:
        capped = np.minimum(np.maximum(levels, 0), self._levels - 1)
        return self._worth((entries * len(self.cast.hardnesses) + hardness) * self._levels + capped)

    def _new_worth(self, key: int) -> int:
        it, hardness = self._with_hardness(key // self._levels)
        return worth(it, hardness, key % self._levels) if it else 0

    def saves(self, causes: Ints, status: Ints) -> tuple[Ints, Ints]:
        """The start of the edge's totals, and the highest that passes."""
        edge, passes = np.divmod(self._save(status * len(self.cast.places) + causes), SURE)
        return edge * ROLLS, passes

    def _new_save(self, key: int) -> int:
        status, cause = divmod(key, len(self.cast.places))
        rider = self.cast.statuses.causes[cause].rider
        assert rider
        if (alike := (self._profile(status).offense, cause)) not in self._saving:
            check = saving_check(rider, self._member(status), self.matchups.rules)
            self._saving[alike] = _EDGES.index(check.edge) * SURE + _highest_pass(check.tn)
        return self._saving[alike]


def _highest_pass(tn: int) -> int:
    """A 2 passes and a 20 fails at any TN."""
    return max(2, min(19, tn))
