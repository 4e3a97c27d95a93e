"""What a page server answers in place of Voilà's own handlers."""

import re
from contextlib import suppress

from tornado.web import HTTPError, RequestHandler, authenticated
from voila.tornado.handler import TornadoVoilaHandler  # type: ignore[import-untyped]

MOST_PAGES = 30
"""Each open page has a kernel of its own."""


def _refuse(handler: RequestHandler, status: int, text: str) -> None:
    handler.set_status(status)
    handler.set_header("Content-Type", "text/plain; charset=utf-8")
    handler.finish(text)


class NoToken(RequestHandler):
    """In place of Jupyter's login form, whose advice is about Jupyter."""

    def get(self) -> None:
        _refuse(self, 403, "This address lacks its token. Open the whole address that gmkit serve printed.")


class PageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    """Voilà's page, but a browser that leaves before it has all of it leaves no kernel behind."""

    _left = False

    def on_connection_close(self) -> None:
        self._left = True

    @authenticated
    async def get(self, path: str = "") -> None:
        if len(self.kernel_manager) - bool(getattr(self.kernel_manager, "spare", None)) >= MOST_PAGES:
            _refuse(self, 503, f"This screen is open on {MOST_PAGES} pages, which is the limit. Close one.")
            return
        kernel = None
        async for html in self.get_generator(path=path):
            kernel = kernel or re.search(r'"kernelId": "([\w-]+)"', html)
            if self._left and kernel:
                with suppress(HTTPError):  # The page got there first.
                    await self.kernel_manager.shutdown_kernel(kernel[1], now=True)
                return
            self.write(html)
            self.flush()
