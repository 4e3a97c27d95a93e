"""The form that starts a fight: Initiative totals from real dice, and who is Surprised."""

from typing import Any

from gmkit.core.errors import RuleError
from gmkit.core.roster.columns import read_number
from gmkit.core.seats.calls import call_for
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.turns import order, rounds
from gmkit.games.twenty_below.turns.initiative import FOR_A_FIGHT, MOST_INITIATIVE, called_totals
from gmkit.table.seats.phones import Seats
from gmkit.ui.part import Part, intent


class Start(Part):
    template = "start.html"
    open = False

    def context(self, state: TwentyBelow) -> dict[str, Any] | None:
        if state.round or not self.open:
            return None
        fighters = [each for each in order.by_initiative(state) if each.takes_turns]
        return {"fighters": fighters, "called": called_totals(state)}

    def begin(self) -> None:
        """Open the form, and ask the phones that are connected for their Initiative."""
        self.open, state, seats = True, self.table.state, self.setup(Seats)
        phones = seats.seated_in(state).items()
        here = [who for who, phone in phones if phone.key in seats.connected and state.find(who).takes_turns]
        if here and not state.round and all(call.what != FOR_A_FIGHT for call in state.calls):
            self.act(call_for, FOR_A_FIGHT, who=here)

    @intent
    def start(self, by_row: bool, surprised: str | None = None, **totals: str) -> None:
        state, typed = self.table.state, {}
        for who, text in totals.items():
            try:
                if text.strip():
                    typed[who] = read_number(text, -MOST_INITIATIVE, MOST_INITIATIVE)
            except RuleError as error:
                raise RuleError(f"{state.find(who).name}: {error}.") from error
        self.act(rounds.start_fight, typed, surprised=surprised, by_row=by_row)
        self.open = False

    @intent
    def close(self) -> None:
        self.open = False
