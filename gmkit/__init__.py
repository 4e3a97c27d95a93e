"""gmkit: a game master's assistant made of Jupyter widgets."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gmkit.core.displayable import Displayable
from gmkit.core.errors import FileError, GmkitError, RuleError, StorageError
from gmkit.display.progress import progress_bar
from gmkit.display.templates import render

if TYPE_CHECKING:
    from gmkit.api import open_table, read_encounter, scratch_table
    from gmkit.files.encounter import Encounter
    from gmkit.table.table import Table
    from gmkit.ui.dashboard import Dashboard
    from gmkit.ui.panels.any_game import LogPanel, NpcPanel, PrepPanel
    from gmkit.ui.panels.other_games import EncounterPanel, MovePanel
    from gmkit.ui.panels.twenty_below import InitiativePanel, KotodamaPanel, WallCheckPanel
    from gmkit.ui.players.screen import PlayerScreen

__all__ = [
    "Dashboard",
    "Encounter",
    "EncounterPanel",
    "FileError",
    "GmkitError",
    "InitiativePanel",
    "KotodamaPanel",
    "LogPanel",
    "MovePanel",
    "NpcPanel",
    "PlayerScreen",
    "PrepPanel",
    "RuleError",
    "StorageError",
    "Table",
    "WallCheckPanel",
    "open_table",
    "read_encounter",
    "scratch_table",
]

Displayable.render = render
Displayable.progress_bar = progress_bar

_HOMES = {
    "open_table": "api",
    "read_encounter": "api",
    "scratch_table": "api",
    "Encounter": "files.encounter",
    "Table": "table.table",
    "Dashboard": "ui.dashboard",
    "EncounterPanel": "ui.panels.other_games",
    "InitiativePanel": "ui.panels.twenty_below",
    "KotodamaPanel": "ui.panels.twenty_below",
    "LogPanel": "ui.panels.any_game",
    "MovePanel": "ui.panels.other_games",
    "NpcPanel": "ui.panels.any_game",
    "PlayerScreen": "ui.players.screen",
    "PrepPanel": "ui.panels.any_game",
    "WallCheckPanel": "ui.panels.twenty_below",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that a command or a server loads only what it needs."""
    if name not in _HOMES:
        raise AttributeError(f"module 'gmkit' has no attribute {name!r}")
    return getattr(import_module(f"gmkit.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
