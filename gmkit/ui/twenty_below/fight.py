"""The Fight tab: initiative, the Wall check and the log."""

from gmkit.ui.part import Part, Window
from gmkit.ui.parts.log.panel import Log
from gmkit.ui.twenty_below.initiative.panel import Initiative
from gmkit.ui.twenty_below.wall_check.panel import WallCheck


class Fight(Part):
    template = "fight.html"
    keys = Initiative.keys | WallCheck.keys | Log.keys

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.initiative = Initiative(window)
        self.wall_check = WallCheck(window)
        self.log = Log(window)
        self.initiative.scene.pc_rows = 1
        self.initiative.scene.full_roster = 7  # The brackets' headings and a card with Gifts take the room of two.
