"""A Kotodama while it is being put together."""

from pydantic import NonNegativeInt

from gmkit.core.setups import Setup
from gmkit.games.twenty_below.fate.kotodama import who_can_pay
from gmkit.games.twenty_below.fate.prices import PriceChoices
from gmkit.games.twenty_below.state import TwentyBelow


class KotodamaSetup(Setup):
    """A Claim takes its words and its price from here too, and a Twist its words."""

    key = "kotodama"
    words: str = ""
    price: PriceChoices = PriceChoices()
    shares: dict[str, NonNegativeInt] = {}
    catches: tuple[str, ...] = ()
    cleanses: str = ""

    def at(self, state: TwentyBelow) -> "KotodamaSetup":
        """As much of it as still holds: nobody offers more than they have, and stale choices are blank."""
        shares = {each.id: min(each.fate, self.shares.get(each.id, 0)) for each in who_can_pay(state)}
        corrupt = state.get(self.cleanses)
        return self.but(
            shares={who: share for who, share in shares.items() if share},
            catches=[each.id for each in state.roster if each.benefit and each.id in self.catches],
            cleanses=corrupt.id if corrupt and corrupt.corruption else "",
        )
