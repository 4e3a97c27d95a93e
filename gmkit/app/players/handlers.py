"""The pages and scripts that the players' server gives out."""

import secrets

from markupsafe import Markup
from tornado.web import HTTPError, RequestHandler, StaticFileHandler

from gmkit.app.players.access import Guarded
from gmkit.core.player_view import PlayerView
from gmkit.display.templates import templates
from gmkit.table.pictures import Pictures
from gmkit.ui.assets import stylesheet

LAUNCH = secrets.token_hex(4)
"""A page from another launch reloads, since gmkit may have been upgraded in between."""
_SCREEN_STYLE = ("static/theme.css", "static/heartbeat.css", "players/static/*.css")


class NoToken(RequestHandler):
    def get(self) -> None:
        self.set_status(403)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish("This address lacks its token. Open the whole address that gmkit serve printed.")


class Asset(StaticFileHandler):
    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")

    def get_content_type(self) -> str:
        return "text/javascript; charset=utf-8"  # Windows' registry may say otherwise, and a module would not load.


class Picture(Guarded):
    def get(self, picture: str) -> None:
        if (data := Pictures(self.page.campaign).fetch(picture, self.following.view() or PlayerView())) is None:
            raise HTTPError(404)
        self.set_header("Content-Type", "image/webp")
        self.set_header("Cache-Control", "private, max-age=86400, immutable")
        self.finish(data)


class ScreenPage(Guarded):
    def get(self) -> None:
        page = templates().get_template("app/players/page.html")
        style, body = Markup(stylesheet(*_SCREEN_STYLE)), Markup(self.following.screen())
        self.finish(page.render(launch=LAUNCH, style=style, body=body))
