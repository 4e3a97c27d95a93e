"""Each panel alone, for a notebook cell."""

from typing import Any

from gmkit.api import scratch_table
from gmkit.core.errors import GmkitError
from gmkit.table.table import Table, checked_table
from gmkit.ui.dashboard import tabs_of
from gmkit.ui.npcs.tab import NpcTab
from gmkit.ui.part import Part, Window
from gmkit.ui.parts.top_bar.history import History
from gmkit.ui.twenty_below.initiative.panel import Initiative
from gmkit.ui.twenty_below.kotodama.panel import Kotodama
from gmkit.ui.twenty_below.wall_check.panel import WallCheck
from gmkit.ui.widget import PartWidget


class Alone(Part):
    """One part, with undo and its keys above it."""

    template = "alone.html"

    def __init__(self, window: Window, kind: type[Part]) -> None:
        super().__init__(window)
        self.part = kind(window)
        self.history = History(window)


class _Panel(PartWidget):
    def __init__(self, table: Table[Any] | None, kind: type[Part]) -> None:
        super().__init__(table or scratch_table(), lambda window: Alone(window, kind))


def _twenty_below(table: Table[Any] | None) -> Table[Any] | None:
    if table and checked_table(table).game.id != "twenty-below":
        raise GmkitError(f"That panel is for 20 Below. Show a {table.game.title} table with gmkit.Dashboard.")
    return table


class InitiativePanel(_Panel):
    """The roster and the turn order. With no table, it has a scratch table."""

    def __init__(self, table: Table[Any] | None = None) -> None:
        super().__init__(_twenty_below(table), Initiative)


class WallCheckPanel(_Panel):
    """Attacks against a Wall: the odds, the dice and the Ki. With no table, it works on typed numbers."""

    def __init__(self, table: Table[Any] | None = None) -> None:
        super().__init__(_twenty_below(table), WallCheck)


class KotodamaPanel(_Panel):
    """Prices a Kotodama and splits it among payers. With no table, it only prices."""

    def __init__(self, table: Table[Any] | None = None) -> None:
        super().__init__(_twenty_below(table), Kotodama)


class NpcPanel(_Panel):
    """Makes NPCs for the table's game, and sends them into the fight. With no table, it has a scratch table."""

    def __init__(self, table: Table[Any] | None = None) -> None:
        super().__init__(table, NpcTab)


class PrepPanel(_Panel):
    """Edits an encounter for the table's game, and shows how it will go. With no table, it has a scratch table."""

    def __init__(self, table: Table[Any] | None = None) -> None:
        table = checked_table(table or scratch_table())
        super().__init__(table, tabs_of(table)["Prep"])
