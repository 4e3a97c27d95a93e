"""The roster: a block for each side, and the buttons that move an encounter on."""

from typing import Any

from gmkit.core.roster import arrivals
from gmkit.games.greenland import tables
from gmkit.games.greenland.character import wounds
from gmkit.games.greenland.state import Greenland
from gmkit.games.greenland.turns import order
from gmkit.ui.greenland.roster.card import Card
from gmkit.ui.greenland.roster.several import Several
from gmkit.ui.greenland.roster.start import StartForm
from gmkit.ui.greenland.selecting import SelectingPart
from gmkit.ui.part import Window, intent
from gmkit.ui.parts.loading.loader import Loader
from gmkit.ui.parts.roster.editor import Editor
from gmkit.ui.parts.roster.intents import PartyExport, RosterIntents, neighbour
from gmkit.ui.parts.roster.several import KEYS
from gmkit.ui.parts.scenes.panel import ScenePanel

LOCATIONS = (
    "head",
    "chest",
    "belly",
    "back",
    "left arm",
    "right arm",
    "left hand",
    "right hand",
    "left leg",
    "right leg",
)


class Sides(SelectingPart, RosterIntents, PartyExport):
    template = "sides.html"
    keys = {
        "N": "Next turn, or start an encounter",
        "G": "Give the picked one their turn",
        "↑ ↓": "Pick the row above or below",
        **Loader.keys,
        **Card.keys,
        **KEYS,
    }

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.editor, self.start_form = Editor(window), StartForm(window)
        self.loader, self.card = Loader(window, self.editor), Card(window, self.editor)
        self.several = Several(window, self.editor)
        self.scene = ScenePanel(window, self.loader, self.pick)

    def context(self, state: Greenland) -> dict[str, Any]:
        selection = self.selection(state)
        waiting = order.still_to_act(state, state.get(state.active)) if state.round else []
        return {
            "sides": order.by_side(state),
            "title": order.side_title,
            "locations": LOCATIONS,
            "up": None if state.free_order else order.side_up(state),
            "may_go": {each.id for each in order.may_go(state, waiting, self.table.rules)},
            "actor": selection.actor(state),
            "picked": selection.picked(state),
            "targets": {each.id for each in selection.targets(state)},
            "ticked": {each.id for each in self.several.picked(state)},
            "due": arrivals.due(state),
            "gear_of": wounds.gear_of,
            "tables": tables,
        }

    @intent
    def pick(self, who: str, several: bool = False) -> None:
        state = self.table.state
        selection = self.selection(state)
        if not self.several.takes_click([who], several, state.get(selection.picked_id)):
            self.set_up(selection.after_click(state, who))

    @intent
    def step(self, by: int) -> None:
        state = self.table.state
        if who := neighbour(order.in_order(state), self.selection(state).picked(state), by):
            self.set_up(self.selection(state).after_click(state, who))

    @intent
    def open_start_form(self) -> None:
        self.start_form.open = True
