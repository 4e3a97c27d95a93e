"""A phone's link to a players' server of the test's own, with no browser."""

import json
import re
import socket
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from bs4 import BeautifulSoup
from websocket import create_connection

from gmkit.table.seats.phones import Seats
from tests.servers import PATIENCE


class Link:
    def __init__(self, url, secret=None, path="/seat/live"):
        """With a `secret`, it claims that one in place of the one that the page gives it."""
        self._address, self._path, self.received, self.html, self.socket = urlsplit(url), path, [], "", None
        with closing(HTTPConnection(self._address.netloc, timeout=PATIENCE)) as connection:
            connection.request("GET", f"/seat?{self._address.query}")
            answer = connection.getresponse()
            self.cookies, self.page = answer.headers.get_all("Set-Cookie"), answer.read().decode()
        self._cookie = "; ".join(each.split(";")[0] for each in self.cookies)
        if secret:
            self._cookie = re.sub(r"(gmkit-seat-\w+=)\w+", rf"\g<1>{secret}", self._cookie)
        self.connect()

    def connect(self, origin=None):
        self.__exit__()
        address = self._address
        direct = socket.create_connection((address.hostname, address.port), PATIENCE)
        url, origin = f"ws://{address.netloc}{self._path}", origin or f"http://{address.netloc}"
        self.socket = create_connection(url, PATIENCE, socket=direct, cookie=self._cookie, origin=origin)

    def _receive(self):
        self.received.append(self.socket.recv())
        message = json.loads(self.received[-1])
        self.html = message.get("html", self.html)
        return message

    def wait_for(self, text):
        while text not in self.html and not any(text in each for each in self.received[-1:]):
            self._receive()

    def answer(self):
        """The next refusal, which is empty if all went well; or None for a heartbeat."""
        return next(each for each in iter(self._receive, None) if {"refusal", "alive"} & set(each)).get("refusal")

    def ask(self, message=None, text=None):
        self.socket.send(text or json.dumps(message))
        return self.answer()

    def sit(self, name, table):
        assert self.ask({"sit": name}) == ""
        state = table.state
        table.setups.change(Seats, lambda seats: seats.let_in(seats.asking[-1].key, state))
        self.wait_for("seat-tabs")
        return self

    def tap_for(self, label):
        return json.loads(BeautifulSoup(self.html, "html.parser").find("button", {"data-id": label})["data-send"])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.socket:
            self.socket.shutdown()
