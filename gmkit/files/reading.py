"""From a path, an upload or a DataFrame to an Encounter."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from gmkit.core.errors import FileError, Problem
from gmkit.core.game import Game
from gmkit.core.words import listed
from gmkit.files.delimited import delimited_grid
from gmkit.files.encounter import Encounter, check_rows, combine
from gmkit.files.frames import frame_lines
from gmkit.files.grids import Grid, find_grid, tidy
from gmkit.files.headers import games_of, lay_out
from gmkit.files.opening import decode, read_file, within_limit
from gmkit.files.writing import digest

if TYPE_CHECKING:
    import pandas as pd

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
        return _open_path(Path(source).expanduser(), games)
    if not hasattr(source, "itertuples"):
        raise FileError(Problem(f"A {type(source).__name__} cannot be read. Give paths, DataFrames or Encounters"))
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
    grid = delimited_grid(upload.name, decode(within_limit(upload.name, bytes(upload.data))), games)
    stem = Path(upload.name).stem
    title = stem.replace("-", " ").replace("_", " ").strip()
    about = {"title": title[:1].upper() + title[1:], "origin": stem if stem != upload.name else ""}
    return _Opened(upload.name, games_of(grid, games), grid, about)


def _check(opened: _Opened, game: Game[Any]) -> Encounter:
    if isinstance(opened.content, Encounter):
        return opened.content
    layout, about = lay_out(opened.content, game.rows), opened.about
    try:
        encounter = check_rows(game, layout.rows(), opened.content.source, about.get("origin", ""))
    except FileError as error:
        layout.problems += error.problems
    if layout.problems:
        raise FileError(*sorted([*layout.warnings, *layout.problems], key=lambda each: each.row or 0))
    return replace(
        encounter,
        title=about.get("title", ""),
        notes=about.get("notes") or "",
        warnings=[*map(str, layout.warnings), *encounter.warnings],
        columns=tuple(dict.fromkeys(layout.names.values())),
        read_from=dict(about.get("read_from", {})),
    )
