"""How long work tells of its progress."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf

Progress = Callable[[int, int], object]
"""Called with how much is done and how much there is. Whatever it raises stops the work."""
_LONG_WORK = 2_000_000


@contextmanager
def reporting(progress: Progress | None, work: float = inf) -> Iterator[Progress]:
    """The caller's own callback; without one, a bar under the notebook cell while long work lasts.

    `work` is fights times combatants, where that is known beforehand.
    """
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if progress or not (work >= _LONG_WORK and hasattr(shell, "kernel")):
        yield progress or (lambda done, total: None)
        return
    bar, shown = sys.modules["IPython.display"].DisplayHandle(), -1

    def show(done: int, total: int) -> None:
        nonlocal shown
        if (now := 100 * done // total) != shown:
            shown = now
            html = f'<progress max="100" value="{now}"></progress> {now}%. Interrupt the kernel to stop.'
            bar.update({"text/html": html, "text/plain": f"{now}%"}, raw=True)

    bar.display({"text/plain": ""}, raw=True)
    try:
        yield show
    finally:
        bar.update({"text/plain": ""}, raw=True)
