"""The Initiative panel in a notebook cell, where there may be no Wall check to finish a roll in."""

from typing import Any

from gmkit.games.twenty_below.attacks.resolution import preview_all
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.ui.part import Window
from gmkit.ui.twenty_below.initiative.panel import Initiative
from gmkit.ui.twenty_below.wall_check.result import Result


class InitiativeAlone(Initiative):
    template = "alone.html"
    keys = Initiative.keys | {"Enter": "Apply the dice on the table"}

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.result = Result(window)

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        waiting = preview_all(state, state.pending.attacks, self.table.rules) if state.pending else ()
        return super().context(state) | {"waiting": waiting}
