"""The dice on the table: each against the Wall, the Ki choices, and Apply. Afterwards, the last result."""

from typing import Any

from gmkit.games.twenty_below.attacks.odds import target_odds
from gmkit.games.twenty_below.attacks.resolution import preview_all
from gmkit.games.twenty_below.narration import attacks, checks
from gmkit.games.twenty_below.rolls.aftermath import is_lucky
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.ui.part import Part


class Result(Part):
    template = "result.html"

    def context(self, state: TwentyBelow) -> dict[str, Any] | None:
        pending = state.pending
        if not (pending or state.applied or state.checked):
            return None
        results = preview_all(state, pending.attacks, self.table.rules) if pending else state.applied
        return {
            "ticket": pending.ticket if pending else None,
            "results": results,
            "odds": target_odds(state, pending.attacks[0].attack) if pending else None,
            "attack_working": attacks.tn_working,
            "check_working": checks.tn_working,
            "verdicts": checks.VERDICTS,
            "is_lucky": is_lucky,
        }
