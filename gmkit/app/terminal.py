"""Printing that shows users' text as text: no markup is read, and no escape is obeyed."""

import sys

from gmkit.core.errors import printable


def say(text: str = "") -> None:
    print(printable(text), flush=True)


def complain(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)
