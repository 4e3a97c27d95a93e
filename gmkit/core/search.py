"""Finding text by a few typed words."""

import unicodedata


def plain(text: str) -> str:
    """Text without its case or accents."""
    if text.isascii():
        return text.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def finds(query: str, *texts: str) -> bool:
    """Whether each word of the query is somewhere in these texts. An empty query finds everything."""
    within = plain(" ".join(texts))
    return all(word in within for word in plain(query).split())
