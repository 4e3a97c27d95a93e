"""An encounter: rows as they were written, checked against one game."""

import hashlib
import logging
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from pydantic import ValidationError

from gmkit.core import limits
from gmkit.core.card import Cards
from gmkit.core.displayable import Displayable
from gmkit.core.errors import CellError, FileError, Problem, RuleError, did_you_mean, explain, printable
from gmkit.core.roster.cards import card_of
from gmkit.core.roster.columns import cell_text, shared_columns
from gmkit.core.roster.counts import UNROLLED, is_dice
from gmkit.core.roster.state import Cells, Labels
from gmkit.core.sheets import DEFAULT_GAME, Sheets
from gmkit.core.text.search import finds, plain
from gmkit.core.text.words import counted, fold, whole
from gmkit.effects.books import NO_BOOK, Book
from gmkit.effects.lessons import untaught, with_lessons
from gmkit.effects.lines import NO_LINES, Lines
from gmkit.effects.taught import teach
from gmkit.files.formats.frames import editable_frame, to_frame
from gmkit.files.formats.grids import tidy
from gmkit.files.formats.headers import EVERYDAY
from gmkit.files.opening import as_path, is_file
from gmkit.files.portraits import with_portrait
from gmkit.files.writing import check_unchanged, csv_bytes, digest, keep_copy, write_file

if TYPE_CHECKING:
    import pandas as pd

    from gmkit.core.game import Game

_IN_SEVERAL_GAMES = {*(column.name for column in shared_columns()), "armor", "attacks", "effects", "stamina"} - {"game"}


@dataclass(frozen=True)
class Row:
    """One row: its filled cells as written, under gmkit's own headers, and the combatant that they describe."""

    cells: Cells
    member: Any
    count: int
    origin: str
    """Which file, or which set of rows, this is from: how a table knows that it has loaded it before."""

    @property
    def dice(self) -> str:
        """Its count as written, if that is dice such as `1d6`. Until a load rolls them, `count` is their mean."""
        return written if is_dice(written := self.cells.get("count", "")) else ""


