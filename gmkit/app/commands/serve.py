"""`gmkit serve`."""

from typing import Annotated

import typer

from gmkit.app.commands.options import Folder, GameName, NoBrowser


def serve(
    folder: Folder = None,
    game: GameName = None,
    port: Annotated[
        int | None, typer.Option(min=1, max=65534, help="The dashboard's port. Default: as last time, else 8866.")
    ] = None,
    no_browser: NoBrowser = False,
) -> None:
    """Serve the dashboard until Ctrl-C."""
    from gmkit.app.serving import serve_campaign

    serve_campaign(folder, game, port, open_browser=not no_browser)
