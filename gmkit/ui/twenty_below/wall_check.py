"""The Wall check panel: one of its modes lines a roll up, and the tray takes it from the dice onward."""

from typing import Any

from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.ui.part import Desk, Part, intent
from gmkit.ui.twenty_below.lineups import AttackLineup, FreeLineup
from gmkit.ui.twenty_below.selection import Selecting
from gmkit.ui.twenty_below.tray import Tray


class WallCheck(Selecting):
    template = "wall_check.html"
    keys = {
        "R": "Roll",
        "T": "Type real dice: 4 7 / 9 6 2",
        "Enter": "Apply",
        "I": "Infuse a die",
        "P": "Preserve a Level",
    }

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.modes: dict[str, Part] = {"Attack": AttackLineup(desk), "Free": FreeLineup(desk)}
        self.tray = Tray(desk)

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        if not state.roster:
            return {"mode": "Free", "modes": {}}
        return {"mode": self.selection.mode or "Attack", "modes": {name: name for name in self.modes}}

    @intent
    def choose(self, value: str) -> None:
        if value in self.modes:
            self.selection.mode, self.selection.marked = value, []
