"""The odds of a prepared attack against its target as they stand."""

from dataclasses import dataclass
from fractions import Fraction

from gmkit.games.twenty_below.attacks.prepare import armor_in_the_way, infusions_available
from gmkit.games.twenty_below.attacks.results import PreparedAttack
from gmkit.games.twenty_below.rolls.odds import AttackOdds, attack_odds, wall_odds
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import KINDS

_AT_ZERO = {"health": "to drop", "poise": "to Fluster", "sanity": "to Overwhelm"}


@dataclass(frozen=True)
class TargetOdds:
    """The odds of an attack. Against armor, `through` counts dice over its Hardness and `needed` is 1, a dent."""

    plain: AttackOdds
    infused: AttackOdds
    needed: int | None
    """Dice through that would take the target's Vital to 0, if this attack can."""
    aim: str
    """What `needed` dice would do, as in `to drop`."""
    armor: str = ""

    @property
    def decisive(self) -> tuple[Fraction, Fraction]:
        """The chance of at least `needed` dice (or of any), without Ki and with it."""
        return self.plain.at_least(self.needed or 1), self.infused.at_least(self.needed or 1)


def target_odds(state: TwentyBelow, attack: PreparedAttack, reserved: int = 0) -> TargetOdds:
    """`reserved` is Ki that the attack itself will cost, and so is not there for Infusion."""

    def odds(wall: int, ki: int) -> AttackOdds:
        if attack.attribute is None:
            return wall_odds(attack.dice, wall, attack.bonus, attack.infusion, ki)
        to_hit, added = (attack.attribute, attack.defense), (attack.bonus, attack.klotho, attack.infusion)
        return attack_odds(*to_hit, attack.dice, wall, attack.edge, *added, ki, critical_on=attack.critical_on)

    target, place = state.get(attack.target), armor_in_the_way(state, attack)
    if target and place is not None:
        piece = target.armor[place]
        return TargetOdds(dents := odds(piece.hardness, 0), dents, 1, "to dent", piece.name)
    vital, hurts = KINDS[attack.kind].vital, not (attack.pushes or attack.harmless)
    left = attack.item.left if attack.item else target.now(vital) if target and hurts else 0
    needed = left if 0 < left <= attack.dice else None
    infused = odds(attack.wall, infusions_available(state, attack, reserved))
    if attack.item:
        aim = "to break" if needed else "to damage"
    elif attack.harmless:
        names = [each.name for each in attack.riders if not (each.on_hit or each.save or each.on_self)]
        aim = f"to inflict {names[0]}" if names else "to get through"
    else:
        aim = "to push" if attack.pushes else _AT_ZERO[vital] if needed else "to hurt"
    return TargetOdds(odds(attack.wall, 0), infused, needed, aim)
