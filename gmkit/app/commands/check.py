"""`gmkit check`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from gmkit.api import read_encounter
from gmkit.app.commands.options import GameName
from gmkit.app.terminal import say
from gmkit.core.columns import cell_text
from gmkit.core.words import counted


def check(
    files: Annotated[list[Path], typer.Argument(help="Encounter files, read as one encounter.")],
    game: GameName = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON: game, combatants and warnings.")] = False,
) -> None:
    """Show what gmkit reads in encounter files, with warnings."""
    encounter = read_encounter(*files, game=game)
    rows = encounter._stat_rows()
    if as_json:
        print(json.dumps({"game": encounter.game.id, "combatants": rows, "warnings": encounter.warnings}, indent=2))
        return
    say(f"{encounter.game.title}: {counted(len(rows), 'combatant')}, {counted(len(encounter.warnings), 'warning')}")
    for row in rows:
        say(f"\n{row.pop('name')} ({row.pop('side')})")
        filled = {
            name: cell_text(value)
            for name, value in row.items()
            if value is not False and name not in ("count", "game")
        }
        numbers = [f"{name} {text}" for name, text in filled.items() if isinstance(row[name], int)]
        for start in range(0, len(numbers), 7):
            say(f"  {', '.join(numbers[start : start + 7])}")
        for name, text in filled.items():
            if text and not isinstance(row[name], int):
                say(f"  {name}: {text}")
    if encounter.warnings:
        say()
    for warning in encounter.warnings:
        say(f"Warning: {warning}")
