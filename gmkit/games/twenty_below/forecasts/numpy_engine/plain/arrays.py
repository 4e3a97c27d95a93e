"""A fight with no effects, boiled down to arrays. Its target numbers, Walls and edges come from the real rules."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gmkit.core.modifiers import Modifier
from gmkit.games.twenty_below.attacks.prepare import against, attackers_half
from gmkit.games.twenty_below.attacks.results import PreparedAttack
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects.book import started_by
from gmkit.games.twenty_below.forecasts.lineup import Lineup
from gmkit.games.twenty_below.forecasts.numpy_engine.sampling import AttackSampler, Pairing
from gmkit.games.twenty_below.forecasts.numpy_engine.timers import in_round, last_round, rounds_of_change
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import Turns
from gmkit.games.twenty_below.forecasts.participants import best_attack
from gmkit.games.twenty_below.forecasts.tactics import MOST_ROUNDS
from gmkit.games.twenty_below.rolls.core_roll import net_edge
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import BODY

_UNBALANCED = tuple(
    Modifier(name=name, value=clause.value, to=clause.to)
    for name, effect in started_by("twenty").items()
    for clause in effect.rolls
)


@dataclass(frozen=True)
class Phase:
    """A run of rounds in which nobody's conditions change."""

    attacks: NDArray[np.bool_]
    """Whether each may attack."""
    pairings: NDArray[np.intp]
    """The pairing for `[attacker, guard, whether Off Balance]`."""


class FightArrays:
    """Arrays hold a value for each in the lineup.

    A *guard* is a target as attacks meet it: behind one piece of armor, or behind none. Each fighter has a
    *cover* for every Level of their armor and a last one for no armor, so a dent moves them on to the next.
    """

    def __init__(self, lineup: Lineup) -> None:
        self.tactics, self.size, self.party, self.turns = lineup.tactics, lineup.size, lineup.party, Turns(lineup)
        self.members = members = lineup.members
        state = lineup.state
        self.ki_price = np.array([each.ki_price for each in members], np.int16)
        self.unbalanced_until = np.array([_unbalanced_until(state, each) for each in members], np.int8)
        self._singled_out = {each.about for who in members for each in who.conditions}
        self._lay_out_guards()
        self._pairings: dict[Pairing, int] = {}
        self.phases = {number: self._phase(state, number) for number in rounds_of_change(state)}
        self.sampler = AttackSampler(list(self._pairings))

    def _lay_out_guards(self) -> None:
        guards: dict[Hashable, int] = {}
        self._guards: list[tuple[int, int | None]] = []
        guard_of: list[int] = []
        first = []
        for place, who in enumerate(self.members):
            first.append(len(guard_of))
            pieces = [(piece.hardness, piece.left) for piece in who.sheet.armor if BODY in piece.zones and piece.left]
            for hardness, levels in (*pieces, (None, 1)):
                alike = who.id if who.conditions or who.id in self._singled_out else who.in_party
                key = (alike, who.figures.defense, who.figures["soak"], hardness)
                if key not in guards:
                    guards[key] = len(guards)
                    self._guards.append((place, hardness))
                guard_of += [guards[key]] * levels
        self.cover, self.guard_of = np.array(first, np.int32), np.array(guard_of, np.intp)

    def _phase(self, state: TwentyBelow, number: int) -> Phase:
        members = [in_round(state, each, number) for each in self.members]
        rules = self.tactics.rules
        pairings = np.zeros((self.size, len(self._guards), 2), np.intp)
        first_alike: dict[Hashable, int] = {}
        met: dict[int, PreparedAttack] = {}
        for place, who in enumerate(members):
            attack = best_attack(who)
            own_half = attackers_half(who, attack, None, rules=rules).model_copy(update={"attacker": "", "name": ""})
            if (first := first_alike.setdefault((who.in_party, who.conditions, own_half), place)) != place:
                pairings[place] = pairings[first]
                continue
            for guard, (target, hardness) in enumerate(self._guards):
                on = members[target]
                if on.in_party == who.in_party:
                    continue
                if who.conditions or on.conditions or guard not in met:
                    prepared = met[guard] = against(attackers_half(who, attack, on, rules=rules), on, None, rules)
                else:  # With no condition on either, the attacker's half and the target's do not touch each other.
                    prepared = own_half.model_copy(update={"defense": met[guard].defense, "wall": met[guard].wall})
                pairings[place, guard] = [self._pairing(prepared, hardness, more) for more in ((), _UNBALANCED)]
        attacks = [not any(held.effect.no_attacks for held in who.effects) for who in members]
        return Phase(np.array(attacks), pairings)

    def _pairing(self, prepared: PreparedAttack, hardness: int | None, more: tuple[Modifier, ...]) -> int:
        pairing = Pairing(
            tn=None if prepared.attribute is None else prepared.tn,
            edge=net_edge((*prepared.modifiers, *more)),
            dice=prepared.dice,
            wall=prepared.wall if hardness is None else hardness,
            bonus=prepared.bonus,
            klotho=prepared.klotho,
            infusion=prepared.infusion if self.tactics.most_ki and hardness is None else 0,
            armor=hardness is not None,
        )
        return self._pairings.setdefault(pairing, len(self._pairings))


def _unbalanced_until(state: TwentyBelow, who: Combatant) -> int:
    condition = who.has_from("twenty")
    return min(last_round(state, who, condition), MOST_ROUNDS) if condition else 0
