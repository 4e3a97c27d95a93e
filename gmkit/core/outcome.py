"""What an action gives back, and the working copy in which it builds that."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, TypeVar

from gmkit.core.displayable import Displayable
from gmkit.core.errors import printable
from gmkit.core.events import Event, GroupEvent, Wording, narrate
from gmkit.core.roster.state import M, Member, State

S = TypeVar("S", bound=State[Any])


@dataclass(frozen=True)
class LogEntry(Wording):
    """One line of the log."""

    at: str = ""
    """Local time in ISO form, set when the entry is saved."""
    id: int = 0
    """Set when the entry is saved."""

    @property
    def public(self) -> bool:
        """Whether `text` itself is fit for players."""
        return self.text == self.for_players


def _narrated_with_seat(event: Event) -> Wording:
    wording, dice = narrate(event), ", real dice" if event.real_dice else ""
    return replace(wording, text=f"{wording.text} (Seat: {event.seat}{dice})") if event.seat else wording


@dataclass(frozen=True, repr=False)
class Outcome(Displayable, Generic[S]):
    """The new state and what happened. `label` is what undo calls the step; the first entry, by default."""

    state: S
    events: tuple[Event, ...] = ()
    label: str = ""
    advice: tuple[str, ...] = ()
    """For whoever called the action. It is not logged."""

    @cached_property
    def entries(self) -> tuple[LogEntry, ...]:
        """The events in words."""
        wordings = map(_narrated_with_seat, self.events)
        return tuple(LogEntry(each.text, each.for_players, each.style) for each in wordings)

    def __repr__(self) -> str:
        return printable("\n".join(["\n".join(entry.text for entry in self.entries) or self.label, *self.advice]))


class Draft(Generic[S]):
    """An action's working copy: the state so far and the events so far. Nothing counts until `done`."""

    reports = True
    """Whether anyone reads its events. A forecast's may not."""

    def __init__(self, state: S) -> None:
        self.state = state
        self.events: list[Event] = []

    def change(self, **fields: Any) -> None:
        self.state = self.state.but(**fields)

    def put(self, *members: Member) -> None:
        self.state = self.state.with_members(members)

    def altered(self, member: M, **fields: Any) -> M:
        """A copy with these fields changed, to `put` with others."""
        return member.but(**fields)

    def update(self, member: M, **fields: Any) -> M:
        """Change fields on the newest version of this combatant, and return the result."""
        changed: M = self.state.find(member.id).but(**fields)
        self.put(changed)
        return changed

    def update_all(self, **fields: Any) -> None:
        self.put(*(each.but(**fields) for each in self.state.roster))

    def report(self, event: Event) -> None:
        """Add an event, in the round that is running."""
        if event.round != (now := self.state.round_now):
            event = event.model_copy(update={"round": now})
        if not (isinstance(event, GroupEvent) and event.joins(self.events)):
            self.events.append(event)

    def follow(self, outcome: Outcome[S]) -> None:
        """Go on from what another action made of this state."""
        self.state = outcome.state
        self.events += outcome.events

    def done(self, label: str = "") -> Outcome[S]:
        return Outcome(self.state, tuple(self.events), label)
