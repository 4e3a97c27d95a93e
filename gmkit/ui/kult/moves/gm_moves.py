"""The GM's Moves, and their Hold."""

from typing import Any

from gmkit.games.kult.moves.options import GM_MOVES
from gmkit.games.kult.state import Kult
from gmkit.ui.kult.part import KultPart


class GmMoves(KultPart):
    template = "gm_moves.html"

    def context(self, state: Kult) -> dict[str, Any]:
        setup = self.current_setup(state)
        pc = setup.gm_move_target(state)
        return {"pc": pc, "foe": pc and setup.gm_move_foe(state, pc), "gm_moves": GM_MOVES}
