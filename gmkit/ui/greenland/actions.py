"""The Action panel: an attack, a hazard or a check; the stack of interruptions; and the last result."""

from typing import Any

from gmkit.games.greenland.attacks import actions
from gmkit.games.greenland.character import stamina
from gmkit.games.greenland.checks import helping
from gmkit.games.greenland.state import Greenland
from gmkit.ui.greenland.check import CheckForm
from gmkit.ui.greenland.exchange import Exchange, typed_cost
from gmkit.ui.greenland.focus import Focused
from gmkit.ui.part import Window, intent

MODES = {"Attack": "a", "Hazard": "h", "Check": "k"}


class Actions(Focused):
    template = "actions.html"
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
        self.exchange, self.check = Exchange(window), CheckForm(window)

    def context(self, state: Greenland) -> dict[str, Any]:
        actor = self.focus.actor(state)  # First, since a new turn sets the mode back.
        return {
            "modes": MODES,
            "mode": self.focus.mode,
            "actor": actor,
            "picked": self.focus.picked(state),
            "cannot_react": stamina.cannot_react,
        }

    @intent
    def choose(self, mode: str) -> None:
        self.focus.actor(self.table.state)
        if mode in MODES:
            self.focus.mode, self.focus.aimed[""] = mode, []

    @intent
    def interrupt(self, who: str, whom: str, how: str, cost: str = "") -> None:
        if how == "help":
            self.act(helping.step_in, who, whom)
        else:
            self.act(actions.attack, who, whom, cost=typed_cost(cost), on_reach=True)

    @intent
    def give_help(self, ticket: str, how: str) -> None:
        self.act(helping.give_help, how, ticket=ticket)

    @intent
    def call_off(self, ticket: str) -> None:
        self.act(actions.call_off, ticket=ticket)
