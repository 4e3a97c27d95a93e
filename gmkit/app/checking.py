"""The work of `gmkit check`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from gmkit.api import DEFAULT_GAME, GAME_TITLES, find_game, read_encounter
from gmkit.app.terminal import print_as_json, say
from gmkit.core.errors import FileError, Problem
from gmkit.core.game import Game
from gmkit.core.roster.columns import cell_text
from gmkit.core.text.words import counted, listed
from gmkit.effects.lines import NO_LINES, Lines
from gmkit.files.effects import EffectsFile
from gmkit.files.opening import is_file
from gmkit.table.campaign import Campaign


def check_files(files: list[Path], *, game: str | None, as_json: bool) -> None:
    encounter = read_encounter(*_located(files, game), game=game)
    lines, problems = _effects(Campaign.at(None).folder / "effects.csv", encounter.whole_game)
    encounter = replace(encounter, effects=lines, warnings=[*encounter.warnings, *map(str, problems)])
    untaught = [f"No effect yet: {name}, held by {listed(who)}" for name, who in encounter.untaught().items()]
    if as_json:
        print_as_json(replace(encounter, warnings=[*untaught, *encounter.warnings]))
        return
    rows, heads = encounter.each_stat_row(), counted(len(encounter), "combatant")
    say(f"{encounter.game.title}: {heads}, {counted(len(encounter.warnings), 'warning')}")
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
    if untaught or encounter.warnings:
        say()
    for line in untaught:
        say(line)
    for warning in encounter.warnings:
        say(f"Warning: {warning}")


def _effects(path: Path, game: Game[Any]) -> tuple[Lines, list[Problem]]:
    if not (game.effects and is_file(path)):
        return NO_LINES, []
    games = [find_game(each) for each in GAME_TITLES]
    try:
        return EffectsFile.read(path, games).lines(game, game.effects, games)
    except FileError as error:
        return NO_LINES, list(error.problems)


def _located(files: list[Path], game: str | None) -> list[Path]:
    """The files themselves, or else the campaign's of those names: for the game last played, if it has them all."""
    if all(map(is_file, files)):
        return files
    campaign = Campaign.at(None)
    games = [find_game(game).id] if game else [campaign.last_played() or DEFAULT_GAME, *GAME_TITLES]
    tries = [[campaign.locate(path, each) for path in files] for each in games]
    return max(tries, key=lambda paths: sum(map(is_file, paths)))
