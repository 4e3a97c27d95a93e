"""A bar under the notebook cell, for as long as some work lasts."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from gmkit.core.displayable import Progress


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Outside a notebook, it draws nothing."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if not hasattr(shell, "kernel"):
        yield lambda done, total: None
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
