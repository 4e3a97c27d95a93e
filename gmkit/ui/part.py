"""A part of a screen: a template, and the intents that its controls send.

A template sees the part as `it`, the table's `state` and `rules`, and four helpers:

- `{{ do("name", arg=1) }}` makes a control call the part's `@intent` method of that name, or else the game's action.
  A button calls it on a click; a form on Enter, adding its fields; a select, box or file input on a change, adding
  `value`. `into="side"` hands that `value`, or a stepper's `by`, over under another name. A name or an argument that
  neither takes fails as the control is drawn.
- `{{ slot(part) }}` draws another part here. Only parts whose HTML changed are sent to the browser.
- `{{ piece(key, macro, *args) }}` draws a row of a long list, again only when `args` change. The macro must
  depend on nothing else that changes.
- `{% call apart(key) %}` wraps the inside of a large menu, which is then drawn only while it is open. It cannot
  be used inside a piece.

`static/controls.js` lists the attributes that fine-tune a control.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from inspect import signature
from itertools import count
from typing import Any, ClassVar, TypeVar

from pydantic import ConfigDict, validate_call

from gmkit.core.actions import Action, ActionFunction
from gmkit.core.outcome import Outcome
from gmkit.core.setups import Setup
from gmkit.table.setups import AllSetups
from gmkit.table.storage.ledger import Status
from gmkit.table.table import Table

Method = TypeVar("Method", bound=Callable[..., None])
SetupType = TypeVar("SetupType", bound=Setup)

_numbers = count(1)


@dataclass
class Teach:
    """What the effect editor is open for, and what the GM has typed in it."""

    name: str
    holder: Any
    seated: bool
    """Whether the holder is on the table, and not a row of a file."""
    line: str | None = None
    note: str | None = None
    starts: int = 0
    """How many shapes have been picked. Each gives the focus back to the line."""
    from_list: bool = False


@dataclass
class Window:
    """What the parts of one widget have in common."""

    table: Table[Any]
    served: bool = False
    tab: str = ""
    """The dashboard's open tab. A part may set it."""
    subject: str = ""
    redraw: Callable[[], None] = lambda: None
    """For work that ends outside an intent, on any thread. An intent is always followed by a redraw."""
    before_drawing: list[Callable[[Any], None]] = field(default_factory=list)
    """Each is called with the state before every drawing, to start work or take up its result: drawing does neither."""
    status: Status = field(default_factory=Status)
    """Read with the state that is being drawn."""
    setups: AllSetups | None = None
    """While the parts are being drawn, the set-ups, read once for them all."""
    said: str = ""
    downloads: list[tuple[str, bytes]] = field(default_factory=list)
    teaching: Teach | None = None

    def teach(self, name: str, holder: Any = None) -> None:
        """Open the effect editor, with this holder's numbers. With no name, it lists all that is untaught."""
        self.teaching = Teach(name, holder, seated=holder in self.table.state.roster)

    def turn_to(self, tab: str, subject: str) -> None:
        """Open a tab of the dashboard at someone or something, which that tab's `turn_to_subject` is given."""
        self.tab, self.subject = tab, subject

    def say(self, text: str) -> None:
        """Show a passing message."""
        self.said = text

    def say_advice(self, outcome: Outcome[Any]) -> None:
        if outcome.advice:
            self.say(" ".join(outcome.advice))

    def download(self, name: str, data: bytes) -> None:
        """Have the browser save a file."""
        self.downloads.append((name, data))


class Part:
    """It keeps only what a reload may forget, such as a search. The game and its set-up are in the table."""

    template: ClassVar[str]
    """A file beside the class that sets it."""
    keys: ClassVar[dict[str, str]] = {}
    """What `?` lists for it: each key that its template binds with `data-key`, and what it does."""
    own_undo: ClassVar[bool] = False
    """Whether it works on something other than the table, so that the table's Undo and Saved would mislead."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.slot_name = f"{type(self).__name__}-{next(_numbers)}"

    @property
    def table(self) -> Table[Any]:
        return self.window.table

    def context(self, state: Any) -> dict[str, Any] | None:
        """More names for the template, or None while there is nothing to draw, as for a form that is closed."""
        return {}

    def turn_to_subject(self, subject: str) -> None:
        """For a tab: bring into sight what a search or a link has found."""

    def act(self, action: ActionFunction, /, *args: Any, **kwargs: Any) -> Outcome[Any]:
        return self.table.do(action, *args, **kwargs)

    def setup(self, kind: type[SetupType]) -> SetupType:
        return (self.window.setups or self.table.setups).get(kind)

    def set_up(self, *setups: Setup) -> None:
        self.table.setups.put(*setups)


def intent(method: Method) -> Method:
    """Let the browser call this method. Arguments are converted to their annotated types, or refused."""
    vars(method)["is_intent"] = True
    return method


def check_control(part: Part, name: str, args: dict[str, Any]) -> None:
    """Raise unless the part has an intent, or its game an action, of this name that takes these arguments."""
    handler = _handler(part, name)
    for each in _renamed(args):
        if not (handler.takes(each) if isinstance(handler, Action) else _takes(handler, each)):
            raise TypeError(f"{name} takes no argument called {each}")


def press(part: Part, name: str, args: dict[str, Any]) -> None:
    """Do what a control of this part asks for."""
    handler = _handler(part, name)
    if isinstance(handler, Action):
        positional, named = handler.from_control(_renamed(args))
        part.act(handler.function, *positional, **named)
    else:
        _checked(handler)(part, **_renamed(args))


def _handler(part: Part, name: str) -> Callable[..., None] | Action:
    method: Any = getattr(type(part), name, None)
    handler = method if getattr(method, "is_intent", False) else part.table.game.actions.get(name)
    if handler is None:
        raise LookupError(f"{name} is neither an intent of {type(part).__name__} nor an action")
    return handler


def _renamed(args: dict[str, Any]) -> dict[str, Any]:
    if "into" not in args:
        return args
    rest = {name: value for name, value in args.items() if name not in ("into", "value", "by")}
    return rest | {args["into"]: args.get("value", args.get("by"))}


@cache
def _takes(method: Callable[..., None], name: str) -> bool:
    return any(each.name == name or each.kind is each.VAR_KEYWORD for each in signature(method).parameters.values())


@cache
def _checked(method: Callable[..., None]) -> Callable[..., None]:
    return validate_call(config=ConfigDict(arbitrary_types_allowed=True))(method)
