"""The GM's Markdown as blocks and spans, with the marks that Obsidian adds. HTML in it is only text."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from hashlib import blake2b
from itertools import groupby
from typing import TYPE_CHECKING, Literal
from urllib.parse import unquote

from gmkit.core import limits
from gmkit.core.errors import printable
from gmkit.core.pictures.portrait_cells import PICTURE_SUFFIXES
from gmkit.core.scenes.rules import CalledRoll
from gmkit.core.scenes.state import Clock
from gmkit.core.text.markdown import escaped

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.tree import SyntaxTreeNode

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(?=[\w -]+:|---).*?^---[ \t]*$", re.DOTALL | re.MULTILINE)
_COMMENT = re.compile(r"%%.{0,5000}?%%|<!--.{0,5000}?-->", re.DOTALL)
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]{1,300}?)(?:\\?\|([^\[\]\n]{0,300}))?\]\]")
_SIZE = re.compile(r"\|?\b\d+(x\d+)?$")
_BOX = re.compile(r"\[([ xX])\]\s+")
_CALLOUT = re.compile(r"\[![\w-]+\][+-]?\s*")
_CLOCK = re.compile(
    r"clock ?: ?(?P<name>\S.{0,59}?)[ ,:(–—-]+(?P<value>\d{1,3}) ?(?:/|of) ?(?P<of>\d{1,3})"
    r"[ ,;()]*(?P<who>public|secret)?[).]*",
    re.IGNORECASE,
)
_MARKS = ("strong", "em", "s")


@dataclass(frozen=True)
class Span:
    """A `link` names a scene or a person, and a `web` link an address. A `roll` has its skill or Move as `target`."""

    kind: Literal["text", "break", "link", "web", "picture", "roll", "clock"]
    text: str = ""
    target: str = ""
    marks: tuple[str, ...] = ()
    difficulty: str = ""
    clock: Clock | None = None


@dataclass(frozen=True)
class Block:
    """`kind` is `line`, `clue`, `pre`, or the HTML tag that Markdown gives it."""

    kind: str
    spans: tuple[Span, ...] = ()
    blocks: tuple["Block", ...] = ()
    key: str = ""
    """A clue's, which holds while its words do."""
    ticked: bool = False
    start: int = 1

    @property
    def own_text(self) -> str:
        return "".join(each.text for each in self.spans if each.kind not in ("picture", "clock")).strip()

    @property
    def text(self) -> str:
        """Its words, and those of the blocks within it."""
        return "\n".join(filter(None, [self.own_text, *(each.text for each in self.blocks)]))

    @property
    def passage(self) -> str:
        """The same as Markdown for players, with its emphasis and its lines, and no link's target."""
        own = "".join(map(_emphasized, self.spans)).strip()
        return "\n\n".join(filter(None, [own, *(each.passage for each in self.blocks)]))

    @property
    def only_clocks(self) -> bool:
        kinds = {span.kind for block in self.walk() for span in block.spans}
        return kinds - {"break"} == {"clock"}

    def walk(self) -> Iterator["Block"]:
        yield self
        for each in self.blocks:
            yield from each.walk()


@dataclass(frozen=True)
class Notes:
    heading: str
    """Their first line, if it is a top heading."""
    body: Block
    cut_short: bool

    @property
    def clues(self) -> list[Block]:
        return [each for each in self.body.walk() if each.kind == "clue"]

    def spans(self, kind: str) -> list[Span]:
        return [span for block in self.body.walk() for span in block.spans if span.kind == kind]


@lru_cache(maxsize=16)
def parse_notes(markdown: str) -> Notes:
    from markdown_it.tree import SyntaxTreeNode

    text = _COMMENT.sub("", _FRONT_MATTER.sub("", printable(markdown[: limits.NOTES])))
    seen = Counter[str]()
    try:
        blocks = [_block(each, seen) for each in SyntaxTreeNode(_parser().parse(text)).children]
    except RecursionError:  # Marks within marks, hundreds deep.
        blocks = [Block("pre", (Span("text", text),))]
    heading = " ".join(blocks.pop(0).text.split()) if blocks and blocks[0].kind == "h1" else ""
    return Notes(heading, Block("div", blocks=tuple(blocks)), len(markdown) > limits.NOTES)


def with_rolls(spans: Sequence[Span], rolls_in: Callable[[str], Iterable[CalledRoll]]) -> list[Span]:
    """With each roll that they call for as one span, even if only a part of it was in bold."""
    found: list[Span] = []
    for is_text, group in groupby(spans, lambda each: each.kind == "text"):
        run, done = list(group), 0
        text = "".join(each.text for each in run)
        for roll in rolls_in(text) if is_text else ():
            before, after = text[: roll.start], text[roll.end :]
            bracketed = before.endswith("(") and after.startswith(")")
            found += _between(run, done, roll.start - bracketed)
            found.append(Span("roll", text[roll.start : roll.end], roll.what, difficulty=roll.difficulty))
            done = roll.end + bracketed
        found += _between(run, done, len(text)) if is_text else run
    return found


