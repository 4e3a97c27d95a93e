"""The Table tab: the roster, the Move that is lined up, the GM's Moves and the log."""

from gmkit.ui.kult.moves.gm_moves import GmMoves
from gmkit.ui.kult.moves.panel import MovePanel
from gmkit.ui.kult.roster.panel import Roster
from gmkit.ui.part import Part, Window
from gmkit.ui.parts.log.panel import Log


class TableTab(Part):
    template = "table_tab.html"
    has_log = True
    keys = Roster.keys | MovePanel.keys | Log.keys

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.roster, self.move, self.gm, self.log = Roster(window), MovePanel(window), GmMoves(window), Log(window)
        self.roster.scene.pc_rows = 2
        self.roster.scene.full_roster = 12  # A Move leaves little of the next column, so the notes stay longer.
