"""Keeping every open page up to date with the campaign."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Protocol

from gmkit.core.errors import GmkitError
from gmkit.core.player_view import PlayerView
from gmkit.table.campaign import Campaign
from gmkit.ui.players.screen import draw

POLL_SECONDS = 0.025
REREAD_SECONDS = 2
"""A file's time may be too coarse to tell two writes apart, so the database is also read this often."""


class Follower(Protocol):
    def redraw(self) -> None: ...


class Following:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.followers: set[Follower] = set()
        self._drawn: tuple[PlayerView | None, str] = (None, draw(None))

    def view(self) -> PlayerView | None:
        """The published view, which is all that the TV's connection to the database can read."""
        with suppress(GmkitError):
            return self.campaign.store.published()
        return None

    def screen(self) -> str:
        if (view := self.view()) != self._drawn[0]:
            self._drawn = (view, draw(view))
        return self._drawn[1]

    def redraw(self) -> None:
        with self.campaign.store.kept_open():
            for follower in list(self.followers):
                try:
                    follower.redraw()
                except Exception:  # One page's fault must not freeze the others.
                    logging.getLogger("gmkit").exception("A players' page could not be drawn")

    async def run(self) -> None:
        seen, read_at = self._version(), time.monotonic()
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if (version := self._version()) != seen or time.monotonic() - read_at > REREAD_SECONDS:
                seen, read_at = version, time.monotonic()
                self.redraw()

    def _version(self) -> object:
        with suppress(OSError):
            status = self.campaign.store.path.stat()
            return status.st_ino, status.st_mtime_ns, status.st_size
        return None
