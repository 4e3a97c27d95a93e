"""The NPC tab: the maker beside the cards that it made."""

from gmkit.ui.npcs.bench import Bench
from gmkit.ui.npcs.maker import Maker
from gmkit.ui.part import Desk, Part


class NpcTab(Part):
    template = "tab.html"
    keys = {"G": "Make another NPC"}

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.bench = Bench(desk)
        self.maker = Maker(desk, self.bench)
