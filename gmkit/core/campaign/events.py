"""What happens between one evening and the next, and its words."""

from datetime import date

from gmkit.core.events import Event, Mention, Wording, announce, narrate, tell


class XpEarned(Event):
    kind = "xp earned"
    actor: Mention
    before: int = 0
    amount: int = 0


class XpSpent(Event):
    kind = "xp spent"
    actor: Mention
    using: str = ""
    before: int = 0
    amount: int = 0


class XpSet(Event):
    kind = "xp set"
    target: Mention
    amount: int = 0


class RecapWritten(Event):
    """The GM's own words on the evening of `day`, for the players. The first for an evening closes it."""

    kind = "recap"
    day: date
    text: str = ""
    closes: bool = True


@narrate.register
def _(event: XpEarned) -> Wording:
    in_all = f", and has {event.before + event.amount}" if event.before else ""
    return tell(event.actor, f"earns {event.amount} XP{in_all}.")


@narrate.register
def _(event: XpSpent) -> Wording:
    spent = f"spends {event.amount} of {event.before} XP{event.using and ' on '}{event.using}"
    return Wording(f"{event.actor.name} {spent}.")


@narrate.register
def _(event: XpSet) -> Wording:
    return Wording(f"{event.target.name} has {event.amount} XP to spend.")


@narrate.register
def _(event: RecapWritten) -> Wording:
    if event.closes:
        return announce("The evening is closed.")
    return Wording(f"The recap of {event.day.day} {event.day:%B} is rewritten.")
