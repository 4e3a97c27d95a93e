"""A form with every column of a combatant's row, to edit someone or to add someone new."""

from typing import Any

from gmkit.core.columns import Column, cell_text
from gmkit.core.row_format import ROW_ONLY
from gmkit.files.encounter import from_values
from gmkit.ui.part import Desk, Part, intent


class Editor(Part):
    """It covers the nearest positioned element while it is open."""

    template = "editor.html"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.who: str | None = None
        self.new: dict[str, str] | None = None

    def edit(self, who: str) -> None:
        self.who, self.new = who, None

    def add(self, hidden: bool = False) -> None:
        self.who, self.new = None, {"side": "foe", "hidden": "yes" if hidden else ""}

    def context(self, state: Any) -> dict[str, Any]:
        rows, member = self.table.game.rows, state.get(self.who)
        if member is None and self.new is None:
            self.who = None
            return {"sections": {}}
        sections: dict[str, list[Column]] = {}
        for column in (*rows.columns, *(Column(name, section="Notes") for name in (member.extra if member else ()))):
            if column.section and not (member and column.name in ROW_ONLY):
                sections.setdefault(column.section, []).append(column)
        sections["Notes"] = sections.pop("Notes")
        worked_out = rows.stats(member, self.table.rules) if member else {"count": 1}
        return {
            "member": member,
            "sections": sections,
            "cells": rows.cells(member) if member else self.new,
            "worked_out": {name: cell_text(value) for name, value in worked_out.items()},
        }

    @intent
    def save(self, fields: dict[str, str | bool]) -> None:
        if self.who:
            self.act(self.table.game.edit, self.who, **fields)
        elif self.new is not None:
            self.table.load(from_values(self.table.game, [self.new | fields]), again=True)
        self.close()

    @intent
    def close(self) -> None:
        self.who, self.new = None, None
