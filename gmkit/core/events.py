"""Events: the facts that an action reports. Each game's `narration` words them, and the log stores both."""

import json
from dataclasses import dataclass
from functools import singledispatch
from typing import TYPE_CHECKING, ClassVar, Literal

from gmkit.core.model import Frozen
from gmkit.core.text.words import listed

Style = Literal["event", "heading", "note"]
_BLANK_FACTS = dict.fromkeys(("actor", "target", "using", "total", "tn", "success", "through", "ki", "amount")) | {
    "dice": (),
    "damage": (),
}


class Mention(Frozen):
    """Someone as they were when an event happened. Get one as `member.mention`."""

    id: str
    name: str
    known_as: str = ""
    """The name that players knew them by. Empty if players could not see them."""
    is_pc: bool = False

    @property
    def seen(self) -> bool:
        return bool(self.known_as)

    @property
    def public_name(self) -> str:
        return self.known_as or "Someone"


class Event(Frozen):
    """One fact, which makes one line of the log.

    It holds all that its wording needs, and names people only by a Mention. Its `kind` and its fields are stored, so
    they are never renamed. Fields that are called `actor`, `target`, `using`, `dice`, `total`, `tn`, `success`,
    `through`, `ki` or `amount` are the columns of `table.log_frame()`.
    """

    kind: ClassVar[str]
    round: int = 0
    secret: bool = False
    seat: str | None = None
    """On the first event of a step that came from a seat, the name of its PC."""
    real_dice: bool | None = None
    """Whether that seat typed its dice."""

    if not TYPE_CHECKING:  # Or no misspelt field would be found.

        def __getattr__(self, name):
            """Any event answers for the facts that docs/reference.md promises, with a blank if it has no such fact."""
            return _BLANK_FACTS[name] if name in _BLANK_FACTS else super().__getattr__(name)

    def stored(self) -> str:
        return json.dumps({"kind": self.kind} | self.model_dump(mode="json", exclude_none=True), separators=(",", ":"))


class GroupEvent(Event):
    """One that makes a single line when the same happens to several at once: to the `target` and the `others`."""

    target: Mention
    others: tuple[Mention, ...] = ()

    def joins(self, events: list[Event]) -> bool:
        """Become part of one just like it among the events of its kind that end the list, if there is one."""
        for place in reversed(range(len(events))):
            if not isinstance(earlier := events[place], type(self)):
                break
            if earlier.but(target=self.target, others=()) == self:
                if self.target.id not in (each.id for each in (earlier.target, *earlier.others)):
                    events[place] = earlier.but(others=[*earlier.others, self.target])
                return True
        return False


@dataclass(frozen=True)
class Wording:
    """`text` is the GM's. Players are told `for_players`, or nothing if it is empty."""

    text: str
    for_players: str = ""
    style: Style = "event"


@singledispatch
def narrate(event: Event) -> Wording:
    """The words for an event. A narration module adds those of each class with `@narrate.register`."""
    raise TypeError(f"No narration words a {type(event).__name__}")


def announce(text: str, style: Style = "event") -> Wording:
    """A line that everyone sees. It must name no combatant: `tell` does that."""
    return Wording(text, text, style)


def tell(who: Mention, what: str, detail: str = "", *, secret: bool = False) -> Wording:
    """`<name> <what> <detail>`.

    Players get it under the public name, with the detail for a PC only, and nothing of the unseen.
    """
    told = f"{who.public_name} {what} {detail if who.is_pc else ''}".strip()
    return Wording(f"{who.name} {what} {detail}".strip(), told if who.seen and not secret else "")


def tell_of_group(event: GroupEvent, one: str, several: str) -> Wording:
    """`<names> <what>`, in the singular or the plural. Players get it of those whom they see."""

    def line(names: list[str]) -> str:
        return f"{listed(names)} {one if len(names) == 1 else several}" if names else ""

    everyone = (event.target, *event.others)
    seen = [each.public_name for each in everyone if each.seen and not event.secret]
    return Wording(line([each.name for each in everyone]), line(seen))
