"""The events of seats, with their words."""

from gmkit.core.events import Event, Mention, Wording, narrate
from gmkit.core.text.words import listed


class Tapped(Event):
    """What a seat did, where no other event says."""

    kind = "seat"
    actor: Mention
    using: str


class Called(Event):
    kind = "call for a roll"
    using: str
    targets: tuple[Mention, ...]


class Proposed(Event):
    kind = "proposal"
    actor: Mention
    using: str
    targets: tuple[Mention, ...] = ()
    dice: tuple[int, ...] = ()
    damage: tuple[int, ...] = ()


class SentBack(Event):
    kind = "sent back"
    actor: Mention
    using: str


@narrate.register
def _(event: Tapped) -> Wording:
    return Wording(f"{event.actor.name}: {event.using}.")


@narrate.register
def _(event: Called) -> Wording:
    return Wording(f"Asked of {listed(each.name for each in event.targets)}: {event.using}.")


@narrate.register
def _(event: Proposed) -> Wording:
    on = f" on {listed(each.name for each in event.targets)}" if event.targets else ""
    dice = " / ".join(" ".join(map(str, faces)) for faces in (event.dice, event.damage) if faces)
    return Wording(f"{event.actor.name} proposes {event.using}{on}{dice and ': '}{dice}.")


@narrate.register
def _(event: SentBack) -> Wording:
    return Wording(f"Sent back to {event.actor.name}: {event.using}.")
