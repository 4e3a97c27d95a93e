"""What an attack is worth, in thousandths of a Level, so that both engines compare alike."""

from functools import lru_cache
from typing import NamedTuple

from gmkit.games.twenty_below.attacks.results import PreparedAttack
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects.effect import Part, Rider
from gmkit.games.twenty_below.rolls.odds import attack_odds, wall_odds
from gmkit.games.twenty_below.tables import BODY, Edge, Kind

LEVEL = 1000
_CONDITION = LEVEL // 2
_KI = LEVEL // 2
"""What a Ki must buy to be worth spending. Infusion buys a whole Level, but only now and then."""


class Numbers(NamedTuple):
    """All that the outcome of one attack on one target turns on, but for their armor and their tracks."""

    kind: Kind
    tn: int | None
    edge: Edge | None
    critical_on: int
    dice: int
    wall: int
    bonus: int
    klotho: int
    infusion: int
    meets_armor: bool
    harmless: bool
    drains: bool
    riders: tuple[Rider, ...]
    useful: tuple[Rider, ...]
    """Those of the `riders` that would be news to the target."""
    weight: float

    @classmethod
    def of(cls, attack: PreparedAttack, useful: tuple[Rider, ...], weight: float) -> "Numbers":
        return cls(
            attack.kind,
            None if attack.attribute is None else attack.tn,
            attack.edge,
            attack.critical_on,
            attack.dice,
            attack.wall,
            attack.bonus,
            attack.klotho,
            attack.infusion,
            attack.zone is not None,
            attack.harmless,
            attack.drains,
            () if attack.target_immune else attack.riders,
            () if attack.target_immune else useful,
            0 if attack.harmless else weight,
        )


def hardness_of(who: Combatant) -> int | None:
    """That of the armor which an attack on Center of Mass would meet."""
    return next((piece.hardness for piece in who.armor if piece.left and BODY in piece.zones), None)


def price(part: Part, ki_price: int) -> int:
    cost = part.cost
    return _KI * ((cost.ki and cost.ki - 1 + ki_price) + sum(cost.vitals.values())) + _KI // 4 * cost.gift_check


@lru_cache(maxsize=16_384)
def worth(numbers: Numbers, hardness: int | None, levels: int) -> int:
    """The mean Levels that it takes from someone with so many left. A dent counts as one, and a condition as half."""
    armored = hardness is not None and numbers.meets_armor
    wall = min(99, hardness or 0) if armored else numbers.wall
    hit, at_least = _chances(numbers._replace(wall=wall, riders=(), useful=()))
    through = 0 if armored else sum(at_least[:1])
    harm = numbers.weight * sum(at_least[: 1 if armored else max(1, levels)])
    return round(LEVEL * harm + _CONDITION * sum(hit if each.on_hit else through for each in numbers.useful))


@lru_cache(maxsize=4096)
def _chances(it: Numbers) -> tuple[float, tuple[float, ...]]:
    """To hit, and to get at least 1, 2 and more dice through."""
    if it.tn is None:
        odds = wall_odds(it.dice, it.wall, it.bonus)
    else:
        own = min(it.tn, 10)
        odds = attack_odds(own, it.tn - own, it.dice, it.wall, it.edge, it.bonus, it.klotho, critical_on=it.critical_on)
    each = [float(odds.through.get(count, 0)) for count in range(1, it.dice + 1)]
    return float(odds.hit), tuple(sum(each[place:]) for place in range(it.dice))
