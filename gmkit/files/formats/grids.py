"""A spreadsheet in any form, as numbered rows of text under a header."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from typing import TypeAlias

from gmkit.core import limits
from gmkit.core.errors import FileError, Problem, did_you_mean
from gmkit.core.sheets import Sheets
from gmkit.core.text.words import fold

Line: TypeAlias = tuple[int, list[str]]
"""A row's number, as a spreadsheet shows it, and its cells."""

LAST_ROW = 1_048_576
"""No spreadsheet has more, empty or not."""
TITLE_ROWS = 50
"""How far down the header is looked for, not counting empty rows."""
_OVER_NAMES = (
    *(who + name for who in ("monster", "creature", "character", "npc", "pc", "enemy") for name in ("", "name")),
    *("foe", "opponent", "combatant", "enemie"),
)


@dataclass(frozen=True)
class Grid:
    source: str
    header: Line
    lines: list[Line]
    warnings: tuple[Problem, ...] = ()


def tidy(text: str) -> str:
    """A cell without what nobody can see: spaces round it, and the way its accents, spaces and line ends were saved."""
    return (
        unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text) if "\r" in text else text)
        .replace("\u00a0", " ")
        .strip()
    )


def header_score(cells: Sequence[str], games: Sequence[Sheets]) -> int:
    """How many known columns a row names, or 0 if `name` is not among them."""
    known = {column.name for cell in set(cells) - {""} for game in games if (column := game.rows.column(cell))}
    return len(known) if "name" in known else 0


def find_grid(source: str, lines: Iterable[Line], games: Sequence[Sheets], clean: Callable[[str], str] = tidy) -> Grid:
    """The header among these rows that are not empty, and the rows below it. Titles above it are dropped."""
    rest = iter(lines)
    top = [within_width(source, line) for line in islice(rest, TITLE_ROWS)]
    if not top:
        raise FileError(Problem("is empty. It needs a header row with a name column", source=source))
    scores = [header_score(cells, games) for _, cells in top]
    warnings: tuple[Problem, ...] = ()
    if not any(scores):
        warnings = (_head_the_names(source, top, games),)
        scores = [header_score(cells, games) for _, cells in top]
    place = scores.index(max(scores))
    below = islice(chain(top[place + 1 :], (within_width(source, line) for line in rest)), limits.FILE_ROWS + 1)
    once = lru_cache(maxsize=100_000)(clean)  # Cells that are alike share one string.
    header, *rows = ((at, list(map(once, cells))) for at, cells in chain([top[place]], below))
    if len(rows) > limits.FILE_ROWS:
        raise too_many_rows(source)
    return Grid(source, header, rows, warnings)


def _head_the_names(source: str, top: Sequence[Line], games: Sequence[Sheets]) -> Problem:
    """Turn a header such as Monster into `name`, on the row that then names most columns, and say so."""
    found = [
        (header_score(["name", *cells], games), number, cells, place)
        for number, cells in top
        for place in [at for at, cell in enumerate(cells) if fold(cell[:30]).removesuffix("s") in _OVER_NAMES][:1]
    ]
    headers = [each for each in found if each[0] > 1 or (each[1], each[3]) == (top[0][0], 0)]
    if not headers:
        raise FileError(_no_header(source, top))
    _, number, cells, place = max(headers, key=lambda each: each[0])
    word, cells[place] = cells[place].strip(), "name"
    return Problem("was read as the name column, since there is no other", word, source, number)


def within_width(source: str, line: Line) -> Line:
    if any(line[1][limits.FILE_COLUMNS :]):
        raise FileError(Problem(f"is over the limit of {limits.FILE_COLUMNS:,} columns", source=source, row=line[0]))
    return line[0], line[1][: limits.FILE_COLUMNS]


def too_many_rows(source: str) -> FileError:
    return FileError(Problem(f"is over the limit of {limits.FILE_ROWS:,} rows. Split it", source=source))


def _no_header(source: str, top: Sequence[Line]) -> Problem:
    number, cells = max(top, key=lambda line: sum(map(bool, line[1])))
    for cell in cells:
        if len(cell) < 10 and cell.casefold() not in ("game", "named") and (suggestion := did_you_mean(cell, ["name"])):
            return Problem(f"there is no name column, but there is “{cell}”.{suggestion}", source=source, row=number)
    start = ", ".join(filter(None, cells))[:60]
    fix = "Put a header row on top, with the word name above the names"
    return Problem(f"there is no name column in “{start}”. {fix}", source=source, row=number)
