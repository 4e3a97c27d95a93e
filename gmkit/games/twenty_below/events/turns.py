"""What happens as a fight starts, goes round and ends."""

from gmkit.core.events import Event, Mention
from gmkit.core.model import Frozen
from gmkit.games.twenty_below.tables import Bracket


class FightStarted(Event):
    kind = "fight start"
    title: str = ""


class FightEnded(Event):
    kind = "fight end"


class FoesCleared(Event):
    """Outside a fight."""

    kind = "foes cleared"


class RoundStarted(Event):
    kind = "round"
    number: int = 1


class ArrivalDue(Event):
    kind = "arrival due"
    actor: Mention


class InitiativeRoll(Frozen):
    actor: Mention
    total: int = 0
    die: int | None = None
    """None for a total that was typed, or shared with their row."""


class InitiativeRolled(Event):
    kind = "initiative"
    rolls: tuple[InitiativeRoll, ...] = ()


class InitiativeSet(Event):
    kind = "initiative set"
    target: Mention
    before: int | None = None
    total: int = 0


class TieSwapped(Event):
    """The actor goes ahead of the target."""

    kind = "tie swap"
    actor: Mention
    target: Mention
    total: int | None = None


class Declared(Event):
    """`using` is the Slow action, and `others` are the foes of the same row who declare with the actor."""

    kind = "declaration"
    actor: Mention
    others: tuple[Mention, ...] = ()
    bracket: Bracket = "normal"
    using: str = ""


class SlowActionChanged(Event):
    kind = "slow action change"
    actor: Mention
    using: str = ""


class Studied(Event):
    kind = "study"
    actor: Mention
    target: Mention
