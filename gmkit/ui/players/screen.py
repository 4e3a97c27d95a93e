"""The players' screen as a widget."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from gmkit.api import scratch_table
from gmkit.core.errors import GmkitError
from gmkit.core.player_view import PlayerView
from gmkit.display.templates import templates
from gmkit.table.table import Table, checked_table
from gmkit.table.watching import Watch
from gmkit.ui.assets import script, stylesheet
from gmkit.ui.heartbeat import Heartbeat
from gmkit.ui.pictures import send_pictures


def draw(view: PlayerView | None) -> str:
    """All the HTML that players get. With no view, a notice that does not say why: the cause is the GM's."""
    return templates().get_template("ui/players/screen.html").render(view=view)


class ViewWidget(anywidget.AnyWidget):
    """Follows whatever player view `read` gives. It acts on no message from the browser."""

    _esm = script("players/static/screen.js")
    _css = stylesheet("static/theme.css", "static/heartbeat.css", "static/host.css", "players/static/*.css")

    _html = traitlets.Unicode().tag(sync=True)
    _served = traitlets.Bool().tag(sync=True)

    def __init__(self, read: Callable[[], PlayerView], served: bool = False, **traits: Any) -> None:
        self._read = read
        self._heartbeat = Heartbeat()
        self._watch = Watch(read)
        self._watch.listen(self._redraw)
        super().__init__(_html=self._drawn(), _served=served, **traits)
        self.on_msg(self._receive)

    def close(self) -> None:
        if "_watch" in vars(self):
            self._watch.stop()
        super().close()

    def _drawn(self) -> str:
        try:
            return draw(self._read())
        except GmkitError:
            return draw(None)

    def _redraw(self) -> None:
        if self._served and self._heartbeat.stopped:
            self._watch.stop()
        else:
            self._html = self._drawn()

    def _receive(self, *_: object) -> None:
        self._heartbeat.hear()
        self.send({"alive": True})
        if self._watch.listen(self._redraw):
            self._redraw()


class PlayerScreen(ViewWidget):
    """What the players may see of a table, live. With no table, it has a scratch table."""

    def __init__(self, table: Table[Any] | None = None, **traits: Any) -> None:
        self.table = checked_table(table or scratch_table())
        super().__init__(self._published, **traits)
        self.table.watch.listen(self._redraw)  # A cell's own changes show at once, without waiting for a poll.

    def _receive(self, *received: Any) -> None:
        """It stops following the table when its last view goes, as `PartWidget` does."""
        if "bye" in received[1]:
            self._watch.stop()
            self.table.watch.forget(self._redraw)
            self.send({"anyone": True})
        else:
            self.table.watch.listen(self._redraw)
            super()._receive()
            send_pictures(self, received[1], self._picture)

    def _picture(self, picture: str) -> bytes | None:
        return self.table.pictures.fetch(picture, self._published())

    def _published(self) -> PlayerView:
        self.table.follow_rules()
        return self.table.campaign.store.published(self.table.game.id)

    def close(self) -> None:
        if "table" in vars(self):
            self.table.watch.forget(self._redraw)
        super().close()
