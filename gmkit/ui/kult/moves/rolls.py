"""The rolls on the table, newest first, each with its outcome and a button for every option still open."""

from typing import Any

from gmkit.games.kult import narration
from gmkit.games.kult.moves import choices, outcomes
from gmkit.games.kult.moves.helping import late_helpers
from gmkit.games.kult.state import Kult
from gmkit.games.kult.tables import TIERS
from gmkit.ui.kult.part import KultPart
from gmkit.ui.part import intent


class Rolls(KultPart):
    template = "rolls.html"

    def context(self, state: Kult) -> dict[str, Any]:
        return {
            "setup": self.current_setup(state),
            "choices": choices.open_choices(state),
            "tiers": TIERS,
            "outcomes": outcomes,
            "narration": narration,
            "late_helpers": late_helpers,
        }

    @intent
    def help_late(self, helper: str, helped: str) -> None:
        state = self.table.state
        self.set_up(self.current_setup(state).help_late(state, state.find(helper), helped))
