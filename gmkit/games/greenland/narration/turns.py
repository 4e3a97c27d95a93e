"""The words for encounters, rounds and turns."""

from gmkit.core.events import Wording, announce, narrate, tell
from gmkit.core.text.words import listed
from gmkit.games.greenland import events
from gmkit.games.greenland.turns.order import side_title


@narrate.register
def _(event: events.EncounterStarted) -> Wording:
    return Wording(f"Encounter{event.title and ': '}{event.title}", "Encounter", "heading")


@narrate.register
def _(event: events.OrderSet) -> Wording:
    return Wording(f"Order: {', '.join(map(side_title, event.sides))}.")


@narrate.register
def _(event: events.CaughtUnaware) -> Wording:
    return Wording(f"Unaware, and so unable to react: {listed(each.name for each in event.targets)}.")


@narrate.register
def _(event: events.RoundBegan) -> Wording:
    return announce(f"Round {event.number}", "heading")


@narrate.register
def _(event: events.Waited) -> Wording:
    return tell(event.actor, "waits.")


@narrate.register
def _(event: events.FellDue) -> Wording:
    return Wording(f"{event.target.name} is due now.")


@narrate.register
def _(event: events.EncounterEnded) -> Wording:
    ends = "The encounter ends, and everyone catches their breath."
    return announce(ends if event.started else "The stage is cleared.")
