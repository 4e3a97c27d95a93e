"""The dashboard's Voilà server, as a process of its own.

It writes one line when it is listening, and stops when its standard input closes. So it never outlives
`gmkit serve`, however that ends, and a kernel in turn exits when its server has gone.
"""

import hashlib
import json
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from tornado.ioloop import IOLoop, PeriodicCallback
from tornado.web import HTTPError
from traitlets.config import Config
from voila.app import Voila  # type: ignore[import-untyped]

from gmkit.app.dashboard.handlers import PageHandler
from gmkit.app.dashboard.orphans import Orphans
from gmkit.app.dashboard.spare_kernel import KeepsSpareKernel
from gmkit.app.kernel_connection import NoDelayConnection
from gmkit.app.pages import LOOPBACK, MESSAGE_BYTES, Page
from gmkit.app.refusals import NoToken


class PageServer(Voila):  # type: ignore[misc]
    def init_handlers(self) -> list[Any]:
        *others, (pattern, _, arguments) = super().init_handlers()
        return [("/login", NoToken), *others, (pattern, PageHandler, arguments)]

    def listen(self) -> None:
        try:
            self.app.listen(self.port, self.ip)
        except OSError as error:
            print(f"Port {self.port} cannot be used: {error.strerror}.", flush=True)
            return
        self.ioloop = IOLoop.current()
        threading.Thread(target=self._stop_with_parent, daemon=True).start()
        self._orphans = Orphans()
        PeriodicCallback(self._shut_down_orphans, 1000).start()
        if isinstance(self.kernel_manager, KeepsSpareKernel):
            self.ioloop.add_callback(self.kernel_manager.keep_spare)
        print("listening", flush=True)
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # Nobody reads the pipe from here on, so it could fill.
        try:
            self.ioloop.start()
        finally:
            self.stop()

    async def _shut_down_orphans(self) -> None:
        connections = {each["id"]: each["connections"] for each in self.kernel_manager.list_kernels()}
        connections.pop(getattr(self.kernel_manager, "spare", None), None)
        for kernel in self._orphans.overdue(connections, time.monotonic()):
            with suppress(HTTPError):  # Its page got there first.
                await self.kernel_manager.shutdown_kernel(kernel, now=True)

    def _stop_with_parent(self) -> None:
        os.read(sys.stdin.fileno(), 1)
        self.ioloop.add_callback(self.ioloop.stop)


def _notebook(page: Page) -> Path:
    """Ours, or a copy of the GM's in the server's own folder, which goes when the server does."""
    if page.own_notebook is None:
        return page.notebook
    from gmkit.app.pages.own import as_page

    copy = Path(os.environ["JUPYTER_RUNTIME_DIR"], "page", "dashboard.ipynb")
    copy.parent.mkdir()
    copy.write_text(json.dumps(as_page(page.own_notebook)), "utf-8")
    return copy


def configure(page: Page) -> Config:
    config = Config(
        Voila=Config(
            notebook_path=str(_notebook(page)),
            ip=page.listen_on,
            port=page.port,
            token=page.token,
            cookie_secret=hashlib.sha256(page.token.encode()).digest(),  # An open page outlasts a restart.
            connection_dir_root=os.environ["JUPYTER_RUNTIME_DIR"],
            kernel_websocket_connection_class=NoDelayConnection,
            log_level="ERROR",
            tornado_settings={
                "allow_remote_access": page.listen_on != LOOPBACK,  # False refuses a foreign Host header.
                "websocket_max_message_size": MESSAGE_BYTES,
                "log_function": lambda handler: None,  # The request log would print tokens.
            },
        ),
        VoilaConfiguration=Config(
            template="gmkit",
            theme="dark",
            allow_template_override="NO",
            allow_theme_override="NO",
            show_tracebacks=page.own_notebook is not None,
            file_denylist=[".*"],
            extension_allowlist=[
                "@voila-dashboards/widgets-manager8",
                "@jupyter-widgets/jupyterlab-manager",
                "anywidget",
            ],
        ),
    )
    if page.own_notebook is None:
        config.VoilaConfiguration.multi_kernel_manager_class = KeepsSpareKernel
    return config


def main() -> None:
    server = PageServer(config=configure(Page.of_this_process()))
    server.config_file_paths = []  # Not the user's own voila.py or voila.json.
    server.initialize([])
    server.start()
