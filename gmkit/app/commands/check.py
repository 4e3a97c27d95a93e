"""`gmkit check`."""

from pathlib import Path
from typing import Annotated

import typer

from gmkit.app.commands.options import GameName


def check(
    files: Annotated[list[Path], typer.Argument(help="Encounter files, here or in the campaign, read as one.")],
    game: GameName = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON: game, combatants and warnings.")] = False,
) -> None:
    """Show what gmkit reads in encounter files, with warnings and each Gift that has no effect yet."""
    from gmkit.app.checking import check_files

    check_files(files, game=game, as_json=as_json)
