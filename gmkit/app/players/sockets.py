"""The link over which an open page gets its HTML."""

import json
from contextlib import suppress
from typing import Any

from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from gmkit.app.players.access import Guarded
from gmkit.app.players.handlers import LAUNCH

MESSAGE_BYTES = 4096
MOST_PAGES = 100


class ScreenSocket(Guarded, WebSocketHandler):
    """The TV's. It answers any message with a heartbeat, and acts on none. Tornado refuses another origin."""

    _sent = ""

    def prepare(self) -> None:
        super().prepare()
        if len(self.following.followers) >= MOST_PAGES:
            raise HTTPError(503)

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self.following.followers.add(self)
        self.send(launch=LAUNCH)
        self.redraw()

    def on_close(self) -> None:
        self.following.followers.discard(self)

    def on_message(self, message: str | bytes) -> None:
        self.send(alive=True)

    def redraw(self) -> None:
        if (html := self.following.screen()) != self._sent:
            self._sent = html
            self.send(html=html)

    def send(self, **message: Any) -> None:
        with suppress(WebSocketClosedError):
            self.write_message(json.dumps(message, ensure_ascii=False))
