"""The one widget behind every panel: it draws parts as HTML, and hands the browser's intents to them."""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, ClassVar
from weakref import WeakSet

import anywidget
import traitlets
from IPython.core.getipython import get_ipython

from gmkit.core.errors import GmkitError
from gmkit.files.reading import Upload
from gmkit.table.table import Table, checked_table
from gmkit.table.watching import LOCK
from gmkit.ui.assets import script, stylesheet
from gmkit.ui.campaign.backups import Rescue
from gmkit.ui.drawing import Drawing, worded
from gmkit.ui.heartbeat import Heartbeat
from gmkit.ui.part import Part, Window, press
from gmkit.ui.pictures import send_pictures
from gmkit.ui.traits import HasLiveTraits

_STYLED = ("static", "parts", "campaign", "greenland", "kult", "npcs", "twenty_below", "prep")
"""The folders with the panels' styles, in their order. Those of the players' pages would only slow each click."""
_following: "WeakSet[PartWidget]" = WeakSet()
_browser_heard = threading.Event()
_without_browser: "WeakSet[PartWidget]" = WeakSet()
"""Every widget, until a browser shows one. Under nbconvert, none ever does."""


class PartWidget(HasLiveTraits, anywidget.AnyWidget):
    """It draws only while a browser shows it, and follows the table only then or while a trait is observed."""

    _esm = script("static/panel.js")
    _css = stylesheet("static/theme.css", *(f"{each}/**/*.css" for each in _STYLED), "../display/card.css")

    on_served_page: ClassVar[bool] = False
    """Whether this kernel runs the GM's own notebook for `gmkit serve`."""

    _first = traitlets.Dict().tag(sync=True)
    """What to paint before the kernel answers, or if there is none. Changes travel as messages, a part at a time."""
    _served = traitlets.Bool().tag(sync=True)
    _beating = traitlets.Bool().tag(sync=True)

    def __init__(self, table: Table[Any], root: Callable[[Window], Part], served: bool = False, **traits: Any) -> None:
        if unknown := [name for name in traits if not self.has_trait(name) and name != "model_id"]:
            raise TypeError(f"{type(self).__name__} takes no argument called {unknown[0]}")
        self._window = Window(checked_table(table), served, redraw=self.redraw)
        self._root = root(self._window)
        self._drawing = Drawing()
        self._uploaded = bytearray()
        self._handling = self._shown = False
        self._heartbeat = Heartbeat()
        self._rescue = Rescue(self._window)
        self._watched = table
        with LOCK:
            if live := {name: traits.pop(name) for name in self._live if name in traits}:
                self.set_live(live)
            self._draw()
        super().__init__(_first=self._drawing.slots, _served=served, _beating=served or self.on_served_page, **traits)
        self.on_msg(self._receive)
        self._start_notifying()
        if not _browser_heard.is_set() and (shell := get_ipython()):
            _without_browser.add(self)
            shell.events.register("post_run_cell", _after_cell)

    @property
    def table(self) -> Table[Any]:
        """The table that it shows."""
        return self._window.table

    def close(self) -> None:
        if "_watched" in vars(self):
            self._watched.watch.forget(self._table_changed)
        _following.discard(self)
        _without_browser.discard(self)
        super().close()

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> Any:
        """The whole state, as for a reloaded notebook or an export, has the panel as it stands."""
        with LOCK:
            if key is None and self.comm and not self._shown:
                self._draw()
            state = super().get_state(key, drop_defaults)
            return state | {"_first": dict(self._drawing.slots)} if "_first" in state else state

    def set_live(self, values: Mapping[str, Any]) -> None:
        handling, self._handling = self._handling, True
        try:
            super().set_live(values)
        finally:
            self._handling = handling
        self.redraw()

    def _draw(self) -> dict[str, str]:
        table, trouble = self.table, ""
        table.follow_rules()
        try:
            rules = table.rules
        except GmkitError as error:
            rules, trouble = table.game.house_rules(), str(error)
        try:
            state, self._window.status = table.status()
        except GmkitError as error:
            return self._drawing.draw(self._rescue, table.game.state(), rules, str(error))
        for hook in self._window.before_drawing:
            try:
                hook(state)
            except Exception as error:
                trouble = trouble or worded(error)
        with suppress(GmkitError):  # Each part that asks will then show the error.
            self._window.setups = table.setups.all()
        try:
            return self._drawing.draw(self._root, state, rules, trouble)
        finally:
            self._window.setups = None

    def _table_changed(self) -> None:
        if self._beating and self._heartbeat.stopped:
            self._watched.watch.forget(self._table_changed)
        else:
            self._window.said = self._watched.watch.failure or self._window.said
            self.redraw()

    def redraw(self, reply: dict[str, Any] | None = None) -> None:
        with LOCK:
            if self._handling:
                return
            window = self._window
            if self._shown:
                parts = self._draw()
                message = {"parts": parts, "said": window.said, "downloads": [name for name, _ in window.downloads]}
                if reply or any(message.values()):
                    self.send(message | (reply or {}), [data for _, data in window.downloads])
            window.said, window.downloads = "", []
            if failure := self._notify_changed(self._shown):
                self.send({"said": failure})

    def _receive(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        self._heartbeat.hear()
        with LOCK:
            _browser_heard.set()
            self._shown = "bye" not in message
            if "chunk" in message:
                self._uploaded[message["chunk"] :] = buffers[0]
            elif "id" in message:
                with self.table.store.kept_open():
                    self._handle(message)
            elif "pictures" in message:
                send_pictures(self, message, self.table.pictures.read)
            elif "hello" in message:
                self._draw()
                self.send({"parts": self._drawing.slots})
            elif "bye" in message:
                self.send({"anyone": True})  # Any other view says hello again. One whose page has closed cannot.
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
        for other in list(_following):
            if other is not self and other.table is self.table:
                other.redraw()

    def _follow(self) -> None:
        """Watch the window's table, which may be a new one, or one that we stopped watching as an orphan."""
        wanted = self.comm and (self._shown or self._observed())
        if self._watched is not self.table or not wanted:
            self._watched.watch.forget(self._table_changed)
            self._watched = self.table
            _following.discard(self)
        if wanted and self._watched.watch.listen(self._table_changed):
            _following.add(self)
            self.redraw()

    def sync_first_paint(self) -> None:
        """Bring up to date what a notebook that runs with no browser will save."""
        with LOCK:
            if self._draw():
                self.send_state("_first")


def _after_cell(_: object) -> None:
    if _browser_heard.is_set():
        _without_browser.clear()
    for widget in list(_without_browser):
        widget.sync_first_paint()
