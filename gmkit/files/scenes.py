"""Telling a scene in Markdown from rows that were saved as `.md`, and finding the cast beside it."""

import csv
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from gmkit.core import limits
from gmkit.core.errors import FileError, Problem
from gmkit.core.game import Game
from gmkit.files.formats.grids import TITLE_ROWS, Grid, header_score
from gmkit.files.formats.markdown import markdown_grid
from gmkit.files.opening import is_file, unfenced

CAST_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".json")


def is_markdown(name: str) -> bool:
    return name.lower().endswith(".md")


def cast_beside(path: Path) -> Path | None:
    return next((each for suffix in CAST_SUFFIXES if is_file(each := path.with_suffix(suffix))), None)


def only_rows(text: str, games: Sequence[Game[Any]]) -> bool:
    """Whether it is a CSV, JSON or a bare table, and no scene."""
    text = unfenced(text)
    with suppress(ValueError, RecursionError):
        return isinstance(json.loads(text), list | dict)
    lines = [line for line in text[:200_000].splitlines() if line.strip() and not line.startswith("#")]
    if lines and all("|" in line for line in lines):
        with suppress(FileError):
            if markdown_grid("", text, games):
                return True
    for place, line in enumerate(lines[:TITLE_ROWS]):
        for delimiter in ",;\t":
            cells = next(csv.reader([line[:20_000]], delimiter=delimiter, skipinitialspace=True))
            if header_score(cells, games) > bool(place) and all(len(cell.split()) <= 4 for cell in cells):
                return True
    return False


def cast_within(name: str, text: str, games: Sequence[Game[Any]]) -> Grid:
    """A table in the notes with a name column and another of the game's, or else no rows."""
    with suppress(FileError):
        grid = markdown_grid(name, text, games)
        if grid and header_score([cell for cell in grid.header[1] if cell.casefold() != "notes"], games) > 1:
            return grid
    return Grid(name, (1, ["name"]), [])


def check_length(name: str, text: str) -> None:
    if len(text) > limits.NOTES:
        raise FileError(Problem(f"is over the limit of {limits.NOTES:,} characters for a scene. Split it", source=name))
    if "\0" in text:
        raise FileError(Problem("is not text that gmkit can read. Save it as Markdown, in UTF-8", source=name))


def scenes_in(folder: Path) -> list[Path]:
    """Its Markdown files by name, with 2 before 10."""
    found = (path for path in folder.glob("[!.~]*") if is_markdown(path.name))
    return sorted(found, key=lambda path: re.sub(r"\d+", lambda it: it[0].zfill(9), path.stem.casefold()))
