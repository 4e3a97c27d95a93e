"""An evening of `gmkit serve`, from launch to Ctrl-C."""

import signal
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from gmkit.app.pages import EVERY_INTERFACE, LOOPBACK, Page
from gmkit.app.serving.network import choose_port, lan_addresses
from gmkit.app.serving.processes import running
from gmkit.app.serving.server_files import Keys, ServerFiles
from gmkit.app.terminal import say, show_qr_code
from gmkit.core.errors import GmkitError
from gmkit.table.campaign import Campaign


def serve_campaign(
    folder: Path | None,
    game: str | None,
    port: int | None,
    *,
    lan: bool,
    lan_gm: bool,
    new_tokens: bool,
    open_browser: bool,
    notebook: Path | None = None,
) -> None:
    if notebook:
        from gmkit.app.pages.own import as_page  # nbformat is slow to import.

        as_page(notebook)  # Refuses a wrong file before anything is made or started.
    folder = Campaign.at(folder).folder
    files = ServerFiles(folder)
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with suppress(KeyboardInterrupt), files.taken() as free:
        keys = files.keys()
        if not free:
            addresses = _addresses(*plan(folder, keys))
            raise GmkitError(f"{folder} is being served already. Stop that gmkit serve, or open:\n{addresses}")
        keys = (Keys() if new_tokens else keys).but(port=choose_port(port, keys.port))
        dashboard, players = plan(folder, keys, lan, lan_gm)
        dashboard = dashboard.but(own_notebook=notebook and notebook.resolve())

        def prepare() -> None:
            from gmkit.api import switch_game  # With the game, these take half as long to import as Voilà.
            from gmkit.app.setting_up import or_warn, set_up

            table = set_up(folder, game)
            with or_warn("Nothing can be saved."):
                switch_game(table, table.game.id)
            files.keep(keys)

        with files.new_log() as log, running([dashboard, players], log, prepare) as wait:
            announce(dashboard, players)
            if open_browser:
                threading.Thread(target=webbrowser.open, args=[dashboard.address()], daemon=True).start()
            wait()


def plan(folder: Path, keys: Keys, lan: bool = False, lan_gm: bool = False) -> tuple[Page, Page]:
    """The dashboard and the players' screen. Each listens on loopback unless its flag says otherwise."""
    hosts = tuple(lan_addresses()) if lan or lan_gm else ()
    if (lan or lan_gm) and not hosts:
        raise GmkitError("This machine is on no local network. Join one, or leave out --lan and --lan-gm.")
    players = Page(
        name="players",
        campaign=folder,
        port=keys.port + 1,
        token=keys.players_token,
        listen_on=EVERY_INTERFACE if hosts else LOOPBACK,
        lan_hosts=hosts,
    )
    listen_on = EVERY_INTERFACE if lan_gm else LOOPBACK
    return players.but(
        name="dashboard", port=keys.port, token=keys.gm_token, listen_on=listen_on, players=players
    ), players


def announce(dashboard: Page, players: Page) -> None:
    say(f"Campaign:  {dashboard.campaign}")
    say(_addresses(dashboard, players))
    for page, title in ((dashboard, "The dashboard (the GM's eyes only)"), (players, "The players' screen")):
        if page.listen_on != LOOPBACK:
            likeliest, *others = map(page.address, page.lan_hosts)
            say(f"\n{title} on the local network: {likeliest}")
            show_qr_code(likeliest)
            for address in others:
                say(f"If that one does not open: {address}")
    if players.listen_on != LOOPBACK:
        say("These links are not encrypted. Use them on a network that you trust.")
    say("Everything is saved as you play. Ctrl-C stops the server.")


def _addresses(dashboard: Page, players: Page) -> str:
    return f"Dashboard: {dashboard.address()}\nPlayers:   {players.address()}"
