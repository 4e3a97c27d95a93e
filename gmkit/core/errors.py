"""Every error meant for a user."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from pydantic import ValidationError


class GmkitError(Exception):
    """Something was refused, and nothing changed. The message names the cause."""

    def _render_traceback_(self) -> list[str]:
        """In a notebook, show the message and no traceback."""
        return [f"{type(self).__name__}: {printable(str(self))}"]


class RuleError(GmkitError):
    """The game's rules do not allow it."""


class StorageError(GmkitError):
    """The campaign could not be read or written."""


@dataclass(frozen=True)
class Problem:
    """One thing wrong in a file or a form, and where."""

    message: str
    column: str = ""
    source: str = ""
    row: int | None = None

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.source, f"row {self.row}" if self.row else "", self.column]))
        return f"{place}: {self.message}" if place else self.message


class _ProblemsError(GmkitError):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class FileError(_ProblemsError):
    """A file cannot be read or written. `problems` lists every cause."""


class CellError(_ProblemsError, RuleError):
    """Values for one combatant cannot be used. `problems` lists every cause."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suggestion to append to a sentence, or nothing when no known word is close."""
    by_fold = {each.casefold(): each for each in known}
    close = get_close_matches(word.casefold(), by_fold, n=1, cutoff=0.7)
    close = close or [each for each in by_fold if word.casefold() in each.split()]
    return f" Did you mean {by_fold[close[0]]}?" if close else ""


_MUST_BE = {
    "bool_parsing": "True or False",
    "bool_type": "True or False",
    "dict_type": "a dictionary",
    "greater_than_equal": "at least {ge}",
    "int_from_float": "a whole number",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "is_instance_of": "a {class}",
    "less_than_equal": "at most {le}",
    "string_type": "text",
}


def explain(error: ValidationError) -> str:
    """Pydantic's complaints as plain lines, one for each field."""
    lines: dict[str, str] = {}
    for each in error.errors():
        # A union reports each of its types, under a name such as `int` or `list[int]`.
        names = (part for part in reversed(each["loc"]) if isinstance(part, str) and _is_field(part))
        field, given = next(names, "").replace("_", " "), each["input"]
        if each["type"] in _MUST_BE and field:
            shown = (f"“{given}”" if given else "blank") if isinstance(given, str) else str(given)
            wanted = _MUST_BE[each["type"]].format_map(each.get("ctx", {}))
            lines.setdefault(field, f"{field[0].upper()}{field[1:]} must be {wanted}, not {shown[:40]}.")
        else:
            message = each["msg"].removeprefix("Value error, ")
            lines.setdefault(field or message, f"{field}: {message}" if field else message)
    return "\n".join(lines.values())


def _is_field(place: str) -> bool:
    return "[" not in place and place not in ("int", "str", "bool", "constrained-int")


def printable(text: str) -> str:
    """Text with its control characters made visible, so that a terminal shows it and does not obey it."""
    return "".join(repr(c)[1:-1] if c not in "\n\t" and (c < " " or "\x7f" <= c <= "\x9f") else c for c in text)
