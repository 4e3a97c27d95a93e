"""Refusals in plain text, for both servers. The players' server must not import Voilà."""

from tornado.web import RequestHandler


def refuse(handler: RequestHandler, status: int, text: str) -> None:
    handler.set_status(status)
    handler.set_header("Content-Type", "text/plain; charset=utf-8")
    handler.finish(text)


class NoToken(RequestHandler):
    """Answers `/login`. Jupyter's own form there gives advice about Jupyter."""

    def get(self) -> None:
        refuse(self, 403, "This address lacks its token. Open the whole address that gmkit serve printed.")
