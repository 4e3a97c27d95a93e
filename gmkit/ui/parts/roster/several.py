"""The card for several rows at once. Its controls name nobody: each acts on all who are picked, as one step."""

from collections.abc import Sequence
from typing import Any, ClassVar

from gmkit.core.actions import ActionFunction, action_of
from gmkit.core.outcome import Outcome
from gmkit.core.roster.several import PickedRows, on_each
from gmkit.core.roster.state import Member, State
from gmkit.ui.part import Part, intent

KEYS = {"Ctrl-click": "Pick several rows, to harm, heal, afflict, reveal or remove at once"}


class SeveralCard(Part):
    """Put it before the game's own card among the bases, whose intents it then runs for each. They get `who=""`."""

    template = "several.html"
    controls: ClassVar[str]
    """The path of the template that has the game's own controls."""

    def picked(self, state: State[Any]) -> list[Member]:
        return self.setup(PickedRows).members(state)

    def takes_click(self, who: Sequence[str], several: bool, on_card: Member | None) -> bool:
        """Whether a click on these rows goes to picking several, and so to no target and no card."""
        state = self.table.state
        if picking := bool(several or self.picked(state)):
            self.set_up(self.setup(PickedRows).clicked(state, who, on_card))
        return picking

    def several_context(self, state: State[Any]) -> dict[str, Any]:
        members = self.picked(state)
        ids, batches = [each.id for each in members], {each.batch for each in members if not each.is_pc}
        rest = [each.id for each in state.roster if each.batch in batches and each.id not in ids and not each.is_pc]
        return {"members": members, "rest_of_row": rest}

    def act(self, action: ActionFunction, /, *args: Any, **kwargs: Any) -> Outcome[Any]:
        args = args if kwargs.pop("who", None) is not None else args[1:]
        ids = [each.id for each in self.picked(self.table.state)]
        outcome = self.table.do(on_each, ids, action_of(action).name, args, kwargs)
        self.window.say_advice(outcome)
        return outcome

    @intent
    def add_rows(self, rows: list[str]) -> None:
        state = self.table.state
        self.set_up(PickedRows.of(state, [*(each.id for each in self.picked(state)), *rows]))

    @intent
    def done(self) -> None:
        self.set_up(PickedRows())
