"""A phone: its page, its secret, its pictures, and the link over which it sits down and plays."""

import hashlib
import json
import secrets
from contextlib import suppress
from typing import Any

from pydantic import ValidationError
from tornado.web import HTTPError

from gmkit.app.players.access import Guarded
from gmkit.app.players.handlers import SCREEN_STYLE, LivePage
from gmkit.app.players.sockets import LiveSocket
from gmkit.core.errors import GmkitError
from gmkit.core.player_view import PlayerView
from gmkit.table.pictures import Pictures
from gmkit.table.seats.phones import Seats
from gmkit.table.seats.taps import Refusal, RefusedError, Tap, take_tap
from gmkit.ui.seats.drawing import PhoneState, draw_phone


class FromPhone(Guarded):
    @property
    def key(self) -> str:
        """The campaign never holds the secret itself, and new tokens unseat everyone."""
        secret = self.kept("seat")
        return secret and hashlib.sha256(f"{self.page.token} {secret}".encode()).hexdigest()

    def phone_state(self) -> PhoneState:
        try:
            return PhoneState.of(self.following.table(), self.key)
        except GmkitError:
            return PhoneState(None)


class SeatPage(FromPhone, LivePage):
    def get(self) -> None:
        self.keep("seat", self.kept("seat") or secrets.token_hex(16))
        self.give("seat.html", (*SCREEN_STYLE, "seats/static/*.css"))


class ScreenPage(FromPhone, LivePage):
    def get(self) -> None:
        seated = bool(self.key and self.following.seats().phone(self.key))
        self.give("screen.html", SCREEN_STYLE, body=self.following.screen(), seated=seated)


class Picture(FromPhone):
    def get(self, picture: str) -> None:
        view = self.following.view() or PlayerView()
        if self.key and picture not in view.pictures:
            view = self.phone_state().view or view
        if (data := Pictures(self.page.campaign).fetch(picture, view)) is None:
            raise HTTPError(404)
        self.set_header("Content-Type", "image/webp")
        self.set_header("Cache-Control", "private, max-age=86400, immutable")
        self.finish(data)


class SeatSocket(FromPhone, LiveSocket):
    _drawn: object = None

    def prepare(self) -> None:
        super().prepare()
        if not self.key:
            raise HTTPError(403)

    @property
    def sender(self) -> str:
        return self.key

    def redraw(self) -> None:
        if (now := (self.phone_state(), self.following.nonce(self.key))) != self._drawn:
            self._drawn = now
            self.send(html=draw_phone(*now))

    def receive(self, text: str | bytes) -> None:
        refusal = ""
        try:
            message = json.loads(text)
            if message == {"beat": True}:
                self.send(alive=True)
                return
            self._obey(message)
        except RefusedError as error:
            refusal = str(error)
        except GmkitError:
            refusal = Refusal.trouble
        except (ValidationError, ValueError, RecursionError):
            refusal = Refusal.not_offered
        with suppress(GmkitError):
            self.redraw()
        self.send(refusal=refusal)

    def _obey(self, message: Any) -> None:
        table, key = self.following.table(), self.key
        match message:
            case {"sit": str(name)}:
                if (pc := self.phone_state().free.get(name)) is None:
                    raise RefusedError(Refusal.stale)
                table.setups.change(Seats, lambda seats: seats.ask(key, pc))
            case {"leave": True}:
                table.setups.change(Seats, lambda seats: seats.without(key))
            case _:
                take_tap(table, key, self.following.nonce(key), Tap.model_validate(message))
                self.following.renew(key)
