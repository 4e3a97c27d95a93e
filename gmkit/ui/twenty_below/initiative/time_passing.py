"""The menu for what happens between fights."""

from typing import Literal

from gmkit.games.twenty_below.character import rests
from gmkit.ui.part import intent
from gmkit.ui.parts.roster.intents import PartyExport

_SPANS = {"scene": rests.new_scene, "sunrise": rests.sunrise, "milestone": rests.milestone, "month": rests.month_passes}


class TimePassing(PartyExport):
    template = "time_passing.html"
    offered = False
    """Whether a fight has just ended, which offers a new Scene."""

    @intent
    def let_pass(self, span: Literal["scene", "sunrise", "milestone", "month"]) -> None:
        self.offered = False
        self.act(_SPANS[span])

    @intent
    def take_rest(self, length: str) -> None:
        self.offered = False
        self.act(rests.rest, length)
