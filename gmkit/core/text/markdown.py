"""Users' text in Markdown."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from gmkit.core.errors import printable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token
    from markupsafe import Markup


def escaped(value: object) -> str:
    """Text on one line, with nothing in it that Markdown would obey."""
    lines = (line.strip() for line in printable(str(value).replace("\r", "")).splitlines())
    return _backslashed(" / ".join(filter(None, lines)))


def _backslashed(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>#|~$&!]", r"\\\g<0>", text)


def unmarked(markdown: str) -> str:
    """The words of some inline Markdown, without its emphasis or the addresses of its links."""
    return "".join(_words(each) for each in _tokens(markdown))


def defused(markdown: str) -> str:
    """Inline Markdown on one line, with its emphasis and nothing else that a reader would obey."""
    marks = {"strong_open": "**", "strong_close": "**", "em_open": "*", "em_close": "*"}
    parts = (marks.get(each.type) or _backslashed(_words(each)) for each in _tokens(markdown))
    return "".join(parts).replace("\n", " / ")


def emphasized(markdown: str) -> "Markup":
    """The same as HTML."""
    from markupsafe import Markup

    tags = {"strong_open": "<b>", "strong_close": "</b>", "em_open": "<i>", "em_close": "</i>"}
    return Markup().join(Markup(tags[it.type]) if it.type in tags else _words(it) for it in _tokens(markdown))


@lru_cache(maxsize=32)
def passage(markdown: str) -> "Markup":
    """Markdown as HTML for players. A link is its words, and pictures and comments are left out: they name files."""
    from markdown_it import MarkdownIt
    from markupsafe import Markup

    left_out = r"!\[\[[^\[\]]*\]\]|!\[[^\[\]]*\]\([^()\n]*\)|%%.*?%%|<!--.*?-->"
    text = re.sub(left_out, "", printable(markdown.replace("\r", "")), flags=re.DOTALL)
    reader = MarkdownIt("commonmark", {"html": False, "breaks": True})
    reader.validateLink = lambda url: True  # type: ignore[method-assign]  # A refused address would show as text.
    for rule in ("link_open", "link_close", "image"):
        reader.add_render_rule(rule, lambda *_: "")
    return Markup(reader.render(re.sub(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1", text)))


def _words(token: "Token") -> str:
    return "\n" if token.type in ("softbreak", "hardbreak") else token.content


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False})


@lru_cache(maxsize=1024)
def _tokens(markdown: str) -> tuple["Token", ...]:
    lines = _parser().parseInline(printable(markdown.replace("\r", "")))
    return tuple(token for line in lines for token in line.children or ())
