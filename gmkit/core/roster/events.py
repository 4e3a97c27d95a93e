"""What can happen to a roster in any game."""

from gmkit.core.events import Event, Mention
from gmkit.core.model import Frozen


class CellChange(Frozen):
    column: str
    before: str = ""
    after: str = ""


class Joined(Event):
    kind = "join"
    newcomers: tuple[Mention, ...]


class Returned(Event):
    """From offstage."""

    kind = "return"
    target: Mention
    rested: bool = False


class Arrived(Event):
    kind = "arrival"
    actor: Mention


class Delayed(Event):
    kind = "delay"
    target: Mention
    until: int


class Removed(Event):
    kind = "remove"
    target: Mention


class Revealed(Event):
    kind = "reveal"
    target: Mention


class Hidden(Event):
    kind = "hide"
    target: Mention


class Edited(Event):
    kind = "edit"
    target: Mention
    changes: tuple[CellChange, ...]
    from_file: bool = False


class FullyRested(Event):
    kind = "full rest"
    target: Mention


class CounterSet(Event):
    kind = "counter"
    target: Mention
    using: str
    before: int | None = None
    amount: int | None = None


class Noted(Event):
    kind = "note"
    text: str
