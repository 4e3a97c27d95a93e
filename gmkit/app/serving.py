"""An evening of `gmkit serve`, from launch to Ctrl-C."""

import signal
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from gmkit.api import switch_game
from gmkit.app.network import choose_port
from gmkit.app.pages import Page
from gmkit.app.post import Post
from gmkit.app.processes import running
from gmkit.app.setting_up import set_up
from gmkit.app.terminal import say
from gmkit.core.errors import GmkitError
from gmkit.table.campaign import Campaign


def serve_campaign(folder: Path | None, game: str | None, port: int | None, open_browser: bool) -> None:
    campaign = Campaign.at(folder)
    post = Post(campaign.folder)
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with suppress(KeyboardInterrupt), post.taken() as free:
        keys = post.keys()
        if not free:
            address = Page(name="dashboard", campaign=campaign.folder, port=keys.port, token=keys.gm_token).address()
            raise GmkitError(f"{campaign.folder} is being served already. Open {address} or stop that gmkit serve.")
        keys = keys.but(port=choose_port(port, keys.port))
        table = set_up(campaign.folder, game)
        switch_game(table, table.game.id)
        post.keep(keys)
        dashboard = Page(name="dashboard", campaign=campaign.folder, port=keys.port, token=keys.gm_token)
        with running([dashboard]) as wait:
            say(f"Campaign:  {campaign.folder}")
            say(f"Dashboard: {dashboard.address()}")
            say("Everything is saved as you play. Ctrl-C stops the server.")
            if open_browser:
                threading.Thread(target=webbrowser.open, args=[dashboard.address()], daemon=True).start()
            wait()
