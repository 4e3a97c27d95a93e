"""KULT's card for several rows."""

from typing import Any

from gmkit.games.kult import tables
from gmkit.games.kult.state import Kult
from gmkit.ui.kult.roster.card import Card
from gmkit.ui.parts.roster.several import SeveralCard


class Several(SeveralCard, Card):
    controls = "ui/kult/roster/several.html"

    def context(self, state: Kult) -> dict[str, Any]:
        return self.several_context(state) | {"tables": tables}
