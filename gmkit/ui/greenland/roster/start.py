"""The form that starts an encounter: who is aware, which side is first, and the kind of order."""

from typing import Any

from gmkit.games.greenland.state import Greenland
from gmkit.games.greenland.turns import order
from gmkit.games.greenland.turns.encounters import start_encounter
from gmkit.ui.part import Part, intent


class StartForm(Part):
    template = "start.html"
    open = False

    def context(self, state: Greenland) -> dict[str, Any]:
        shown = self.open and not state.round
        return {"sides": order.by_side(state) if shown else {}, "title": order.side_title}

    @intent
    def start(self, first: str, free_order: bool, ambushed: str = "", **aware: bool) -> None:
        state = self.table.state
        leading, caught = order.ambush(state, first, ambushed)
        unaware = [each.id for each in state.roster if each.id in caught or not aware.get(each.id, each.aware)]
        self.act(start_encounter, leading, unaware=unaware, free_order=free_order)
        self.close()

    @intent
    def close(self) -> None:
        self.open = False
