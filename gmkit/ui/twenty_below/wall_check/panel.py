"""The Wall check panel: one of its modes sets a roll up, and the result takes it from the dice onward."""

from typing import Any

from gmkit.games.twenty_below.selection import Mode
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.ui.part import Part, Window, intent
from gmkit.ui.parts.rolling import RollingPart
from gmkit.ui.twenty_below.crowds.attack import RowAttackMode
from gmkit.ui.twenty_below.crowds.result import RowResult
from gmkit.ui.twenty_below.selection import Selecting
from gmkit.ui.twenty_below.wall_check.attack import AttackMode
from gmkit.ui.twenty_below.wall_check.check import CheckMode
from gmkit.ui.twenty_below.wall_check.free import FreeMode
from gmkit.ui.twenty_below.wall_check.hazard import HazardMode
from gmkit.ui.twenty_below.wall_check.item import ItemMode
from gmkit.ui.twenty_below.wall_check.result import Result


class WallCheck(Selecting, RollingPart):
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
    mode_titles = {
        "Attack": "One combatant attacks another",
        "Check": "A Skill, an Element, a Gift Check or a Resource",
        "Hazard": "A fall, a fire or a horror, with no attacker",
        "Item": "An attack on a door, a rope or a wall",
        "Free": "An attack on numbers that you type, with no combatants",
    }

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.modes: dict[Mode, Part] = {
            "Attack": AttackMode(window),
            "Check": CheckMode(window),
            "Hazard": HazardMode(window),
            "Item": ItemMode(window),
            "Free": FreeMode(window),
        }
        self.result = Result(window)
        self.row_attack, self.row_result = RowAttackMode(window), RowResult(window)

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        selection = self.selection(state)
        return {"mode": selection.mode(state), "as_one": bool(selection.row(state))}

    @intent
    def set_mode(self, value: Mode) -> None:
        """A check is for whoever is picked, and an attack for whoever is up."""
        state = self.table.state
        selection = self.selection(state).in_mode(value)
        leader = {"Check": selection.picked(state), "Attack": state.get(state.active)}.get(value)
        self.set_up(selection.led_by(leader.id) if leader else selection)
