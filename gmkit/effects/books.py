"""The GM's own book: Markdown with a heading for each name, cut into Levels, Adders and Limiters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from gmkit.core.text.markdown import unmarked
from gmkit.core.text.topics import Topic
from gmkit.core.text.words import fold

Section = Literal["", "Adder", "Limiter"]

_AS_MARKDOWN = (
    (r"\A---\n(?:(?:\w[\w-]*:|[ -]).*\n){1,50}?---\n", ""),
    (r"<!--[^<]{0,2000}?-->", ""),
    (r'<\w+ class="(?:gift|boon|flaw|entry)-name\b[^<>]*>(.*?)(?:</(?:p|span|div|h\d)>|\n|\Z)', r"\n###### \1\n"),
    (r'<\w+ class="(?:gift|boon|flaw)-section\b[^<>]*>(.*)', r"\n\1\n"),
    (r'<div(?=[^<>]*>) class="[^<>"]*-opt--(adder|limiter)\b[^<>]*>', r"\n\1s\n"),
    (r'<span class="\w+-n"[^<>]*>(\d+)</span>[ \t]*[-–—:]?', r"\nLevel \1: "),
    (r"(?im)^(?=\**level \d+\b\W{0,3}[-–—:]|\*\*\d\*\* ?[-–—:]|\**(?:adder|limiter)s[*:]*$)", "\n"),
    (r"(?m)^[ \t]*<li>\s*", "- "),
    (r"(?m)^[ \t]*</?ul>$|</li>$|</body>|</html>", ""),
    (r"</div>", "\n\n***\n\n"),
    (r"<br ?/?>", " "),
    (r"</?(?:div|p|span|a|img|em|strong|b|i)(?: [^<>]*)?>", ""),
)
"""The web edition marks its names, sections and Levels with HTML. People type a Level on a line of its own."""
_SECTION = re.compile(r"[*_]*(adder|limiter)s[*_]*\s*(?:$|[-–—:(])", re.I)
_LEVEL = re.compile(
    r"(?:\*\*(?:level )?(\d{1,2})[.:]?\*\*(?=\s*[-–—:]|(?<=[.:]\*\*)|$)|level (\d{1,2})(?=\s*[-–—:]|$))\s*[-–—:]?", re.I
)
_OPTION = re.compile(r"\*\*([^*\n]{1,80})\*\*\s*[-–—:]?(.*)|([^:.(*]{1,60})(?::|(?=\([^)]*\):))(.*)", re.S)
_NUMBERED = re.compile(r"^(\d{1,2})\. ")
_PRICED = re.compile(r"\((?:lesser|greater)\b", re.I)


@dataclass(frozen=True)
class Passage:
    """A paragraph of Markdown: about the whole Gift, or one Level, or the Adder or Limiter called `option`."""

    text: str
    level: int = 0
    section: Section = ""
    option: str = ""

    @property
    def label(self) -> str:
        if self.section:
            return f"{self.option} ({self.section})" if self.option else f"{self.section}s"
        return f"Level {self.level}" if self.level else ""


@dataclass(frozen=True)
class Entry:
    name: str
    source: str
    passages: tuple[Passage, ...]

    def up_to(self, level: int) -> list[Passage]:
        """What it says of itself, then of each Level up to this one."""
        own = (each for each in self.passages if not each.section and each.level <= level)
        return sorted(own, key=lambda each: each.level)

    def option(self, name: str, section: Section = "") -> "Entry | None":
        """One of its Adders or Limiters, as an entry of its own."""
        options = (each for each in self.passages if each.option and section in ("", each.section))
        found = [Passage(each.text) for each in options if _key(each.option) == _key(name)]
        return Entry(name, self.source, tuple(found)) if found else None

    def text(self) -> str:
        """All of it as plain text, a passage a line."""
        lines = (f"{each.label}{': ' if each.label else ''}{unmarked(each.text)}" for each in self.passages)
        return "\n".join(lines)


@dataclass(frozen=True, eq=False)
class Book:
    """Entries by name. Of two with one name, the one with more Levels holds, else the longer."""

    every: tuple[Entry, ...] = ()

    @cached_property
    def _by_name(self) -> dict[str, Entry]:
        ranked = sorted(
            self.every, key=lambda it: (max(e.level for e in it.passages), sum(len(e.text) for e in it.passages))
        )
        return {_key(each.name): each for each in ranked}

    def get(self, name: str) -> Entry | None:
        """A name with something in brackets after it, or II, falls back on the name without."""
        return self._by_name.get(_key(name)) or self._by_name.get(_key(re.sub(r" II\b|\(.*", "", name)))

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.every)

    def __len__(self) -> int:
        return len(self.every)

    @cached_property
    def topics(self) -> list[Topic]:
        """For the Rules tab, with a section for each file."""
        return [Topic(each.source, each.name, each.text(), control="") for each in self.every]


NO_BOOK = Book()


def _key(name: str) -> str:
    """A sheet's lists cannot hold every mark that a heading can."""
    return re.sub(r"\W", "", fold(name)) or name


