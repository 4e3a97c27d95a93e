"""The Wall check panel: one of its modes lines a roll up, and the tray takes it from the dice onward."""

from typing import Any

from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.ui.part import Part, Window, intent
from gmkit.ui.twenty_below.selection import Selecting
from gmkit.ui.twenty_below.wall_check.attack import AttackLineup
from gmkit.ui.twenty_below.wall_check.check import Check
from gmkit.ui.twenty_below.wall_check.damage import FreeLineup, HazardLineup, ItemLineup
from gmkit.ui.twenty_below.wall_check.result import Tray


class WallCheck(Selecting):
    template = "panel.html"
    keys = {
        "R": "Roll",
        "0–9, T": "Type real dice, as 4 7 / 9 6 2, then Enter",
        "Enter": "Apply",
        "I": "Infuse a die",
        "P": "Preserve a Level",
        "A, K, X": "Attack, check, hazard",
    }
    mode_keys = {"Attack": "a", "Check": "k", "Hazard": "x"}

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.modes: dict[str, Part] = {
            "Attack": AttackLineup(window),
            "Check": Check(window),
            "Hazard": HazardLineup(window),
            "Item": ItemLineup(window),
            "Free": FreeLineup(window),
        }
        self.tray = Tray(window)

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        return {"mode": self.selection.mode(state)}

    @intent
    def choose(self, value: str) -> None:
        state = self.table.state
        picked = self.selection.picked(state)
        if value in self.modes:
            self.selection.set_mode(state, value)
        if value == "Check" and picked:
            self.selection.lead(state, picked.id)
        elif value == "Attack" and state.active:
            self.selection.lead(state, state.active)
