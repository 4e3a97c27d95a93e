"""From a path, an upload or a DataFrame to an Encounter."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from gmkit.core.errors import FileError, Problem
from gmkit.core.game import Game
from gmkit.core.roster.state import Cells
from gmkit.core.sheets import Sheets
from gmkit.core.text.words import listed
from gmkit.effects.lines import Lines, NamedLine
from gmkit.files.encounter import Encounter, check_rows, combine
from gmkit.files.formats.delimited import delimited_grid
from gmkit.files.formats.frames import frame_lines, record_lines
from gmkit.files.formats.grids import Grid, find_grid, tidy
from gmkit.files.formats.headers import games_of, lay_out
from gmkit.files.formats.json_files import is_json, read_json
from gmkit.files.formats.workbooks import is_workbook, workbook_grid
from gmkit.files.names import title_of
from gmkit.files.opening import as_path, decoded, is_file, read_file, unfenced, within_limit
from gmkit.files.scenes import cast_beside, cast_within, check_length, is_markdown, only_rows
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


Source: TypeAlias = "str | Path | Upload | pd.DataFrame | Sequence[Mapping[str, object]] | Encounter"


@dataclass(frozen=True)
class _Opened:
    """A source whose rows are not yet checked, since its game may depend on the sources read with it."""

    name: str
    games: Sequence[Sheets]
    content: Grid | Encounter
    about: Mapping[str, Any] = field(default_factory=dict)
    """Any of `title`, `notes`, `origin`, `read_from`, `scene_path` and `is_scene`."""
    warnings: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class Unchecked:
    """A file's rows as they are written, right or wrong."""

    rows: list[Cells]
    columns: tuple[str, ...]
    title: str
    notes: str
    read_from: Mapping[str, str]
    warnings: list[str]


def read_unchecked(source: Source, games: Sequence[Game[Any]]) -> Unchecked | None:
    """For a grid to mend. None if it is not for the first game, or more is wrong with it than its cells."""
    opened = _open(source, games, expected=True)
    if not (isinstance(opened.content, Grid) and any(game is games[0] for game in opened.games)):
        return None
    layout, about = lay_out(opened.content, games[0].rows), opened.about
    rows = [cells for _, cells in layout.rows()]
    if layout.problems:
        return None
    warnings = [*map(str, (*opened.warnings, *layout.warnings))]
    columns = tuple(dict.fromkeys(layout.names.values()))
    return Unchecked(rows, columns, about["title"], about.get("notes", ""), about.get("read_from", {}), warnings)


def read_sources(
    sources: Sequence[Source],
    games: Sequence[Game[Any]],
    *,
    expected: bool = False,
    reword: Callable[[Cells], Cells] | None = None,
) -> Encounter:
    """Read and join them, or raise with every problem in them all.

    They are for one of `games`: the first, unless their columns say otherwise. A table's own game is `expected`,
    and its rows pass through `reword`.
    """
    problems: list[Problem] = []
    opened = _each(sources, lambda source: _open(source, games, expected), problems)
    candidates = [*games, *(game for each in opened for game in each.games)]
    game = next((game for game in candidates if all(any(game is g for g in each.games) for each in opened)), None)
    if game is None:
        which = listed(f"{each.name} is for {each.games[0].title}" for each in opened)
        raise FileError(*problems, Problem(f"These are for different games: {which}. Read them apart"))
    encounters = _each(opened, lambda each: _check(each, game, reword if game is games[0] else None), problems)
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


def _open(source: Source, games: Sequence[Game[Any]], expected: bool) -> _Opened:
    if isinstance(source, Encounter):
        return _Opened(source.title or "an encounter", [source.game], source)
    if isinstance(source, Upload):
        return _open_upload(source, games, expected)
    if isinstance(source, str | os.PathLike):
        return _open_path(as_path(source), games, expected)
    if isinstance(source, list | tuple) and all(isinstance(each, Mapping) for each in source):
        grid = find_grid("List", record_lines(source), games)
        return _Opened("the list", games_of(grid, games, expected), grid)
    frame: Any = source
    if not hasattr(frame, "itertuples"):
        fix = "Give paths, DataFrames, lists of dictionaries or Encounters"
        raise FileError(Problem(f"That {type(source).__name__} cannot be read. {fix}"))
    grid = find_grid("DataFrame", frame_lines(frame), games)
    return _Opened("the DataFrame", games_of(grid, games, expected), grid, frame.attrs.get("gmkit", {}))


