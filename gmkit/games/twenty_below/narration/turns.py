"""The words for Initiative, declarations and rounds."""

from gmkit.core.events import Wording, announce, narrate, tell
from gmkit.core.text.words import listed
from gmkit.games.twenty_below.events import turns as events


@narrate.register
def _(event: events.FightStarted) -> Wording:
    return Wording(f"Fight: {event.title}" if event.title else "Fight", "Fight", "heading")


@narrate.register
def _(event: events.FightEnded) -> Wording:
    return announce("The fight ends.")


@narrate.register
def _(event: events.FoesCleared) -> Wording:
    return announce("The stage is cleared.")


@narrate.register
def _(event: events.RoundStarted) -> Wording:
    return announce(f"Round {event.number}", "heading")


@narrate.register
def _(event: events.ArrivalDue) -> Wording:
    return Wording(f"{event.actor.name} is due now.")


@narrate.register
def _(event: events.InitiativeRolled) -> Wording:
    return Wording(f"Initiative: {', '.join(f'{each.actor.name} ({each.total})' for each in event.rolls)}.")


@narrate.register
def _(event: events.InitiativeSet) -> Wording:
    before = "blank" if event.before is None else event.before
    return Wording(f"{event.target.name}: Initiative {before} → {event.total}.")


@narrate.register
def _(event: events.TieSwapped) -> Wording:
    return Wording(f"{event.actor.name} goes ahead of {event.target.name} on Initiative {event.total}.")


@narrate.register
def _(event: events.Declared) -> Wording:
    choice = f"{event.bracket.title()}: {event.using}" if event.using else event.bracket.title()
    if event.actor.is_pc:
        return tell(event.actor, f"declares {choice}.")
    names = listed(each.name for each in (event.actor, *event.others))
    return Wording(f"{names} {'declare' if event.others else 'declares'} {choice}.")


@narrate.register
def _(event: events.SlowActionChanged) -> Wording:
    return tell(event.actor, f"changes to {event.using}.", secret=not event.actor.is_pc)


@narrate.register
def _(event: events.Studied) -> Wording:
    return Wording(f"{event.actor.name} studies {event.target.name}.")
