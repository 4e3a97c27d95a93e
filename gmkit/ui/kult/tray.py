"""The rolls on the table, newest first, each with its outcome and a button for every option still open."""

from typing import Any

from gmkit.games.kult.moves import choices, outcomes
from gmkit.games.kult.moves.helping import late_helpers
from gmkit.games.kult.state import Kult
from gmkit.games.kult.tables import TIERS
from gmkit.ui.kult.focus import Focused
from gmkit.ui.part import intent


class Tray(Focused):
    template = "tray.html"

    def context(self, state: Kult) -> dict[str, Any]:
        return {
            "choices": choices.open_choices(state),
            "tiers": TIERS,
            "outcomes": outcomes,
            "late_helpers": late_helpers,
        }

    @intent
    def choose(self, ticket: str, option: str, about: str = "") -> None:
        state = self.table.state
        roll = next((each for each in state.rolls if each.ticket == ticket), None)
        foe = self.focus.opponent(state, state.find(roll.lineup.who)) if roll else None
        self.act(choices.choose, option, about=about, ticket=ticket, foe=foe and foe.id)
        if roll and "sway" in roll.menus:
            self.focus.go_back(self.table.state, roll.lineup.target)

    @intent
    def help_late(self, helper: str, helped: str) -> None:
        self.focus.help_late(helper, helped)
