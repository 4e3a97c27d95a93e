"""The registry of games: each a package of rules, state and actions that knows nothing of the others."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gmkit.core.text.words import fold, one_of

if TYPE_CHECKING:
    from gmkit.core.game import Game
    from gmkit.core.sheets import Sheets

GAME_TITLES = {"twenty-below": "20 Below", "kult": "KULT", "greenland": "Greenland"}
"""Each id names a package in `gmkit.games` with a `game.GAME` and its `sheets.SHEETS`, and one in `gmkit.ui`."""


def find_game(name: str) -> "Game[Any]":
    """The game with this id or title. Its package is imported only now."""
    game: Game[Any] = import_module(f"{_package(name)}.game").GAME
    return game


def find_sheets(name: str) -> "Sheets":
    """As much of that game as an NPC needs."""
    sheets: Sheets = import_module(f"{_package(name)}.sheets").SHEETS
    return sheets


def _package(name: str) -> str:
    by_title = {fold(title): game_id for game_id, title in GAME_TITLES.items()}
    game_id = by_title.get(fold(str(name))) or one_of(name, GAME_TITLES, "a game that gmkit knows")
    return f"{__name__}.{game_id.replace('-', '_')}"
