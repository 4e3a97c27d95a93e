"""JSON: what a game's own tools save, and the rows that `gmkit check --json` prints."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, groupby
from typing import Any

from gmkit.core import limits
from gmkit.core.errors import CellError, FileError, Problem
from gmkit.core.game import Game, Library
from gmkit.core.roster.columns import cell_text
from gmkit.core.text.words import listed
from gmkit.files.encounter import Encounter, Row, combine, from_values
from gmkit.files.formats.grids import Grid, find_grid, header_score, too_many_rows

_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[{\]])')


def is_json(name: str, text: str) -> bool:
    return bool(_START.match(text)) or (
        name.lower().endswith(".json") and text.lstrip().startswith(("{", "[", "/", "#"))
    )


def read_json(source: str, text: str, games: Sequence[Game[Any]]) -> Encounter | Grid:
    """An encounter if a game knows the entries as its own tools' work; otherwise a grid of them."""
    data = _parse(source, text)
    for game in games:
        try:
            library = game.importer.library(data) if game.importer and isinstance(data, dict) else None
        except CellError as error:
            raise FileError(*(replace(each, source=source) for each in error.problems)) from error
        if library:
            return _from_library(source, library, game)
    entries = _entries(source, data)
    for game in games:
        if game.importer and any(map(game.importer.knows, entries)):
            return _imported(source, entries, game)
    header = list(dict.fromkeys(key for entry in entries for key in entry))
    if (header_score(header, games) < 2 and header != ["name"]) or not all(map(_is_flat, entries)):
        raise FileError(Problem("is JSON, but holds no character, creature or rows that gmkit knows", source=source))
    rows = ((number, [cell_text(entry.get(key)) for key in header]) for number, entry in enumerate(entries, 1))
    return find_grid(source, chain([(0, header)], rows), games)


def _parse(source: str, text: str) -> object:
    def once_each(pairs: list[tuple[str, object]]) -> dict[str, object]:
        found = dict(pairs)
        if len(found) < len(pairs) and (twice := next((key for key, it in pairs if found[key] != it), None)):
            raise FileError(Problem(f"“{twice}” is given twice, with different values. Keep one", source=source))
        return found

    too_deep = FileError(Problem("is nested too deep to be a character or a bestiary", source=source))
    if "[" * 100 in text[:10_000]:
        raise too_deep
    if text.count("{") + text.count("[") > limits.JSON_PARTS:
        cause = f"is over the limit of {limits.JSON_PARTS:,} lists and objects, nested or side by side"
        raise FileError(Problem(cause, source=source))
    try:
        return json.loads(text, strict=False, object_pairs_hook=once_each)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        cause = f"is not valid JSON ({error.msg.removesuffix(' at')}). Export it again"
        raise FileError(Problem(cause, f"column {error.colno}", f"{source}, line {error.lineno}")) from error
    except ValueError as error:
        raise FileError(Problem("holds a number that is too long to read", source=source)) from error


def _entries(source: str, data: object) -> list[dict[str, Any]]:
    """One object, a list of them, or the one such list in an object that has no name of its own."""
    if isinstance(data, dict) and not {"name", "Name", "attributes", "stats"} & data.keys():
        lists = [each for each in data.values() if isinstance(each, list) and each and isinstance(each[0], dict)]
        data = lists[0] if len(lists) == 1 else data
    entries: list[Any] = data if isinstance(data, list) else [data]
    if len(entries) > limits.FILE_ROWS:
        raise too_many_rows(source)
    wrong = [number for number, entry in enumerate(entries, 1) if not isinstance(entry, dict)]
    if wrong:
        raise FileError(*(Problem("is not a JSON object", source=f"{source}, entry {number}") for number in wrong))
    return entries


def _is_flat(entry: Mapping[str, object]) -> bool:
    """Whether each value could be a cell: a word, a number, or a list or mapping of those."""
    lists = (it.values() if isinstance(it, dict) else it for it in entry.values() if isinstance(it, dict | list))
    return not any(isinstance(item, dict | list) for items in lists for item in items)


def _from_library(source: str, library: Library, game: Game[Any]) -> Encounter:
    """A list to pick from, with its saved encounters. One of those that cannot be read whole is left out."""
    if len(library.entries) + sum(len(members) for _, members in library.encounters) > limits.FILE_ROWS:
        raise too_many_rows(source)
    listing = _imported(source, library.entries, game, to_pick_from=True)
    saved, warnings = [], list(listing.warnings)
    for name, members in library.encounters:
        try:
            fight = _imported(f"{source}, {name}", members, game)
        except FileError as error:
            warnings += [f"{problem}. That encounter was left out" for problem in error.problems]
        else:
            rows = tuple(replace(row, origin=name) for row in _counted(fight.rows))
            saved.append(replace(fight, rows=rows, title=name, bestiary=False, columns=()))
    if saved:
        names = listed(each.title for each in saved)
        warnings.append(f"{source}: a saved encounter is loaded only when you pick it. It has {names}")
    return replace(listing, warnings=warnings, bestiary=True, saved=tuple(saved))


def _counted(rows: Sequence[Row]) -> Iterator[Row]:
    """Neighbours that are alike, as one row with a count."""
    for cells, run in groupby(rows, lambda row: row.cells):
        alike = list(run)
        for start in range(0, len(alike), limits.COUNT):
            count = len(alike[start : start + limits.COUNT])
            yield replace(alike[0], cells=cells | {"count": str(count)}, count=count) if count > 1 else alike[0]


def _imported(
    source: str, entries: Sequence[Mapping[str, Any]], game: Game[Any], to_pick_from: bool = False
) -> Encounter:
    """One wrong entry spoils a fight. In a long list to pick from it is left out, with a warning."""
    assert game.importer
    read, problems = [], []
    for number, entry in enumerate(entries, 1):
        name = entry.get("name") if isinstance(entry.get("name"), str) else ""
        place = source if len(entries) == 1 else f"{source}, entry {number} ({str(name or 'no name')[:60]})"
        try:
            values, left_out = game.importer.row(entry)
            one = from_values(game, [values])
        except (CellError, FileError) as error:
            problems += [replace(each, source=place) for each in error.problems]
        else:
            read.append(replace(one, warnings=[f"{place}, {warning}" for warning in (*left_out, *one.warnings)]))
    if problems and not (to_pick_from or (read and len(entries) > limits.UNPICKED)):
        raise FileError(*problems)
    whole = combine(read) if read else Encounter(game)
    return replace(
        whole,
        warnings=[*(f"{problem}. It was left out" for problem in problems), *whole.warnings],
        bestiary=len(entries) > 1 and not any(row.member.is_pc for row in whole.rows),
    )
