"""Showing what a search found."""

import re

from markupsafe import Markup, escape


def marked(text: object, query: str) -> Markup:
    """The text, escaped, with the query's words highlighted."""
    words = sorted((word for word in query.split() if len(word) > 1), key=len, reverse=True)
    if not words:
        return escape(text)
    pieces = re.split(f"({'|'.join(map(re.escape, words))})", str(text), flags=re.IGNORECASE)
    return Markup().join(Markup("<mark>{}</mark>").format(each) if n % 2 else each for n, each in enumerate(pieces))
