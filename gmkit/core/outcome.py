"""What an action gives back, and the scratch copy in which it works."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from gmkit.core.drawn import Drawn
from gmkit.core.errors import printable
from gmkit.core.roster import M, Member, State

S = TypeVar("S", bound=State[Any])
Kind = Literal["event", "heading", "note"]


@dataclass(frozen=True)
class LogEntry:
    """One line of the log. `text` is the GM's; players are told `for_players`, or nothing if it is empty."""

    text: str
    for_players: str = ""
    kind: Kind = "event"
    at: str = ""
    """Local time in ISO form, set when the entry is saved."""

    @property
    def public(self) -> bool:
        """Whether `text` itself is fit for players."""
        return self.text == self.for_players


@dataclass(frozen=True, repr=False)
class Outcome(Drawn, Generic[S]):
    """The new state and what to log. `label` is what undo calls the step; the first entry, by default."""

    state: S
    entries: tuple[LogEntry, ...] = ()
    label: str = ""

    template = "outcome.html"

    def __repr__(self) -> str:
        return printable("\n".join(entry.text for entry in self.entries) or self.label)


Action = Callable[..., Outcome[S]]
"""A function from a state to an Outcome. The table passes `rules` and `roller` to one that names them."""


class Draft(Generic[S]):
    """An action's working copy: the state so far and the entries so far. Nothing counts until `done`."""

    def __init__(self, state: S) -> None:
        self.state = state
        self.entries: list[LogEntry] = []

    def change(self, **fields: Any) -> None:
        self.state = self.state.but(**fields)

    def put(self, *members: Member) -> None:
        self.state = self.state.with_members(members)

    def update(self, member: M, **fields: Any) -> M:
        """Change fields on the newest version of this combatant, and return the result."""
        changed: M = self.state.find(member.id).but(**fields)
        self.put(changed)
        return changed

    def log(self, text: str, for_players: str = "", kind: Kind = "event") -> None:
        """Log a line that only the GM sees, unless the players' wording is given."""
        self.entries.append(LogEntry(text, for_players, kind))

    def announce(self, text: str, kind: Kind = "event") -> None:
        """Log a line that everyone sees. It must name no combatant: `tell` does that."""
        self.log(text, text, kind)

    def tell(self, member: Member, what: str, detail: str = "", *, secret: bool = False) -> None:
        """Log `<name> <what> <detail>`.

        Players get it under the public name, with the detail for a PC only, and nothing of the unseen.
        """
        told = f"{member.public_name} {what} {detail if member.is_pc else ''}".strip()
        self.log(f"{member.name} {what} {detail}".strip(), told if member.seen and not secret else "")

    def done(self, label: str = "") -> Outcome[S]:
        return Outcome(self.state, tuple(self.entries), label)
