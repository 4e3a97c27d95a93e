"""The fights of an evening in Prep, and where its Short Rest falls."""

from dataclasses import replace
from typing import Any

from gmkit.core.errors import RuleError
from gmkit.files.encounter import Encounter
from gmkit.files.names import title_of, titles_of
from gmkit.games.twenty_below.forecasts.evenings import SHORT_REST
from gmkit.table.encounter_files import encounter_files, is_fight
from gmkit.ui.part import Part, Window, intent
from gmkit.ui.prep.planner import Planner

THIS = "*"
"""Stands for the encounter in the grid, as it is being edited."""
_MOST_STEPS = 12


class EveningPlan(Part):
    template = "evening.html"

    def __init__(self, window: Window, planner: Planner) -> None:
        super().__init__(window)
        self.planner = planner
        self.names = [THIS]
        self._read: dict[str, Encounter] = {}

    def party(self) -> Encounter:
        pcs = tuple(row for row in self.planner.encounter.rows if row.member.is_pc)
        return replace(self.planner.encounter, rows=pcs, effects=self.table.effects.lines)

    def steps(self) -> list[Encounter | str]:
        planned, lines = self.planner.without_party, self.table.effects.lines
        steps = {**self._read, THIS: planned, self.planner.plan.id: planned}
        return [replace(steps[name], effects=lines) if name in steps else SHORT_REST for name in self.names]

    def context(self, state: Any) -> dict[str, Any]:
        files = titles_of(name for name in encounter_files(self.table) if is_fight(name))
        titles = {THIS: "This encounter", SHORT_REST: "A Short Rest"}
        offered = {name: title for name, title in titles.items() if name != SHORT_REST or name not in self.names}
        return {"titles": [titles.get(name) or title_of(name) for name in self.names], "offered": offered | files}

    @intent
    def then(self, value: str) -> None:
        if len(self.names) >= _MOST_STEPS:
            raise RuleError(f"An evening here holds at most {_MOST_STEPS} steps.")
        if value not in (THIS, SHORT_REST):
            self._read[value] = self.table.read(encounter_files(self.table).get(value, value))
        self.names.append(value)

    @intent
    def drop(self, place: int) -> None:
        del self.names[place : place + 1]
