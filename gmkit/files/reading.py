"""From a path, an upload or a DataFrame to an Encounter."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from gmkit.core.errors import FileError, Problem
from gmkit.core.game import Game
from gmkit.core.text.words import listed
from gmkit.files.delimited import delimited_grid
from gmkit.files.encounter import Encounter, check_rows, combine
from gmkit.files.frames import frame_lines
from gmkit.files.grids import Grid, find_grid, tidy
from gmkit.files.headers import games_of, lay_out
from gmkit.files.json_files import is_json, read_json
from gmkit.files.opening import as_path, decode, read_file, within_limit
from gmkit.files.workbooks import is_workbook, workbook_grid
from gmkit.files.writing import digest

if TYPE_CHECKING:
    import pandas as pd

PASTED = "Pasted rows"
"""The name of an upload that was never a file."""

Given = TypeVar("Given")
Made = TypeVar("Made")


@dataclass(frozen=True)
class Upload:
    """A file that arrived through the browser, or rows pasted into it."""

    name: str
    data: bytes


Source: TypeAlias = "str | Path | Upload | pd.DataFrame | Encounter"


@dataclass(frozen=True)
class _Opened:
    """A source whose rows are not yet checked, since its game may depend on the sources read with it."""

    name: str
    games: Sequence[Game[Any]]
    content: Grid | Encounter
    about: Mapping[str, Any] = field(default_factory=dict)
    """Any of `title`, `notes`, `origin` and `read_from`."""


def read_sources(sources: Sequence[Source], games: Sequence[Game[Any]]) -> Encounter:
    """Read and join them, or raise with every problem in them all.

    They are for one of `games`: the first, unless their columns say otherwise.
    """
    problems: list[Problem] = []
    opened = _each(sources, lambda source: _open(source, games), problems)
    candidates = [*games, *(game for each in opened for game in each.games)]
    game = next((game for game in candidates if all(any(game is g for g in each.games) for each in opened)), None)
    if game is None:
        which = listed(f"{each.name} is for {each.games[0].title}" for each in opened)
        raise FileError(*problems, Problem(f"These are for different games: {which}. Read them apart"))
    encounters = _each(opened, lambda each: _check(each, game), problems)
    if problems:
        raise FileError(*problems)
    return combine(encounters) if encounters else Encounter(game)


def _each(items: Iterable[Given], step: Callable[[Given], Made], problems: list[Problem]) -> list[Made]:
    made = []
    for item in items:
        try:
            made.append(step(item))
        except FileError as error:
            problems += error.problems
    return made


def _open(source: Source, games: Sequence[Game[Any]]) -> _Opened:
    if isinstance(source, Encounter):
        return _Opened(source.title or "an encounter", [source.game], source)
    if isinstance(source, Upload):
        return _open_upload(source, games)
    if isinstance(source, str | os.PathLike):
        return _open_path(as_path(source), games)
    if not hasattr(source, "itertuples"):
        raise FileError(Problem(f"That {type(source).__name__} cannot be read. Give paths, DataFrames or Encounters"))
    grid = find_grid("DataFrame", frame_lines(source), games)
    return _Opened("the DataFrame", games_of(grid, games), grid, source.attrs.get("gmkit", {}))


def _open_path(path: Path, games: Sequence[Game[Any]]) -> _Opened:
    data = read_file(path)
    opened = _open_upload(Upload(path.name, data), games)
    read_from, notes = {str(path.resolve()): digest(data)}, b""
    if (notes_path := path.with_suffix(".md")) != path and notes_path.is_file():
        notes = read_file(notes_path)
        read_from[str(notes_path.resolve())] = digest(notes)
    return replace(opened, about={**opened.about, "notes": notes and tidy(decode(notes)), "read_from": read_from})


def _open_upload(upload: Upload, games: Sequence[Game[Any]]) -> _Opened:
    content = _content(upload.name, within_limit(upload.name, bytes(upload.data)), games)
    stem = "" if upload.name == PASTED else Path(upload.name).stem
    about = {"title": stem and title_of(upload.name), "origin": stem}
    if isinstance(content, Grid):
        return _Opened(upload.name, games_of(content, games), content, about)
    return _Opened(upload.name, [content.game], content, about)


def title_of(name: str) -> str:
    """`dock-ambush.csv` as `Dock ambush`."""
    words = Path(name).stem.replace("-", " ").replace("_", " ").strip()
    return words[:1].upper() + words[1:]


def titles_of(names: Iterable[str]) -> dict[str, str]:
    """Files' titles by name. Those that would share one, as a workbook and its CSV do, go by their names."""
    titles = {name: title_of(name) for name in names}
    uses = Counter(titles.values())
    return {name: title if uses[title] == 1 else name for name, title in titles.items()}


def _content(name: str, data: bytes, games: Sequence[Game[Any]]) -> Grid | Encounter:
    """What a file is goes by what is in it, whatever its name ends in."""
    if is_workbook(data):
        return workbook_grid(name, data, games)
    text = decode(data)
    if fenced := re.fullmatch(r"```\w*[\r\n]++(.*)```", text.strip(), re.DOTALL):
        text = fenced[1]
    return read_json(name, text, games) if is_json(name, text) else delimited_grid(name, text, games)


def _check(opened: _Opened, game: Game[Any]) -> Encounter:
    content, about = opened.content, opened.about
    encounter = _check_grid(content, game) if isinstance(content, Grid) else content
    if not about:
        return encounter
    return replace(
        encounter,
        rows=tuple(replace(row, origin=about.get("origin") or row.origin) for row in encounter.rows),
        title=about.get("title", ""),
        notes=about.get("notes") or "",
        read_from=dict(about.get("read_from", {})),
    )


def _check_grid(grid: Grid, game: Game[Any]) -> Encounter:
    layout = lay_out(grid, game.rows)
    try:
        encounter = check_rows(game, layout.rows(), grid.source)
    except FileError as error:
        layout.problems += error.problems
    if layout.problems:
        raise FileError(*sorted([*layout.warnings, *layout.problems], key=lambda each: each.row or 0))
    warnings = [*map(str, layout.warnings), *encounter.warnings]
    return replace(encounter, warnings=warnings, columns=tuple(dict.fromkeys(layout.names.values())))
