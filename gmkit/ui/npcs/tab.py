"""The NPC tab: the generator, the cards and the shelf."""

from functools import partial

from gmkit.ui.npcs.cards import NpcCards
from gmkit.ui.npcs.generator import Generator
from gmkit.ui.npcs.shelf import ShelfPicker
from gmkit.ui.part import Part, Window


class NpcTab(Part):
    template = "tab.html"
    keys = {
        "W": "Ask for NPCs in words",
        "G": "Make another NPC",
        "R E K Enter": "An NPC's card: reroll, edit, keep, send",
        "/": "Search the shelf",
    }

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.cards = NpcCards(window)
        self.generator = Generator(window, self.cards.show_made) if self.table.game.npcs.kinds else None
        self.shelf = ShelfPicker(window, self.cards.show_rows, partial(self.cards.send_rows, again=True))

    def turn_to_subject(self, subject: str) -> None:
        self.shelf.where, self.shelf.words = "all", subject
        self.cards.show_rows(self.table.shelf.get(subject).rows)
