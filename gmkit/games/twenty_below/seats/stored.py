"""What a 20 Below state keeps for seats."""

from pydantic import NonNegativeInt

from gmkit.core.model import Frozen
from gmkit.core.seats.stored import Proposal
from gmkit.games.twenty_below.attacks.results import Pending
from gmkit.games.twenty_below.fate.prices import PriceChoices


class SeatProposal(Proposal):
    """An attack's `dice`; else the use of an ability `on` others; else the end of a turn."""

    name: str
    dice: Pending | None = None
    choosing: bool = False
    """Whether its player is still choosing Infusion."""
    part: str = ""
    on: tuple[str, ...] = ()
    offer: str = ""
    """The ticket of the offer that it takes."""
    check: tuple[int, ...] = ()
    """The real dice of its Gift Check."""
    occasion: str = ""
    """The round that it was made in."""
    secret: bool = False
    """Whether Secret was on, for what ending the turn rolls."""

    @property
    def ends_turn(self) -> bool:
        return not (self.dice or self.part)


class Pledging(Frozen):
    """A Kotodama that the GM has priced and put to the seats."""

    ticket: str
    words: str
    price: PriceChoices
    shares: dict[str, NonNegativeInt] = {}
    catches: tuple[str, ...] = ()
    cleanses: str = ""
