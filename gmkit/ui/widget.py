"""The one widget behind every panel: it draws parts as HTML, and hands the browser's intents to them."""

import threading
from collections.abc import Callable
from typing import Any
from weakref import WeakSet

import anywidget
import traitlets

from gmkit.core.errors import GmkitError
from gmkit.files.reading import Upload
from gmkit.table.table import Table, checked_table
from gmkit.ui.assets import script, stylesheet
from gmkit.ui.drawing import Drawing, worded
from gmkit.ui.heartbeat import Heartbeat
from gmkit.ui.part import Part, Window, press
from gmkit.ui.parts.top_bar.backups import Rescue

_lock = threading.RLock()  # JupyterLab runs handlers on one thread, and cells and the watcher on another.
_widgets: "WeakSet[PartWidget]" = WeakSet()


class PartWidget(anywidget.AnyWidget):
    _esm = script("static/panel.js")
    _css = stylesheet(
        "static/theme.css", "static/*.css", "parts/**/*.css", "[!p]*/**/*.css", "prep/*.css", "../display/card.css"
    )

    _first = traitlets.Dict().tag(sync=True)
    """What to paint before the kernel answers. Later changes travel as messages, a part at a time."""
    _served = traitlets.Bool().tag(sync=True)

    def __init__(self, table: Table[Any], root: Callable[[Window], Part], served: bool = False) -> None:
        self._window = Window(checked_table(table), served, redraw=self.redraw)
        self._root = root(self._window)
        self._drawing = Drawing()
        self._uploaded = bytearray()
        self._handling = False
        self._heartbeat = Heartbeat()
        self._rescue = Rescue(self._window, table.campaign)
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
        return self._window.table

    def close(self) -> None:
        if "_watched" in vars(self):
            self._watched.watch.forget(self._table_changed)
        _widgets.discard(self)
        super().close()

    def _draw(self) -> dict[str, str]:
        table, trouble = self.table, ""
        table.follow_rules()
        try:
            rules = table.rules
        except GmkitError as error:
            rules, trouble = table.game.house_rules(), str(error)
        try:
            root, (state, self._window.status) = self._root, table.status()
        except GmkitError as error:
            root, state, trouble = self._rescue, table.game.state(), str(error)
        return self._drawing.draw(root, state, rules, trouble)

    def _table_changed(self) -> None:
        if self._window.served and self._heartbeat.stopped:
            self._watched.watch.forget(self._table_changed)
        else:
            self.redraw()

    def redraw(self, reply: dict[str, Any] | None = None) -> None:
        with _lock:
            if self._handling:
                return
            window, parts = self._window, self._draw()
            message = {"parts": parts, "said": window.said, "downloads": [name for name, _ in window.downloads]}
            if reply or any(message.values()):
                self.send(message | (reply or {}), [data for _, data in window.downloads])
            window.said, window.downloads = "", []

    def _receive(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        self._heartbeat.hear()
        with _lock:
            if "chunk" in message:
                self._uploaded[message["chunk"] :] = buffers[0]
            elif "id" in message:
                with self.table.store.kept_open():
                    self._handle(message)
            elif "hello" in message:
                self._draw()
                self.send({"parts": self._drawing.slots})
            else:
                self.send({"alive": True})
            self._follow()

    def _handle(self, message: dict[str, Any]) -> None:
        """Answer an intent, or the mere opening of a menu."""
        args, refusal = dict(message.get("args", {})), ""
        self._drawing.open_menus = message.get("menus", ())
        if "upload" in message:
            args["value"], self._uploaded = Upload(message["upload"], bytes(self._uploaded)), bytearray()
        self._handling = True
        try:
            if "intent" in message:
                press(self._drawing.part_of(message["part"]), message["intent"], args)
        except Exception as error:
            refusal = worded(error)
        finally:
            self._handling = False
        self.redraw({"answers": message["id"], "refusal": refusal})
        for other in list(_widgets):
            if other is not self and other.table is self.table:
                other.redraw()

    def _follow(self) -> None:
        """Watch the window's table, which may be a new one, or one that we stopped watching as an orphan."""
        if self._watched is not self.table:
            self._watched.watch.forget(self._table_changed)
            self._watched = self.table
        if self._watched.watch.listen(self._table_changed):
            self.redraw()
