"""The one widget behind every panel: it draws parts as HTML, and hands the browser's intents to them."""

import logging
import threading
from collections.abc import Callable
from typing import Any
from weakref import WeakSet

import anywidget
import traitlets
from markupsafe import Markup
from pydantic import ValidationError

from gmkit.core.drawn import template_of
from gmkit.core.errors import GmkitError, explain
from gmkit.files.reading import Upload
from gmkit.table.table import Table
from gmkit.ui.assets import joined
from gmkit.ui.heartbeat import Heartbeat
from gmkit.ui.part import Desk, Part, call_intent, do
from gmkit.ui.parts.backups import Rescue

_lock = threading.RLock()  # JupyterLab runs handlers on one thread, and cells and the watcher on another.
_widgets: "WeakSet[PartWidget]" = WeakSet()


def worded(error: Exception) -> str:
    """Any error as a sentence for the screen. One that is our fault also goes, whole, to the kernel's log."""
    if isinstance(error, GmkitError):
        return str(error)
    if isinstance(error, ValidationError):
        return explain(error)
    logging.getLogger("gmkit").error("A panel failed", exc_info=error)
    return f"gmkit failed here ({type(error).__name__}: {error}). The game is safe, as it was last saved."


class PartWidget(anywidget.AnyWidget):
    _esm = joined("static/*.js")
    _css = joined("static/theme.css", "static/*.css", "parts/*.css", "*/*.css", "../core/card.css")

    _first = traitlets.Dict().tag(sync=True)
    """What to paint before the kernel answers. Later changes travel as messages, a part at a time."""
    _served = traitlets.Bool().tag(sync=True)

    def __init__(self, table: Table[Any], root: Callable[[Desk], Part], served: bool = False) -> None:
        self._desk = Desk(table, served, redraw=self._redraw)
        self._root = root(self._desk)
        self._parts: dict[str, Part] = {}
        self._sent: dict[str, str] = {}
        self._uploaded = bytearray()
        self._handling = False
        self._heartbeat = Heartbeat()
        self._rescue = Rescue(self._desk, table.campaign)
        self._watched = table
        with _lock:
            first = self._draw()
        super().__init__(_first=first, _served=served)
        self.on_msg(self._receive)
        table.watch.listen(self._table_changed)
        _widgets.add(self)

    @property
    def table(self) -> Table[Any]:
        """The table that it shows."""
        return self._desk.table

    def close(self) -> None:
        if "_watched" in vars(self):
            self._watched.watch.forget(self._table_changed)
        _widgets.discard(self)
        super().close()

    def _draw(self) -> dict[str, str]:
        """Draw every part in sight, and return the HTML of those that changed."""
        drawn: dict[str, str] = {}
        table, trouble = self.table, ""
        try:
            rules = table.rules
        except GmkitError as error:
            rules, trouble = table.game.house_rules(), str(error)

        def slot(part: Part, shown: bool = True) -> Markup:
            self._parts[part.slot_name] = part
            if shown:
                try:
                    names = {"it": part, "state": state, "rules": rules, "slot": slot, "do": do}
                    drawn[part.slot_name] = template_of(part).render(names | part.context(state))
                except Exception as error:
                    drawn[part.slot_name] = _trouble(worded(error))
            return Markup(f'<div data-slot="{part.slot_name}"{"" if shown else " hidden"}></div>')

        try:
            state = table.state
            drawn["root"] = _trouble(trouble) + slot(self._root)
        except GmkitError as error:
            state = table.game.state()
            drawn["root"] = _trouble(str(error)) + slot(self._rescue)
        changed = {name: str(html) for name, html in drawn.items() if self._sent.get(name) != html}
        self._sent |= changed
        return changed

    def _table_changed(self) -> None:
        if self._desk.served and self._heartbeat.stopped:
            self._watched.watch.forget(self._table_changed)
        else:
            self._redraw()

    def _redraw(self, reply: dict[str, Any] | None = None) -> None:
        with _lock:
            if self._handling:
                return
            desk, parts = self._desk, self._draw()
            message = {"parts": parts, "said": desk.said, "downloads": [name for name, _ in desk.downloads]}
            if reply or any(message.values()):
                self.send(message | (reply or {}), [data for _, data in desk.downloads])
            desk.said, desk.downloads = "", []

    def _receive(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        self._heartbeat.hear()
        with _lock:
            if "chunk" in message:
                self._uploaded[message["chunk"] :] = buffers[0]
            elif "intent" in message:
                self._handle(message)
            elif "hello" in message:
                self._draw()
                self.send({"parts": self._sent})
            else:
                self.send({"alive": True})
            self._follow()

    def _handle(self, message: dict[str, Any]) -> None:
        args, refusal = dict(message["args"]), ""
        if "upload" in message:
            args["value"], self._uploaded = Upload(message["upload"], bytes(self._uploaded)), bytearray()
        self._handling = True
        try:
            call_intent(self._parts[message["part"]], message["intent"], args)
        except Exception as error:
            refusal = worded(error)
        finally:
            self._handling = False
        self._redraw({"answers": message["id"], "refusal": refusal})
        for other in list(_widgets):
            if other is not self and other.table is self.table:
                other._redraw()

    def _follow(self) -> None:
        """Watch the desk's table, which may be a new one, or one that we stopped watching as an orphan."""
        if self._watched is not self.table:
            self._watched.watch.forget(self._table_changed)
            self._watched = self.table
        if self._watched.watch.listen(self._table_changed):
            self._redraw()


def _trouble(text: str) -> Markup:
    return Markup('<p class="trouble" role="alert">{}</p>').format(text) if text else Markup()
