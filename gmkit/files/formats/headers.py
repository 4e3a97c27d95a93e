"""What a grid's header says: which game it is for, and which column each cell is in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from gmkit.core.errors import FileError, Problem, RuleError
from gmkit.core.roster.columns import Column, flag_column, means_pc
from gmkit.core.roster.row_format import RowFormat
from gmkit.core.roster.state import Cells
from gmkit.core.sheets import Sheets
from gmkit.core.text.words import fold, listed
from gmkit.files.formats.grids import Grid

_OTHER_WORDS = {
    **dict.fromkeys(("qty", "quantity", "number", "num", "#", "howmany"), "count"),
    **dict.fromkeys(("weapon", "weapons", "damage", "dmg"), "attacks"),
    **dict.fromkeys(("atk", "tohit"), "attack"),
    **dict.fromkeys(("hitpoints", "maxhp"), "health_levels"),
    **dict.fromkeys(("secret", "hide", "invisible", "concealed", "unseen", "gmonly", "private"), "hidden"),
    **dict.fromkeys(("visible", "shown", "show", "revealed", "public"), "hidden"),
    **dict.fromkeys(("aka", "knownas", "publicname", "displayname", "fakename", "disguise"), "alias"),
    "team": "side",
}
"""What people call a column instead. Each could be a column of the GM's own, so it gets a warning and is not read."""
_HIDING = ("secret", "hide")
"""Read as `hidden` if they hold only yes and no, since a warning comes too late for a secret."""
_HIDDEN = flag_column("hidden")
_OF_PLAY = ("conditions", "condition", "initiativetotal")
"""What `stats()` writes of a fight in progress, and a file does not set."""
EVERYDAY = ("size", "weapon", "weapons", "shield", "status", "condition", "conditions", "wounds", "dead")
"""Columns of one game that a GM might write for any."""


def games_of(grid: Grid, games: Sequence[Sheets], expected: bool = False) -> list[Sheets]:
    """The game that its `game` column names, or else those that can read most of its columns.

    If the first game is `expected`, everyday columns alone do not speak for another.
    """
    header = grid.header[1]
    places = [place for place, cell in enumerate(header) if fold(cell) == "game"]
    known = {fold(word): game for game in games for word in (game.id, game.title)}
    named: list[Sheets] = []
    problems = []
    for number, cells in grid.lines:
        for word in (cells[place] for place in places if place < len(cells) and fold(cells[place]) not in ("", "game")):
            game = known.get(fold(word))
            if game is None:
                fix = f"Use {listed((each.id for each in games), 'or')}"
                problems.append(Problem(f"“{word}” is not a game to read here. {fix}", "game", grid.source, number))
            elif named and game is not named[0]:
                fix = f"an earlier row is for {named[0].title}. Keep one game to a file"
                problems.append(Problem(f"“{word}”, but {fix}", "game", grid.source, number))
            else:
                named = [game]
    if problems:
        raise FileError(*problems)
    telling = [at for at, cell in enumerate(header) if fold(cell) != "effects"]  # Any game's file may have its own.
    known_at = [[at for at in telling if game.rows.column(header[at])] for game in games]
    for game, places in zip(games, known_at, strict=True):
        doubtful = (at for at in places if fold(header[at]) in EVERYDAY and not games[0].rows.column(header[at]))
        places[:] = set(places) - {at for at in doubtful if expected or not _can_read(grid, at, game.rows)}
    most = max(map(len, known_at))
    return named or [game for game, places in zip(games, known_at, strict=True) if len(places) == most]


def _filled(grid: Grid, place: int) -> Iterator[str]:
    """A column's cells, less any repeat of its header."""
    texts = (cells[place] for _, cells in grid.lines if place < len(cells))
    return (text for text in texts if text and text != grid.header[1][place])


def _can_read(grid: Grid, place: int, rows: RowFormat[Any]) -> bool:
    column, texts = rows.spellings[fold(grid.header[1][place])], set(_filled(grid, place))
    return not texts or any(_reads(column, text) for text in texts)


def _reads(column: Column, text: str) -> bool:
    try:
        column.value(text)
    except RuleError:
        return False
    return True


