"""What every panel that rolls dice shares. `rolling.html` has the Secret switch and the line of a modifier."""

from collections.abc import Iterable
from typing import Any

from gmkit.core.actions import ActionFunction, action_of
from gmkit.core.outcome import Outcome
from gmkit.core.setups import Secret, Setup
from gmkit.ui.part import Part, intent


class RollingPart(Part):
    @property
    def secret(self) -> bool:
        return self.setup(Secret).on

    @intent
    def set_secret(self, value: bool) -> None:
        self.set_up(Secret(on=value))

    def roll_with(self, action: ActionFunction, /, *args: Any, leaving: Iterable[Setup], **kwargs: Any) -> Outcome[Any]:
        """Run an action on what is set up, in secret if Secret is on.

        `leaving` is each set-up that the roll rests on, as it should be afterwards. Undo brings them back as they are
        now. It brings Secret back too, but never switches it off: a roll shown by mistake cannot be taken back.
        """
        if self.secret and action_of(action).takes("secret"):
            kwargs["secret"], leaving = True, [*leaving, Secret(on=True)]
        outcome = self.table.do_with_setup(tuple(leaving), action, *args, **kwargs)
        self.window.say_advice(outcome)
        return outcome
