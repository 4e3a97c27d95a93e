"""KULT's and Greenland's panels. Each has its roster beside its dice, since a roll starts from a row."""

from typing import Any

from gmkit.table.table import Table
from gmkit.ui.greenland.tab import EncounterTab
from gmkit.ui.kult.table_tab import TableTab
from gmkit.ui.panels.alone import Panel, table_for
from gmkit.ui.parts.log.panel import Log


class _Moves(TableTab):
    keys = {key: does for key, does in TableTab.keys.items() if key not in Log.keys}
    has_log = False


class _Encounter(EncounterTab):
    keys = {key: does for key, does in EncounterTab.keys.items() if key not in Log.keys}
    has_log = False


class MovePanel(Panel[_Moves]):
    """KULT's Table tab, less the log. With no table, it has a scratch table."""

    def __init__(self, table: Table[Any] | None = None, **traits: Any) -> None:
        super().__init__(table_for("kult", table), _Moves, **traits)


class EncounterPanel(Panel[_Encounter]):
    """Greenland's Encounter tab, less the log. With no table, it has a scratch table."""

    def __init__(self, table: Table[Any] | None = None, **traits: Any) -> None:
        super().__init__(table_for("greenland", table), _Encounter, **traits)
