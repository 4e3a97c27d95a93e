"""The link over which an open page gets its HTML. Tornado refuses one from another origin."""

import json
import time
from abc import ABC, abstractmethod
from collections import deque
from contextlib import suppress
from typing import Any

from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from gmkit.app.players.access import Guarded
from gmkit.app.players.handlers import LAUNCH
from gmkit.table.seats.taps import Refusal

MESSAGE_BYTES = 4096
MESSAGES_A_SECOND = 20
MOST_PAGES = 100


class LiveSocket(Guarded, WebSocketHandler, ABC):
    heard: deque[float]

    @property
    def sender(self) -> str:
        """The key of the phone, if it is one."""
        return ""

    def prepare(self) -> None:
        super().prepare()
        if len(self.following.followers) >= MOST_PAGES:
            raise HTTPError(503)

    def open(self, *_: str, **__: str) -> None:
        """All the pages of one phone count toward one limit."""
        same = (each.heard for each in self.following.followers if self.sender and each.sender == self.sender)
        self.heard = next(same, deque(maxlen=MESSAGES_A_SECOND))
        self.set_nodelay(True)
        self.following.followers.add(self)
        self.send(launch=LAUNCH)
        self.redraw()

    def on_close(self) -> None:
        self.following.followers.discard(self)

    def on_message(self, message: str | bytes) -> None:
        if len(self.heard) == MESSAGES_A_SECOND and time.monotonic() - self.heard[0] < 1:
            self.send(refusal=Refusal.too_fast)
            return
        self.heard.append(time.monotonic())
        with self.following.campaign.store.kept_open():
            self.receive(message)

    @abstractmethod
    def receive(self, text: str | bytes) -> None:
        """Answer a message that came within the rate limit."""

    @abstractmethod
    def redraw(self) -> None:
        """Send the page its HTML, if that has changed since it was last sent."""

    def send(self, **message: Any) -> None:
        with suppress(WebSocketClosedError):
            sent = self.write_message(json.dumps(message, ensure_ascii=False).encode(errors="replace"))
            sent.add_done_callback(lambda done: done.cancelled() or done.exception())  # The page has gone.


class ScreenSocket(LiveSocket):
    """The TV's. It answers any message with a heartbeat, and acts on none."""

    _sent: object = None

    def receive(self, text: str | bytes) -> None:
        self.send(alive=True)

    def redraw(self) -> None:
        if (now := {"html": self.following.screen(), "invitation": self.following.invitation()}) != self._sent:
            self._sent = now
            self.send(**now)