def clue_words(clue: Block, rolls_in: Callable[[str], Iterable[CalledRoll]]) -> str:
    """What was found, on one line, without a roll that stands before or after it."""
    spans = [each for each in with_rolls(clue.spans, rolls_in) if each.kind not in ("picture", "clock")]
    worded = [at for at, each in enumerate(spans) if each.kind != "roll" and each.text.strip(" \n.,;:–—-")]
    kept = spans[worded[0] : worded[-1] + 1] if worded else spans
    return " ".join("".join(each.text for each in kept).split()).lstrip(".,;:–—- ").rstrip(",;:–—- ")


def _emphasized(span: Span) -> str:
    if span.kind in ("picture", "clock") or not (words := span.text.strip()):
        return span.text if span.text.isspace() else ""
    stars = "**" * ("strong" in span.marks) + "*" * ("em" in span.marks)
    return span.text.replace(words, stars + re.sub(r"^(\d+)([.)])|^([-+=])", r"\1\\\2\3", escaped(words)) + stars)


def _between(run: Sequence[Span], start: int, end: int) -> Iterator[Span]:
    at = 0
    for each in run:
        if text := each.text[max(0, start - at) : max(0, end - at)]:
            yield replace(each, text=text)
        at += len(each.text)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.inline.ruler.before("link", "wiki_link", _wiki_link)
    return parser


def _wiki_link(state: "StateInline", silent: bool) -> bool:
    if not (found := _WIKI_LINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("wiki_link", "", 0)
        token.content, token.meta = found[2].strip(), {"embedded": bool(found[1]), "label": (found[3] or "").strip()}
    state.pos = found.end()
    return True


def _block(node: "SyntaxTreeNode", seen: Counter[str]) -> Block:
    if node.type in ("fence", "code_block"):
        return Block("pre", (Span("text", node.content.rstrip()),))
    if node.children and node.children[0].type == "inline":
        spans = _with_clocks(list(_spans(node.children[0].children, ())))
        return Block("line" if node.type == "paragraph" else node.tag, spans)
    blocks = tuple(_block(each, seen) for each in node.children)
    if node.type == "list_item" and (box := _opening(blocks, _BOX)):
        first = _without(blocks[0], box)
        words = " ".join(first.text.split()).casefold()
        seen[words] += 1
        key = blake2b(f"{seen[words]} {words}".encode(errors="replace"), digest_size=4).hexdigest()
        return Block("clue", first.spans, blocks[1:], key, box[1] != " ")
    if node.type == "blockquote" and (callout := _opening(blocks, _CALLOUT)):
        blocks = (_without(blocks[0], callout), *blocks[1:])
    return Block(node.tag, blocks=blocks, start=int(node.attrs.get("start", 1)))


def _opening(blocks: Sequence[Block], mark: re.Pattern[str]) -> re.Match[str] | None:
    first = blocks[0].spans[:1] if blocks and blocks[0].kind == "line" else ()
    return mark.match(first[0].text) if first and first[0].kind == "text" else None


def _without(block: Block, mark: re.Match[str]) -> Block:
    first, *rest = block.spans
    if text := first.text[mark.end() :]:
        return replace(block, spans=(replace(first, text=text), *rest))
    return replace(block, spans=tuple(rest[1:] if rest and rest[0].kind == "break" else rest))


def _spans(nodes: Iterable["SyntaxTreeNode"], marks: tuple[str, ...]) -> Iterator[Span]:
    for node in nodes:
        if node.type in _MARKS:
            yield from _spans(node.children, tuple(dict.fromkeys((*marks, node.type))))
        elif node.type in ("softbreak", "hardbreak"):
            yield Span("break", "\n")
        elif node.type == "image":
            yield Span("picture", _SIZE.sub("", node.content), unquote(str(node.attrs["src"])))
        elif node.type == "wiki_link":
            target, label = node.content, node.meta["label"]
            if target.lower().endswith(PICTURE_SUFFIXES):
                yield Span("picture", _SIZE.sub("", label), target)
            else:
                yield Span("link", label or target, target, marks)
        elif node.type == "link":
            inside, address = list(_spans(node.children, marks)), str(node.attrs["href"])
            label = "".join(each.text for each in inside if each.kind != "picture") or address
            yield from (each for each in inside if each.kind == "picture")
            web = re.match("https?://", address, re.IGNORECASE)
            yield Span("web", label, address, marks) if web else Span("link", label, unquote(address), marks)
        elif node.content:
            yield Span("text", node.content, marks=(*marks, "code") if node.type == "code_inline" else marks)


def _with_clocks(spans: Sequence[Span]) -> tuple[Span, ...]:
    found: list[Span] = []
    for _, group in groupby(spans, lambda each: each.kind == "break"):
        line = list(group)
        written = _CLOCK.fullmatch(text := " ".join("".join(each.text for each in line).split()))
        if written and int(written["value"]) <= int(written["of"]) <= limits.CLOCK and int(written["of"]):
            public = (written["who"] or "").lower() == "public"
            clock = Clock(name=written["name"], value=int(written["value"]), of=int(written["of"]), public=public)
            line = [Span("clock", text, clock=clock)]
        found += line
    return tuple(found)
