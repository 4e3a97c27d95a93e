"""Where a row and someone on the table differ, and which of the two should win each cell."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from gmkit.core.errors import CellError
from gmkit.core.roster.row_format import RowFormat
from gmkit.core.roster.state import EXPORT, Cells, Member, Version, uncopied

Verdict = Literal["take", "likely", "doubt", "keep"]
"""The file wins. The file probably should. Either could be right. The table wins, as the file has nothing new."""

_FILES_REMEMBERED, _EXPORTS_REMEMBERED = 5, 4


@dataclass(frozen=True)
class Difference:
    column: str
    on_table: str
    in_file: str
    verdict: Verdict


def is_nameless(origin: str) -> bool:
    """Whether it is of a paste, a form or a DataFrame, which go by a digest and not by a file's name."""
    return bool(re.fullmatch(r"(party )?[0-9a-f]{12}", origin))


def history(member: Member, rows: RowFormat[Any]) -> list[Version]:
    """Their remembered rows, all spelled as `rows.cells` spells them."""
    return [each if member.versions else _respelled(each, rows) for each in member.history]


def _respelled(version: Version, rows: RowFormat[Any]) -> Version:
    try:
        return version.but(cells=rows.cells(rows.new(version.cells)))
    except CellError:
        return version


def remembering(member: Member, version: Version, rows: RowFormat[Any]) -> Member:
    """With this as the latest row from its file. What a file has since replaced is the first to be forgotten."""
    known = history(member, rows)
    if _last_from(known, version) == version:
        return member
    known = [*(each for each in known if each != version), version]
    exports = [each for each in known if each.source == EXPORT]
    files = sorted((each for each in known if each.source != EXPORT), key=lambda each: _last_from(known, each) is each)
    kept = [*exports[-_EXPORTS_REMEMBERED:], *files[-_FILES_REMEMBERED:]]
    return member.but(versions=[each for each in known if each in kept], loaded={}, exported={})


def _last_from(known: Sequence[Version], version: Version) -> Version | None:
    return next((e for e in reversed(known) if (e.origin, e.source) == (version.origin, version.source)), None)


def _distance(one: Cells, other: Cells) -> int:
    return sum(one.get(name) != other.get(name) for name in {*one, *other})


def differences(
    now: Cells, new: Version, known: Sequence[Version], tracks: Collection[str], headers: Collection[str]
) -> list[Difference]:
    """Compare someone's cells `now` with a `new` row, given the rows that they are `known` to have had.

    What the file changed is measured from its own last load. A file with none, or an upload, whose name proves
    nothing, is measured from the known row that it is most like.
    """
    own, nameless = _last_from(known, new), is_nameless(new.origin)
    nearest = min(reversed(known), key=lambda e: (_distance(e.cells, new.cells), e is not own), default=None)
    base = own if own and (new.source or nameless) else nearest
    latest = next((each for each in reversed(known) if each.source != EXPORT), base)
    once_filled = {name for each in known if uncopied(each.origin) == uncopied(new.origin) for name in each.cells}

    def verdict(name: str, on_table: str, in_file: str) -> Verdict:
        if base is None or latest is None:
            return "keep" if name in tracks and not in_file else "doubt"
        before = base.cells.get(name, "")
        if in_file == before:
            return "keep" if base in (own, latest) or (name in tracks and not in_file) else "doubt"
        if not in_file and (name not in once_filled or (nameless and name not in headers)):
            return "doubt"
        if base is own:
            return "doubt" if on_table != before else "likely" if name in tracks or nameless else "take"
        return "likely" if name not in tracks and on_table in (before, latest.cells.get(name, "")) else "doubt"

    pairs = ((name, now.get(name, ""), new.cells.get(name, "")) for name in dict.fromkeys([*headers, *now, *new.cells]))
    return [Difference(name, old, text, verdict(name, old, text)) for name, old, text in pairs if old != text]
