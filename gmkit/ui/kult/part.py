"""What the parts of KULT's Table tab share."""

from typing import Any

from gmkit.core.actions import ActionFunction
from gmkit.core.outcome import Outcome
from gmkit.games.kult.moves.setup import TableSetup
from gmkit.games.kult.state import Kult
from gmkit.ui.part import Part, intent


class KultPart(Part):
    def current_setup(self, state: Kult) -> TableSetup:
        return self.setup(TableSetup).current(state)

    def act(self, action: ActionFunction, /, *args: Any, **kwargs: Any) -> Outcome[Any]:
        """Harm that the GM has seen is no longer new, so it cannot keep the dice from following the spotlight."""
        state = self.table.state
        if state.threats != self.setup(TableSetup).threats:
            self.set_up(self.current_setup(state))
        return super().act(action, *args, **kwargs)

    @intent
    def pick(self, who: str) -> None:
        state = self.table.state
        self.set_up(self.current_setup(state).pick(state, state.find(who)))
