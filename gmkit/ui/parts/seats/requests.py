"""All from the seats that waits for the GM. It floats over a corner, so it moves nothing and takes no focus."""

from typing import Any

from gmkit.core.dice import read_dice
from gmkit.core.seats.calls import unanswered
from gmkit.core.seats.view import ROLL
from gmkit.table.seats.phones import Seats
from gmkit.ui.part import Part, intent


class Requests(Part):
    template = "requests.html"
    folded = False

    def context(self, state: Any) -> dict[str, Any] | None:
        seats, seating = self.setup(Seats), self.table.game.seating
        asking = [(phone, pc) for phone in seats.asking if (pc := phone.plays(state))]
        requests = list(seating.requests(state, self.table.rules)) if seating else []
        if not (count := len(asking) + len(requests) + len(state.calls) + seats.inviting):
            return None
        return {
            "count": count,
            "asking": asking,
            "seated": seats.seated_in(state),
            "inviting": seats.inviting,
            "requests": requests,
            "unanswered": unanswered,
        }

    @intent
    def fold(self, folded: bool) -> None:
        self.folded = folded

    @intent
    def let_in(self, key: str) -> None:
        state = self.table.state
        self.table.setups.change(Seats, lambda seats: seats.let_in(key, state))

    @intent
    def turn_away(self, key: str) -> None:
        self.table.setups.change(Seats, lambda seats: seats.without(key))

    @intent
    def stop_inviting(self) -> None:
        self.table.setups.change(Seats, lambda seats: seats.but(inviting=False))

    @intent
    def answer_for(self, who: str, ticket: str, line: str = "") -> None:
        dice = {ROLL: read_dice(line)} if line.strip() else None
        self.act(self.table.game.actions["answer_call"].function, who, ticket, dice=dice)
