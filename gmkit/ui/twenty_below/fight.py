"""The Fight tab: initiative, the Wall check and the log."""

from gmkit.ui.part import Desk, Part
from gmkit.ui.parts.log import Log
from gmkit.ui.twenty_below.initiative import Initiative
from gmkit.ui.twenty_below.wall_check import WallCheck


class Fight(Part):
    template = "fight.html"
    keys = Initiative.keys | WallCheck.keys | Log.keys

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.initiative = Initiative(desk)
        self.wall_check = WallCheck(desk)
        self.log = Log(desk)
