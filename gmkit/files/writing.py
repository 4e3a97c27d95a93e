"""Writing files: whole or not at all, and safe to open in a spreadsheet."""

import csv
import io
import os
import uuid
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from gmkit.core.errors import FileError, Problem
from gmkit.core.roster import Cells
from gmkit.core.row_format import RowFormat


def csv_bytes(headers: Sequence[str], rows: Iterable[Cells], row_format: RowFormat[Any]) -> bytes:
    """UTF-8 with a byte-order mark, which is what Excel needs to read accents."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(headers)
    writer.writerows([cells.get(name, "") for name in headers] for cells in rows)
    return text.getvalue().encode("utf-8-sig")


def write_file(path: Path, data: bytes) -> Path:
    """Replace the file in one step, so that a crash leaves the old one or the new one."""
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        if draft.exists():
            draft.unlink()
        raise FileError(Problem(f"cannot be written: {error.strerror}", source=str(path))) from error
    return path
