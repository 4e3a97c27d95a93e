"""The pages and scripts that the players' server gives out."""

import secrets
from collections.abc import Iterable

from tornado.web import StaticFileHandler

from gmkit.app.players.access import Guarded
from gmkit.display.templates import templates
from gmkit.ui.assets import stylesheet

LAUNCH = secrets.token_hex(4)
"""A page from another launch reloads, since gmkit may have been upgraded in between."""
SCREEN_STYLE = ("static/theme.css", "static/heartbeat.css", "players/static/*.css")


class Asset(StaticFileHandler):
    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")

    def get_content_type(self) -> str:
        return "text/javascript; charset=utf-8"  # Windows' registry may say otherwise, and a module would not load.


class LivePage(Guarded):
    def give(self, template: str, styles: Iterable[str], **names: object) -> None:
        page = templates().get_template(f"app/players/{template}")
        self.finish(page.render(names, launch=LAUNCH, style=stylesheet(*styles), token=self.page.token))