def _open_path(path: Path, games: Sequence[Game[Any]], expected: bool) -> _Opened:
    data = read_file(path)
    opened = _open_upload(Upload(path.name, data), games, expected)
    read_from, notes = {str(path.resolve()): digest(data)}, b""
    if opened.about.get("is_scene"):
        about = {**opened.about, "read_from": read_from, "scene_path": str(path.absolute())}
        if cast := cast_beside(path):
            opened = _open_path(cast, games, expected)
            about = {**opened.about, **about, "read_from": opened.about["read_from"] | read_from}
        return replace(opened, about=about)
    scene_path = path
    if (notes_path := path.with_suffix(".md")) != path and is_file(notes_path):
        scene_path = notes_path
        notes = read_file(notes_path)
        read_from[str(notes_path.resolve())] = digest(notes)
    text, assumed = decoded(notes_path.name, notes)
    about = {**opened.about, "notes": tidy(text), "read_from": read_from, "scene_path": str(scene_path.absolute())}
    return replace(opened, about=about, warnings=(*opened.warnings, *assumed))


def _open_upload(upload: Upload, games: Sequence[Game[Any]], expected: bool) -> _Opened:
    """What a file is goes by what is in it, whatever its name ends in."""
    name, data = upload.name, within_limit(upload.name, bytes(upload.data))
    text, assumed = ("", ()) if is_workbook(data) else decoded(name, data)
    stem = "" if name == PASTED else Path(name).stem
    about: dict[str, Any] = {"title": stem and title_of(name), "origin": stem}
    content: Grid | Encounter
    if is_markdown(name) and not is_workbook(data) and not only_rows(text, games):
        check_length(name, text)
        content = cast_within(name, text, games)
        about |= {"notes": tidy(text), "scene_path": Path(name).name, "is_scene": True}
        if not content.lines:
            return _Opened(name, games, content, about, assumed)
    else:
        content = workbook_grid(name, data, games) if is_workbook(data) else _content(name, text, games)
    its_games = games_of(content, games, expected) if isinstance(content, Grid) else [content.game]
    return _Opened(name, its_games, content, about, assumed)


def _content(name: str, text: str, games: Sequence[Game[Any]]) -> Grid | Encounter:
    text = unfenced(text)
    return read_json(name, text, games) if is_json(name, text) else delimited_grid(name, text, games)


def _check(opened: _Opened, game: Sheets, reword: Callable[[Cells], Cells] | None) -> Encounter:
    content, about = opened.content, opened.about
    if isinstance(content, Grid):
        encounter = _check_grid(replace(content, warnings=(*opened.warnings, *content.warnings)), game, reword)
    elif opened.warnings:
        encounter = replace(content, warnings=[*map(str, opened.warnings), *content.warnings])
    else:
        encounter = content
    if not about:
        return encounter
    return replace(
        encounter,
        rows=tuple(replace(row, origin=about.get("origin") or row.origin) for row in encounter.rows),
        title=about.get("title", ""),
        notes=about.get("notes") or "",
        read_from=dict(about.get("read_from", {})),
        scene_path=about.get("scene_path", ""),
        is_scene=about.get("is_scene", False),
        effects=Lines(
            tuple(
                NamedLine.read(name, text, game.effects, note)
                for name, text, note in about.get("effects", ())
                if game.effects
            )
        ),
    )


def _check_grid(grid: Grid, game: Sheets, reword: Callable[[Cells], Cells] | None) -> Encounter:
    layout = lay_out(grid, game.rows)
    rows = ((number, reword(cells) if reword else cells) for number, cells in layout.rows())
    try:
        encounter = check_rows(game, rows, grid.source)
    except FileError as error:
        layout.problems += error.problems
    if layout.problems:
        raise FileError(*sorted([*layout.warnings, *layout.problems], key=lambda each: each.row or 0))
    warnings = [*map(str, layout.warnings), *encounter.warnings]
    return replace(encounter, warnings=warnings, columns=tuple(dict.fromkeys(layout.names.values())))
