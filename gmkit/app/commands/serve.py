"""`gmkit serve`."""

from pathlib import Path
from typing import Annotated

import typer

from gmkit.app.commands.options import Folder, GameName, NoBrowser


def serve(
    folder: Folder = None,
    game: GameName = None,
    port: Annotated[
        int | None, typer.Option(min=1, max=65534, help="The dashboard's port. Default: as last time, else 8866.")
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Open the players' screen to the local network.")] = False,
    lan_gm: Annotated[bool, typer.Option("--lan-gm", help="Open the dashboard to the local network too.")] = False,
    new_tokens: Annotated[bool, typer.Option("--new-tokens", help="Make every earlier address stop working.")] = False,
    no_browser: NoBrowser = False,
    notebook: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Serve this notebook of your own as the dashboard.")
    ] = None,
) -> None:
    """Serve the dashboard and, on the next port, the players' screen, until Ctrl-C."""
    from gmkit.app.serving.launch import serve_campaign

    serve_campaign(
        folder,
        game,
        port,
        lan=lan,
        lan_gm=lan_gm,
        new_tokens=new_tokens,
        open_browser=not no_browser,
        notebook=notebook,
    )
