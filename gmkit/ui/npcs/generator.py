"""Asking for NPCs: in words, as a group, or from a grid of a kind's first two options, where any pair is one click."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gmkit.core import limits
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.npcs.asking import Request
from gmkit.core.npcs.kinds import ANY, NpcKind
from gmkit.core.roster.columns import read_number
from gmkit.files.encounter import Encounter
from gmkit.files.npcs import MOST_SEED, USUAL_COST, Made, Maker, Target
from gmkit.ui.part import Part, Window, intent

_SQUAD = "4"
_COSTS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8)


class Generator(Part):
    """It hands `take` what it made, with the seed. A group is fitted to `party()`, or to the PCs on the table."""

    template = "generator.html"

    def __init__(
        self, window: Window, take: Callable[[Made, int], None], party: Callable[[], Encounter] | None = None
    ) -> None:
        super().__init__(window)
        self.take, self.party = take, party or self.table.party
        self.kinds = self.table.game.npcs.kinds
        self.kind: NpcKind = self.kinds[0]
        self.chosen = {kind.name: kind.settle({}) for kind in self.kinds}
        self.typed = {"count": "1", "seed": ""}
        self.squad = False
        self.cost = USUAL_COST

    def context(self, state: Any) -> dict[str, Any]:
        return {"chosen": self.chosen[self.kind.name], "npcs": self.table.game.npcs, "costs": _COSTS}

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
        maker, seed = self._maker()
        made = maker.make([Request(self.kind.name, options, count=count, squad=self.squad)])
        self.chosen[self.kind.name] = options
        self.take(made, seed)

    @intent
    def set_cost(self, value: float) -> None:
        if value not in _COSTS:
            raise RuleError("Pick one of the costs in the list.")
        self.cost = value

    @intent
    def ask(self, words: str) -> None:
        if not words.strip():
            raise RuleError("Say who, as in “veteran bartender”, “3 thugs” or “a gang”.")
        maker, seed = self._maker()
        requests = [self._in_language(each) for each in maker.read(words)]
        party = self.party() if any(each.group for each in requests) else None
        standing = party and any(not row.member.out for row in party.rows)
        made = maker.make(requests, Target(party, self.cost, self.table.rules) if party and standing else None)
        if party is not None and not standing and self.table.game.npcs.fit and not made.requests[0].side:
            made = replace(made, remarks=[*made.remarks, "No PC is there to fit them to."])
        self.take(made, seed)

    def _in_language(self, request: Request) -> Request:
        """The language in the box holds for people, unless the words name another."""
        language = self.chosen[self.kinds[0].name].get("language", ANY)
        if language == ANY or request.kind != self.kinds[0].name:
            return request
        return replace(request, options={"language": language, **request.options})

    def _maker(self) -> tuple[Maker, int]:
        seed = self._number("seed", "Seed", -MOST_SEED, MOST_SEED, blank=Roller().randrange(100_000))
        return Maker(self.table.game, seed, self.table.lists), seed

    def _number(self, field: str, label: str, least: int, most: int, blank: int) -> int:
        try:
            return read_number(self.typed[field], least, most) if self.typed[field].strip() else blank
        except RuleError as error:
            raise RuleError(f"{label}: {str(error).partition('. ')[0]}.") from error
