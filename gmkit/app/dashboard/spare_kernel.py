"""A kernel kept ready for the next load of the dashboard, since starting one is most of what a reload costs.

Voilà's own preheating runs the whole page ahead, which would show the table as it was then.
"""

import asyncio
import os
from datetime import UTC, datetime, timedelta
from typing import Any

from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from gmkit.app.pages import LOOPBACK

SECONDS_BEFORE_NEXT = 2
"""The page that took the spare has the processor to itself for this long."""
QUIET_SECONDS, MOST_WAITS = 0.5, 30
"""A kernel that is starting slows the page, so it also waits for that to load, and for a pause in the clicks,
but not for ever."""
_DRAW_ONCE = (
    "--IPKernelApp.exec_lines=import gc; gc.set_threshold(50_000); "
    "from gmkit.app.pages.dashboard import show; show().close()"
)
"""Imports the game's panels, and builds their templates and validators, with few pauses to collect garbage."""
_PRINT_TO_LOG = "--IPKernelApp.outstream_class=None"
"""The dashboard shows nothing that is printed. Sent to the page, a traceback would be lost, and each click would
wait for two streams to be flushed."""


class KeepsSpareKernel(AsyncMappingKernelManager):
    """A page reads the name by which its browser knows this machine from its kernel, so a spare suits one name."""

    spare: str | None = None
    _host = LOOPBACK
    _newest = ""
    _refill: asyncio.TimerHandle | None = None
    _starting: "asyncio.Task[None] | None" = None

    def keep_spare(self) -> None:
        if self._starting is None or self._starting.done():
            self._starting = asyncio.create_task(self._start_spare())

    async def start_kernel(self, **arguments: Any) -> str:  # type: ignore[override]
        if self._starting:
            await asyncio.wait([self._starting])
        if self._refill:
            self._refill.cancel()
        self._refill = asyncio.get_running_loop().call_later(SECONDS_BEFORE_NEXT, self._refill_in_a_pause)
        spare, self.spare = self.spare, None
        host, self._host = self._host, arguments["env"]["SERVER_NAME"]
        if spare and spare in self:
            if host == self._host and await ensure_async(self.get_kernel(spare).is_alive()):
                self._newest = spare
                return spare
            await self.shutdown_kernel(spare, now=True)  # type: ignore[no-untyped-call]
        self._newest = await super().start_kernel(**arguments, extra_arguments=[_PRINT_TO_LOG])
        return self._newest

    def _refill_in_a_pause(self, waits: int = 0) -> None:
        since = datetime.now(UTC) - timedelta(seconds=QUIET_SECONDS)
        kernels = self.list_kernels()  # type: ignore[no-untyped-call]
        loading = any(each["id"] == self._newest and not each["connections"] for each in kernels)
        if waits < MOST_WAITS and (loading or self.last_kernel_activity > since):
            self._refill = asyncio.get_running_loop().call_later(QUIET_SECONDS, self._refill_in_a_pause, waits + 1)
        else:
            self.keep_spare()

    async def _start_spare(self) -> None:
        if self.spare is None:
            environment = os.environ | {"SERVER_NAME": self._host}
            self.spare = await super().start_kernel(
                kernel_name="gmkit-page", env=environment, extra_arguments=[_PRINT_TO_LOG, _DRAW_ONCE]
            )
