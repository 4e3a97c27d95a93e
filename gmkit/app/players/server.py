"""The players' server as a process of its own. Like a page server, it stops when its standard input closes."""

import asyncio
import os
import sys
from pathlib import Path

from tornado.web import Application

from gmkit.app.pages import Page
from gmkit.app.players.following import Following
from gmkit.app.players.handlers import Asset
from gmkit.app.players.seats import Picture, ScreenPage, SeatPage, SeatSocket
from gmkit.app.players.sockets import MESSAGE_BYTES, ScreenSocket
from gmkit.app.refusals import NoToken


def application(page: Page) -> Application:
    return Application(
        [
            ("/", ScreenPage),
            ("/login", NoToken),
            (r"/pictures/(\w+)", Picture),
            ("/live", ScreenSocket),
            ("/seat", SeatPage),
            ("/seat/live", SeatSocket),
            (r"/ui/((?:\w+/)*static/\w+\.js)", Asset, {"path": str(Path(__file__).parents[2] / "ui")}),
        ],
        page=page,
        following=Following(page),
        websocket_max_message_size=MESSAGE_BYTES,
        websocket_ping_interval=20,
        log_function=lambda handler: None,  # The request log would print tokens.
    )


async def _serve(page: Page) -> None:
    app = application(page)
    try:
        app.listen(page.port, page.listen_on, max_body_size=MESSAGE_BYTES)
    except OSError as error:
        print(f"Port {page.port} cannot be used: {error.strerror}.", flush=True)
        return
    print("listening", flush=True)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # Nobody reads the pipe from here on, so it could fill.
    following = asyncio.create_task(app.settings["following"].run())
    await asyncio.to_thread(os.read, sys.stdin.fileno(), 1)
    following.cancel()


def main() -> None:
    asyncio.run(_serve(Page.of_this_process()))