@dataclass(frozen=True, eq=False, repr=False)
class Encounter(Displayable):
    """A party, a fight or a shelf of NPCs. Get one from `gmkit.read_encounter` or an NPC generator."""

    game: Sheets
    rows: tuple[Row, ...] = ()
    title: str = ""
    notes: str = ""
    warnings: list[str] = field(default_factory=list)
    columns: tuple[str, ...] = ()
    """The headers in the order written, with those of empty columns."""
    read_from: dict[str, str] = field(default_factory=dict)
    """The digest that each of its files had when it was read, by path."""
    bestiary: bool = False
    """Whether it is a list to `pick` from, and not one fight."""
    effects: Lines = NO_LINES
    """Those of the campaign that it was read through."""
    saved: tuple["Encounter", ...] = ()
    """The encounters that came with such a list, which `pick` gives by title."""
    scene_path: str = ""
    """The Markdown file that holds its notes, or without one its own file."""
    is_scene: bool = False
    """Whether it was read as a scene, whose notes take the place of those on the table."""
    folders: tuple[Path, ...] = ()
    """Where its portraits may be, apart from the folders of its own files."""
    book: Book = NO_BOOK
    """The books of the campaign that it was read through, for its cards."""
    known_as: dict[str, str] = field(default_factory=dict)
    """What that campaign stores for each path in `read_from`, so that a moved campaign still knows its files."""

    def __post_init__(self) -> None:
        if self.effects is not NO_LINES:
            taught = ((row, teach(row.member, self.effects)) for row in self.rows)
            object.__setattr__(self, "rows", tuple(r if m is r.member else replace(r, member=m) for r, m in taught))

    @property
    def whole_game(self) -> "Game[Any]":
        """With its rules of play. Only `gmkit npc`, which prints it and ends, makes an encounter from sheets alone."""
        return cast("Game[Any]", self.game)

    @property
    def headers(self) -> list[str]:
        return list(dict.fromkeys([*self.columns, *(name for row in self.rows for name in row.cells)])) or ["name"]

    @property
    def portrait_folders(self) -> tuple[Path, ...]:
        return tuple(dict.fromkeys([*(Path(each).parent for each in self.read_from), *self.folders]))

    def combatants(self) -> list[Any]:
        """Everyone, with counts expanded and numbered."""
        return [row.member.but(name=name) for row, names in self._named() for name in names]

    def _named(self) -> list[tuple[Row, list[str]]]:
        """Each row that has anyone in it, and their names."""
        if len(self) > limits.EXPANDED:
            raise RuleError(f"The counts add up to {len(self):,}, over the limit of {limits.EXPANDED:,} to work out.")
        labels = Labels()
        return [(row, labels.give(row.member.name, row.count)) for row in self.rows if row.count]

    def replace(self, *, title: str | None = None, notes: str | None = None) -> "Encounter":
        """The same rows under another title, or with other notes."""
        if not all(each is None or isinstance(each, str) for each in (title, notes)):
            raise RuleError("Give the title and the notes as text.")
        return replace(
            self,
            title=self.title if title is None else tidy(title),
            notes=self.notes if notes is None else tidy(notes),
            warnings=list(self.warnings),
            read_from=dict(self.read_from),
        )

    def search(self, words: str) -> "Encounter":
        """The rows that hold each of these words, in any case and with or without accents."""
        return replace(
            self, rows=tuple(row for row in self.rows if finds(str(words), *row.cells.values())), warnings=[]
        )

    def pick(self, *names: str, count: int | None = None) -> "Encounter":
        """The rows with these names, or all with none, as a fight. `count` is how many of each.

        The title of a saved encounter, given alone, picks that encounter.
        """
        for each in self.saved if len(names) == 1 and count is None else ():
            if plain(each.title) == plain(str(names[0]).strip()):
                return replace(each, effects=self.effects, book=self.book)
        by_name = {plain(row.member.name): row for row in reversed(self.rows)}
        for name in names:
            if not isinstance(name, str):
                raise RuleError('Give each name as text, as in pick("Wolf", "Bear", count=2).')
            if plain(name.strip()) not in by_name:
                suggestion = did_you_mean(name, (row.member.name for row in self.rows))
                raise RuleError(f"Nobody in {self.title or 'it'} is called “{name}”.{suggestion}")
        more = {} if count is None else {"count": str(whole(count, "The count", 0, limits.COUNT))}
        rows = [by_name[plain(name.strip())] for name in names] or self.rows
        return replace(
            from_values(self.game, (row.cells | more for row in rows)),
            effects=self.effects,
            book=self.book,
            folders=self.portrait_folders,
        )

    def under(self, origin: str) -> "Encounter":
        """With every row marked as from this origin."""
        return replace(self, rows=tuple(replace(row, origin=origin) for row in self.rows))

    def _written(self) -> tuple[list[str], list[Cells]]:
        """Headers and cells, with a `game` column if the others would not tell it when read back."""
        headers, cells = self.headers, [row.cells for row in self.rows]
        own = [name for name in headers if name in self.game.rows.by_name and name not in _IN_SEVERAL_GAMES]
        foreign = [name for name in headers if fold(name) in EVERYDAY and not self.game.rows.column(name)]
        if "game" in own or len(own) + (self.game.id == DEFAULT_GAME) > len(foreign):
            return headers, cells
        return [*headers, "game"], [each | {"game": self.game.id} for each in cells]

    def frame(self) -> "pd.DataFrame":
        """The rows as written. Edit it and hand it back to `gmkit.read_encounter`."""
        headers, cells = self._written()
        frame = editable_frame(cells, self.game.rows, headers)
        origins = {row.origin for row in self.rows if not row.member.is_pc} or {row.origin for row in self.rows}
        origin = origins.pop() if len(origins) == 1 else ""
        about = {"title": self.title, "notes": self.notes, "origin": origin, "read_from": dict(self.read_from)}
        frame.attrs["gmkit"] = about | {"effects": [[each.name, each.text, each.note] for each in self.effects]}
        return frame

    def stat_rows(self, rules: Any = None) -> list[dict[str, object]]:
        """`stats()` as plain dictionaries."""
        return list(self.each_stat_row(rules))

    def each_stat_row(self, rules: Any = None) -> Iterator[dict[str, object]]:
        rules, named = self.game.house_rules.given(rules), self._named()
        worked_out = ((self.game.rows.stats(row.member, rules), names) for row, names in named)
        return (stats | {"name": name} for stats, names in worked_out for name in names)

    def stats(self, rules: Any = None) -> "pd.DataFrame":
        """A row for each combatant, with everything worked out."""
        rules, named = self.game.house_rules.given(rules), self._named()
        if (cells := len(self) * len({*self.headers, *self.game.rows.by_name})) > limits.EXPANDED_CELLS:
            raise RuleError(f"That makes {cells:,} cells, over the limit of {limits.EXPANDED_CELLS:,} to work out.")
        frame = to_frame((self.game.rows.stats(row.member, rules) for row, _ in named), self.game.rows)
        if len(self) > len(named):
            places = [place for place, (row, _) in enumerate(named) for _ in range(row.count)]
            frame = frame.take(places).reset_index(drop=True)
        if named:
            frame["name"] = [name for _, names in named for name in names]
        return frame

    def cards(self, party: "Encounter | None" = None, rules: Any = None) -> Cards:
        """A stat card for each row, which says how they measure up to `party`, or to this encounter's own PCs."""
        if not (party is None or (isinstance(party, Encounter) and party.game.id == self.game.id)):
            raise RuleError(f"Give the party as a {self.game.title} encounter, such as table.party() returns.")
        pcs = [row.member for row in (self if party is None else party).rows if row.member.is_pc and row.count]
        cards = ((card_of(self.game, row.member, rules, pcs, row.dice or row.count), row.member) for row in self.rows)
        taught = ((with_lessons(card, self.game, member, self.effects, self.book), member) for card, member in cards)
        return Cards(with_portrait(card, member, self.portrait_folders) for card, member in taught)

    def untaught(self) -> dict[str, list[str]]:
        """Each Gift in it that has no effect yet, with the names of those who hold it."""
        found = untaught(self.game, (row.member for row in self.rows), self.effects)
        return {name: [each.name for each in holders] for name, holders in found.items()}

    def csv(self) -> bytes:
        """The rows as the bytes of a CSV file."""
        return csv_bytes(*self._written(), self.game.rows)

    def write_csv(self, path: str | Path, *, overwrite: bool = False) -> Path:
        """Write the rows to a file, all at once or not at all, and any notes to a `.md` file beside it.

        A file that has changed since this encounter was read from it is replaced only with `overwrite`.
        Whatever is replaced that this encounter did not come from is kept as a copy, and a warning is logged.
        """
        for remark in self.write(as_path(path), overwrite):
            logging.getLogger("gmkit").warning(printable(remark))
        return as_path(path)

    def write(self, path: Path, overwrite: bool) -> list[str]:
        """`write_csv`, returning what the GM should be told."""
        if not path.name or path.suffix.lower() in (".md", ".json", ".xlsx", ".xls", ".ods", ".toml", ".sqlite"):
            raise FileError(Problem("is not the name of a CSV file. End it in .csv", source=str(path)))
        files, notes, remarks = {path: self.csv()}, path.with_suffix(".md"), []
        if self.notes or (is_file(notes) and str(notes.resolve()) in self.read_from):
            files[notes] = f"{self.notes}\n".encode() if self.notes else b""
        elif is_file(notes) and notes.stat().st_size:
            remarks.append(f"{notes.name} was left as it is, and will be read as the notes of {path.name}.")
        for each in () if overwrite else files:
            check_unchanged(each, self.read_from)
        copies = {each: keep_copy(each, data, self.read_from) for each, data in files.items()}
        for each, data in files.items():
            self.read_from[str(write_file(each, data).resolve())] = digest(data)
        kept = [f"The {each.name} that was there is kept as {copy.name}." for each, copy in copies.items() if copy]
        return kept + remarks

    def __add__(self, other: "Encounter") -> "Encounter":
        return combine([self, other]) if isinstance(other, Encounter) else NotImplemented

    def __len__(self) -> int:
        return sum(row.count for row in self.rows)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Encounter):
            return NotImplemented
        return self.game.id == other.game.id and self._content() == other._content()

    def _content(self) -> list[tuple[Any, int]]:
        return [(teach(row.member, NO_LINES), row.count) for row in self.rows]

    def __repr__(self) -> str:
        return f"<Encounter {self.title!r}: {counted(len(self), 'combatant')}, {self.game.title}>"


