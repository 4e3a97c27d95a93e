"""The choices that a forecast makes for everyone, and the checks on what it is asked."""

from dataclasses import dataclass

from gmkit.core import limits
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.text.words import match, one_of, whole
from gmkit.files.npcs import MOST_SEED
from gmkit.games.twenty_below.house_rules import HouseRules

MOST_ROUNDS = 50
"""A fight that lasts this long without an end is not a win."""


class _UsualKi(str):
    """A default that can be told from the same word given."""


class _UsualFights(int):
    """A default that can be told from the same number given."""


USUAL_KI: str = _UsualKi("none")
"""With no `ki` given, a cost is that of a party that spends it."""
USUAL_FIGHTS: int = _UsualFights(10_000)
"""With no `fights` given, work that needs fewer plays fewer."""


@dataclass(frozen=True)
class Tactics:
    ki: str | int
    """`none`, `spend`, or the most that anyone spends in a fight."""
    attacks: int
    rules: HouseRules
    focus: bool = False
    """Whether the foes gang up on the weakest, as the party does."""
    engine: str = ""
    """`numpy` or `rules`, or nothing for the faster one that can play the whole cast."""

    @classmethod
    def checked(
        cls, ki: str | int, attacks: int, rules: HouseRules, focus: bool = False, engine: str | None = None
    ) -> "Tactics":
        if not isinstance(ki, str):
            ki = whole(ki, "The Ki that each may spend", 0, limits.LEVELS) or "none"
        elif not (ki := match(ki, ("none", "spend")) or ""):
            raise RuleError("For the Ki, give none, spend, or the most that each may spend as a number.")
        if focus not in (True, False):
            raise RuleError("Give focus=True to have the foes gang up, or leave it out.")
        named = "" if engine is None else one_of(engine, ("numpy", "rules"), "an engine")
        return cls(ki, whole(attacks, "Attacks in a turn", 1, 2), rules, bool(focus), named)

    @property
    def most_ki(self) -> int:
        return self.ki if isinstance(self.ki, int) else limits.LEVELS if self.ki == "spend" else 0


def ki_in_words(ki: str | int) -> str:
    """A band always names the Ki that it assumes."""
    return {"none": "without Ki", "spend": "with Ki spent freely"}.get(str(ki), f"with {ki} Ki each")


def usual_for(engine: str) -> int:
    """How many fights to play where no number is given."""
    return 300 if engine == "rules" else int(USUAL_FIGHTS)


def work_of(engine: str, fights_times_combatants: int) -> int:
    """The rules take about a thousand times as long."""
    return fights_times_combatants * (1000 if engine == "rules" else 1)


def checked_fights(fights: int, combatants: int) -> int:
    fights = whole(fights, "The number of fights", 1, 10**18)
    if fights * max(1, combatants) > limits.FORECAST:
        raise RuleError(
            f"{fights:,} fights of {combatants} combatants is over the limit of {limits.FORECAST // 10**6} million "
            f"for fights times combatants. Ask for at most {limits.FORECAST // max(1, combatants):,}."
        )
    return fights


def checked_seed(seed: int | None) -> int:
    """One is made up if none is given, so that any result can be had again."""
    return Roller().randrange(1_000_000) if seed is None else whole(seed, "The seed", -MOST_SEED, MOST_SEED)
