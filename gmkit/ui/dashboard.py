"""The dashboard: every panel of a game under one top bar."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from gmkit.api import GAME_TITLES, scratch_table, switch_game
from gmkit.core.text.words import one_of
from gmkit.table.table import Table
from gmkit.ui.campaign.finder import Finder
from gmkit.ui.part import Part, Window, intent
from gmkit.ui.parts.seats.menu import SeatsMenu
from gmkit.ui.parts.seats.requests import Requests
from gmkit.ui.parts.teaching.editor import EffectEditor
from gmkit.ui.parts.top_bar.history import History
from gmkit.ui.parts.top_bar.players_link import PlayersLink
from gmkit.ui.traits import synced
from gmkit.ui.widget import PartWidget


def tabs_of(table: Table[Any]) -> dict[str, type[Part]]:
    """The `TABS` of the game's package in `gmkit.ui`: each tab's title and its part."""
    tabs: dict[str, type[Part]] = import_module(f"gmkit.ui.{table.game.id.replace('-', '_')}").TABS
    return tabs


class Tabs(Part):
    template = "dashboard.html"

    def __init__(self, window: Window, players: Sequence[str]) -> None:
        super().__init__(window)
        self.players = PlayersLink(window, players)
        self.seats, self.requests = SeatsMenu(window, players[1:]), Requests(window)
        self.history = History(window)
        self.finder = Finder(window)
        self.effect_editor = EffectEditor(window)
        self._first_table = window.table  # A scratch table's folder lasts as long as that table.
        self._set_up()

    def _set_up(self) -> None:
        self.tabs = tabs_of(self.table)
        self.opened: dict[str, Part] = {}
        self.window.tab = next(iter(self.tabs))
        self.window.teaching = None
        self.window.before_drawing = [self._make_tab]

    def _make_tab(self, state: Any) -> None:
        if (tab := self.window.tab) not in self.opened:
            self.opened[tab] = self.tabs[tab](self.window)
        if subject := self.window.subject:
            self.window.subject = ""
            self.opened[tab].turn_to_subject(subject)

    def context(self, state: Any) -> dict[str, Any]:
        shared_keys = Finder.keys | PlayersLink.keys | History.keys | {"[ ]": "The tab to the left or the right"}
        return {"games": GAME_TITLES, "keys": self.tabs[self.window.tab].keys | shared_keys}

    @intent
    def open(self, tab: str) -> None:
        if tab in self.tabs:
            self.window.tab = tab

    @intent
    def find(self) -> None:
        self.finder.open()

    @intent
    def play(self, value: str) -> None:
        self.window.table = switch_game(self.table, value)
        self._set_up()


class Dashboard(PartWidget):
    """Every panel of the table's game, in tabs. With no table, it has a scratch table.

    A `served` one is a page of its own: dark, as large as the window, and taking keys without a click.
    `players` are addresses of the players' screen: the top bar links to the first, and has QR codes of the rest.
    """

    def __init__(
        self, table: Table[Any] | None = None, *, served: bool = False, players: Sequence[str] = (), **traits: Any
    ) -> None:
        super().__init__(table or scratch_table(), lambda window: Tabs(window, players), served, **traits)

    @synced
    def tab(self) -> str:
        """The title of the open tab."""
        return self._window.tab

    @tab.setter
    def _set_tab(self, title: str) -> None:
        self._window.tab = one_of(title, tabs_of(self.table), "a tab")
