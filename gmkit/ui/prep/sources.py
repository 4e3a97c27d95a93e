"""Under the grid: the encounter's notes, and the places that newcomers come from."""

from dataclasses import replace
from typing import Any

from gmkit.core.text.words import listed
from gmkit.files.encounter import Encounter
from gmkit.files.npcs import Made
from gmkit.ui.npcs.generator import Generator
from gmkit.ui.npcs.shelf import ShelfPicker
from gmkit.ui.part import Part, Window, intent
from gmkit.ui.parts.loading.bestiary import Bestiary
from gmkit.ui.prep.planner import Planner

NOTES, BESTIARY = "Notes", "Bestiary"


class NotesAndSources(Part):
    template = "sources.html"

    def __init__(self, window: Window, planner: Planner) -> None:
        super().__init__(window)
        self.planner = planner
        self.open = NOTES
        self.sources: dict[str, Part] = {}
        self.sources["Shelf"] = ShelfPicker(window, lambda rows: self.take(Encounter(self.table.game, tuple(rows))))
        self.bestiary = self.sources[BESTIARY] = Bestiary(window, self.take)
        if self.table.game.npcs.kinds:
            self.sources["Generator"] = Generator(window, self.take_made, self._party)

    def context(self, state: Any) -> dict[str, Any]:
        return {"plan": self.planner.plan, "source": self.sources.get(self.open)}

    def take(self, encounter: Encounter) -> None:
        self.planner.add(encounter)
        names = [row.member.name for row in encounter.rows]
        self.window.say(f"Added {listed(names[:4] + ['others'] * (len(names) > 4))}.")

    def take_made(self, made: Made, _seed: int) -> None:
        """A group brings its notes, and its name if the encounter has none."""
        plan, group = self.planner.plan, made.encounter
        if not group.title:
            self.take(group)
        else:
            about = f"## {group.title}\n{group.notes}" if plan.title else group.notes
            plan = plan.but(title=plan.title or group.title, notes=f"{plan.notes}\n\n{about}".strip())
            self.planner.change(f"Add {group.title}", plan.adding(row.cells for row in group.rows))
            self.window.say(f"Added {group.title}.")
        self.window.say(" ".join([self.window.said, *made.remarks]))

    def _party(self) -> Encounter:
        planned = self.planner.encounter
        return replace(planned, rows=tuple(row for row in planned.rows if row.member.in_party))

    @intent
    def show(self, value: str) -> None:
        self.open = value

    @intent
    def write(self, value: str) -> None:
        self.planner.change("Edit the notes", self.planner.plan.but(notes=value), typing=NOTES)
