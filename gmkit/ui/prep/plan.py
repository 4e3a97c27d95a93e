"""An encounter while it is being prepared: cells as typed, right or wrong, and where they came from."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

from gmkit.api import find_game
from gmkit.core import limits
from gmkit.core.errors import FileError, Problem, RuleError
from gmkit.core.game import Game
from gmkit.core.model import Frozen
from gmkit.core.roster.state import Cells
from gmkit.files.encounter import Encounter, check_rows
from gmkit.files.formats.grids import tidy
from gmkit.files.names import stem_of
from gmkit.files.reading import Unchecked
from gmkit.files.writing import digest

T = TypeVar("T")


class Plan(Frozen):
    """It is stored as it is, so that unsaved work outlasts a reload."""

    format: Literal[1] = 1
    id: str
    """The name of its file, or a made-up one until it has been saved."""
    title: str = ""
    notes: str = ""
    headers: tuple[str, ...] = ()
    rows: dict[int, Cells] = {}
    """By a key that a row keeps while others come and go."""
    serial: int = 0
    seen: dict[str, str] = {}
    """The digest of each of its files as last read or written, by name."""
    saved: str = ""
    """Its `content` at that time."""

    @classmethod
    def of(cls, read: Encounter | Unchecked, plan_id: str) -> "Plan":
        seen = {Path(path).name: was for path, was in read.read_from.items()}
        about = cls(id=plan_id, title=read.title, notes=read.notes, headers=read.columns, seen=seen)
        return about.adding(read.rows if isinstance(read, Unchecked) else (row.cells for row in read.rows))

    def keyed_as(self, earlier: "Plan") -> Self:
        """With the keys that rows of the same names had, so that a page which still shows those edits the right one."""
        keys: dict[str, list[int]] = defaultdict(list)
        for key, cells in reversed(earlier.rows.items()):
            keys[cells.get("name", "")].append(key)
        fresh = count(earlier.serial)
        rows = {
            free.pop() if (free := keys[cells.get("name", "")]) else next(fresh): cells for cells in self.rows.values()
        }
        return self.but(rows=rows, serial=next(fresh))

    def undoing(self, before: "Plan", after: "Plan") -> Self:
        """Without the edit that turned `before` into `after`. What has been changed again since then stays."""

        def back(was: T, became: T, now: T) -> T:
            return was if now == became else now

        rows = {}
        for key in dict.fromkeys([*before.rows, *self.rows]):
            was, became, now = (plan.rows.get(key) for plan in (before, after, self))
            if was is None or became is None or now is None or now == became:
                cells = back(was, became, now)
            else:
                texts = {name: back(was.get(name), became.get(name), now.get(name)) for name in now | was}
                cells = {name: text for name, text in texts.items() if text}
            if cells is not None:
                rows[key] = cells
        about = ("title", "notes", "headers")
        return self.but(
            rows=rows, **{name: back(*(getattr(it, name) for it in (before, after, self))) for name in about}
        )

    @property
    def content(self) -> str:
        return digest(repr((self.title, self.notes, [sorted(row.items()) for row in self.rows.values()])).encode())

    @property
    def unsaved(self) -> bool:
        return self.content != self.saved and bool(self.seen or self.title or self.notes or self.rows)

    @property
    def stem(self) -> str:
        return stem_of(self.title)

    def cells(self, key: int) -> Cells:
        if key not in self.rows:
            raise RuleError("That row is no longer in the encounter.")
        return self.rows[key]

    def adding(self, rows: Iterable[Cells]) -> Self:
        new = dict(enumerate(rows, self.serial))
        if len(self.rows) + len(new) > limits.FILE_ROWS:
            raise RuleError(f"An encounter holds at most {limits.FILE_ROWS:,} rows.")
        return self.but(rows=self.rows | new, serial=self.serial + len(new))

    def setting(self, key: int, column: str, text: str) -> Self:
        cells = {name: cell for name, cell in (self.cells(key) | {column: text}).items() if cell}
        return self.but(rows=self.rows | {key: cells})

    def without(self, key: int) -> Self:
        return self.but(rows={each: cells for each, cells in self.rows.items() if each != key})

    def problems(self, game: Game[Any]) -> list[Problem]:
        """Every cell that cannot be used, by its row in the grid."""
        checked = (check(game, cells) for cells in self.rows.values())
        wrong = ((number, each) for number, each in enumerate(checked, 1) if isinstance(each, FileError))
        return [replace(problem, row=number) for number, error in wrong for problem in error.problems]

    def encounter(self, game: Game[Any]) -> Encounter:
        """The rows that can be used."""
        good = [each for cells in self.rows.values() if isinstance(each := check(game, cells), Encounter)]
        origin = Path(self.id).stem
        return Encounter(
            game,
            tuple(replace(each.rows[0], origin=origin) for each in good),
            self.title.strip(),
            self.notes.strip(),
            [f"{each.rows[0].member.name}, {warning}" for each in good for warning in each.warnings],
            self.headers,
        )


def check(game: Game[Any], cells: Cells) -> Encounter | FileError:
    """One row as an encounter, or what is wrong with it. A keystroke checks only the row that it changed."""
    return _checked(game.id, tuple(cells.items()))


@lru_cache(maxsize=2 * limits.FILE_ROWS)
def _checked(game_id: str, cells: tuple[tuple[str, str], ...]) -> Encounter | FileError:
    try:
        return check_rows(find_game(game_id), [(None, {name: text for name, typed in cells if (text := tidy(typed))})])
    except FileError as error:
        return FileError(*error.problems)  # Without its traceback, which would keep every frame alive.
