"""A campaign's `effects.csv`, which is read like any encounter file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from gmkit.core.errors import FileError, Problem, did_you_mean
from gmkit.core.game import DEFAULT_GAME, Game
from gmkit.core.text.words import fold
from gmkit.effects.lines import Lines, NamedLine
from gmkit.effects.parser import Language
from gmkit.files.formats.delimited import delimited_grid
from gmkit.files.opening import decoded, read_file, unfenced
from gmkit.files.writing import grid_bytes, keep_copy, write_file

COLUMNS = ("name", "effect", "note", "game")
_CUT_SHORT = re.compile(r"(?:(?:by level|edges) \d+\t\d|\S\tat most\b)", re.I)
"""An effect, a tab and the next cell, where a comma outside quotation marks has parted them."""


@dataclass(frozen=True)
class EffectsFile:
    """Every row of every game as it was written, by its number, so that a change to one leaves the rest."""

    path: Path
    headers: tuple[str, ...] = COLUMNS
    rows: tuple[tuple[int, tuple[str, ...]], ...] = ()
    warnings: tuple[Problem, ...] = ()
    titled: bool = False
    """Whether there were rows above the header, which a write drops."""

    @classmethod
    def read(cls, path: Path, games: Sequence[Game[Any]]) -> "EffectsFile":
        text, assumed = decoded(path.name, read_file(path)) if path.exists() else ("", ())
        if not text.strip():
            return cls(path)
        grid = delimited_grid(path.name, unfenced(text), games)
        number, written = grid.header
        known = {spelling: name for name in COLUMNS for spelling in (name, f"{name}s")}
        headers = [known.get(fold(each), each) for each in written]
        if "effect" not in headers or "name" not in headers:
            close = [each for each in written if did_you_mean(each, ["effect"])]
            fix = f"Rename “{close[0]}”" if close else f"Its header should be {','.join(COLUMNS)}"
            raise FileError(Problem(f"needs a name and an effect column. {fix}", source=path.name, row=number))
        if twice := [name for name in COLUMNS if headers.count(name) > 1]:
            raise FileError(Problem("is the header of two columns", twice[0], path.name, number))
        rows = tuple((at, tuple(cells)) for at, cells in grid.lines if any(cells))
        return cls(path, tuple(headers), rows, (*assumed, *grid.warnings), titled=number > 1)

    def lines(self, game: Game[Any], language: Language, games: Sequence[Game[Any]]) -> tuple[Lines, list[Problem]]:
        """This game's lines, and all that is wrong with them. No row stops another from being read."""
        lines: dict[str, NamedLine] = {}
        problems = list(self.warnings)
        for number, cells in self.rows:
            row = dict(zip(self.headers, cells, strict=False))
            for cause in self._add(lines, row, cells, game, language, games):
                problems.append(Problem(cause, row.get("name", ""), self.path.name, number))
        return Lines(tuple(lines.values())), problems

    def _add(
        self,
        lines: dict[str, NamedLine],
        row: dict[str, str],
        cells: Sequence[str],
        game: Game[Any],
        language: Language,
        games: Sequence[Game[Any]],
    ) -> Iterator[str]:
        name, text, note, its_game = (row.get(column, "") for column in COLUMNS)
        after_effect = "".join(cells[self.headers.index("effect") + 1 :][:1])
        cut = any(cells[len(self.headers) :]) or bool(_CUT_SHORT.search(f"{text}\t{after_effect}"))
        if not cut and not any(_is_for(its_game, each) for each in games):
            yield f"“{its_game}” is not a game, so it is left out.{did_you_mean(its_game, (g.title for g in games))}"
        if not (_is_for(its_game, game) or (cut and not any(_is_for(its_game, each) for each in games))):
            return
        if not name:
            yield "has no name, so it is left out"
            return
        line = NamedLine.read(name, text, language, note)
        if cut:
            fix = "A comma seems to have cut it short. Put quotation marks round any cell with a comma in it."
            line = NamedLine(name, text, ",".join(cells[1:]).strip(","), problem=fix)
        if fold(name) in lines:
            yield "is in the file twice. This row is the one that holds"
        if line.problem:
            yield f"{line.problem} It is kept as a note"
        lines[fold(name)] = line

    def with_line(self, game: Game[Any], name: str, effect: str, note: str) -> "EffectsFile":
        """The file with this line in place of any of that name."""
        spare = max((len(cells) for _, cells in self.rows), default=0) - len(self.headers)
        headers = (*self.headers, *[""] * spare, *(each for each in COLUMNS if each not in self.headers))
        rows = [(number, (*cells, *[""] * (len(headers) - len(cells)))) for number, cells in self.rows]
        named, of_game = headers.index("name"), headers.index("game")
        same = [row for row in rows if fold(row[1][named]) == fold(name) and _is_for(row[1][of_game], game)]
        new = {"name": name, "effect": effect, "note": note, "game": "" if game.id == DEFAULT_GAME else game.id}
        old = same[-1][1] if same else [""] * len(headers)
        changed = (0, tuple(new.get(header, cell if header else "") for header, cell in zip(headers, old, strict=True)))
        kept = (
            [changed if row is same[-1] else row for row in rows if row not in same[:-1]] if same else [*rows, changed]
        )
        return replace(self, headers=headers, rows=tuple(kept))

    def write(self) -> None:
        data = grid_bytes([self.headers, *(cells for _, cells in self.rows)])
        if self.titled:
            keep_copy(self.path, data, {})
        write_file(self.path, data)


def _is_for(written: str, game: Game[Any]) -> bool:
    return fold(written or DEFAULT_GAME) in (fold(game.id), fold(game.title))
