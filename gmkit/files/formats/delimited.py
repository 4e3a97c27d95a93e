"""CSV files, and rows pasted from a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from gmkit.core import limits
from gmkit.core.errors import FileError, Problem
from gmkit.core.game import Game
from gmkit.files.formats.grids import LAST_ROW, TITLE_ROWS, Grid, Line, find_grid, header_score, too_many_rows
from gmkit.files.formats.markdown import markdown_grid
from gmkit.files.writing import as_typed

_DELIMITERS = "\t;,"
"""In a file of one column all three fit, and the first leaves a name with a comma in it whole."""


def delimited_grid(source: str, text: str, games: Sequence[Game[Any]]) -> Grid:
    """The delimiter is the one on Excel's `sep=` line, or else the one that gives the best header."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    if stated := re.match(r'"?sep=([^\w\r\n" ])"?[,;\t ]*(?:\r\n?|\n)', text, re.I):
        delimiter, text = stated[1], text[stated.end() :]
    else:
        delimiter = max(_DELIMITERS, key=lambda each: _fit(text[:200_000], each, games))
        if not _fit(text[:200_000], delimiter, games)[0] and (table := markdown_grid(source, text, games)):
            return table
    try:
        return find_grid(source, _lines(source, text, delimiter), games, as_typed)
    except FileError as error:
        if "\0" in text[:1000]:
            fix = "Save it from your spreadsheet as CSV UTF-8"
            raise FileError(Problem(f"is not text that gmkit can read. {fix}", source=source)) from error
        raise


def _fit(text: str, delimiter: str, games: Sequence[Game[Any]]) -> tuple[int, int]:
    best = (0, 0)
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    for cells in islice(filter(None, rows), 20 * TITLE_ROWS):
        score = header_score(cells[: limits.FILE_COLUMNS], games)
        best = max(best, (score, 0 if score else len(cells)))
    return best


def _lines(source: str, text: str, delimiter: str) -> Iterator[Line]:
    stream, start = io.StringIO(text, newline=""), 0
    for number, cells in enumerate(csv.reader(stream, delimiter=delimiter, skipinitialspace=True), 1):
        if number > LAST_ROW:
            raise too_many_rows(source)
        if not cells:
            continue
        written, start = text[start : stream.tell()].lstrip("\r\n"), stream.tell()
        if '"' in written and not _quotes_pair_up(written, delimiter):
            if delimiter != "\t" or len(written.splitlines()) > 1:
                fix = 'Close it at the end of its cell, and double any inside, as in """Big"" Joe"'
                raise FileError(Problem(f"a cell opens with a quotation mark. {fix}", source=source, row=number))
            cells = written.split(delimiter)  # A spreadsheet puts `"Big" Joe` on the clipboard as it stands.
        if "".join(cells).strip():
            yield number, cells


def _quotes_pair_up(written: str, delimiter: str) -> bool:
    """A stray quotation mark would swallow the rows after it. Spaces after a closing one do no harm."""
    closed = io.StringIO(re.sub(rf'" +(?=[{re.escape(delimiter)}\r\n]|$)', '"', written), newline="")
    with suppress(csv.Error):
        return bool(list(csv.reader(closed, delimiter=delimiter, skipinitialspace=True, strict=True)))
    return False
