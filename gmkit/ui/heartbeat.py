"""The kernel's half of the heartbeat. The page's half is `static/heartbeat.js`."""

import time

ORPHAN_SECONDS = 120


class Heartbeat:
    """A served page whose heartbeat has stopped must not follow the table, or its kernel would never be culled."""

    def __init__(self) -> None:
        self.hear()

    def hear(self) -> None:
        self._heard = time.monotonic()

    @property
    def stopped(self) -> bool:
        return time.monotonic() - self._heard > ORPHAN_SECONDS
