"""The words for conditions."""

from gmkit.core.events import Wording, narrate, tell_of_group
from gmkit.core.text.words import counted
from gmkit.games.twenty_below.events.conditions import ConditionEnded, ConditionStarted

_ADJECTIVES = ("Off Balance", "Prone", "On fire", "Reckless", "In cover")


def _is_adjective(name: str) -> bool:
    """Whether one "is" it, as with Prone or Dazed, or "has" it, as with Full Defense or a Curse."""
    return name.split()[0].endswith(("ed", "ing")) or name in _ADJECTIVES


@narrate.register
def _(event: ConditionStarted) -> Wording:
    verbs = ("is", "are") if _is_adjective(event.using) else ("has", "have")
    timer = f" ({counted(event.amount, event.unit)})" if event.amount else ""
    return tell_of_group(event, *(f"{verb} {event.using}{timer}." for verb in verbs))


@narrate.register
def _(event: ConditionEnded) -> Wording:
    verbs = ("is no longer", "are no longer") if _is_adjective(event.using) else ("no longer has", "no longer have")
    return tell_of_group(event, *(f"{verb} {event.using}." for verb in verbs))