@dataclass
class Layout:
    """The column at each place in a grid, under gmkit's own name for it if it has one."""

    grid: Grid
    names: dict[int, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    hiding: str = ""
    """A column of the GM's own that says who is hidden."""

    def rows(self) -> Iterator[tuple[int, Cells]]:
        """Each row's filled cells. A header that is repeated, as when two files are joined, is skipped."""
        header = self.grid.header[1]
        for number, cells in self.grid.lines:
            if spilled := [cell for cell in cells[len(header) :] if cell]:
                fix = "Give that column a header, or put quotation marks round a cell with a comma or semicolon in it"
                cause = f"“{spilled[0][:60]}” is past the last column. {fix}"
                self.problems.append(Problem(cause, source=self.grid.source, row=number))
            if cells != header or len(self.names) == 1:
                filled = enumerate(cells[: len(header)])
                row = {self.names[place]: cell for place, cell in filled if cell}
                hides = self.hiding in row and _HIDDEN.value(row[self.hiding]) and not means_pc(row.get("side", ""))
                yield number, row | {"hidden": "yes"} if hides else row


def lay_out(grid: Grid, rows: RowFormat[Any]) -> Layout:
    layout, (number, header) = Layout(grid, warnings=list(grid.warnings)), grid.header
    used = {place for _, cells in grid.lines for place, cell in enumerate(cells) if cell}
    taken: dict[str, int] = {}
    for place, cell in enumerate(header):
        column = rows.column(cell)
        name = column.name if column else cell or f"column {_letter(place)}"
        if place not in used and (not cell or name in taken):
            continue
        if not cell:
            layout.warnings.append(Problem("has no header. It was kept under that name", name, grid.source, number))
        elif not column and _hides(grid, place) and not layout.hiding:
            layout.hiding = name
            advice = "was read as hidden: a yes in it hides anyone but a PC. Head it hidden, or add a hidden column"
            layout.warnings.append(Problem(advice, cell, grid.source, number))
        elif not column and (advice := _advice(cell, header, rows, place in used)):
            layout.warnings.append(Problem(advice, cell, grid.source, number))
        if taken.get(name) in used:
            both = f"columns {_letter(taken[name])} (“{header[taken[name]]}”) and {_letter(place)} (“{cell}”)"
            if column:
                layout.problems.append(Problem(f"{both} are the same. Keep one", name, grid.source, number))
            else:
                name = f"{name} (column {_letter(place)})"
        layout.names[place], taken[name] = name, place
    return layout


def _hides(grid: Grid, place: int) -> bool:
    header = grid.header[1]
    if fold(header[place]) not in _HIDING or "hidden" in map(fold, header):
        return False
    texts = set(_filled(grid, place))
    return bool(texts) and all(_reads(_HIDDEN, text) for text in texts)


def _advice(cell: str, header: Sequence[str], rows: RowFormat[Any], filled: bool) -> str:
    """What to say of a header that gmkit does not know, if anything."""
    if fold(cell) in _OF_PLAY:
        return "was only kept as text, and has no effect. Set it on the table, after loading" if filled else ""
    if advice := _half_a_track(cell, header, rows):
        return advice
    if fold(cell) in _OTHER_WORDS:
        meant = _other_word(cell, header, rows)
    else:
        meant = _meant(cell, rows) or _other_word(cell, header, rows)
    effect = " and hides nobody" if meant == "hidden" else ""
    return f"is not a column that gmkit knows, so it was only kept{effect}. Did you mean {meant}?" if meant else ""


def _half_a_track(cell: str, header: Sequence[str], rows: RowFormat[Any]) -> str:
    """Of `Max HP` or `Current HP`: which columns hold a track's size, and where it stands."""
    word = re.sub(r"\W", "", fold(cell[:40]))
    parts = re.fullmatch(r"(max(?:imum)?|total|cur(?:rent|r)?|)(.+?)(max(?:imum)?|total|current|now|left|)", word)
    track = parts and (parts[1] or parts[3]) and rows.spellings.get(parts[2])
    if not (parts and track) or (now := f"{track.name.removesuffix('_levels')}_now") not in rows.by_name:
        return ""
    size = f"{track.name}_levels" if f"{track.name}_levels" in rows.by_name else track.name
    if not (parts[1] or parts[3]).startswith(("max", "total")):
        return f"is not a column that gmkit knows, so it was only kept. Did you mean {now}?"
    if beside := next((each for each in header if rows.column(each) is track), None):
        return f"was only kept, and “{beside}” was read as {track.name}. Head this {size}, and “{beside}” {now}"
    return f"is not a column that gmkit knows, so it was only kept. Did you mean {size}?"


def _letter(place: int) -> str:
    """A, B, ... Z, AA."""
    return (_letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def _meant(header: str, rows: RowFormat[Any]) -> str | None:
    """The column that a header misspells, if any."""
    typed = fold(header[:40])
    slips = [word for word in rows.spellings if len(word) > 2 and _one_slip(typed, word)]
    close = get_close_matches(typed, slips, 1, 0) or get_close_matches(typed, rows.spellings, 1, 0.82)
    return rows.spellings[close[0]].name if close else None


def _other_word(cell: str, header: Sequence[str], rows: RowFormat[Any]) -> str | None:
    """The column that a header is short for or another word for, unless the file has that one too."""
    typed, present = fold(cell), {column.name for each in header if (column := rows.column(each))}
    longer = (name for name in rows.by_name if len(typed) > 2 and fold(name).startswith(typed))
    meant = _OTHER_WORDS.get(typed) or next(longer, None)
    return meant if meant in rows.by_name and meant not in present else None


def _one_slip(typed: str, word: str) -> bool:
    """A letter missing, added or wrong, or two swapped."""
    while typed and typed[0] == word[:1]:
        typed, word = typed[1:], word[1:]
    return word[1:] in (typed, typed[1:]) or word in (typed[1:], typed[:2][::-1] + typed[2:])
