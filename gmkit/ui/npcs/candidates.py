"""The NPC tab's cards, and the file by which they outlast a reload."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Self

from pydantic import Field, ValidationError

from gmkit.core.dice import Roller
from gmkit.core.errors import CellError, FileError, GmkitError
from gmkit.core.game import Game
from gmkit.core.model import Frozen
from gmkit.core.npcs.asking import Request
from gmkit.core.npcs.kinds import NpcKind, Wish
from gmkit.core.npcs.lists import OwnLists
from gmkit.core.roster.state import Cells
from gmkit.files.encounter import Encounter, Row, from_values
from gmkit.files.npcs import reroll
from gmkit.files.writing import write_file
from gmkit.table.table import Table

_EARLIER = 12


def _ticket() -> str:
    return Roller().ticket()


class Candidate(Frozen):
    """An NPC that the GM can still change freely, since they are not yet part of the game."""

    key: str = Field(default_factory=_ticket)
    cells: Cells
    origin: str = Field(default_factory=_ticket)
    """Marks their copies on the table."""
    kind: str = ""
    options: dict[str, str] = {}
    """What a reroll asks for."""
    wish: Wish = Wish()
    locks: frozenset[str] = frozenset()
    shelved: Cells | None = None
    """Their row on the shelf, which keeping them again replaces."""

    @classmethod
    def ready_made(cls, game: Game[Any], row: Row, kept: bool = False) -> Self:
        """Someone from the shelf or the table, with every part locked."""
        candidate = cls(cells=row.cells, origin=row.origin, shelved=row.cells if kept else None)
        if kind := game.npcs.kind_of(row.cells):
            return candidate.but(kind=kind.name, options=kind.recorded(row.cells), locks=set(kind.parts))
        return candidate

    @classmethod
    def made(cls, game: Game[Any], cells: Cells, request: Request) -> Self:
        """One of a group has what they share locked, and its name too if it is no person's."""
        kind = game.npcs.kind_for({}, request.kind)
        shared = {"Look", "Want", *(() if kind.gear else ("Name", "Body"))} if "breaks" in cells else set()
        options, locks = kind.settle(request.options), shared & kind.parts.keys()
        return cls(cells=cells, kind=kind.name, options=options, wish=request.wish, locks=frozenset(locks))

    def twin(self) -> Self:
        return self.but(key=_ticket())

    def kind_in(self, game: Game[Any]) -> NpcKind | None:
        known = any(kind.name == self.kind for kind in game.npcs.kinds)
        return game.npcs.kind_wished(self.kind, self.wish) if known else None

    def encounter(self, game: Game[Any]) -> Encounter:
        try:
            checked = from_values(game, [self.cells])
        except FileError as error:
            raise CellError(*error.problems) from error
        return replace(checked, rows=(replace(checked.rows[0], origin=self.origin),))

    def edited(self, game: Game[Any], changes: Cells) -> Self:
        """With these cells changed, and their parts locked so that a reroll does not lose the edit."""
        kind = self.kind_in(game)
        touched = {part for part, columns in kind.parts.items() if changes.keys() & set(columns)} if kind else set()
        cells = self.but(cells=self.cells | changes).encounter(game).rows[0].cells
        return self.but(cells=cells, locks=self.locks | touched)

    def rerolled(self, game: Game[Any], changes: dict[str, str], lists: OwnLists) -> Self:
        """With what is not locked rolled again. A changed option unlocks the part that records it."""
        wish = self.wish.but(subject="") if changes.keys() & {"role", "size", "form"} else self.wish
        kind = game.npcs.kind_wished(self.kind, wish)
        columns = {option.recorded_in for option in kind.options if option.name in changes}
        locks = {part for part in self.locks if not columns & set(kind.parts.get(part, ()))}
        options = kind.settle(self.options | changes)
        cells = reroll(game, kind, options, self.cells, locks, Roller(), wish, lists)
        candidate = self.but(cells=cells, options=options, wish=wish, locks=locks).edited(game, {})
        return candidate if cells["name"] == self.cells["name"] else candidate.but(origin=_ticket(), shelved=None)


class Candidates(Frozen):
    """Those in sight, and those last put away, the latest first."""

    shown: tuple[Candidate, ...] = ()
    earlier: tuple[Candidate, ...] = ()
    seed: int | None = None
    title: str = ""
    notes: str = ""
    """Those of the group in sight."""
    cost: str = ""
    remarks: tuple[str, ...] = ()

    def showing(self, candidates: list[Candidate], seed: int | None = None) -> Self:
        """With these in sight. Whoever they replace can be brought back."""
        return type(self)(shown=tuple(candidates), earlier=tuple(self.earlier_with(self.shown, candidates)), seed=seed)

    def earlier_with(self, more: Sequence[Candidate], but: Sequence[Candidate] = ()) -> list[Candidate]:
        """The list of those put away with `more` at its head, less those that the shelf has anyway."""
        unwanted = [candidate.cells for candidate in but]
        return [each for each in (*more, *self.earlier) if each.cells not in (*unwanted, each.shelved)][:_EARLIER]

    def save(self, table: Table[Any]) -> None:
        """A campaign that cannot be written to still makes NPCs: only Send and Keep need it."""
        if not table.read_only:
            with suppress(FileError):
                write_file(table.folder / _file_name(table), self.model_dump_json(exclude_none=True).encode())

    @classmethod
    def load(cls, table: Table[Any]) -> Self:
        """As last saved. The file is only a convenience, so one that cannot be used gives no cards."""
        with suppress(OSError, ValidationError, GmkitError):
            saved = cls.model_validate_json((table.folder / _file_name(table)).read_bytes())
            from_values(table.game, (candidate.cells for candidate in (*saved.shown, *saved.earlier)))
            return saved
        return cls()


def _file_name(table: Table[Any]) -> str:
    return f".npc-tab-{table.game.id}.json"
