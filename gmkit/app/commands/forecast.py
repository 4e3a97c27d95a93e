"""`gmkit forecast`."""

import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import Progress

from gmkit.api import GAME_TITLES, find_game, open_table, read_encounter
from gmkit.app.terminal import complain, say
from gmkit.core.text.words import counted, percent
from gmkit.files.encounter import Encounter, combine
from gmkit.files.house_rules import read_house_rules
from gmkit.files.opening import as_path
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.forecasts.participants import own_encounter
from gmkit.games.twenty_below.forecasts.results import Forecast
from gmkit.games.twenty_below.forecasts.weighing import Weight
from gmkit.games.twenty_below.game import GAME
from gmkit.table.campaign import Campaign


def forecast(
    files: Annotated[
        list[Path], typer.Argument(help="20 Below files, read as one. Without PCs, the table's party joins.")
    ],
    fights: Annotated[int, typer.Option(help="How many times to play it.")] = 10_000,
    seed: Annotated[int | None, typer.Option(help="Repeat a result.")] = None,
    ki: Annotated[str, typer.Option(help="none, spend, or the most that each may spend.")] = "none",
    attacks: Annotated[int, typer.Option(help="Attacks in a turn: 1 or 2.")] = 1,
    fit: Annotated[
        str | None, typer.Option(help="First change the counts of unnamed foes to play like this band.")
    ] = None,
    save: Annotated[Path | None, typer.Option(help="Write the files' rows, as fitted, to this new CSV file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show the book's band for a 20 Below fight beside how it plays out."""
    campaign = Campaign.at(None)
    cast = own_encounter(read_encounter(*(campaign.locate(path, GAME.id) for path in files)))
    if save:
        _check_new(as_path(save), with_notes=bool(cast.notes))
    encounter = _with_party(cast, campaign)
    rules = read_house_rules(GAME, campaign.folder, lambda: [find_game(each) for each in GAME_TITLES])
    most: str | int = int(ki) if ki.isdecimal() and len(ki) < 9 else ki
    with Progress(console=Console(stderr=True), transient=True, disable=not Console(stderr=True).is_terminal) as bar:
        task = bar.add_task("Playing it out")
        options: dict[str, Any] = {"attacks": attacks, "rules": rules}
        options["progress"] = lambda done, total: bar.update(task, completed=done, total=total)
        if fit:
            encounter = tb.fit(encounter, fit, seed, most, fights=fights, **options)
        result = tb.forecast(encounter, fights, seed, most, **options)
        ends = [end for end in ("none", "spend") if end != result.ki and not (as_json or result.not_covered)]
        others = [tb.forecast(encounter, fights, result.seed, end, **options) for end in ends]
    weight, own_rows = tb.weigh(encounter, rules=rules), encounter.rows[len(encounter.rows) - len(cast.rows) :]
    if save:
        Encounter(cast.game, own_rows, cast.title, cast.notes, columns=cast.columns).write_csv(save)
    if as_json:
        _print_json(weight, result, encounter.warnings)
        return
    say(f"{encounter.title}: {counted(len(encounter), 'combatant')}")
    for before, after in zip(cast.rows, own_rows, strict=True):
        if before.count != after.count:
            say(f"  {after.member.name}: {before.count} → {after.count}")
    _print_findings(weight, result, others)
    for warning in encounter.warnings:
        complain(f"Warning: {warning}")


def _check_new(path: Path, with_notes: bool) -> None:
    for each in (path, path.parent / f"{path.stem}.md") if with_notes else (path,):
        if os.path.lexists(each):
            raise typer.BadParameter(f"{each} exists already. Name a new file.", param_hint="--save")


def _print_json(weight: Weight, result: Forecast, warnings: list[str]) -> None:
    about = {name: getattr(result, name) for name in ("title", "fights", "seed", "ki", "attacks", "not_covered")}
    more = {"combatants": [asdict(each) for each in result.fighters], "remarks": result.remarks, "warnings": warnings}
    print(json.dumps(about | asdict(weight) | result.figures() | more, indent=2))


def _print_findings(weight: Weight, result: Forecast, others: list[Forecast]) -> None:
    say(f"\n{weight!r}")
    if not result.not_covered:
        say(f"\n{result.summary}")
        say("  Drops: " + ", ".join(f"{each.name} {percent(each.drops)}" for each in result.party))
        for line in [each.summary for each in others] + [e for e in result.remarks if e not in weight.leaves_out]:
            say(line)
        say(f"{result.fights:,} played of each, seed {result.seed}.")


def _with_party(cast: Encounter, campaign: Campaign) -> Encounter:
    if any(row.member.is_pc for row in cast.rows) or not campaign.store.path.is_file():
        return cast
    with open_table(campaign.folder, GAME.id, read_only=True) as table:
        party = table.party()
    return combine([party, cast]) if party.rows else cast
