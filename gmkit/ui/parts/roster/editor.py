"""A form with every column of a combatant's row, to edit someone or to add someone new."""

from collections.abc import Callable, Iterable
from typing import Any

from gmkit.core.roster.columns import Column, cell_text
from gmkit.core.roster.row_format import ROW_ONLY
from gmkit.core.roster.state import Cells
from gmkit.core.text.words import match
from gmkit.files.encounter import Encounter, from_values
from gmkit.table.table import Table
from gmkit.ui.part import Part, Window, intent


def form_of(table: Table[Any], member: Any, cells: Cells, is_row: bool, more: Iterable[str] = ()) -> dict[str, Any]:
    """What the template draws. A row has a count; `more` are columns to offer that the game does not know."""
    rows = table.game.rows
    unknown = dict.fromkeys([*more, *(member.extra if member else ())])
    unknown |= dict.fromkeys(name for name in rows.kept if not match(name, unknown))
    sections: dict[str, list[Column]] = {}
    for column in (*rows.columns, *(Column(name, section="Notes") for name in unknown if name not in rows.by_name)):
        if column.section and (is_row or column.name not in ROW_ONLY):
            sections.setdefault(column.section, []).append(column)
    sections["Notes"] = sections.pop("Notes")
    worked_out = rows.stats(member, table.rules) if member else {"count": 1}
    return {
        "member": member,
        "sections": sections,
        "cells": cells,
        "worked_out": {name: cell_text(value) for name, value in worked_out.items()},
    }


class Editor(Part):
    """It covers the nearest positioned element while it is open."""

    template = "editor.html"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.who: str | None = None
        self.new: dict[str, str] | None = None
        self.on_add: Callable[[Encounter], object] = lambda someone: self.table.load(someone, again=True)

    def edit(self, who: str) -> None:
        self.who, self.new = who, None

    def add(self, hidden: bool = False) -> None:
        self.who, self.new = None, {"side": "foe", "hidden": "yes" if hidden else ""}

    def context(self, state: Any) -> dict[str, Any] | None:
        rows, member = self.table.game.rows, state.get(self.who)
        if member is None and self.new is None:
            self.who = None
            return None
        return form_of(self.table, member, rows.cells(member) if member else self.new or {}, is_row=not member)

    @intent
    def save(self, fields: dict[str, str | bool]) -> None:
        if self.who:
            self.act(self.table.game.edit, self.who, **fields)
        elif self.new is not None:
            row = self.table.in_file_words({name: cell_text(value) for name, value in (self.new | fields).items()})
            self.on_add(from_values(self.table.game, [row]))
        self.close()

    @intent
    def close(self) -> None:
        self.who, self.new = None, None
