"""Who may ask the players' server for anything."""

import hashlib
from hmac import compare_digest
from ipaddress import ip_address

from tornado.web import Finish, HTTPError, RequestHandler

from gmkit.app.pages import LOOPBACK, Page
from gmkit.app.players.following import Following

COOKIE_DAYS = 365


class Guarded(RequestHandler):
    """It answers only a request with the players' token: in its address, its header, or the cookie that those set."""

    @property
    def page(self) -> Page:
        page: Page = self.settings["page"]
        return page

    @property
    def following(self) -> Following:
        following: Following = self.settings["following"]
        return following

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Security-Policy", "frame-ancestors 'self'")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")

    def prepare(self) -> None:
        if self.page.listen_on == LOOPBACK and not _is_local(self.request.host_name):
            raise HTTPError(403)
        header = self.request.headers.get("Authorization", "").removeprefix("token ")
        if self._is_token(self.get_query_argument("token", header)):
            self.keep("token", self.page.token)
        elif not self._is_token(self.kept("token")):
            self.redirect("/login")
            raise Finish

    def keep(self, name: str, value: str) -> None:
        self.set_cookie(self._cookie(name), value, expires_days=COOKIE_DAYS, httponly=True, samesite="Lax")

    def kept(self, name: str) -> str:
        return self.get_cookie(self._cookie(name)) or ""

    def _cookie(self, name: str) -> str:
        """Every port of a host gets the same cookies, and campaigns take turns on one port."""
        return f"gmkit-{name}-{hashlib.sha256(self.page.token.encode()).hexdigest()[:8]}"

    def _is_token(self, given: str) -> bool:
        return compare_digest(given.encode(), self.page.token.encode())


def _is_local(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"