def check_rows(game: Sheets, numbered: Iterable[tuple[int | None, Cells]], source: str = "") -> Encounter:
    """An encounter from rows of cells and their numbers, or a FileError with every problem in them."""
    rows, problems, warnings = [], [], []
    for number, cells in numbered:
        try:
            member = game.rows.new(cells)
        except CellError as error:
            problems += [replace(each, source=source, row=number) for each in error.problems]
            continue
        except ValidationError as error:
            problems.append(Problem(explain(error), source=source, row=number))
            continue
        if number and member.name.casefold() in ("total", "totals", "sum", "average"):
            warnings.append(str(Problem(f"“{member.name}” was read as a combatant", "name", source, number)))
        count = game.rows.by_name["count"].value(cells.get("count", ""))
        rows.append(Row(_sharing(cells, member.extra), member, 1 if count is None else count, ""))
        if rows[-1].dice:
            warnings.append(str(Problem(f"{rows[-1].dice} {UNROLLED} {count}", "count", source, number)))
        warnings += [str(replace(each, source=source, row=number)) for each in game.rows.advice(member)]
    if problems:
        raise FileError(*problems)
    origin = _fingerprint(rows)
    return Encounter(game, tuple(replace(row, origin=origin) for row in rows), warnings=warnings)


def _sharing(cells: Cells, extra: Cells) -> Cells:
    """A very wide row shares its combatant's own columns. A second copy would not fit in 1 GB at a file's limits."""
    if len(extra) < 100 or not extra.items() <= cells.items():
        return cells
    return cast("Cells", ChainMap({name: text for name, text in cells.items() if name not in extra}, extra))


