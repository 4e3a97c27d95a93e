"""Long work kept off the handler, so that the page answers while it runs."""

import threading
import time
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from gmkit.games.twenty_below.forecasts.progress import Progress
from gmkit.ui.drawing import worded

T = TypeVar("T")
_PATIENCE_SECONDS = 0.4
"""How often the page hears of the progress of work that takes longer."""


class _Overtaken(Exception):
    """Something else is wanted now."""


class Background(Generic[T]):
    """Works out one answer at a time. A new question stops the work on the one before.

    The last `answer` stays while the next is worked out, so that the page does not flicker.
    """

    def __init__(self, redraw: Callable[[], None]) -> None:
        self._redraw = redraw
        self._lock = threading.Lock()
        self._run: threading.Event | None = None
        self.question: object = None
        self.answer: T | None = None
        self.fresh = False
        """Whether the `answer` is to this question."""
        self.trouble = ""
        self.done = 0.0

    @property
    def busy(self) -> bool:
        return self._run is not None

    def ask(self, question: object, work: Callable[[Progress], T]) -> None:
        """Start `work`, unless it has been started for an equal `question`."""
        self.ask_in_steps(question, lambda progress: [work(progress)])

    def ask_in_steps(self, question: object, work: Callable[[Progress], Iterable[T]]) -> None:
        """The same for work that gives a rough answer first, and then better ones."""
        if question != self.question:
            self.stop()
            with self._lock:
                self.question, self.done, self._run = question, 0.0, threading.Event()
                for target, args in ((self._work, (self._run, work)), (self._show_progress, (self._run,))):
                    threading.Thread(target=target, args=args, daemon=True).start()

    def stop(self) -> None:
        with self._lock:
            if self._run:
                self._run.set()
            self.question, self._run, self.fresh = None, None, False

    def _work(self, over: threading.Event, work: Callable[[Progress], Iterable[T]]) -> None:
        def progress(done: int, total: int) -> None:
            if over.is_set():
                raise _Overtaken
            self.done = done / total
            time.sleep(0)  # A click gets the interpreter now, and need not wait for Python to switch threads.

        answer, trouble = None, ""
        try:
            for answer in work(progress):
                with self._lock:
                    if over.is_set():
                        return
                    first, self.answer, self.fresh, self.trouble = not self.fresh, answer, True, ""
                if first:
                    self._redraw()
        except _Overtaken:
            return
        except Exception as error:
            answer, trouble = None, worded(error)
        with self._lock:
            if over.is_set():
                return
            over.set()
            self.answer, self.trouble, self._run = answer, trouble, None
        self._redraw()

    def _show_progress(self, over: threading.Event) -> None:
        while not over.wait(_PATIENCE_SECONDS):
            self._redraw()
