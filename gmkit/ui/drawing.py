"""Drawing parts as HTML, and knowing what the browser already has."""

import json
import logging
from collections.abc import Callable, Container, Iterable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from jinja2 import Template
from markupsafe import Markup, escape
from pydantic import ValidationError

from gmkit.core import limits
from gmkit.core.errors import GmkitError, explain
from gmkit.core.pictures.portrait_cells import own_columns
from gmkit.core.roster.state import Member
from gmkit.display.templates import templates
from gmkit.ui.part import Part, check_control
from gmkit.ui.searching import marked

_CONTROLS_KEPT = 5000


def worded(error: Exception) -> str:
    """Any error as a sentence for the screen. One that is our fault also goes, whole, to the kernel's log."""
    if isinstance(error, GmkitError):
        return str(error)
    if isinstance(error, ValidationError):
        return explain(error)
    logging.getLogger("gmkit").error("A panel failed", exc_info=error)
    return f"gmkit failed here ({type(error).__name__}: {error}). The game is safe, as it was last saved."


def _trouble(text: str) -> Markup:
    return Markup('<p class="trouble" role="alert">{}</p>').format(text) if text else Markup()


@lru_cache(maxsize=4096)
def _placeholder(name: str, mark: str = "") -> Markup:
    return Markup('<div data-slot="{}"{}></div>').format(name, mark and f" {mark}")


class Drawing:
    """The HTML of one widget, in named slots that the browser nests."""

    def __init__(self) -> None:
        self.slots: dict[str, str] = {}
        self.open_menus: Container[str] = ()
        """The slots of the menus that the browser has open, or is about to open."""
        self._parts: dict[str, Part] = {}
        self._pieces: dict[str, tuple[object, ...]] = {}
        self._controls: dict[tuple[str, str, str], Markup] = {}

    def part_of(self, slot_name: str) -> Part:
        return self._parts[slot_name.partition("/")[0]]

    def draw(self, root: Part, state: Any, rules: Any, trouble: str = "") -> dict[str, str]:
        """Draw every part in sight, and return the slots that changed."""
        if len(self._controls) > _CONTROLS_KEPT:
            self._controls.clear()
        render = _Render({"state": state, "rules": rules}, self._pieces, self._controls, self.open_menus, trouble)
        token = _render.set(render)
        try:
            render.drawn["root"] = _trouble(trouble) + slot(root)
        finally:
            _render.reset(token)
        for name in self._pieces.keys() - render.pieces.keys():
            if name.partition("/")[0] in render.drawn:
                del self.slots[name], self._pieces[name]
        self._parts |= render.parts
        self._pieces |= render.pieces
        changed = {name: str(html) for name, html in render.drawn.items() if self.slots.get(name) != html}
        self.slots |= changed
        return changed


@dataclass
class _Render:
    """One drawing, while it is being made."""

    names: dict[str, object]
    earlier_pieces: Mapping[str, tuple[object, ...]]
    controls: dict[tuple[str, str, str], Markup]
    """The attributes of those that have been checked, by their part, name and arguments."""
    open_menus: Container[str]
    trouble: str
    """What is said above everything, and so not again by a part that fails for the same cause."""
    within: str = ""
    """The slot of the part whose template is running."""
    drawn: dict[str, str] = field(default_factory=dict)
    parts: dict[str, Part] = field(default_factory=dict)
    pieces: dict[str, tuple[object, ...]] = field(default_factory=dict)


_render: ContextVar[_Render] = ContextVar("render")


@cache
def _template(kind: type) -> Template:
    """The file that `template` names, in the folder of the class that set it."""
    owner = next(cls for cls in kind.__mro__ if "template" in vars(cls))
    return templates().get_template("/".join([*owner.__module__.split(".")[1:-1], vars(owner)["template"]]))


def do(name: str, /, **args: object) -> Markup:
    render = _render.get()
    if (key := (render.within, name, repr(args))) not in render.controls:
        check_control(render.parts[render.within], name, args)
        arguments = f' data-args="{escape(json.dumps(args))}"' if args else ""
        render.controls[key] = Markup(f'data-do="{name}"{arguments}')
    return render.controls[key]


def slot(part: Part, shown: bool = True) -> Markup:
    render, name = _render.get(), part.slot_name
    render.parts[name] = part
    if shown:
        kind: type = type(part)
        outer, render.within = render.within, name
        try:
            names = part.context(render.names["state"])
            render.drawn[name] = "" if names is None else _template(kind).render(render.names | names, it=part)
        except Exception as error:
            render.drawn[name] = "" if (why := worded(error)) == render.trouble else _trouble(why)
        render.within = outer
    return _placeholder(name, "" if shown else "hidden")


def piece(key: str, macro: Callable[..., str], *args: object) -> Markup:
    render = _render.get()
    if render.earlier_pieces.get(name := f"{render.within}/{key}") != args:
        render.drawn[name] = macro(*args)
    render.pieces[name] = args
    return _placeholder(name)


def apart(key: str, caller: Callable[[], str]) -> Markup:
    render = _render.get()
    if (name := f"{render.within}/{key}") in render.open_menus:
        render.drawn[name], render.pieces[name] = caller(), ()
    return _placeholder(name, "data-apart")


def _ids_and_names(members: Iterable[Member]) -> list[tuple[str, str]]:
    return [(each.id, each.name) for each in members]


def _count_hidden(members: Iterable[Member]) -> int:
    return sum(each.hidden for each in members)


# As globals, they reach a file of macros that is imported without context, which Jinja runs only once.
templates().globals.update(
    do=do,
    slot=slot,
    piece=piece,
    apart=apart,
    ids_and_names=_ids_and_names,
    count_hidden=_count_hidden,
    own_columns=own_columns,
    file_limit=limits.FILE_BYTES,
)
templates().filters.update(marked=marked)
