"""Abilities being used, offered and ended."""

from gmkit.core.events import Event, Mention


class EffectUsed(Event):
    """`moment` is that of a trigger, and `option` what a further cost bought."""

    kind = "effect"
    actor: Mention
    using: str
    targets: tuple[Mention, ...] = ()
    moment: str = ""
    option: str = ""
    extra_action: bool = False
    note: str = ""


class EffectStarted(Event):
    kind = "effect start"
    target: Mention
    using: str
    armor: tuple[int, int] | None = None


class EffectEnded(Event):
    kind = "effect end"
    target: Mention
    using: str


class EffectFailed(Event):
    """A trigger that could not happen. `why` is the refusal."""

    kind = "effect failed"
    actor: Mention
    using: str
    why: str


class Offered(Event):
    kind = "offer"
    actor: Mention
    using: str


class OfferPassed(Event):
    kind = "offer passed"
    actor: Mention
    using: str


class Immune(Event):
    """`using` is what keeps the condition off."""

    kind = "immune"
    target: Mention
    condition: str
    using: str


class ChipSwitched(Event):
    kind = "chip"
    target: Mention
    using: str
    on: bool


class Refunded(Event):
    """The roll was discarded, so its cost is back."""

    kind = "refund"
    actor: Mention
    using: str


class AttackHeld(Event):
    """Some of a row did not make their part of its attack."""

    kind = "attack held"
    actor: Mention
    others: tuple[Mention, ...] = ()
    why: str
