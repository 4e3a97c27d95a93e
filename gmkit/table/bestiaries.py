"""The bestiaries kept in a campaign, so that one upload serves every evening."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from gmkit.core.errors import FileError, Problem
from gmkit.files.names import safe_name
from gmkit.files.reading import Upload
from gmkit.files.writing import write_file

if TYPE_CHECKING:
    from gmkit.table.table import Table


def _folder(table: "Table[Any]") -> Path:
    return table.folder / "bestiaries" / table.game.id


def bestiaries(table: "Table[Any]") -> dict[str, Path]:
    found = (path for path in _folder(table).glob("*") if path.is_file() and path.name[0] not in ".~")
    return {path.name: path for path in sorted(found)}


def keep_bestiary(table: "Table[Any]", upload: Upload) -> Path:
    """Copy it into the campaign. One of that name with other content stays, and this one gets a number."""
    first = path = _folder(table) / safe_name(upload.name)
    try:
        first.parent.mkdir(parents=True, exist_ok=True)
        number = 1
        while path.exists() and path.read_bytes() != upload.data:
            number += 1
            path = first.with_stem(f"{first.stem}-{number}")
    except OSError as error:
        raise FileError(Problem(f"cannot be written: {error.strerror}", source=str(path))) from error
    return write_file(path, upload.data)
