"""`gmkit forecast`."""

from pathlib import Path
from typing import Annotated

import typer


def forecast(
    files: Annotated[
        list[Path], typer.Argument(help="20 Below files, read as one. Without PCs, the table's party joins.")
    ],
    fights: Annotated[int | None, typer.Option(help="How many times to play it: 10,000, or 300 by the rules.")] = None,
    seed: Annotated[int | None, typer.Option(help="Repeat a result.")] = None,
    ki: Annotated[str | None, typer.Option(help="none, spend, or the most that each may spend.")] = None,
    attacks: Annotated[int, typer.Option(help="Attacks in a turn: 1 or 2.")] = 1,
    focus: Annotated[bool, typer.Option("--focus", help="Have the foes gang up on the weakest.")] = False,
    engine: Annotated[str | None, typer.Option(help="rules or numpy. Without it, the faster that can play it.")] = None,
    cost: Annotated[
        str | None, typer.Option(help="First change the foes to cost this: a share such as 0.3, or a verdict.")
    ] = None,
    fit: Annotated[
        str | None, typer.Option(help="First change the counts of unnamed foes to play like this band.")
    ] = None,
    save: Annotated[Path | None, typer.Option(help="Write the files' rows, as fitted, to this new CSV file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show what a 20 Below fight will cost the party."""
    from gmkit.app.forecasting import forecast_files

    forecast_files(
        files,
        fights=fights,
        seed=seed,
        ki=ki,
        attacks=attacks,
        focus=focus,
        engine=engine,
        cost=cost,
        fit=fit,
        save=save,
        as_json=as_json,
    )
