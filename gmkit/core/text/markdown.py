"""Users' text in Markdown."""

import re

from gmkit.core.errors import printable


def escaped(value: object) -> str:
    """Text on one line, with nothing in it that Markdown would obey."""
    lines = (line.strip() for line in printable(str(value).replace("\r", "")).splitlines())
    return re.sub(r"[\\`*_\[\]<>#|~$&!]", r"\\\g<0>", " / ".join(filter(None, lines)))