def read_book(source: str, text: str) -> list[Entry]:
    """An entry for each heading that has text under it."""
    reader = _Reader()
    for kind, depth, content in _blocks(text):
        reader.take(kind, depth, content)
    return [Entry(name, source, _with_levels(passages)) for name, passages in reader.entries if passages]


def _with_levels(passages: list[Passage]) -> tuple[Passage, ...]:
    """Where nothing else marks the Levels, a numbered list of up to five does."""
    numbered = {each: found for each in passages if not each.section and (found := _NUMBERED.match(each.text))}
    if len(numbered) > 5 or any(each.level for each in passages):
        return tuple(passages)
    return tuple(
        Passage(it.string[it.end() :], int(it[1])) if (it := numbered.get(each)) else each for each in passages
    )


def _blocks(text: str) -> Iterator[tuple[str, int, str]]:
    """Each `heading` with its depth, `item`, `nested` item, `paragraph` and `rule`. A table's row is an item."""
    from markdown_it import MarkdownIt

    text = re.sub(r"\r\n?", "\n", text).replace("\xa0", " ")
    for pattern, markdown in _AS_MARKDOWN:
        text = re.sub(pattern, markdown, text)
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "code"]).parse(text)
    header: list[str] = []
    cells: list[str] = []
    for at, token in enumerate(tokens):
        content = " ".join(token.content.split())
        if token.type == "hr":
            yield "rule", 0, ""
        elif token.type == "thead_open":
            header = []
        elif token.type == "tr_close" and cells:
            yield from _row(header, cells)
            cells = []
        elif token.type == "table_close":
            yield "rule", 0, ""
        elif token.type == "inline" and (opener := tokens[at - 1]).type in ("th_open", "td_open"):
            (header if opener.type == "th_open" else cells).append(content)
        elif token.type == "inline" and opener.type == "heading_open":
            yield "heading", int(opener.tag[1]), unmarked(content)
        elif token.type == "inline":
            starts_item = tokens[at - 2].type == "list_item_open"
            content = f"{tokens[at - 2].info}. {content}" if starts_item and tokens[at - 2].info else content
            yield ("item" if token.level <= 3 else "nested") if starts_item else "paragraph", 0, content


def _row(header: list[str], cells: list[str]) -> list[tuple[str, int, str]]:
    """A Level, an entry of its own in a table of Boons or Flaws, or else just text."""
    if fold(header[0]) in ("gift", "boon", "flaw"):
        return [("heading", 0, unmarked(cells[0])), ("item", 0, " · ".join(filter(None, cells[1:])))]
    level = re.fullmatch(r"\W*(?:level )?(\d{1,2})\W*", cells[0], re.I)
    if not (level and fold(header[0]).strip("*") in ("level", "lvl")):
        return [("item", 0, " · ".join(filter(None, cells)))]
    pairs = zip(header[1:], cells[1:], strict=False)
    said = (it if fold(head) == "effect" else f"{head}: {it}" for head, it in pairs)
    return [("item", 0, f"Level {level[1]}: {'; '.join(said)}")]


@dataclass
class _Reader:
    """Where in the book the last block left off."""

    entries: list[tuple[str, list[Passage]]] = field(default_factory=list)
    depth: int = 0
    section: Section = ""
    section_depth: int = 0
    option: str = ""
    level: int = 0

    def take(self, kind: str, depth: int, text: str) -> None:
        if self.section or _LEVEL.match(_NUMBERED.sub("", text)):
            text = _NUMBERED.sub("", text)
        label, level = _SECTION.match(text), _LEVEL.match(text)
        if kind == "rule":
            self.level, self.option = 0, ""
        elif label and kind in ("heading", "paragraph"):
            self.section = "Adder" if label[1].lower() == "adder" else "Limiter"
            self.section_depth, self.option, self.level = depth or self.depth, "", 0
        elif level and kind != "nested":
            self.section, self.option, self.level = "", "", int(level[1] or level[2])
            self._add(text[level.end() :])
        elif kind == "heading":
            self._heading(depth, text)
        else:
            self._text(kind, text)

    def _heading(self, depth: int, text: str) -> None:
        if self.section and depth > self.section_depth:
            self.option = text.partition("(")[0].strip()
        else:
            self.entries.append((text, []))
            self.depth, self.section, self.option, self.level = depth, "", "", 0

    def _text(self, kind: str, text: str) -> None:
        named = _OPTION.fullmatch(text)
        if named and _PRICED.match((named[2] or named[4] or "").strip()) and kind == "item":
            self.section, self.section_depth, self.level = "Adder", self.section_depth or self.depth, 0
        if self.section and named and (kind == "item" or (named[1] and kind == "paragraph")):
            self.option, text = (named[1] or named[3]).strip(" :."), named[2] or named[4] or ""
        elif self.section and kind == "item":
            self.option = ""
        self._add(text)

    def _add(self, text: str) -> None:
        if self.entries and text.strip():
            self.entries[-1][1].append(Passage(text.strip(), self.level, self.section, self.option))
