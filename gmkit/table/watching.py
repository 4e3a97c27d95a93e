"""Telling views and the GM's own code when something changes, here or in another process."""

import asyncio
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress

from gmkit.core.errors import GmkitError

POLL_SECONDS = 0.05
LOCK = threading.RLock()
"""Held by whatever draws or calls back: JupyterLab runs handlers on one thread, and cells and polls on another."""


def show_failure(error: Exception) -> str:
    """Print the traceback of an error in the GM's own callback, and give a line for the screen."""
    traceback.print_exception(error)
    return f"Your callback failed ({type(error).__name__}: {error}). The game is saved."


class Observer:
    """The GM's own callback. It is not called for a change that it made itself."""

    def __init__(self, callback: Callable[[], object], version: Callable[[], object]) -> None:
        self._callback, self._version = callback, version
        self._seen = _version_or_error(version)
        self._running = False

    def check(self) -> None:
        seen, self._seen = self._seen, _version_or_error(self._version)
        if self._running or seen == self._seen:
            return
        self._running = True
        try:
            self._callback()
        finally:
            self._running = False


class Watch:
    """Calls its listeners whenever `version()` gives something new.

    It polls while there is a listener and an event loop, as in any notebook kernel. A read that fails
    counts as a change, so that the views find the error and show it.
    """

    def __init__(self, version: Callable[[], object]) -> None:
        self._version = version
        self._seen: object = None
        self._listeners: list[Callable[[], None]] = []
        self._observers: list[Observer] = []
        self._loop = _running_loop()  # A cell's, if it can be: that of JupyterLab's handlers may end with its page.
        self._polling = False
        self._next_poll = 0.0
        """Any check puts it off, so that none competes with a click's answer on its way to the browser."""
        self.failure = ""
        """What went wrong in an observer at the last change."""

    def listen(self, listener: Callable[[], None]) -> bool:
        """Add a listener, and say whether it is a new one. With no event loop, it hears this table's changes only."""
        with LOCK:
            self._begin()
            if new := listener not in self._listeners:
                self._listeners.append(listener)
        return new

    def observe(self, observer: Observer) -> Callable[[], None]:
        """Add an observer, and give the function that removes it. With no event loop, a thread polls for it."""
        with LOCK:
            self._begin()
            self._observers.append(observer)
            if not self._polling:
                self._polling = True
                threading.Thread(target=self._poll_in_thread, daemon=True).start()

        def stop() -> None:
            with LOCK, suppress(ValueError):
                self._observers.remove(observer)

        return stop

    def forget(self, listener: Callable[[], None]) -> None:
        with suppress(ValueError):
            self._listeners.remove(listener)

    def stop(self) -> None:
        self._listeners.clear()
        self._observers.clear()

    def check(self) -> None:
        with LOCK:
            self._next_poll = time.monotonic() + POLL_SECONDS
            if not self._wanted or (version := _version_or_error(self._version)) == self._seen:
                return
            self._seen, self.failure = version, ""
            for observer in list(self._observers):
                try:
                    observer.check()
                except Exception as error:
                    self.failure = show_failure(error)
            for listener in list(self._listeners):
                listener()

    @property
    def _wanted(self) -> bool:
        return bool(self._listeners or self._observers)

    @property
    def _until_poll(self) -> float:
        return max(self._next_poll - time.monotonic(), POLL_SECONDS / 5)

    def _begin(self) -> None:
        if not self._wanted:
            self._seen = _version_or_error(self._version)
        if self._loop is None or self._loop.is_closed():
            self._loop = _running_loop()
        if self._loop and not self._polling:
            self._polling = True
            asyncio.run_coroutine_threadsafe(self._poll(), self._loop)

    def _goes_on(self, wanted: Callable[[], object]) -> bool:
        with LOCK:
            if time.monotonic() >= self._next_poll:
                self.check()
            self._polling = bool(wanted())
            return self._polling

    async def _poll(self) -> None:
        try:
            await asyncio.sleep(POLL_SECONDS)
            while self._goes_on(lambda: self._wanted):
                await asyncio.sleep(self._until_poll)
        except BaseException:
            self._polling = False
            raise

    def _poll_in_thread(self) -> None:
        while self._goes_on(lambda: self._observers):
            time.sleep(self._until_poll)


def _version_or_error(version: Callable[[], object]) -> object:
    try:
        return version()
    except GmkitError as error:
        return str(error)


def _running_loop() -> asyncio.AbstractEventLoop | None:
    with suppress(RuntimeError):
        return asyncio.get_running_loop()
    return None
