"""Finding the kernels that no page uses.

A page shuts its own kernel down as it closes. This is for those that cannot: a phone that falls asleep, a
browser that crashes, a reload that came before the page's scripts had loaded.
"""

from collections.abc import Mapping

SECONDS_TO_RECONNECT = 15
SECONDS_TO_LOAD = 90


class Orphans:
    def __init__(self) -> None:
        self._deadlines: dict[str, float] = {}

    def overdue(self, connections: Mapping[str, int], now: float) -> list[str]:
        """Of these kernels, each with its number of open pages, those that have gone too long with none."""
        self._deadlines = {
            kernel: now + SECONDS_TO_RECONNECT if pages else self._deadlines.get(kernel, now + SECONDS_TO_LOAD)
            for kernel, pages in connections.items()
        }
        return [kernel for kernel, deadline in self._deadlines.items() if deadline < now]
