"""A part of a screen: a template, what the GM has chosen in it, and the intents that its controls send.

A template sees the part as `it`, the table's `state` and `rules`, and four helpers:

- `{{ do("intent", arg=1) }}` makes a control call the part's `@intent` method of that name. A button calls it
  on a click; a form on Enter, adding its fields; a select, box or file input on a change, adding `value`.
- `{{ slot(part) }}` draws another part here. Only parts whose HTML changed are sent to the browser.
- `{{ piece(key, macro, *args) }}` draws a row of a long list, again only when `args` change. The macro must
  depend on nothing else that changes.
- `{% call apart(key) %}` wraps the inside of a large menu, which is then drawn only while it is open. It cannot
  be used inside a piece.

`static/controls.js` lists the attributes that fine-tune a control.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from typing import Any, ClassVar, TypeVar
from weakref import WeakKeyDictionary

from markupsafe import Markup, escape
from pydantic import ConfigDict, validate_call

from gmkit.core.outcome import Outcome
from gmkit.table.ledger import Glance
from gmkit.table.table import Table

Method = TypeVar("Method", bound=Callable[..., None])
T = TypeVar("T")

_shared: WeakKeyDictionary[Table[Any], dict[object, Any]] = WeakKeyDictionary()
_numbers = count(1)


@dataclass
class Desk:
    """What the parts of one widget have in common."""

    table: Table[Any]
    served: bool = False
    tab: str = ""
    """The dashboard's open tab. A part may set it."""
    redraw: Callable[[], None] = lambda: None
    """For work that ends outside an intent, on any thread. An intent is always followed by a redraw."""
    glance: Glance = field(default_factory=Glance)
    """Read with the state that is being drawn."""
    said: str = ""
    downloads: list[tuple[str, bytes]] = field(default_factory=list)

    def say(self, text: str) -> None:
        """Show a passing message."""
        self.said = text

    def download(self, name: str, data: bytes) -> None:
        """Have the browser save a file."""
        self.downloads.append((name, data))

    def shared(self, kind: Callable[[], T]) -> T:
        """The one object of this class that every panel on this table shares, such as who is selected."""
        kept = _shared.setdefault(self.table, {})
        if kind not in kept:
            kept[kind] = kind()
        found: T = kept[kind]
        return found


class Part:
    """It keeps choices that are not yet part of the game. The game itself is only ever in the table."""

    template: ClassVar[str]
    """A file beside the class that sets it."""
    keys: ClassVar[dict[str, str]] = {}
    """What `?` lists for it: each key that its template binds with `data-key`, and what it does."""
    own_undo: ClassVar[bool] = False
    """Whether it works on something other than the table, so that the table's Undo and Saved would mislead."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.slot_name = f"{type(self).__name__}-{next(_numbers)}"

    @property
    def table(self) -> Table[Any]:
        return self.desk.table

    def context(self, state: Any) -> dict[str, Any]:
        """More names for the template."""
        return {}

    def act(self, action: Callable[..., Outcome[Any]], /, *args: Any, **kwargs: Any) -> Outcome[Any]:
        return self.table.do(action, *args, **kwargs)


def intent(method: Method) -> Method:
    """Let the browser call this method. Arguments are converted to their annotated types, or refused."""
    vars(method)["is_intent"] = True
    return method


def call_intent(part: Part, name: str, args: dict[str, Any]) -> None:
    method = getattr(type(part), name)
    if not getattr(method, "is_intent", False):
        raise LookupError(f"{type(part).__name__}.{name} is not an intent")
    _checked(method)(part, **args)


@cache
def _checked(method: Callable[..., None]) -> Callable[..., None]:
    return validate_call(config=ConfigDict(arbitrary_types_allowed=True))(method)


def do(name: str, /, **args: object) -> Markup:
    return Markup(f'data-do="{name}" data-args="{escape(json.dumps(args))}"' if args else f'data-do="{name}"')
