"""Finding text by a few typed words."""

import re
import unicodedata


def plain(text: str) -> str:
    """Text without its case or accents."""
    if text.isascii():
        return text.lower()
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))


def finds(query: str, *texts: str) -> bool:
    """Whether each word of the query is somewhere in these texts. An empty query finds everything."""
    within = plain(" ".join(texts))
    return all(word in within for word in plain(query).split())
