"""Named lines: a campaign's `effects.csv`, or a row's own `effects` cell."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from gmkit.core.errors import RuleError
from gmkit.core.text.words import fold
from gmkit.effects.clauses import Line
from gmkit.effects.parser import Language, parse


@dataclass(frozen=True)
class NamedLine:
    """One that cannot be read has its `problem` and no clauses, and its text is kept as a note."""

    name: str
    text: str = ""
    note: str = ""
    line: Line = Line()  # noqa: RUF009
    problem: str = ""

    @classmethod
    def read(cls, name: str, text: str, language: Language, note: str = "") -> "NamedLine":
        try:
            return cls(name, text, note, parse(text, language))
        except RuleError as error:
            return cls(name, text, "\n".join(filter(None, [text, note])), problem=str(error))


def _nobody(name: str) -> Any:
    raise RuleError(f"There is no shelf to summon {name} from. Read the encounter through a table.")


@dataclass(frozen=True)
class Lines:
    """Lines by name, in any letter case. Of two with one name, the later holds."""

    every: tuple[NamedLine, ...] = ()
    find_npc: Callable[[str], Any] = field(default=_nobody, compare=False, repr=False)
    """Gives the combatant that a `summon` names, or refuses."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Lines, (self.every,)

    @cached_property
    def _by_name(self) -> dict[str, NamedLine]:
        return {fold(each.name): each for each in self.every}

    @cached_property
    def _hash(self) -> int:
        return hash(tuple((each.name, each.text, each.note) for each in self.every))

    def __hash__(self) -> int:
        return self._hash

    def get(self, name: str) -> NamedLine | None:
        return self._by_name.get(fold(name))

    def __iter__(self) -> Iterator[NamedLine]:
        return iter(self._by_name.values())

    def __len__(self) -> int:
        return len(self._by_name)

    def under(self, others: Iterable[NamedLine]) -> "Lines":
        """These, with `others` winning over them."""
        return Lines((*self.every, *others), self.find_npc)


NO_LINES = Lines()


@lru_cache(maxsize=1024)
def read_cell(cell: str, language: Language) -> Lines:
    """`Name: effect`, parted by line breaks or `|`. Text with no name is someone's own, and is kept as a note."""
    lines = []
    for text in filter(None, map(str.strip, re.split(r"[|\r\n]", cell))):
        name, colon, effect = map(str.strip, text.partition(":"))
        if colon and name:
            lines.append(NamedLine.read(name, effect, language))
        else:
            lines.append(NamedLine(text[:40], note=text, problem="Write it as Name: effect."))
    return Lines(tuple(lines))


def cell_with(cell: str, name: str, effect: str) -> str:
    """The cell with this effect in place of the one of that name, and all else as it was written."""
    if re.search(r"[|\r\n]", effect):
        raise RuleError("A line in an effects cell cannot hold a | or a line break.")

    def changed(line: re.Match[str]) -> str:
        return f"{line[1]}: {effect}{line[2]}" if fold(line[1]) == fold(name) else line[0]

    return re.sub(r"(?<![^|\r\n])([^|\r\n:]+):[^|\r\n]*?( *)(?=[|\r\n]|\Z)", changed, cell)
