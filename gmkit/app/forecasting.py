"""The work of `gmkit forecast`."""

import json
import os
import re
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import typer
from rich.console import Console
from rich.progress import Progress

from gmkit.api import GAME_TITLES, find_game, open_table, read_encounter
from gmkit.app.terminal import complain, say
from gmkit.core.game import Game
from gmkit.core.text.words import counted, percent
from gmkit.files.effects import EffectsFile
from gmkit.files.encounter import Encounter, combine
from gmkit.files.house_rules import read_house_rules
from gmkit.files.opening import as_path
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.effects.language import LANGUAGE
from gmkit.games.twenty_below.forecasts.participants import own_encounter
from gmkit.games.twenty_below.forecasts.results import Forecast
from gmkit.games.twenty_below.forecasts.tactics import USUAL_FIGHTS, USUAL_KI
from gmkit.games.twenty_below.forecasts.weighing import Weight
from gmkit.games.twenty_below.game import GAME
from gmkit.table.campaign import Campaign


def forecast_files(
    files: list[Path],
    *,
    fights: int | None,
    seed: int | None,
    ki: str | None,
    attacks: int,
    focus: bool,
    engine: str | None,
    cost: str | None,
    fit: str | None,
    save: Path | None,
    as_json: bool,
) -> None:
    campaign = Campaign.at(None)
    cast = own_encounter(read_encounter(*(campaign.locate(path, GAME.id) for path in files)))
    if save:
        _check_new(as_path(save), with_notes=bool(cast.notes))
    encounter = _in_campaign(cast, campaign)
    rules = read_house_rules(GAME, campaign.folder, _games)
    most: str | int = USUAL_KI if ki is None else int(ki) if ki.isdecimal() and len(ki) < 9 else ki
    many = USUAL_FIGHTS if fights is None else fights
    with Progress(console=Console(stderr=True), transient=True, disable=not Console(stderr=True).is_terminal) as bar:
        task = bar.add_task("Playing it out")
        options: dict[str, Any] = {"attacks": attacks, "focus": focus, "engine": engine, "rules": rules}
        options["progress"] = lambda done, total: bar.update(task, completed=done, total=total)
        if fit or cost:
            encounter = tb.fit(encounter, fit, seed, most, cost=_share(cost), fights=many, **options)
        result = tb.forecast(encounter, many, seed, most, **options)
        played = (result.ki, result.costed.ki)
        ends = [end for end in ("none", "spend") if end not in played and not as_json and result.engine == "numpy"]
        others = [tb.forecast(encounter, result.fights, result.seed, end, **options) for end in ends]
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


def _share(cost: str | None) -> float | str | None:
    """`0.3` or `30%` as a number, and a verdict as it is."""
    found = re.fullmatch(r"(\d*\.?\d+) ?(%?)", cost or "")
    return float(found[1]) / (100 if found[2] else 1) if found else cost


def _check_new(path: Path, with_notes: bool) -> None:
    for each in (path, path.parent / f"{path.stem}.md") if with_notes else (path,):
        if os.path.lexists(each):
            raise typer.BadParameter(f"{each} exists already. Name a new file.", param_hint="--save")


def _print_json(weight: Weight, result: Forecast, warnings: list[str]) -> None:
    about = {name: getattr(result, name) for name in ("title", "fights", "seed", "ki", "attacks", "not_covered")}
    more = {"combatants": [asdict(each) for each in result.fighters], "remarks": result.remarks, "warnings": warnings}
    costs = {name: getattr(result, name) for name in ("headline", "usual_cost", "not_counted", "engine", "focus")}
    print(json.dumps(about | asdict(weight) | result.figures() | result.cost_figures() | costs | more, indent=2))


def _print_findings(weight: Weight, result: Forecast, others: list[Forecast]) -> None:
    it = result.costed
    say(f"\n{it.verdict}{'' if it.as_usual else f', {it.assuming}'}. {it.headline}")
    say(it.costs.range_in_words)
    for each in it.party:
        say(f"  {each.name}: {each.ki_spent:.1f} Ki, {each.lost:.1f} {each.vital.title()}, drops {percent(each.drops)}")
    for line in it.not_counted:
        say(f"Not counted: {line}")
    say("\nWhat each one does:")
    for each in it.fighters:
        say(f"  {each.name}: {', '.join(filter(None, [each.attack or 'no attack', each.also_in_words]))}")
    say(f"\n{weight!r}\n")
    summaries = dict.fromkeys(each.summary for each in (result, it, *others))
    for line in [*summaries, *(each for each in it.remarks if each not in weight.leaves_out)]:
        say(line)
    by = " by the table's own rules" if it.engine == "rules" else ""
    say(f"{it.fights:,} played of each{by}, seed {it.seed}. The cost is {percent(it.cost)} ± {it.cost_margin:.1%}.")


def _in_campaign(cast: Encounter, campaign: Campaign) -> Encounter:
    """With the campaign's effects, and with the table's party unless it has PCs of its own."""
    if not campaign.store.path.is_file():
        lines, problems = EffectsFile.read(campaign.folder / "effects.csv", _games()).lines(GAME, LANGUAGE, _games())
        return replace(cast, effects=lines, warnings=[*cast.warnings, *map(str, problems)])
    with open_table(campaign.folder, GAME.id, read_only=True) as table:
        party, effects = table.party(), table.effects
        whole = combine([party, cast]) if party.rows and not any(row.member.is_pc for row in cast.rows) else cast
        return replace(whole, effects=effects.lines, warnings=whole.warnings + effects.warnings)


def _games() -> list[Game[Any]]:
    return [find_game(each) for each in GAME_TITLES]
