"""A spreadsheet in any form, as numbered rows of text under a header."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, TypeAlias

from gmkit.core import limits
from gmkit.core.errors import FileError, Problem, did_you_mean
from gmkit.core.game import Game

Line: TypeAlias = tuple[int, list[str]]
"""A row's number, as a spreadsheet shows it, and its cells."""

LAST_ROW = 1_048_576
"""No spreadsheet has more, empty or not."""
TITLE_ROWS = 50
"""How far down the header is looked for, not counting empty rows."""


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


def header_score(cells: Sequence[str], games: Sequence[Game[Any]]) -> int:
    """How many known columns a row names, or 0 if `name` is not among them."""
    known = {column.name for cell in filter(None, cells) for game in games if (column := game.rows.column(cell))}
    return len(known) if "name" in known else 0


def find_grid(
    source: str, lines: Iterable[Line], games: Sequence[Game[Any]], clean: Callable[[str], str] = tidy
) -> Grid:
    """The header among these rows that are not empty, and the rows below it. Titles above it are dropped."""
    rest = iter(lines)
    top = [within_width(source, line) for line in islice(rest, TITLE_ROWS)]
    if not top:
        raise FileError(Problem("is empty. It needs a header row with a name column", source=source))
    scores = [header_score(cells, games) for _, cells in top]
    if not any(scores):
        raise FileError(_no_header(source, top))
    place = scores.index(max(scores))
    body = list(islice(chain(top[place + 1 :], (within_width(source, line) for line in rest)), limits.FILE_ROWS + 1))
    if len(body) > limits.FILE_ROWS:
        raise too_many_rows(source)
    header, *rows = ((number, [cell and clean(cell) for cell in cells]) for number, cells in (top[place], *body))
    return Grid(source, header, rows)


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
