"""What a fight costs the party, in figures and in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from gmkit.core.text.words import percent

_FRACTIONS = {
    1 / 10: "a tenth",
    1 / 5: "a fifth",
    1 / 4: "a quarter",
    1 / 3: "a third",
    1 / 2: "half",
    2 / 3: "two thirds",
    3 / 4: "three quarters",
}
_ALL_BUT = 1.08
"""A count of fights is rounded down, unless the tracks fall only this little short of one more."""
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def share_in_words(share: float) -> str:
    """`a third` if it is very near that, else `38%`."""
    return next((words for near, words in _FRACTIONS.items() if abs(share - near) <= 0.06 * near), percent(share))


@dataclass(frozen=True)
class Costs:
    """Ki and Levels count alike. `vital` is what the party's Levels are of."""

    spent: dict[tuple[int, int], int]
    """How many fights cost the party so much Ki and so many Levels."""
    had: float
    """Its Ki and Levels at the start."""
    rested: float
    """The same with full tracks."""
    vital: str

    @cached_property
    def _fights(self) -> int:
        return sum(self.spent.values())

    def _cheapest_first(self) -> Iterator[tuple[int, int, int]]:
        return ((*both, self.spent[both]) for both in sorted(self.spent, key=sum))

    def _mean_of_dearest(self, part: float) -> tuple[float, float]:
        """The mean Ki and Levels of the dearest `part` of the fights."""
        left, ki_sum, levels_sum = part * self._fights, 0.0, 0.0
        for ki, levels, count in reversed(list(self._cheapest_first())):
            taken = min(left, count)
            left, ki_sum, levels_sum = left - taken, ki_sum + ki * taken, levels_sum + levels * taken
        return ki_sum / (part * self._fights), levels_sum / (part * self._fights)

    def _quantile(self, part: float) -> float:
        left, total = part * self._fights, 0
        for ki, levels, count in self._cheapest_first():
            left, total = left - count, ki + levels
            if left <= 0:
                break
        return self._share(total)

    def _share(self, amount: float) -> float:
        return min(1.0, amount / (self.had or 1))

    @cached_property
    def mean(self) -> tuple[float, float]:
        """Ki and Levels."""
        return self._mean_of_dearest(1)

    @property
    def share(self) -> float:
        return self._share(sum(self.mean))

    @property
    def error(self) -> float:
        """The standard error of `share`. One fight tells nothing of it."""
        squares = sum(count * (sum(both) - sum(self.mean)) ** 2 for both, count in self.spent.items())
        return self._share(sqrt(squares / (self._fights - 1) / self._fights)) if self._fights > 1 else 0.5

    @property
    def usual(self) -> tuple[float, float]:
        """The shares between which the middle half of the fights lie."""
        return self._quantile(0.25), self._quantile(0.75)

    @property
    def bad_night(self) -> float:
        """The mean share of the worst tenth."""
        return self._share(sum(self._mean_of_dearest(0.1)))

    def amounts(self, ki: float, levels: float) -> str:
        return f"{ki:.0f} Ki and {levels:.0f} {self.vital.title()}"

    @property
    def in_words(self) -> str:
        return f"Costs about {self.amounts(*self.mean)}, {share_in_words(self.share)} of what they have."

    @property
    def range_in_words(self) -> str:
        least, most = map(percent, self.usual)
        bad = f"{self.amounts(*self._mean_of_dearest(0.1))}, {percent(self.bad_night)}"
        return f"Usually {least if least == most else f'{least} to {most}'}. A bad night, the worst tenth: {bad}."

    @property
    def how_many(self) -> str:
        """How many such fights full tracks would pay for."""
        fights = int(_ALL_BUT * self.rested / max(sum(self.mean), self.rested / 10 or 1))
        many = "ten or more" if fights >= 10 else f"about {_NUMBERS[max(1, fights) - 1]}"
        return f"A rested party can take {many} of these."
