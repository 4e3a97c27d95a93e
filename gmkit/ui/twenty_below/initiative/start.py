"""The form that starts a fight: Initiative totals from real dice, and who is Surprised."""

from typing import Any

from gmkit.core.errors import RuleError
from gmkit.core.roster.columns import read_number
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.turns import order, rounds
from gmkit.games.twenty_below.turns.initiative import MOST_INITIATIVE
from gmkit.ui.part import Part, intent


class Start(Part):
    template = "start.html"
    open = False

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        return {"fighters": [each for each in order.by_initiative(state) if each.takes_turns]}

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
