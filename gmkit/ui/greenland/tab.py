"""The Encounter tab: the sides on the left; the action under way and the log on the right."""

from gmkit.ui.greenland.action.panel import ActionPanel
from gmkit.ui.greenland.roster.sides import Sides
from gmkit.ui.part import Part, Window
from gmkit.ui.parts.log.panel import Log


class EncounterTab(Part):
    template = "tab.html"
    has_log = True
    keys = Sides.keys | ActionPanel.keys | Log.keys

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.sides, self.action, self.log = Sides(window), ActionPanel(window), Log(window)
        self.sides.scene.pc_rows = 1
