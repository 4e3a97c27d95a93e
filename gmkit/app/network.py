"""Ports."""

import os
import socket

from gmkit.app.pages import LOOPBACK
from gmkit.core.errors import GmkitError

_PAIRS_TRIED = 50


def choose_port(asked: int | None, usual: int) -> int:
    """The port asked for, else the usual one or the first after it that is free. The next must be free too."""
    first = asked or usual
    free = next((port for port in range(first, 65535, 2)[:_PAIRS_TRIED] if not _trouble(port)), None)
    if free is None or asked not in (None, free):
        mend = f"Try --port {free}." if free else "Give another with --port."
        raise GmkitError(f"{_trouble(first)} gmkit needs ports {first} and {first + 1}. {mend}")
    return free


def _trouble(first: int) -> str:
    for port in (first, first + 1):
        try:
            socket.create_server((LOOPBACK, port)).close()
        except OSError as error:
            return f"Port {port} cannot be used: {os.strerror(error.errno or 0).lower()}."
    return ""
