"""The Seats menu: the QR code, who sits where, the odds switch, and the call for a roll."""

from collections.abc import Sequence
from typing import Any

from gmkit.core.errors import RuleError
from gmkit.core.seats.calls import call_for
from gmkit.table.seats.phones import Seats
from gmkit.ui.part import Part, Window, intent
from gmkit.ui.players.drawing import qr_code


class SeatsMenu(Part):
    template = "menu.html"

    def __init__(self, window: Window, addresses: Sequence[str]) -> None:
        """`addresses` are those that a phone can reach."""
        super().__init__(window)
        self.addresses = addresses

    def context(self, state: Any) -> dict[str, Any]:
        seats = self.setup(Seats)
        return {"seats": seats, "seated": seats.seated_in(state), "qr_code": qr_code}

    @intent
    def invite(self, on: bool) -> None:
        self.table.setups.change(Seats, lambda seats: seats.but(inviting=on))

    @intent
    def unseat(self, key: str) -> None:
        self.table.setups.change(Seats, lambda seats: seats.without(key))

    @intent
    def show_odds(self, value: bool) -> None:
        self.table.setups.change(Seats, lambda seats: seats.but(odds=value))

    @intent
    def ask(self, what: str, difficulty: str = "", **pcs: bool) -> None:
        if not (who := [pc for pc, asked in pcs.items() if asked]):
            raise RuleError("Tick those who are to roll.")
        self.act(call_for, what, difficulty, who)
