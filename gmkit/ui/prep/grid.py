"""The plan's rows as a grid, a group of columns at a time, with the party under it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from gmkit.core import limits
from gmkit.core.errors import FileError, RuleError
from gmkit.core.roster.columns import Column, cell_text
from gmkit.core.roster.state import Cells
from gmkit.files.names import titles_of
from gmkit.table.encounter_files import encounter_files
from gmkit.ui.part import Part, Window, intent
from gmkit.ui.prep.plan import Plan, check
from gmkit.ui.prep.planner import Planner

PAGE = 40
MAIN = "Main"


@dataclass(frozen=True)
class Line:
    """One row, ready to draw."""

    key: int
    number: int
    cells: Cells
    worked_out: Cells
    wrong: dict[str, str]
    member: Any

    def value(self, column: Column) -> Any:
        """A flag or a choice as gmkit reads it, however it was spelled."""
        try:
            return column.value(self.cells.get(column.name) or self.worked_out.get(column.name, ""))
        except RuleError:
            return None


class Grid(Part):
    template = "grid.html"

    def __init__(self, window: Window, planner: Planner, main: Sequence[str], open_file: Callable[[str], None]) -> None:
        super().__init__(window)
        self.planner = planner
        self.main = main
        self._open_file = open_file
        self.view = MAIN
        self.page = 0
        self.fresh: int | None = None
        self.opened_with = planner.plan.serial
        self._last = (planner.plan.id, planner.plan.serial)

    def context(self, state: Any) -> dict[str, Any]:
        plan, game = self.planner.plan, self.table.game
        pages = max(1, -(-len(plan.rows) // PAGE))
        if plan.id != self._last[0]:
            self.page, self.fresh, self.opened_with = 0, None, plan.serial
        elif plan.serial > self._last[1]:
            self.page = pages - 1
        self.page, self._last = max(0, min(self.page, pages - 1)), (plan.id, plan.serial)
        shown = list(enumerate(plan.rows, 1))[self.page * PAGE : (self.page + 1) * PAGE]
        views = self._views(plan)
        return {
            "plan": plan,
            "views": views,
            "columns": views.get(self.view, views[MAIN]),
            "lines": [self._line(number, key, plan.rows[key]) for number, key in shown],
            "pages": pages,
            "files": [] if plan.rows else list(titles_of(encounter_files(self.table)).items()),
            "problems": plan.problems(game),
            "planned": self.planner.without_party,
            "party": None if self.planner.has_own_party else self.planner.party,
        }

    def _views(self, plan: Plan) -> dict[str, list[Column]]:
        """The main columns, then every column under its heading. Those that gmkit does not know go with Notes."""
        known = self.table.game.rows.by_name
        written = dict.fromkeys([*plan.headers, *(name for cells in plan.rows.values() for name in cells)])
        main = dict.fromkeys(["side", "count", *(self.main or written)])
        views = {MAIN: [known[name] for name in main if name in known and name not in ("name", "game")]}
        for column in known.values():
            if column.section and column.name != "name":
                views.setdefault(column.section.partition(",")[0], []).append(column)
        views["Notes"] = [*views.pop("Notes"), *(Column(name) for name in written if name not in known)]
        return views

    def _line(self, number: int, key: int, cells: Cells) -> Line:
        game = self.table.game
        checked = check(game, cells)
        if isinstance(checked, FileError):
            return Line(key, number, cells, {}, {each.column: each.message for each in checked.problems}, None)
        member = checked.rows[0].member
        stats = game.rows.stats(member, self.table.rules)
        return Line(key, number, cells, {name: cell_text(value) for name, value in stats.items()}, {}, member)

    def _name(self, key: int) -> str:
        return self.planner.plan.cells(key).get("name", "a row")

    @intent
    def open(self, name: str) -> None:
        self._open_file(name)

    @intent
    def set(self, key: int, column: str, value: str | bool) -> None:
        what = f"Edit the {column.replace('_', ' ')} of {self._name(key)}"
        text = self.table.in_file_words({column: cell_text(value)})[column]
        self.planner.change(what, self.planner.plan.setting(key, column, text), typing=(key, column))

    @intent
    def recount(self, key: int, by: int) -> None:
        count = self.table.game.rows.by_name["count"].value(self.planner.plan.cells(key).get("count", ""))
        self.set(key, "count", str(max(0, min(limits.COUNT, (1 if count is None else count) + by))))

    @intent
    def add_row(self) -> None:
        plan = self.planner.plan
        self.planner.change("Add a row", plan.adding([{"name": "Someone new", "side": "foe"}]))
        self.fresh = plan.serial

    @intent
    def copy_row(self, key: int) -> None:
        plan = self.planner.plan
        self.planner.change(f"Copy {self._name(key)}", plan.adding([plan.cells(key)]))

    @intent
    def remove_row(self, key: int) -> None:
        if key in self.planner.plan.rows:
            self.planner.change(f"Remove {self._name(key)}", self.planner.plan.without(key))

    @intent
    def show(self, value: str) -> None:
        self.view = value

    @intent
    def turn_page(self, by: int) -> None:
        self.page += by

    @intent
    def attend(self, name: str, value: bool) -> None:
        absent = self.planner.party.absent
        self.planner.party.absent = absent - {name} if value else absent | {name}

    @intent
    def rest(self, value: bool) -> None:
        self.planner.party.rested = value
