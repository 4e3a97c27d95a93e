"""The Table tab: the cast, the Move in hand, and the GM's side."""

from gmkit.ui.kult.cast import Cast
from gmkit.ui.kult.gm_side import GmSide
from gmkit.ui.kult.move_panel import MovePanel
from gmkit.ui.part import Part, Window
from gmkit.ui.parts.log.panel import Log


class TableTab(Part):
    template = "table_tab.html"
    keys = Cast.keys | MovePanel.keys | Log.keys

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.cast, self.move, self.gm, self.log = Cast(window), MovePanel(window), GmSide(window), Log(window)
