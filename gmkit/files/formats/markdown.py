"""Tables in Markdown, as a wiki or a notes app keeps them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from gmkit.core.errors import Problem
from gmkit.core.game import Game
from gmkit.files.formats.grids import Grid, Line, find_grid, header_score

_RULE = re.compile(r"^(?=[^\n]*\|)[ \t|:]*+-[ \t|:-]*+$", re.MULTILINE)
"""The line under a table's header."""


def markdown_grid(source: str, text: str, games: Sequence[Game[Any]]) -> Grid | None:
    """The first table that has a name column, or else the first. Its rows are numbered by their lines."""
    text = re.sub(r"\r\n?", "\n", text)
    if not _RULE.search(text):
        return None
    lines = text.split("\n")
    rules = [at for at, line in enumerate(lines) if at and "|" in lines[at - 1] and _RULE.fullmatch(line)]
    if not rules:
        return None
    named = [at for at in rules if header_score(_cells(lines[at - 1]), games)]
    first, *others = named or rules
    grid = find_grid(source, _table(lines, first), games)
    if others:
        advice = f"only the table at line {first} was read, not the one at line {others[0]}. Give each a file"
        return replace(grid, warnings=(*grid.warnings, Problem(advice, source=source)))
    return grid


def _table(lines: Sequence[str], rule: int) -> Iterator[Line]:
    yield rule, _cells(lines[rule - 1])
    for number, line in enumerate(takewhile(lambda line: "|" in line, lines[rule + 1 :]), rule + 2):
        if any(cells := _cells(line)):
            yield number, cells


def _cells(line: str) -> list[str]:
    """A cell that is all bold or italic loses its marks."""
    cells = re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", line.strip()))
    plain = (re.sub(r"^(\*{1,3})([^*]+)\1$", r"\2", cell.strip()) for cell in cells)
    return [re.sub(r"<br ?/?>", "\n", cell).replace("\\|", "|") for cell in plain]
