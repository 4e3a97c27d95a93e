"""A user's file as bytes, and as text."""

import os
from pathlib import Path

from gmkit.core import limits
from gmkit.core.errors import FileError, Problem, did_you_mean


def as_path(given: object) -> Path:
    """A path as a user gives one. A `~` that stands for nobody's home is part of the name."""
    if not isinstance(given, str | os.PathLike) or "\0" in str(given):
        raise FileError(Problem(f"{given!r:.60} is not the name of a file"))
    return Path(os.path.expanduser(given))  # noqa: PTH111


def decode(data: bytes) -> str:
    """The text of any file that a user saved."""
    from bs4 import UnicodeDammit

    return (data and UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup) or ""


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
