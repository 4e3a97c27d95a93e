"""KULT's Prep tab: the cast, beside each PC's odds on each Move and against each opponent."""

from typing import Any

from gmkit.core.text.words import percent
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.moves import party_odds
from gmkit.games.kult.state import Kult
from gmkit.ui.prep.analysis import Analysis
from gmkit.ui.prep.tab import PrepTab

MOST_PCS = 12
"""Columns of odds. Past it the panel says whom it leaves out."""
ACROSS = 4
"""As many columns as the panel has room for. A larger party gets more tables, of even size."""


class PartyOdds(Analysis):
    template = "party_odds.html"

    def _sides(self) -> tuple[list[Character], list[Character]]:
        """The PCs, and one of each row of opponents."""
        members = [row.member for row in self.encounter.rows if row.count]
        return [each for each in members if each.is_pc], [each for each in members if each.side == "foe"]

    def context(self, state: Kult) -> dict[str, Any]:
        everyone, foes = self._sides()
        pcs = everyone[:MOST_PCS]
        tables = -(-len(pcs) // ACROSS)
        groups = [pcs[len(pcs) * each // tables : len(pcs) * (each + 1) // tables] for each in range(tables)]
        return {
            "groups": groups,
            "left_out": len(everyone) - len(pcs),
            "foes": foes,
            "on_each_move": party_odds.on_each_move,
            "enduring": party_odds.enduring,
            "hits_to_finish": party_odds.hits_to_finish,
        }

    def for_sheet(self) -> list[str]:
        pcs, foes = self._sides()
        lines = []
        for harm in sorted({attack.harm for foe in foes for attack in foe.attacks}) if pcs else ():
            chances = zip(pcs, party_odds.enduring(pcs, harm), strict=True)
            failing = ", ".join(f"{pc.name} {percent(lineup.odds.failure)}" for pc, lineup in chances)
            lines.append(f"Chance to fail Endure Injury against Harm {harm}: {failing}.")
        return lines


class Prep(PrepTab):
    analysis = PartyOdds
    columns = ("wounds", "combat", "influence", "magic", "attacks", "hidden")
