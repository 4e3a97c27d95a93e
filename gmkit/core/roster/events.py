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


class Namesake(Event):
    """A newcomer is not the one of that name who is offstage."""

    kind = "namesake"
    target: Mention


class Kept(Event):
    """A load left these cells as they were `before`, though its file has them as `after`."""

    kind = "kept"
    target: Mention
    changes: tuple[CellChange, ...]


class CastKept(Event):
    """A load added and removed nobody, though its file has changed."""

    kind = "cast kept"
    lacking: tuple[str, ...] = ()
    surplus: tuple[Mention, ...] = ()


class CountRolled(Event):
    """A row's count was dice."""

    kind = "count"
    row: str
    dice_written: str
    amount: int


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
