"""A player's browser that records all it receives, for the secrecy tests of every game.

Put `MARKER` in every secret field, call `onlooker.follow(table)` after each step of play, and end with
`onlooker.assert_nothing_leaked(public_word)`.
"""

from playwright.sync_api import Error

from gmkit.ui.players.drawing import draw

MARKER = "Zqxsecret"
_SAME_TEXT = """(html) => {
    const wanted = Object.assign(document.createElement("template"), { innerHTML: html }).content;
    return document.querySelector(".ps-frame")?.textContent === wanted.textContent;
}"""


class Onlooker:
    def __init__(self, page, url):
        self.page = page
        self.frames = []
        self._responses = []
        page.on("response", lambda response: self._responses.append(response))
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: self.frames.append(frame)))
        page.goto(url)
        page.wait_for_selector(".gmkit-players")

    def follow(self, table):
        """Wait until the screen shows the table as it stands, so that no step goes unrecorded."""
        self.page.wait_for_function(_SAME_TEXT, arg=draw(table.player_view()))

    def _body(self, response):
        try:
            return response.body()
        except Error:  # Chromium forgets a body once the page has loaded itself again.
            return self.page.request.get(response.url).body()

    def assert_nothing_leaked(self, public_word, markers=(MARKER,), files=()):
        """`public_word` must first have become public after the page opened: it proves that frames are recorded."""
        frames = b"\n".join(frame.encode() if isinstance(frame, str) else frame for frame in self.frames)
        pages = b"\n".join(
            f"{each.url}{each.headers}".encode() + (self._body(each) if each.status == 200 else b"")
            for each in self._responses
        )
        assert public_word.encode() in frames
        assert b"data-launch" in pages
        assert not any(data in frames + pages for data in files), "The players' browser got a secret file"
        everything = (frames + pages + self.page.content().encode()).lower()
        for marker in markers:
            at = everything.find(marker.lower().encode())
            assert at < 0, f"The players' browser got {everything[max(0, at - 80) : at + 80]!r}"
