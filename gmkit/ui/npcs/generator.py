"""The choices for an NPC. The first two options of a kind make a grid, so that any pair of them is one click."""

from collections.abc import Callable
from typing import Any

from gmkit.core import limits
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.npcs.kinds import NpcKind
from gmkit.core.roster.columns import read_number
from gmkit.files.encounter import Encounter
from gmkit.files.npcs import MOST_SEED, generate
from gmkit.ui.part import Part, Window, intent

_SQUAD = "4"


class Generator(Part):
    """It hands `take` what it made, with the kind, the options and the seed."""

    template = "generator.html"

    def __init__(self, window: Window, take: Callable[[Encounter, NpcKind, dict[str, str], int], None]) -> None:
        super().__init__(window)
        self.take = take
        self.kinds = self.table.game.npcs.kinds
        self.kind: NpcKind = self.kinds[0]
        self.chosen = {kind.name: kind.settle({}) for kind in self.kinds}
        self.typed = {"count": "1", "seed": ""}
        self.squad = False

    def context(self, state: Any) -> dict[str, Any]:
        return {"chosen": self.chosen[self.kind.name]}

    @intent
    def pick_kind(self, value: str) -> None:
        self.kind = self.table.game.npcs.kind_for({}, value)

    @intent
    def choose(self, option: str, value: str) -> None:
        self.chosen[self.kind.name] = self.kind.settle(self.chosen[self.kind.name] | {option: value})

    @intent
    def type_in(self, field: str, value: str) -> None:
        self.typed[field] = value

    @intent
    def set_squad(self, value: bool) -> None:
        self.squad = value
        if self.typed["count"].strip() in (("", "1") if value else (_SQUAD,)):
            self.typed["count"] = _SQUAD if value else "1"

    @intent
    def make(self, picked: dict[str, str] | None = None) -> None:
        options = self.kind.settle(self.chosen[self.kind.name] | (picked or {}))
        count = self._number("count", "How many", 1, limits.COUNT, blank=1)
        seed = self._number("seed", "Seed", -MOST_SEED, MOST_SEED, blank=Roller().randrange(100_000))
        made = generate(self.table.game, options, kind=self.kind.name, count=count, seed=seed, squad=self.squad)
        self.chosen[self.kind.name] = options
        self.take(made, self.kind, options, seed)

    def _number(self, field: str, label: str, least: int, most: int, blank: int) -> int:
        try:
            return read_number(self.typed[field], least, most) if self.typed[field].strip() else blank
        except RuleError as error:
            raise RuleError(f"{label}: {str(error).partition('. ')[0]}.") from error
