"""A user's file as bytes, and as text."""

import os
import re
from pathlib import Path

from gmkit.core import limits
from gmkit.core.errors import FileError, Problem, did_you_mean


def as_path(given: object) -> Path:
    """A path as a user gives one. A `~` that stands for nobody's home is part of the name."""
    if not isinstance(given, str | os.PathLike) or "\0" in str(given):
        raise FileError(Problem(f"{given!r:.60} is not the name of a file"))
    return Path(os.path.expanduser(given))  # noqa: PTH111


def is_file(path: Path) -> bool:
    """No, too, for a name that no file can have. Reading it then says why."""
    return os.path.isfile(path)  # noqa: PTH113


def edition_of(path: Path) -> tuple[int, int, int] | None:
    """What changes whenever the file does. None if it is not there, as while an editor is replacing it."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def decode(data: bytes) -> str:
    """The text of any file that a user saved."""
    return decoded("", data)[0]


def decoded(source: str, data: bytes) -> tuple[str, tuple[Problem, ...]]:
    """The text, and a warning if its encoding had to be assumed."""
    from bs4 import UnicodeDammit

    if not data:
        return "", ()
    read = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text, encoding = read.unicode_markup or "", read.original_encoding or "ascii"
    if encoding.lower().startswith(("utf", "ascii")):
        return text, ()
    fix = "If any letter looks wrong, save it again as UTF-8 (in a spreadsheet, “CSV UTF-8”)"
    return text, (Problem(f"is not Unicode, so it was read as {encoding.title()}. {fix}", source=source),)


def unfenced(text: str) -> str:
    """Without the Markdown code fence that it was pasted in."""
    fenced = re.fullmatch(r"```\w*[\r\n]++(.*)```", text.strip(), re.DOTALL)
    return fenced[1] if fenced else text


def read_file(path: Path) -> bytes:
    """A file's bytes, or a refusal that says why not."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError as error:
        suggestion = did_you_mean(path.name, (each.name for each in path.parent.glob("*.*")))
        raise FileError(Problem(f"there is no such file.{suggestion}", source=str(path))) from error
    except OSError as error:
        raise FileError(Problem(f"cannot be read: {error.strerror}", source=str(path))) from error
    return within_limit(path.name, data)


def within_limit(name: str, data: bytes) -> bytes:
    if len(data) > limits.FILE_BYTES:
        raise FileError(Problem(f"is over the limit of {limits.FILE_BYTES // 10**6} MB a file", source=name))
    return data
