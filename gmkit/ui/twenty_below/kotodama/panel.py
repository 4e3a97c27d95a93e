"""The Kotodama panel: a price built part by part, split among payers; and the GM's pool."""

from typing import Any, Literal

from gmkit.core.actions import ActionFunction
from gmkit.core.errors import RuleError
from gmkit.games.twenty_below.fate import kotodama, prices
from gmkit.games.twenty_below.fate.setup import KotodamaSetup
from gmkit.games.twenty_below.fate.tokens import TWISTS, twist
from gmkit.games.twenty_below.seats.pledges import ask_for_pledges
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.table.seats.phones import Seats
from gmkit.ui.part import Part, intent


class Kotodama(Part):
    template = "panel.html"

    @property
    def chosen(self) -> KotodamaSetup:
        return self.setup(KotodamaSetup).at(self.table.state)

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        chosen, rules = self.setup(KotodamaSetup).at(state), self.table.rules
        price, payers = chosen.price.priced(rules), kotodama.who_can_pay(state)
        if payers:
            price = kotodama.price_at(state, price, state.find_all(chosen.shares), rules)
        return {
            "chosen": chosen,
            "price": price,
            "payers": payers,
            "alone": {each.id: kotodama.price_at(state, price, [each], rules) for each in payers},
            "can_pay_alone": kotodama.can_pay_alone,
            "shortfall": kotodama.shortfall,
            "claim_price": price.again(0, rules).total,
            "prices": prices,
            "twists": TWISTS,
            "seated": self.setup(Seats).seated_in(state),
        }

    def _choose(self, **changes: Any) -> None:
        self.set_up(self.chosen.but(**changes))

    def _spend(self, action: ActionFunction, *args: Any, leaving: KotodamaSetup, **kwargs: Any) -> None:
        """Undo brings back the set-up that this uses up."""
        self.window.say(self.table.do_with_setup((leaving,), action, *args, **kwargs).entries[0].text)

    @intent
    def write(self, value: str) -> None:
        self._choose(words=value)

    @intent
    def ask(self, part: Literal["magnitude", "plausibility", "unseen", "duration"], value: int | bool | str) -> None:
        self._choose(price=self.chosen.price.but(**{part: value}))

    @intent
    def step(self, part: Literal["magnitude", "reach", "thin", "hardening"], by: int) -> None:
        price = self.chosen.price
        self._choose(price=price.but(**{part: max(0, getattr(price, part) + by)}))

    @intent
    def share(self, who: str, by: int) -> None:
        shares = self.chosen.shares
        self._choose(shares=shares | {who: max(0, shares.get(who, 0) + by)})

    @intent
    def catch(self, who: str) -> None:
        self._choose(catches=sorted({*self.chosen.catches} ^ {who}))

    @intent
    def cleanse(self, who: str) -> None:
        self._choose(cleanses="" if who == self.chosen.cleanses else who)

    @intent
    def pay(self, shares: dict[str, int] | None = None) -> None:
        chosen = self.chosen
        if not (shares := shares or chosen.shares):
            raise RuleError("Nobody has offered a Token yet.")
        effects = {"catches": chosen.catches, "cleanses": chosen.cleanses}
        self._spend(kotodama.kotodama, chosen.words, chosen.price, shares, leaving=KotodamaSetup(), **effects)

    @intent
    def ask_seats(self) -> None:
        it = self.chosen
        effects = {"catches": it.catches, "cleanses": it.cleanses}
        self.table.do_with_setup((KotodamaSetup(),), ask_for_pledges, it.words, it.price, it.shares, **effects)

    @intent
    def make_claim(self) -> None:
        chosen = self.chosen
        self._spend(kotodama.claim, chosen.words, chosen.price, leaving=KotodamaSetup())

    @intent
    def buy_twist(self, tokens: int) -> None:
        chosen = self.chosen
        self._spend(twist, tokens, chosen.words, leaving=chosen.but(words=""))
