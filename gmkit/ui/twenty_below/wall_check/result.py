"""The dice on the table: each against the Wall, the Ki choices, and Apply. Afterwards, the last result."""

from typing import Any

from gmkit.games.twenty_below.attacks import actions, setup
from gmkit.games.twenty_below.attacks.damage import reckon
from gmkit.games.twenty_below.attacks.resolution import tn_working
from gmkit.games.twenty_below.rolls.modifiers import edge_working, is_lucky
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.ui.part import intent
from gmkit.ui.twenty_below.selection import Selecting


class Tray(Selecting):
    template = "result.html"

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        pending = state.pending
        results = [reckon(state, blow, self.table.rules) for blow in pending.blows] if pending else state.applied
        return {
            "ticket": pending.ticket if pending else None,
            "results": results,
            "odds": setup.prospects(state, pending.blows[0].strike) if pending else None,
            "tn_working": tn_working,
            "edge_working": edge_working,
            "is_lucky": is_lucky,
        }

    @intent
    def infuse(self, ticket: str, die: int) -> None:
        self.act(actions.infuse, ticket, die)

    @intent
    def preserve(self, ticket: str, blow: int, by: int) -> None:
        if (pending := self.table.state.pending) and pending.ticket == ticket:
            self.act(actions.preserve, ticket, pending.blows[blow].preserve + by, blow)

    @intent
    def keep_sanity(self, ticket: str, blow: int, levels: int, value: bool) -> None:
        self.act(actions.preserve, ticket, levels, blow, value)

    @intent
    def mark(self, ticket: str, name: str, value: bool) -> None:
        self.act(actions.mark_report, ticket, {name: value})

    @intent
    def mark_infused(self, ticket: str, by: int) -> None:
        if (pending := self.table.state.pending) and (report := pending.blows[0].report):
            self.act(actions.mark_report, ticket, {"infused": max(0, report.infused + by)})

    @intent
    def apply(self, ticket: str) -> None:
        self.act(actions.apply, ticket)

    @intent
    def discard(self, ticket: str) -> None:
        self.act(actions.discard, ticket)
