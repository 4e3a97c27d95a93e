"""The Kotodama panel: a price built part by part, split among payers; and the GM's pool."""

from typing import Any, Literal

from gmkit.core.errors import RuleError
from gmkit.games.twenty_below.fate import kotodama, prices
from gmkit.games.twenty_below.fate import tokens as fate
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.ui.part import Part, Window, intent


class Kotodama(Part):
    template = "panel.html"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.words = ""
        self.asked: dict[str, Any] = {"magnitude": 1}
        self.shares: dict[str, int] = {}
        self.catches: set[str] = set()
        self.cleanses = ""

    def _price(self, **changes: Any) -> prices.Price:
        return prices.kotodama_cost(**self.asked | changes, rules=self.table.rules)

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        payers = kotodama.who_can_pay(state)
        self.shares = {each.id: min(each.fate, self.shares[each.id]) for each in payers if self.shares.get(each.id)}
        price, rules = self._price(), self.table.rules
        if payers:
            price = kotodama.price_at(state, price, [each for each in payers if each.id in self.shares], rules)
        return {
            "price": price,
            "payers": payers,
            "alone": {each.id: kotodama.price_at(state, price, [each], rules) for each in payers},
            "shortfall": kotodama.shortfall,
            "claim_price": price.again(0, rules).total,
            "prices": prices,
            "twists": fate.TWISTS,
        }

    @intent
    def write(self, value: str) -> None:
        self.words = value

    @intent
    def ask(self, part: Literal["magnitude", "plausibility", "unseen", "duration"], value: int | bool | str) -> None:
        self._price(**{part: value})
        self.asked[part] = value

    @intent
    def step(self, part: Literal["magnitude", "reach", "thin", "hardening"], by: int) -> None:
        value = self.asked.get(part, 0) + by
        self._price(**{part: value})
        self.asked[part] = value

    @intent
    def share(self, who: str, by: int) -> None:
        self.shares[who] = max(0, self.shares.get(who, 0) + by)

    @intent
    def catch(self, who: str) -> None:
        self.catches ^= {who}

    @intent
    def cleanse(self, who: str) -> None:
        self.cleanses = "" if who == self.cleanses else who

    @intent
    def pay(self, shares: dict[str, int] | None = None) -> None:
        state = self.table.state
        if not (shares := shares or self.shares):
            raise RuleError("Nobody has offered a Token yet.")
        catches, cleanses = [who for who in self.catches if state.get(who)], self.cleanses or None
        outcome = self.act(kotodama.kotodama, self.words, self._price(), shares, catches=catches, cleanses=cleanses)
        self.window.say(outcome.entries[0].text)
        self._start_afresh()

    @intent
    def claim(self) -> None:
        self.window.say(self.act(kotodama.claim, self.words, self._price()).entries[0].text)
        self._start_afresh()

    @intent
    def twist(self, tokens: int) -> None:
        self.window.say(self.act(fate.twist, tokens, self.words).entries[0].text)
        self.words = ""

    @intent
    def harden(self) -> None:
        self.act(fate.harden)

    @intent
    def step_pool(self, by: int) -> None:
        self.act(fate.set_pool, self.table.state.pool + by)
