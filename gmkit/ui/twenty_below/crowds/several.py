"""20 Below's card for several rows."""

from typing import Any

from gmkit.games.twenty_below.effects.book import CONDITIONS
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import VITALS
from gmkit.ui.parts.roster.several import SeveralCard
from gmkit.ui.twenty_below.initiative.cards import Cards


class Several(SeveralCard, Cards):
    controls = "ui/twenty_below/crowds/several.html"

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        actor = self.selection(state).actor(state)
        return self.several_context(state) | {"actor": actor, "conditions": CONDITIONS, "vitals": VITALS}
