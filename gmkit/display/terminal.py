"""A card drawn with Rich. Every value goes in as Text, which Rich never reads as markup."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from gmkit.core.card import Card, Stat
from gmkit.core.errors import printable

_TONES = {"health": "red", "poise": "yellow", "sanity": "magenta", "ki": "cyan"}
_WIDTH = 80


def panel(card: Card) -> Panel:
    blocks: list[RenderableType] = []
    if card.story:
        blocks.append(_lines(card.story))
    if card.tracks:
        blocks.append(Text("  ").join(map(_number, card.tracks)))
    if any(score.parts for score in card.scores):
        blocks.append(_columns(card.scores))
    elif card.scores:
        blocks.append(Text("  ").join(map(_number, card.scores)))
    if card.lines:
        blocks.append(_lines(card.lines))
    if card.measure:
        blocks.append(_text(card.measure, "italic"))
    spaced = [each for block in blocks for each in ("", block)]
    title = _text(" ".join(card.title.split()), "bold")
    return Panel(Group(_text(" · ".join(card.tags), "dim"), *spaced), title=title, title_align="left", width=_WIDTH)


def _text(value: object, style: str = "") -> Text:
    return Text(printable(str(value)), style)


def _number(stat: Stat) -> Text:
    return Text.assemble(_text(stat.label), " ", _text(stat.value, f"bold {_TONES.get(stat.tone, '')}"))


def _columns(scores: Sequence[Stat]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_row(*(Group(_number(score), *(_text(part, "dim") for part in score.parts)) for score in scores))
    return grid


def _lines(lines: Sequence[Stat]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(max_width=20, overflow="fold")
    grid.add_column(overflow="fold")
    for line in lines:
        grid.add_row(_text(line.label, "dim"), _text(line.value))
    return grid
