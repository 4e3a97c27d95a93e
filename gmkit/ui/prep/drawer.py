"""Under the grid: the encounter's notes, and the places that newcomers come from."""

from collections.abc import Callable, Mapping
from typing import Any

from gmkit.core.npcs import NpcKind
from gmkit.core.words import listed
from gmkit.files.encounter import Encounter
from gmkit.ui.npcs.bench import Bench
from gmkit.ui.npcs.maker import Maker
from gmkit.ui.part import Desk, Part, intent
from gmkit.ui.prep.planner import Planner

NOTES = "Notes"


class _Straight(Bench):
    """A bench that shows no cards, and hands on whoever is made."""

    def __init__(self, desk: Desk, take: Callable[[Encounter], None]) -> None:
        super().__init__(desk)
        self._take = take

    def show_made(self, made: Encounter, kind: NpcKind, options: Mapping[str, str], seed: int) -> None:
        self._take(made)


class Drawer(Part):
    template = "drawer.html"

    def __init__(self, desk: Desk, planner: Planner) -> None:
        super().__init__(desk)
        self.planner = planner
        self.open = NOTES
        self.sources: dict[str, Part] = {}
        if self.table.game.npcs.kinds:
            self.sources["Generator"] = Maker(desk, _Straight(desk, self.take))

    def context(self, state: Any) -> dict[str, Any]:
        return {"plan": self.planner.plan, "source": self.sources.get(self.open)}

    def take(self, encounter: Encounter) -> None:
        self.planner.add(encounter)
        names = [row.member.name for row in encounter.rows]
        self.desk.say(f"Added {listed(names[:4] + ['others'] * (len(names) > 4))}.")

    @intent
    def show(self, value: str) -> None:
        self.open = value

    @intent
    def write(self, value: str) -> None:
        self.planner.change("Edit the notes", self.planner.plan.but(notes=value), typing=NOTES)
