"""Telling views when something changes, here or in another process."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from gmkit.core.errors import GmkitError

POLL_SECONDS = 0.05


class Watch:
    """Calls its listeners whenever `version()` gives something new.

    It polls while there is a listener and an event loop, as in any notebook kernel. A read that fails
    counts as a change, so that the views find the error and show it.
    """

    def __init__(self, version: Callable[[], object]) -> None:
        self._version = version
        self._seen: object = None
        self._listeners: list[Callable[[], None]] = []
        self._task: asyncio.Task[None] | None = None

    def listen(self, listener: Callable[[], None]) -> bool:
        """Add a listener, and say whether it is a new one."""
        if not self._listeners:
            self._seen = self._look()
        if new := listener not in self._listeners:
            self._listeners.append(listener)
        if self._task is None or self._task.done():
            with suppress(RuntimeError):  # No event loop: a plain script, which hears its own changes only.
                self._task = asyncio.get_running_loop().create_task(self._poll())
        return new

    def forget(self, listener: Callable[[], None]) -> None:
        with suppress(ValueError):
            self._listeners.remove(listener)

    def stop(self) -> None:
        self._listeners.clear()

    def check(self) -> None:
        if self._listeners and (version := self._look()) != self._seen:
            self._seen = version
            for listener in list(self._listeners):
                listener()

    def _look(self) -> object:
        try:
            return self._version()
        except GmkitError as error:
            return str(error)

    async def _poll(self) -> None:
        while self._listeners:
            await asyncio.sleep(POLL_SECONDS)
            self.check()
