"""What happens to a character's Vitals, Ki, armor and standing, and as time passes."""

from typing import Literal

from gmkit.core.events import Event, Mention
from gmkit.games.twenty_below.character.combatant import Standing
from gmkit.games.twenty_below.tables import Vital

KiUse = Literal["Infusion", "Preserve", "check", "bump", "restore", "steady"]
Span = Literal["short rest", "night", "sunrise", "milestone", "month"]


class VitalChanged(Event):
    """Other than by an attack. A loss is a negative `amount`."""

    kind = "vital"
    target: Mention
    vital: Vital = "health"
    before: int = 0
    amount: int = 0
    stabilized: bool = False


class ThresholdReached(Event):
    """`threshold` is the rules' word for it, such as Dying or Shattered."""

    kind = "threshold"
    target: Mention
    threshold: str = ""


class Scarred(Event):
    kind = "scar"
    target: Mention
    scar: str = ""


class FarEndReached(Event):
    kind = "far end"
    target: Mention
    vital: Vital = "poise"


class KiSpent(Event):
    """`on` is the Vital that is preserved or restored, or the bracket that a bump reaches."""

    kind = "ki spent"
    actor: Mention
    using: KiUse = "check"
    on: str = ""
    before: int = 0
    ki: int = 0


class KiChanged(Event):
    """A loss is a negative `amount`."""

    kind = "ki"
    target: Mention
    before: int = 0
    amount: int = 0


class StandingChanged(Event):
    kind = "standing"
    actor: Mention
    standing: Standing = "in"


class ArmorRepaired(Event):
    kind = "repair"
    target: Mention
    using: str = ""
    before: int = 0
    amount: int = 0


class SceneStarted(Event):
    kind = "scene"
    number: int = 1


class TimePassed(Event):
    kind = "time"
    span: Span = "night"


class AlreadyRested(Event):
    """A second Short Rest does them no good."""

    kind = "already rested"
    target: Mention


class ExhaustionEased(Event):
    kind = "exhaustion eased"
    target: Mention
    before: int = 0
    amount: int = 0


class ResourcesRestored(Event):
    kind = "resources restored"
    target: Mention
