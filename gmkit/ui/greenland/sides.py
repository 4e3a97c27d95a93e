"""The roster: a block for each side, and the buttons that move an encounter on."""

from typing import Any

from gmkit.core.roster import arrivals
from gmkit.games.greenland import tables
from gmkit.games.greenland.character import edits, stamina, wounds
from gmkit.games.greenland.state import Greenland
from gmkit.games.greenland.turns import encounters, order, rounds
from gmkit.ui.greenland.card import Card
from gmkit.ui.greenland.focus import Focused
from gmkit.ui.part import Part, Window, intent
from gmkit.ui.parts.loading.loader import Loader
from gmkit.ui.parts.roster.editor import Editor
from gmkit.ui.parts.roster.intents import PartyExport, RosterIntents, neighbour


class Opening(Part):
    """The form that starts an encounter: who is aware, which side is first, and the kind of order."""

    template = "opening.html"
    open = False

    def context(self, state: Greenland) -> dict[str, Any]:
        self.open = self.open and bool(state.roster) and not state.round
        return {"sides": order.by_side(state), "title": order.side_title}

    @intent
    def start(self, first: str, free_order: bool, ambushed: str = "", **aware: bool) -> None:
        state = self.table.state
        leading, caught = order.ambush(state, first, ambushed)
        unaware = [each.id for each in state.roster if each.id in caught or not aware.get(each.id, each.aware)]
        self.act(encounters.start_encounter, leading, unaware=unaware, free_order=free_order)

    @intent
    def close(self) -> None:
        self.open = False


class Sides(Focused, RosterIntents, PartyExport):
    template = "sides.html"
    keys = {
        "N": "Next turn, or start an encounter",
        "G": "Give the picked one their turn",
        "↑ ↓": "Pick the row above or below",
        **Loader.keys,
        **Card.keys,
    }

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.editor, self.opening = Editor(window), Opening(window)
        self.loader, self.card = Loader(window, self.editor), Card(window, self.editor)

    def context(self, state: Greenland) -> dict[str, Any]:
        waiting = order.still_to_act(state, state.get(state.active)) if state.round else []
        return {
            "sides": order.by_side(state),
            "title": order.side_title,
            "up": None if state.free_order else order.side_up(state),
            "may_go": {each.id for each in order.may_go(state, waiting, self.table.rules)},
            "actor": self.focus.actor(state),
            "picked": self.focus.picked(state),
            "targets": {each.id for each in self.focus.targets(state)},
            "due": arrivals.due(state),
            "gear_of": wounds.gear_of,
            "tables": tables,
        }

    @intent
    def pick(self, who: str) -> None:
        self.focus.click(self.table.state, who)

    @intent
    def step(self, by: int) -> None:
        state = self.table.state
        if who := neighbour(order.in_order(state), self.focus.picked(state), by):
            self.pick(who)

    @intent
    def next_turn(self) -> None:
        if self.table.state.round:
            self.act(rounds.next_turn)
        else:
            self.opening.open = True

    @intent
    def take_turn(self, who: str) -> None:
        self.act(rounds.take_turn, who, out_of_order=True)

    @intent
    def wait(self) -> None:
        self.act(rounds.wait)

    @intent
    def end(self) -> None:
        self.act(encounters.end_encounter)

    @intent
    def catch_breath(self) -> None:
        self.act(stamina.catch_breath)

    @intent
    def hold_back(self) -> None:
        self.act(arrivals.hold_back)

    @intent
    def move_up(self, side: str) -> None:
        self.act(encounters.move_side_up, side)

    @intent
    def bring_in(self, who: str | None = None) -> None:
        self.act(rounds.bring_in, who)

    @intent
    def lift(self, who: str, what: str) -> None:
        """Take one of the rules' own labels off a row."""
        if what == "Fatigued":
            self.act(stamina.wake, who)
        elif what == "no room":
            self.act(edits.set_room, who, True)
        elif what == "unaware":
            self.act(edits.set_aware, who, True)
        elif what == "Winded":
            self.act(edits.edit, who, winded=False)
        else:
            self.act(wounds.set_standing, who, "in")

    @intent
    def clear(self, who: str, name: str) -> None:
        self.act(edits.clear_condition, who, name)
