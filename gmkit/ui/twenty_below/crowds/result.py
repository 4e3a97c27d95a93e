"""A row's dice on the table: each attack's result, the Ki choices, and one Apply."""

from typing import Any

from gmkit.core.events import narrate
from gmkit.games.twenty_below.crowds.playing import preview_row
from gmkit.games.twenty_below.crowds.rows import row_name
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.ui.part import Part


class RowResult(Part):
    template = "result.html"

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        assert state.row_attack
        played = preview_row(state, state.row_attack, self.table.rules)
        title = row_name([each.attacker for each in played]) if played else "Nobody is left to attack"
        return {"row": state.row_attack, "played": played, "title": title, "narrate": narrate}
