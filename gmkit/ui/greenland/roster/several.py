"""Greenland's card for several rows."""

from typing import Any

from gmkit.games.greenland import tables
from gmkit.games.greenland.state import Greenland
from gmkit.ui.greenland.roster.card import CONDITIONS, Card
from gmkit.ui.parts.roster.several import SeveralCard


class Several(SeveralCard, Card):
    controls = "ui/greenland/roster/several.html"

    def context(self, state: Greenland) -> dict[str, Any]:
        return self.several_context(state) | {"tables": tables, "conditions": CONDITIONS}
