"""An encounter while it is being prepared: cells as typed, right or wrong, and where they came from."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, Self

from gmkit.api import find_game
from gmkit.core import limits
from gmkit.core.errors import FileError, Problem, RuleError
from gmkit.core.game import Game
from gmkit.core.model import Frozen
from gmkit.core.roster.state import Cells
from gmkit.files.encounter import Encounter, check_rows
from gmkit.files.grids import tidy
from gmkit.files.writing import digest, stem_of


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
    def of(cls, encounter: Encounter, plan_id: str) -> "Plan":
        seen = {Path(path).name: was for path, was in encounter.read_from.items()}
        about = cls(id=plan_id, title=encounter.title, notes=encounter.notes, headers=encounter.columns, seen=seen)
        return about.adding(row.cells for row in encounter.rows)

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
