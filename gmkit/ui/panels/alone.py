"""What every public panel is made of."""

from typing import Any, Generic, TypeVar

from gmkit.api import GAME_TITLES, scratch_table
from gmkit.core.errors import GmkitError
from gmkit.table.table import Table, checked_table
from gmkit.ui.part import Part, Window
from gmkit.ui.parts.pictures.menu import ShowMenu
from gmkit.ui.parts.teaching.editor import EffectEditor
from gmkit.ui.parts.top_bar.history import History
from gmkit.ui.widget import PartWidget

P = TypeVar("P", bound=Part)


class Alone(Part):
    """One part, with undo and its keys above it."""

    template = "alone.html"

    def __init__(self, window: Window, part: Part) -> None:
        super().__init__(window)
        self.part = part
        self.show = ShowMenu(window)
        self.history = History(window)
        self.effect_editor = EffectEditor(window)


class Panel(PartWidget, Generic[P]):
    def __init__(self, table: Table[Any], kind: type[P], /, **traits: Any) -> None:
        def root(window: Window) -> Alone:
            self._part = kind(window)
            return Alone(window, self._part)

        super().__init__(table, root, **traits)


def table_for(game: str, table: Table[Any] | None) -> Table[Any]:
    """This table if it plays that game, or a scratch table in place of none."""
    if table and checked_table(table).game.id != game:
        other = table.game.title
        raise GmkitError(f"That panel is for {GAME_TITLES[game]}. Show a {other} table with gmkit.Dashboard.")
    return table or scratch_table(game)
