"""What can happen at a Greenland table. `narration` words it."""

from typing import Literal

from gmkit.core.events import Event, Mention
from gmkit.core.outcome import Outcome
from gmkit.games.greenland.character.combatant import Help, Standing
from gmkit.games.greenland.state import Aim, Greenland
from gmkit.games.greenland.tables import Piece, Result, Severity, Style


def kept_secret(outcome: Outcome[Greenland], secret: bool) -> Outcome[Greenland]:
    """If it is `secret`, the outcome with nothing in it for the players' log."""
    if not secret:
        return outcome
    return Outcome(outcome.state, tuple(each.but(secret=True) for each in outcome.events), outcome.label)


class Roll(Event):
    """A roll of d6. It has no `dice` if the GM entered the outcome."""

    using: str = ""
    modifiers: dict[str, int] = {}
    """The dice that each added."""
    dice: tuple[int, ...] = ()
    total: int | None = None
    """The die that was kept."""


class Checked(Roll):
    kind = "check"
    actor: Mention
    tn: int | None = None
    success: bool = False


class Defended(Roll):
    kind = "defense"
    actor: Mention
    tn: int | None = None
    success: bool = False


class Hit(Roll):
    """The damage on one target whom no defense saved."""

    kind = "attack"
    actor: Mention | None = None
    target: Mention
    success: bool = True
    style: Style | None = None
    net: int = 0
    result: Result = "no effect"
    piece: Piece | None = None
    """What took any armor damage."""
    house: bool = False


class HazardHit(Hit):
    kind = "hazard"


class Declared(Event):
    """An attack; or, with no `actor`, a hazard."""

    kind = "declaration"
    actor: Mention | None = None
    targets: tuple[Mention, ...] = ()
    using: str = ""
    style: Style | None = None
    aim: Aim = Aim()
    reaction: Literal["riposte", "reach"] | None = None


class DamageQueued(Event):
    kind = "further damage"
    targets: tuple[Mention, ...] = ()
    using: str = ""


class CalledOff(Event):
    kind = "call off"
    using: str = ""


class SteppedIn(Event):
    kind = "step in"
    actor: Mention
    target: Mention


class HelpGiven(Event):
    kind = "help"
    actor: Mention
    target: Mention
    using: Help = "dice"
    amount: int = 1


class HelpedCheck(Event):
    kind = "help with check"
    actor: Mention
    targets: tuple[Mention, ...] = ()


class ActedWhileOut(Event):
    """A warning for the GM, who outranks the rule."""

    kind = "acted while out"
    actor: Mention
    out: str = ""


class Paid(Event):
    """Each pair is a track before and after. `amount` is the cost in stamina."""

    kind = "payment"
    actor: Mention
    amount: int = 0
    stamina: tuple[int, int] | None = None
    reactions: tuple[int, int] | None = None


class Overexerted(Event):
    kind = "overexertion"
    actor: Mention
    amount: int = 0


class Refreshed(Event):
    kind = "refresh"
    actor: Mention
    stamina: tuple[int, int] | None = None
    reactions_back: bool = False
    winded_ended: bool = False


class Collapsed(Event):
    kind = "fatigue"
    actor: Mention
    rounds: int = 0


class CameTo(Event):
    kind = "wake"
    actor: Mention
    amount: int = 0


class CaughtBreath(Event):
    kind = "rest"


class Wounded(Event):
    kind = "wound"
    target: Mention
    severity: Severity = "light"
    location: str = ""


class Healed(Event):
    kind = "heal"
    target: Mention
    location: str = ""
    before: Severity = "light"
    after: Severity | None = None


class WearChanged(Event):
    kind = "wear"
    target: Mention
    using: str = ""
    before: int = 0
    after: int = 0


class StandingChanged(Event):
    kind = "standing"
    target: Mention
    standing: Standing = "in"


class AwarenessChanged(Event):
    kind = "awareness"
    target: Mention
    aware: bool = True
    by_check: bool = False


class RoomChanged(Event):
    kind = "room"
    target: Mention
    room: bool = True


class ConditionAdded(Event):
    kind = "condition"
    target: Mention
    using: str = ""
    rounds: int | None = None


class ConditionEnded(Event):
    kind = "condition ended"
    target: Mention
    using: str = ""


class EncounterStarted(Event):
    kind = "encounter"
    title: str = ""


class OrderSet(Event):
    kind = "order"
    sides: tuple[str, ...] = ()


class CaughtUnaware(Event):
    kind = "unaware"
    targets: tuple[Mention, ...] = ()


class RoundBegan(Event):
    kind = "round"
    number: int = 1


class Waited(Event):
    kind = "wait"
    actor: Mention


class FellDue(Event):
    kind = "due"
    target: Mention


class EncounterEnded(Event):
    kind = "encounter ended"
    started: bool = True
