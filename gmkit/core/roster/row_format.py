"""The two-way road between a row of cells and a combatant. Files, forms and `edit` all take it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic

from gmkit.core.errors import CellError, Problem, RuleError
from gmkit.core.roster.columns import Column, cell_text
from gmkit.core.roster.state import Cells, M, Member
from gmkit.core.text.words import fold

_SHARED = ("name", "side", "hidden", "alias", "arrives", "notes")
ROW_ONLY = ("count", "game")
"""Columns that describe a row and not a combatant."""


def _abridged(message: str) -> str:
    """A message quotes its cell, and a cell may be as long as a book."""
    return message if len(message) <= 1000 else f"{message[:700]} … {message[-200:]}"


@dataclass(frozen=True)
class RowFormat(Generic[M]):
    """A game's columns and its four functions over them. The shared columns are handled here."""

    member: type[M]
    columns: tuple[Column, ...]
    amend: Callable[[M, Mapping[str, Any]], M]
    """Apply values of the game's own columns, where None is a blank. May raise a CellError."""
    written: Callable[[M], Mapping[str, object]]
    """The game's own columns as an export gives them: None for whatever is worked out or fresh."""
    figured: Callable[[M, Any], Mapping[str, object]]
    """The game's own columns with everything worked out, under the given house rules."""
    advice: Callable[[M], Iterable[Problem]]
    """What is allowed but may be a slip."""
    kept: tuple[str, ...] = ()
    """Columns that stay in `extra` as they were written, but which the game reads, so anyone may be given them."""
    in_file_words: Callable[[Cells, Callable[[], Any]], Cells] = lambda cells, _: cells
    """A row with the words of the house rules, which it asks for only if it must, turned into a file's."""

    @cached_property
    def by_name(self) -> dict[str, Column]:
        return {column.name: column for column in self.columns}

    @cached_property
    def spellings(self) -> dict[str, Column]:
        return {fold(word): column for column in self.columns for word in (column.name, *column.aliases)}

    @cached_property
    def _nobody(self) -> M:
        return self.member(name="?")

    def column(self, header: str) -> Column | None:
        """The column that a header spells, if any."""
        return self.spellings.get(fold(header))

    def values(self, cells: Mapping[str, str]) -> dict[str, Any]:
        """The values of the known columns among these cells, or a CellError with every problem."""
        values, problems = {}, []
        for name, text in cells.items():
            if name in self.by_name:
                try:
                    values[name] = self.by_name[name].value(text) if text else None
                except RuleError as error:
                    problems.append(Problem(_abridged(str(error)), name))
        if "name" in values and values["name"] is None:
            problems.insert(0, Problem("is blank. Everyone needs a name", "name"))
        if problems:
            raise CellError(*problems)
        return values

    def new(self, cells: Mapping[str, str]) -> M:
        """A combatant from a row."""
        return self.amended(self._nobody, dict.fromkeys(self.by_name, "") | dict(cells))

    def amended(self, member: M, cells: Mapping[str, str]) -> M:
        """The combatant with these cells changed, and all else as it was."""
        try:
            return self._amended(member, cells)
        except CellError as error:
            raise CellError(*error.problems, *self._hidden_by(error, member, cells)) from None

    def _hidden_by(self, error: CellError, member: M, cells: Mapping[str, str]) -> Iterable[Problem]:
        """What else is wrong, if the wrong cells are ones that no figure depends on."""
        wrong = {problem.column for problem in error.problems}
        if all(name in self.by_name and self.by_name[name].kind in ("text", "list") for name in wrong):
            try:
                self._amended(member, {name: text for name, text in cells.items() if name not in wrong})
            except CellError as more:
                return [problem for problem in more.problems if problem.column not in wrong]
        return ()

    def _amended(self, member: M, cells: Mapping[str, str]) -> M:
        values = self.values(cells)
        defaults = Member.__pydantic_fields__
        shared = {name: values.pop(name) or defaults[name].default for name in _SHARED if name in values}
        if "name" in shared:
            shared["row"] = shared["name"]
        if "arrives" in shared:
            shared["waiting"] = (shared["arrives"] or 1) > 1
        extra = member.extra | {name: text.strip() for name, text in cells.items() if name not in self.by_name}
        member = member.but(**shared, extra={name: text for name, text in extra.items() if text})
        return self.amend(member, {name: value for name, value in values.items() if name not in ROW_ONLY})

    def cells(self, member: M) -> Cells:
        """The combatant as a row that reads back the same, without its blank cells."""
        shared = {name: getattr(member, name) or None for name in _SHARED}
        values = shared | dict(self.written(member)) | member.extra
        return {name: text for name, value in values.items() if (text := cell_text(value))}

    def stats(self, member: M, rules: Any) -> dict[str, object]:
        """The combatant with everything worked out, in the order of the columns."""
        values = {name: getattr(member, name) for name in _SHARED} | {"count": 1} | dict(self.figured(member, rules))
        return {name: values.pop(name) for name in self.by_name if name in values} | values | member.extra