def from_values(game: Sheets, rows: Iterable[Mapping[str, object]], title: str = "") -> Encounter:
    """An encounter from dictionaries of column values, as a generator or a form makes them."""
    records = [{name: tidy(cell_text(value)) for name, value in row.items()} for row in rows]
    filled = ((None, {name: text for name, text in record.items() if text}) for record in records)
    columns = tuple(dict.fromkeys(name for record in records for name in record))
    return replace(check_rows(game, filled), title=title, columns=columns)


def combine(encounters: Sequence[Encounter]) -> Encounter:
    """One encounter of them all, titled after the last that has foes."""
    games = {each.game.title for each in encounters}
    if len(games) > 1:
        raise FileError(Problem(f"These are for different games: {' and '.join(sorted(games))}. Read them apart"))
    if len(encounters) == 1:
        return encounters[0]
    taught = [each.effects for each in encounters if each.effects is not NO_LINES]
    fights = [each for each in encounters if any(not row.member.in_party for row in each.rows)]
    leading = ([each for each in encounters if each.is_scene] or fights or encounters)[-1]
    return Encounter(
        encounters[0].game,
        tuple(row for each in encounters for row in each.rows),
        leading.title,
        "\n\n".join(each.notes for each in encounters if each.notes),
        [warning for each in encounters for warning in each.warnings],
        tuple(dict.fromkeys(name for each in encounters for name in each.headers)),
        {path: was for each in encounters for path, was in each.read_from.items()},
        any(each.bestiary for each in encounters),
        taught[0].under(line for each in taught[1:] for line in each) if taught else NO_LINES,
        tuple(saved for each in encounters for saved in each.saved),
        scene_path=leading.scene_path,
        is_scene=leading.is_scene,
        folders=tuple(folder for each in encounters for folder in each.folders),
        book=next((each.book for each in encounters if each.book), NO_BOOK),
    )


def _fingerprint(rows: Sequence[Row]) -> str:
    """The digest of the foes' cells as one list, which is never held whole."""
    hashed = hashlib.sha256(b"[")
    for place, row in enumerate(row for row in rows if not row.member.is_pc):
        hashed.update(f"{', ' if place else ''}{sorted(row.cells.items())!r}".encode())
    hashed.update(b"]")
    return hashed.hexdigest()[:12]
