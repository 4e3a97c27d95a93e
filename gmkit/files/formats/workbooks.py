"""Excel workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, time
from itertools import islice
from typing import Any

from gmkit.core import limits
from gmkit.core.errors import FileError, Problem
from gmkit.core.game import Game
from gmkit.core.roster.columns import cell_text
from gmkit.core.text.words import listed
from gmkit.files.formats.grids import LAST_ROW, TITLE_ROWS, Grid, Line, find_grid, too_many_rows
from gmkit.files.writing import as_typed

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_OPEN_DOCUMENT = b"mimetypeapplication/vnd.oasis.opendocument"
_SAVE_AS = "Save it as .xlsx or CSV"

# openpyxl tells none of these three without parsing the whole sheet, which is too slow for a refusal.
_FILLED_ROW = re.compile(rb"</(?:v|is)>(?:[^<]++|<(?!/row>))*+")
_UNCALCULATED = re.compile(rb'<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_MERGED = re.compile(rb'<mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]+(\d{1,7})"')


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def workbook_grid(source: str, data: bytes, games: Sequence[Game[Any]]) -> Grid:
    """The first sheet in sight that has a name column, with its formulas' saved results."""
    if data.startswith(_OLD_OFFICE):
        raise FileError(Problem(f"is an old .xls workbook, or has a password. {_SAVE_AS}, with none", source=source))
    if _OPEN_DOCUMENT in data[:100]:
        raise FileError(Problem(f"is in LibreOffice's own format, such as .ods. {_SAVE_AS}", source=source))
    try:
        _check_archive(source, data)
        with warnings.catch_warnings(action="ignore"):  # Of styles and extensions that openpyxl leaves out.
            import openpyxl

            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            return _first_table(source, [each for each in book.worksheets if each.sheet_state == "visible"], games)
    except FileError:
        raise
    except Exception as error:  # Damage shows as an error of zipfile, zlib, the XML parser or openpyxl itself.
        raise FileError(Problem(f"is damaged, or is not an .xlsx workbook. {_SAVE_AS}", source=source)) from error


def _check_archive(source: str, data: bytes) -> None:
    """zipfile unpacks no more than the sizes that the archive states."""
    if data.count(b"PK\x01\x02") > limits.WORKBOOK_PARTS:
        raise FileError(Problem(f"is over the limit of {limits.WORKBOOK_PARTS:,} parts in a workbook", source=source))
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        size = sum(each.file_size for each in archive.infolist())
        most = min(limits.UNPACKED_BYTES, max(limits.FILE_BYTES // 2, limits.UNPACKED_TIMES * len(data)))
        if size > most:
            cause = f"unpacks to {size / 1e6:,.0f} MB, over the limit of {most / 1e6:.0f} MB for a workbook of its size"
            raise FileError(Problem(f"{cause}. Save the sheet as CSV", source=source))
        for name in archive.namelist():
            if "worksheets/" in name and _filled_rows(archive.read(name)) > limits.FILE_ROWS + TITLE_ROWS:
                raise too_many_rows(source)


def _filled_rows(xml: bytes) -> int:
    return sum(1 for _ in islice(_FILLED_ROW.finditer(xml), 2 * limits.FILE_ROWS))


def _first_table(source: str, sheets: Sequence[Any], games: Sequence[Game[Any]]) -> Grid:
    tables: list[tuple[Any, int]] = []
    guessed: list[tuple[Any, int]] = []
    refusals = []
    for sheet in sheets:
        sheet.reset_dimensions()  # Some programs state them wrongly.
        top = list(islice(_lines(source, sheet), TITLE_ROWS))
        try:
            grid = find_grid(source, top, games)
            (guessed if grid.warnings else tables).append((sheet, len(top) - len(grid.lines)))
        except FileError as error:
            refusals.append(error)
    if not (tables or guessed):
        raise refusals[0]
    (sheet, above), *others = tables + guessed
    with sheet._get_source() as file:  # noqa: SLF001
        xml = file.read()
    if _filled_rows(xml) - above > limits.FILE_ROWS:
        raise too_many_rows(source)
    if cells := [found[1].decode() for found in islice(_UNCALCULATED.finditer(xml), 10)]:
        fix = "Open the workbook in a spreadsheet and save it again"
        raise FileError(Problem(f"no result is saved for the formula in {listed(cells)}. {fix}", source=source))
    grid = find_grid(source, _lines(source, sheet), games, as_typed)
    _fill_merged(grid, xml)
    if others:
        unread = listed(f"“{each.title}”" for each, _ in others)
        advice = f"only the sheet “{sheet.title}” was read, not {unread}. Save each as a file of its own"
        return replace(grid, warnings=(*grid.warnings, Problem(advice, source=source)))
    return grid


def _lines(source: str, sheet: Any) -> Iterator[Line]:
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if number > LAST_ROW:
            raise too_many_rows(source)
        if filled := len(values) - values.count(None):
            width = limits.FILE_COLUMNS
            within = len(values) <= width or filled == width - values[:width].count(None)
            cells = [_text(value) for value in (values[:width] if within else values)]
            if "".join(cells).strip():
                yield number, cells


def _text(value: object) -> str:
    return cell_text(value.date() if isinstance(value, datetime) and value.time() == time() else value)


def _fill_merged(grid: Grid, xml: bytes) -> None:
    """A cell merged down several rows, such as their side, belongs to each of them."""
    from openpyxl.utils import column_index_from_string

    by_number = dict(grid.lines)
    reached: dict[int, int] = {}
    for first, last, letters in sorted((int(found[2]), int(found[3]), found[1]) for found in _MERGED.finditer(xml)):
        place, above = column_index_from_string(letters.decode()) - 1, by_number.get(first, [])
        if place < len(above) and first > reached.get(place, 0):
            reached[place] = last
            for cells in filter(None, map(by_number.get, range(first + 1, min(last, grid.lines[-1][0]) + 1))):
                cells += [""] * (place + 1 - len(cells))
                cells[place] = above[place]
