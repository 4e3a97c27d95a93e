"""The players' screen as a widget."""

from typing import Any

import anywidget
import traitlets

from gmkit.api import scratch_table
from gmkit.core.errors import GmkitError
from gmkit.core.player_view import PlayerView
from gmkit.table.table import Table, checked_table
from gmkit.table.watching import Watch
from gmkit.ui.assets import script, stylesheet
from gmkit.ui.pictures import send_pictures
from gmkit.ui.players.drawing import draw


class PlayerScreen(anywidget.AnyWidget):
    """What the players may see of a table, live. With no table, it has a scratch table."""

    _esm = script("players/static/screen.js")
    _css = stylesheet("static/theme.css", "static/host.css", "players/static/screen.css")

    _html = traitlets.Unicode().tag(sync=True)

    def __init__(self, table: Table[Any] | None = None, **traits: Any) -> None:
        self.table = checked_table(table or scratch_table())
        self._watch = Watch(self._published)
        self._follow()
        super().__init__(_html=self._drawn(), **traits)
        self.on_msg(self._receive)

    def close(self) -> None:
        if "_watch" in vars(self):
            self._stop_following()
        super().close()

    def _follow(self) -> bool:
        self.table.watch.listen(self._redraw)  # A cell's own changes show at once, without waiting for a poll.
        return self._watch.listen(self._redraw)

    def _stop_following(self) -> None:
        self._watch.stop()
        self.table.watch.forget(self._redraw)

    def _published(self) -> PlayerView:
        self.table.follow_rules()
        return self.table.campaign.store.published(self.table.game.id)

    def _drawn(self) -> str:
        try:
            return draw(self._published())
        except GmkitError:
            return draw(None)

    def _redraw(self) -> None:
        self._html = self._drawn()

    def _receive(self, _: object, message: Any, *__: object) -> None:
        """It acts on no message. It stops following the table when its last view goes, as `PartWidget` does."""
        if "bye" in message:
            self._stop_following()
            self.send({"anyone": True})
            return
        self.send({"alive": True})
        if self._follow():
            self._redraw()
        send_pictures(self, message, lambda picture: self.table.pictures.fetch(picture, self._published()))
