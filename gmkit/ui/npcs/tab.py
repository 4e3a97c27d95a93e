"""The NPC tab: the maker, the cards and the shelf."""

from functools import partial

from gmkit.ui.npcs.bench import Bench
from gmkit.ui.npcs.maker import Maker
from gmkit.ui.npcs.shelf import ShelfPicker
from gmkit.ui.part import Part, Window


class NpcTab(Part):
    template = "tab.html"
    keys = {"G": "Make another NPC", "R E K Enter": "An NPC's card: reroll, edit, keep, send", "/": "Search the shelf"}

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.bench = Bench(window)
        self.maker = Maker(window, self.bench.show_made) if self.table.game.npcs.kinds else None
        self.shelf = ShelfPicker(window, self.bench.show_rows, partial(self.bench.send_rows, again=True))
