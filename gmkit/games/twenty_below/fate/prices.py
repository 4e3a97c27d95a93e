"""The price of a Kotodama."""

from dataclasses import dataclass
from typing import Literal, get_args

from pydantic import Field

from gmkit.core.displayable import Displayable
from gmkit.core.model import Frozen
from gmkit.core.text.words import one_of, whole
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules

MAGNITUDES = {
    1: "a small coincidence",
    2: "a deliberate change",
    3: "a decisive feat",
    4: "the most that one person can do",
}
POOLED_FROM = max(MAGNITUDES) + 1
"""From this Magnitude up, a Kotodama needs two or more payers."""
Plausibility = Literal["whisper", "murmur", "shout"]
PLAUSIBILITIES = {"whisper": "ordinary luck", "murmur": "remarkable luck", "shout": "impossible"}
Duration = Literal["permanent", "transient", "intermittent", "cyclic"]
DURATIONS: tuple[str, ...] = get_args(Duration)


@dataclass(frozen=True)
class Price(Displayable):
    """What was asked for, and `parts`: each thing that adds to or comes off the price, with its Tokens."""

    magnitude: int
    plausibility: str
    unseen: bool
    duration: str
    reach: int
    hardening: int
    thin: int
    parts: tuple[tuple[str, int], ...]

    @property
    def total(self) -> int:
        """Never less than 1."""
        return max(1, sum(tokens for _, tokens in self.parts))

    def again(self, hardening: int, rules: HouseRules) -> "Price":
        """The same Kotodama, priced at a table."""
        return kotodama_cost(
            self.magnitude, self.plausibility, self.unseen, self.duration, self.reach, hardening, self.thin, rules=rules
        )


class PriceChoices(Frozen):
    """The arguments of `kotodama_cost`, as a screen keeps and sends them."""

    magnitude: int = Field(default=1, ge=1, le=99)
    plausibility: Plausibility = "whisper"
    unseen: bool = False
    duration: Duration = "permanent"
    reach: int = Field(default=0, ge=0, le=99)
    hardening: int = Field(default=0, ge=0, le=999)
    thin: int = Field(default=0, ge=0, le=99)

    def priced(self, rules: HouseRules) -> Price:
        return kotodama_cost(**self.model_dump(), rules=rules)


def kotodama_cost(
    magnitude: int,
    plausibility: str = "whisper",
    unseen: bool = False,
    duration: str = "permanent",
    reach: int = 0,
    hardening: int = 0,
    thin: int = 0,
    *,
    rules: HouseRules = BOOK,
) -> Price:
    """Magnitude + reach + Plausibility + Duration + Hardening − thin place. Unseen, it is a tier more plausible."""
    rules = HouseRules.given(rules)
    magnitude = whole(magnitude, "Magnitude", 1, 99)
    plausibility = one_of(plausibility, PLAUSIBILITIES, "a Plausibility")
    duration = one_of(duration, DURATIONS, "a Duration")
    reach, hardening = whole(reach, "Reach", 0, 99), whole(hardening, "Hardening", 0, 999)
    thin = whole(thin, "A thin place's discount", 0, 99)
    tiers = list(PLAUSIBILITIES)
    paid_as = tiers[max(0, tiers.index(plausibility) - bool(unseen))]
    extras = (("Reach", reach), ("Hardening", hardening), ("Thin place", -thin))
    parts = (
        (f"Magnitude {magnitude}", magnitude),
        (plausibility.title() + (", unseen" if unseen else ""), getattr(rules.kotodama, paid_as)),
        (duration.title(), getattr(rules.kotodama, duration)),
        *(part for part in extras if part[1]),
    )
    return Price(magnitude, plausibility, bool(unseen), duration, reach, hardening, thin, parts)
