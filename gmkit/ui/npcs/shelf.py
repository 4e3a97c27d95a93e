"""The shelf as a list to search and pick from. Any panel that takes NPCs can draw one."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal

from gmkit.core import limits
from gmkit.core.errors import FileError, RuleError
from gmkit.core.roster.cards import card_of
from gmkit.core.roster.state import Member
from gmkit.files.encounter import Row
from gmkit.files.writing import digest
from gmkit.table.shelf import matching
from gmkit.ui.part import Part, Window, intent

Take = Callable[[Sequence[Row]], None]
Where = Literal["all", "kept", "stock", "table"]
_LISTED = 60


class ShelfPicker(Part):
    """A click on a name calls `pick`. With `send`, each line has a Send button too,
    all can be picked at once, and the PCs are listed among those in play, for their cards.
    """

    template = "shelf.html"

    def __init__(self, window: Window, pick: Take, send: Take | None = None) -> None:
        super().__init__(window)
        self.on_pick, self.on_send = pick, send
        self.words = ""
        self.where: Where = "all"
        self._offstage: tuple[object, list[Row]] = ((), [])

    def context(self, state: Any) -> dict[str, Any]:
        found, trouble = self._found(state)
        game, stock = self.table.game, {id(row) for row in self.table.shelf.stock.rows}
        marks = dict.fromkeys(stock, "") | {id(row): "offstage" for row in self._offstage[1]}
        lines = [
            (_key(row), card_of(game, row.member, count=row.count), self.where == "all" and marks.get(id(row), "kept"))
            for row in found[:_LISTED]
        ]
        return {"lines": lines, "total": len(found), "trouble": trouble}

    def _found(self, state: Any) -> tuple[list[Row], str]:
        """The rows that match, the last kept first, and what is wrong with the shelf's file."""
        shelf, game, rows, trouble = self.table.shelf, self.table.game, list[Row](), ""
        if self.where in ("all", "kept"):
            try:
                rows += reversed(shelf.kept.rows)
            except FileError as error:
                trouble = "\n".join([f"Mend {shelf.path} to see who is kept.", *map(str, error.problems[:5])])
        if self.where == "all":
            if self._offstage[0] is not state.offstage:
                self._offstage = state.offstage, self._rested(reversed(state.offstage))
            shelved = [row.cells for row in (*rows, *shelf.stock.rows)]
            rows += (row for row in self._offstage[1] if row.cells not in shelved)
        if self.where in ("all", "stock"):
            rows += shelf.stock.rows
        if self.where == "table":
            rows += self._rested(each for each in (*state.roster, *state.offstage) if self.on_send or not each.is_pc)
        return matching(game, rows, self.words), trouble

    def _rested(self, members: Iterable[Member]) -> list[Row]:
        """One for each row that they came from."""
        game, rows = self.table.game, []
        for each in {(each.origin, each.row): each for each in members}.values():
            fresh = game.rows.amended(game.rested(each), {"name": each.row or each.name, "hidden": "", "arrives": ""})
            rows.append(Row(game.rows.cells(fresh), fresh, 1, each.origin))
        return rows

    def _row(self, key: str) -> list[Row]:
        for row in self._found(self.table.state)[0]:
            if _key(row) == key:
                return [row]
        raise RuleError("That NPC has changed or gone since the list was drawn. Pick again.")

    @intent
    def search(self, value: str) -> None:
        self.words = value

    @intent
    def look_in(self, value: Where) -> None:
        self.where = value

    @intent
    def pick(self, key: str) -> None:
        self.on_pick(self._row(key))

    @intent
    def pick_first(self) -> None:
        if not (found := self._found(self.table.state)[0]):
            raise RuleError("Nobody here matches.")
        self.on_pick(found[:1])

    @intent
    def pick_all(self) -> None:
        found = self._found(self.table.state)[0]
        if len(found) > limits.COUNT:
            raise RuleError(f"That is {len(found)} cards, and {limits.COUNT} fit. Narrow the search.")
        self.on_pick(found)

    @intent
    def send(self, key: str) -> None:
        (self.on_send or self.on_pick)(self._row(key))


def _key(row: Row) -> str:
    return digest(repr((row.origin, row.cells)).encode())[:16]
