"""gmkit: a game master's assistant made of Jupyter widgets."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gmkit.api import open_table, read_encounter, scratch_table
from gmkit.core.displayable import Displayable
from gmkit.core.errors import FileError, GmkitError, RuleError, StorageError
from gmkit.display.progress import progress_bar
from gmkit.display.templates import render
from gmkit.files.encounter import Encounter
from gmkit.table.table import Table

if TYPE_CHECKING:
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

_WIDGETS = {
    "Dashboard": "dashboard",
    "EncounterPanel": "panels.other_games",
    "InitiativePanel": "panels.twenty_below",
    "KotodamaPanel": "panels.twenty_below",
    "LogPanel": "panels.any_game",
    "MovePanel": "panels.other_games",
    "NpcPanel": "panels.any_game",
    "PlayerScreen": "players.screen",
    "PrepPanel": "panels.any_game",
    "WallCheckPanel": "panels.twenty_below",
}


def __getattr__(name: str) -> Any:
    """Import a panel on first use, so that `import gmkit` loads no widgets."""
    if name not in _WIDGETS:
        raise AttributeError(f"module 'gmkit' has no attribute {name!r}")
    return getattr(import_module(f"gmkit.ui.{_WIDGETS[name]}"), name)


def __dir__() -> list[str]:
    return __all__
