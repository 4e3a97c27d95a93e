"""The Encounter tab: the sides on the left; the action under way and the log on the right."""

from gmkit.ui.greenland.actions import Actions
from gmkit.ui.greenland.sides import Sides
from gmkit.ui.part import Desk, Part
from gmkit.ui.parts.log import Log


class EncounterTab(Part):
    template = "tab.html"
    keys = Sides.keys | Actions.keys | Log.keys

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.sides, self.actions, self.log = Sides(desk), Actions(desk), Log(desk)
