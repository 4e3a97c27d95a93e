"""Drawing parts as HTML, and knowing what the browser already has."""

import logging
from collections.abc import Callable, Container
from functools import lru_cache
from typing import Any

from markupsafe import Markup
from pydantic import ValidationError

from gmkit.core.drawn import template_of, templates
from gmkit.core.errors import GmkitError, explain
from gmkit.ui.part import Part, do

# With these, a file of macros can be imported without context, which Jinja does only once.
templates().globals.update(do=do, ids_and_names=lambda members: [(each.id, each.name) for each in members])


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

    def part_of(self, slot_name: str) -> Part:
        return self._parts[slot_name.partition("/")[0]]

    def draw(self, root: Part, state: Any, rules: Any, trouble: str = "") -> dict[str, str]:
        """Draw every part in sight, and return the slots that changed."""
        drawn: dict[str, str] = {}
        pieces: dict[str, tuple[object, ...]] = {}

        def slot(part: Part, shown: bool = True) -> Markup:
            def piece(key: str, macro: Callable[..., str], *args: object) -> Markup:
                name = f"{part.slot_name}/{key}"
                if self._pieces.get(name) != args:
                    drawn[name] = macro(*args)
                pieces[name] = args
                return _placeholder(name)

            def apart(key: str, caller: Callable[[], str]) -> Markup:
                if (name := f"{part.slot_name}/{key}") in self.open_menus:
                    drawn[name], pieces[name] = caller(), ()
                return _placeholder(name, "data-apart")

            self._parts[part.slot_name] = part
            if shown:
                try:
                    names = {"it": part, "state": state, "rules": rules, "slot": slot, "piece": piece, "apart": apart}
                    drawn[part.slot_name] = template_of(part).render(names | part.context(state))
                except Exception as error:
                    drawn[part.slot_name] = _trouble(worded(error))
            return _placeholder(part.slot_name, "" if shown else "hidden")

        drawn["root"] = _trouble(trouble) + slot(root)
        for name in self._pieces.keys() - pieces.keys():
            if name.partition("/")[0] in drawn:
                del self.slots[name], self._pieces[name]
        self._pieces |= pieces
        changed = {name: str(html) for name, html in drawn.items() if self.slots.get(name) != html}
        self.slots |= changed
        return changed
