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


class PartyOdds(Analysis):
    template = "party_odds.html"

    def _sides(self) -> tuple[list[Character], list[Character]]:
        """The PCs, and one of each row of opponents."""
        members = [row.member for row in self.encounter.rows if row.count]
        return [each for each in members if each.is_pc], [each for each in members if each.side == "foe"]

    def context(self, state: Kult) -> dict[str, Any]:
        everyone, foes = self._sides()
        pcs = everyone[:MOST_PCS]
        harms = {attack.harm for foe in foes for attack in foe.attacks or foe.weapons}
        return {
            "pcs": pcs,
            "left_out": len(everyone) - len(pcs),
            "foes": foes,
            "by_move": party_odds.on_each_move(pcs),
            "by_harm": {harm: party_odds.enduring(pcs, harm) for harm in harms},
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
