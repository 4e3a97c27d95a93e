"""Writing files: whole or not at all, and safe to open in a spreadsheet."""

import csv
import hashlib
import io
import os
import re
import shutil
import uuid
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import Any

from gmkit.core.errors import FileError, Problem
from gmkit.core.roster.columns import cell_text
from gmkit.core.roster.row_format import RowFormat
from gmkit.core.roster.state import Cells
from gmkit.files.formats.grids import tidy
from gmkit.files.opening import is_file

_FORMULA = re.compile(r"'*[=+\-@]")


def guarded(text: str) -> str:
    """Text that a spreadsheet will not run as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def as_typed(cell: str) -> str:
    """A file's cell, tidied and without the mark that `guarded` gave it."""
    text = tidy(cell)
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def csv_bytes(headers: Sequence[str], rows: Iterable[Cells], row_format: RowFormat[Any]) -> bytes:
    """UTF-8 with a byte-order mark, which is what Excel needs to read accents."""

    def cell(name: str, written: str) -> str:
        column = row_format.by_name.get(name)
        if column and column.kind in ("number", "flag") and _FORMULA.match(written):
            return cell_text(column.value(written))
        return guarded(written)

    return _csv(
        chain([map(guarded, headers)], ([cell(name, cells.get(name, "")) for name in headers] for cells in rows))
    )


def grid_bytes(rows: Iterable[Iterable[str]]) -> bytes:
    """The same, of rows of plain text."""
    return _csv(map(guarded, row) for row in rows)


def _csv(rows: Iterable[Iterable[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def check_unchanged(path: Path, read_from: Mapping[str, str]) -> None:
    """Refuse if the file is among those that were read, and no longer has the digest that it had then."""
    with suppress(OSError):
        if (was := read_from.get(str(path.resolve()))) and digest(path.read_bytes()) != was:
            fix = "Read it again, pick another name, or pass overwrite=True"
            raise FileError(Problem(f"has changed since it was read, so it was not replaced. {fix}", source=str(path)))


def keep_copy(path: Path, data: bytes, read_from: Mapping[str, str]) -> Path | None:
    """Copy the file that `data` will replace, unless it holds the same, or what was read from it."""
    if not is_file(path):
        return None
    try:
        old = path.read_bytes()
        if old in (data, b"") or digest(old) == read_from.get(os.path.realpath(path)):
            return None
        copies = (path.with_name(f"{path.name}{f'.{n}' if n > 1 else ''}.bak") for n in count(1))
        copy = next(each for each in copies if not each.exists() or (each.is_file() and each.read_bytes() == old))
    except OSError as error:
        cause = f"cannot be copied, so it was not replaced: {error.strerror}"
        raise FileError(Problem(cause, source=str(path))) from error
    return write_file(copy, old)


def write_file(path: Path, data: bytes) -> Path:
    """Replace the file in one step, so that a crash leaves the old one or the new one."""
    target = path.resolve()
    temporary = target.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except OSError as error:
        raise FileError(Problem(f"cannot be written: {error.strerror}", source=str(path))) from error
    finally:
        with suppress(OSError):
            temporary.unlink()
    return path
