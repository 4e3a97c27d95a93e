"""The arguments that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from gmkit.games import GAME_TITLES

Folder = Annotated[
    Path | None,
    typer.Argument(
        help="The campaign. Default: the nearest folder with a gmkit.toml, else one in your documents.",
        show_default=False,
    ),
]
GameName = Annotated[str | None, typer.Option("--game", help=f"One of: {', '.join(GAME_TITLES)}.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Print the address, and open no browser.")]
