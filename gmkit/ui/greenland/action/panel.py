"""The Action panel: an attack, a hazard or a check; the stack of interruptions; and the last result."""

from typing import Any

from gmkit.games.greenland.attacks.actions import attack
from gmkit.games.greenland.attacks.setup import ReachSetup
from gmkit.games.greenland.character.stamina import cannot_react
from gmkit.games.greenland.checks.helping import step_in
from gmkit.games.greenland.selection import Mode
from gmkit.games.greenland.state import Greenland
from gmkit.ui.greenland.action.attack import AttackSteps
from gmkit.ui.greenland.action.check import CheckForm
from gmkit.ui.greenland.selecting import SelectingPart, typed_number
from gmkit.ui.part import Window, intent

MODE_KEYS: dict[Mode, str] = {"Attack": "a", "Hazard": "h", "Check": "k"}


class ActionPanel(SelectingPart):
    template = "panel.html"
    keys = {
        "A, H, K": "An attack, a hazard or spell, a check",
        "P, D, O": "Parry, Deflect, Dodge; then P to riposte",
        "R": "Roll",
        "T": "Type real dice or an outcome: 6 3, parry 5 2, dodge held, heavy wound",
        "Enter": "Apply, or go on",
        "I": "Interrupt: help, or attack someone who enters reach",
    }

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.attack_steps, self.check_form = AttackSteps(window), CheckForm(window)

    def context(self, state: Greenland) -> dict[str, Any]:
        selection = self.selection(state)
        return {
            "mode_keys": {mode: key for mode, key in MODE_KEYS.items() if mode != "Hazard" or not state.stack},
            "mode": "Check" if selection.checking(state) else "Attack" if state.stack else selection.mode,
            "actor": selection.actor(state),
            "picked": selection.picked(state),
            "reach": self.setup(ReachSetup),
            "cannot_react": cannot_react,
        }

    @intent
    def set_mode(self, mode: Mode) -> None:
        state = self.table.state
        self.set_up(self.selection(state).in_mode(state, mode))

    @intent
    def set_reach_cost(self, value: str) -> None:
        self.set_up(ReachSetup(cost=typed_number(value)))

    @intent
    def interrupt(self, who: str, whom: str, how: str, cost: str = "") -> None:
        if how == "help":
            self.act(step_in, who, whom)
        else:
            self.set_reach_cost(cost)
            self.roll_with(attack, who, whom, cost=typed_number(cost), on_reach=True, leaving=[ReachSetup()])
