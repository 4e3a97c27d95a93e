"""The top bar's controls for the players' screen."""

from collections.abc import Sequence

from gmkit.ui.part import Part, Window, intent
from gmkit.ui.parts.pictures.menu import ShowMenu


class PlayersLink(Part):
    template = "players_link.html"
    keys = {"B": "Blank the players' screen, or show it"}

    def __init__(self, window: Window, addresses: Sequence[str]) -> None:
        super().__init__(window)
        self.show = ShowMenu(window)
        self.link = addresses[0] if addresses else ""

    @intent
    def blank(self, blanked: bool) -> None:
        self.table.blank(blanked)
