"""The Encounter tab: the sides on the left; the action under way and the log on the right."""

from gmkit.ui.greenland.actions import Actions
from gmkit.ui.greenland.sides import Sides
from gmkit.ui.part import Part, Window
from gmkit.ui.parts.log.panel import Log


class EncounterTab(Part):
    template = "tab.html"
    keys = Sides.keys | Actions.keys | Log.keys

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.sides, self.actions, self.log = Sides(window), Actions(window), Log(window)
