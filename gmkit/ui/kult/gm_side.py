"""The GM's side: their Moves, and their Hold."""

from typing import Any

from gmkit.games.kult.character import conditions
from gmkit.games.kult.moves import choices
from gmkit.games.kult.moves.options import GM_MOVES
from gmkit.games.kult.state import Kult
from gmkit.ui.kult.focus import Focused
from gmkit.ui.part import intent


class GmSide(Focused):
    template = "gm_side.html"

    def context(self, state: Kult) -> dict[str, Any]:
        pc = self.focus.pc(state)
        return {"pc": pc, "foe": pc and self.focus.opponent(state, pc), "gm_moves": GM_MOVES}

    @intent
    def make(self, name: str) -> None:
        state = self.table.state
        pc = self.focus.pc(state)
        foe = self.focus.opponent(state, pc) if pc else None
        self.act(choices.gm_move, name, pc and pc.id, foe and foe.id)

    @intent
    def hold(self, who: str, disadvantage: str, by: int) -> None:
        self.act(conditions.hold, who, disadvantage, by)
