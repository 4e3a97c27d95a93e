"""The cards in front of the GM: NPCs that were just made, and not yet part of the game."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any

from gmkit.core.cards import card_of
from gmkit.core.errors import RuleError
from gmkit.core.npcs import NpcKind
from gmkit.core.roster import Cells
from gmkit.core.words import listed
from gmkit.files.encounter import Encounter, from_values
from gmkit.ui.part import Desk, Part, intent


@dataclass
class Draft:
    key: int
    cells: Cells


class Bench(Part):
    template = "bench.html"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.drafts: list[Draft] = []
        self.seed: int | None = None
        self._keys = count()

    def show_made(self, made: Encounter, kind: NpcKind, options: Mapping[str, str], seed: int) -> None:
        self.drafts, self.seed = [Draft(next(self._keys), row.cells) for row in made.rows], seed

    def context(self, state: Any) -> dict[str, Any]:
        party, game = [each for each in state.roster if each.is_pc], self.table.game
        here = {each.origin for each in state.roster}
        shown = []
        for draft in self.drafts:
            (row,) = self._encounter(draft).rows
            shown.append((draft, card_of(game, row.member, self.table.rules, party, row.count), row.origin in here))
        return {"shown": shown}

    def _encounter(self, draft: Draft) -> Encounter:
        return from_values(self.table.game, [draft.cells])

    def _find(self, key: int) -> Draft:
        for draft in self.drafts:
            if draft.key == key:
                return draft
        raise RuleError("That card has been put away.")

    def _send(self, drafts: list[Draft], again: bool) -> None:
        before = len(self.table.state.roster)
        outcome = self.table.load(self.table.read(*map(self._encounter, drafts)), again=again)
        names = [each.name for each in outcome.state.roster[before:]]
        self.desk.say(
            f"Sent into the fight: {listed(names[:6] + ['others'] * (len(names) > 6))}." if names else outcome.label
        )

    @intent
    def send(self, key: int) -> None:
        self._send([self._find(key)], again=False)

    @intent
    def send_another(self, key: int) -> None:
        self._send([self._find(key)], again=True)

    @intent
    def send_all(self) -> None:
        self._send(self.drafts, again=False)
