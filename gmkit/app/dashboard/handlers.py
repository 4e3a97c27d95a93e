"""What the dashboard's server answers in place of Voilà's own page handler."""

import re
from contextlib import suppress

from tornado.web import HTTPError, authenticated
from voila.tornado.handler import TornadoVoilaHandler  # type: ignore[import-untyped]

from gmkit.app.refusals import refuse

MOST_PAGES = 30
"""Each open page has a kernel of its own."""


class PageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    """Voilà's page, but a browser that leaves before it has all of it leaves no kernel behind."""

    _left = False

    def on_connection_close(self) -> None:
        self._left = True

    @authenticated
    async def get(self, path: str = "") -> None:
        if len(self.kernel_manager) - bool(getattr(self.kernel_manager, "spare", None)) >= MOST_PAGES:
            refuse(self, 503, f"This screen is open on {MOST_PAGES} pages, which is the limit. Close one.")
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
