"""A bestiary as a list to search, filter and pick from. Any panel that takes foes can draw one."""

from collections.abc import Callable
from typing import Any

from gmkit.core import limits
from gmkit.core.errors import RuleError
from gmkit.core.roster.cards import card_of
from gmkit.core.roster.columns import read_number, split_list
from gmkit.core.text.search import finds
from gmkit.files.encounter import Encounter, Row, from_values
from gmkit.files.reading import Upload
from gmkit.table.bestiaries import bestiaries, keep_bestiary
from gmkit.ui.part import Part, Window, intent

_FACETS = ("pack", "family", "tags", "tier", "role")
_PAGE = 60


class Bestiary(Part):
    """Add calls `take` with an encounter of the one row that was picked. A saved encounter goes to `play`."""

    template = "bestiary.html"

    def __init__(
        self, window: Window, take: Callable[[Encounter], None], play: Callable[[Encounter], None] | None = None
    ) -> None:
        super().__init__(window)
        self.take, self.play = take, play or take
        self.show(Encounter(self.table.game))

    def show(self, entries: Encounter, name: str = "") -> None:
        self.entries, self.name = entries, name
        self.words, self.measure, self.least, self.most = "", "", "", ""
        self.chosen: dict[str, str] = {}
        self.looking: int | None = None
        self.listed = _PAGE
        values = {facet: {v for row in entries.rows for v in split_list(row.cells.get(facet, ""))} for facet in _FACETS}
        self.facets = {facet: sorted(its, key=str.casefold) for facet, its in values.items() if len(its) > 1}
        known = entries.game.rows.by_name
        self.measures = [each for each in entries.headers if each in known and known[each].kind == "number"]

    def receive(self, upload: Upload, entries: Encounter) -> None:
        """Show an upload that has been read, and keep it for other evenings."""
        self.show(entries)
        if not self.table.read_only:
            self.name = keep_bestiary(self.table, upload).name
            self.window.say(f"Kept in the campaign as {self.name}.")

    def context(self, state: Any) -> dict[str, Any]:
        found, game, rules = self._found(), self.table.game, self.table.rules
        looking = next((place for place, _ in found if place == self.looking), found[0][0] if found else None)
        party = [each for each in state.roster if each.is_pc]
        return {
            "kept": list(bestiaries(self.table)),
            "lines": [(place, card_of(game, row.member, rules)) for place, row in found[: self.listed]],
            "total": len(found),
            "looking": looking,
            "card": None if looking is None else card_of(game, self.entries.rows[looking].member, rules, party),
        }

    def _found(self) -> list[tuple[int, Row]]:
        """Those that pass every filter: by the chosen number if there is one, else matches by name first."""
        found = [
            (place, row)
            for place, row in enumerate(self.entries.rows)
            if all(value in split_list(row.cells.get(facet, "")) for facet, value in self.chosen.items() if value)
            and finds(self.words, *row.cells.values())
        ]
        if self.measure not in self.measures:
            return sorted(found, key=lambda each: not finds(self.words, each[1].member.name))
        column = self.entries.game.rows.by_name[self.measure]
        sizes = {place: column.value(row.cells.get(self.measure, "")) or 0 for place, row in found}
        least, most = _bound(self.least, -limits.LEVELS), _bound(self.most, limits.LEVELS)
        return sorted((each for each in found if least <= sizes[each[0]] <= most), key=lambda each: sizes[each[0]])

    @intent
    def open(self, name: str) -> None:
        if (path := bestiaries(self.table).get(name)) is None:
            raise RuleError(f"{name} is no longer in the campaign's bestiaries folder.")
        self.show(self.table.read(path), name)

    @intent
    def upload(self, value: Upload) -> None:
        self.receive(value, self.table.read(value))

    @intent
    def filter(self, words: str, measure: str = "", least: str = "", most: str = "", **chosen: str) -> None:
        self.words, self.measure, self.least, self.most, self.chosen = words, measure, least, most, chosen
        self.listed = _PAGE

    @intent
    def look(self, place: int) -> None:
        self.looking = place

    @intent
    def add_saved(self, place: int) -> None:
        self.play(self.entries.saved[place])

    @intent
    def more(self) -> None:
        self.listed += _PAGE

    @intent
    def add(self, place: int, count: str = "") -> None:
        cells = self.entries.rows[place].cells
        many = {"count": read_number(count, 1, limits.COUNT)} if count.strip() else {}
        self.take(from_values(self.table.game, [cells | many]))
        self.looking = place


def _bound(text: str, otherwise: int) -> int:
    """A number that is half typed bounds nothing yet."""
    try:
        return read_number(text, -limits.LEVELS, limits.LEVELS)
    except RuleError:
        return otherwise
