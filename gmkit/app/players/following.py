"""Keeping every open page up to date with the campaign."""

import asyncio
import logging
import secrets
import time
from collections import deque
from contextlib import suppress
from typing import Any, Protocol

from gmkit.api import reopen_table
from gmkit.app.pages import Page
from gmkit.core.errors import GmkitError
from gmkit.core.player_view import PlayerView
from gmkit.files.opening import edition_of
from gmkit.table.campaign import Campaign
from gmkit.table.seats.phones import Seats
from gmkit.table.setups import Setups
from gmkit.table.table import Table
from gmkit.ui.players.drawing import draw, draw_invitation

POLL_SECONDS = 0.025
SETTLING_SECONDS = 2
"""A file's time may be too coarse to tell two writes apart, so the database is read once more this long after one."""


class Follower(Protocol):
    heard: deque[float]

    @property
    def sender(self) -> str: ...

    def redraw(self) -> None: ...


class Following:
    def __init__(self, page: Page) -> None:
        self.campaign = Campaign(page.campaign)
        self.followers: set[Follower] = set()
        self._address = page.address(page.lan_hosts[0]).replace("/?", "/seat?") if page.lan_hosts else ""
        self._store = self.campaign.store
        self._drawn: tuple[PlayerView | None, str] = (None, draw(None))
        self._tables: dict[str | None, Table[Any]] = {}
        self._first_nonce = secrets.token_hex(8)
        self._nonces: dict[str, str] = {}

    def view(self) -> PlayerView | None:
        """The published view. The connection that reads it is barred from all that is secret."""
        with suppress(GmkitError):
            return self._store.published()
        return None

    def screen(self) -> str:
        if (view := self.view()) != self._drawn[0]:
            self._drawn = (view, draw(view))
        return self._drawn[1]

    def invitation(self) -> str:
        return draw_invitation(self._address) if self._address and self.seats().inviting else ""

    def table(self) -> Table[Any]:
        """That of the game on the players' screen. A server that no phone has reached loads no game."""
        if (game := self.campaign.chosen()) not in self._tables:
            self._tables[game] = reopen_table(self.campaign, game)
        return self._tables[game]

    def seats(self) -> Seats:
        with suppress(GmkitError):
            return self._setups().get(Seats)
        return Seats()

    def nonce(self, key: str) -> str:
        return self._nonces.get(key, self._first_nonce)

    def renew(self, key: str) -> None:
        self._nonces[key] = secrets.token_hex(8)

    async def run(self) -> None:
        seen: object = None
        files, checked, settled = self._files(), time.monotonic(), True
        try:
            while True:
                await asyncio.sleep(POLL_SECONDS)
                if (version := (edition_of(self._store.path), len(self.followers))) != seen:
                    seen, checked, settled = version, time.monotonic(), False
                    self._redraw()
                elif time.monotonic() - checked > SETTLING_SECONDS:
                    if (now := self._files()) != files or not settled:
                        self._redraw()
                    files, checked, settled = now, time.monotonic(), True
        finally:
            self._tell_who_is_connected(set())

    def _redraw(self) -> None:
        for follower in list(self.followers):
            try:
                follower.redraw()
            except Exception:  # One page's fault must not freeze the others.
                logging.getLogger("gmkit").exception("A players' page could not be drawn")
        self._tell_who_is_connected({each.sender for each in self.followers})

    def _tell_who_is_connected(self, keys: set[str]) -> None:
        seats = self.seats()
        if (connected := tuple(each.key for each in seats.phones if each.key in keys)) != seats.connected:
            with suppress(GmkitError):
                self._setups().change(Seats, lambda seats: seats.but(connected=connected))

    def _setups(self) -> Setups:
        game = self.campaign.chosen() or ""
        return Setups(lambda: self._store.reading(game), lambda: self._store.writing(game), lambda: None)

    def _files(self) -> object:
        """House rules and effects, which change a sheet."""
        return [edition_of(path) for pattern in ("*.toml", "*.csv") for path in self.campaign.folder.glob(pattern)]
