"""An object in the official tools' JSON, and its words as items of our cells."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from gmkit.core.errors import Problem, RuleError
from gmkit.core.roster.columns import cell_text, read_number
from gmkit.core.text.words import fold, match
from gmkit.games.twenty_below.tables import WEAPONS

_NOT_WORDS = ("id", "kind")


class Entry:
    """A JSON object whose keys may be absent, null or in any case. Values of a wrong shape become problems."""

    def __init__(self, data: Mapping[str, Any], within: "Entry | None" = None) -> None:
        self.data = data
        self.problems: list[Problem] = within.problems if within else []
        self.left_out: list[Problem] = within.left_out if within else []
        self._folded = {fold(key): value for key, value in data.items()}

    def raw(self, key: str) -> Any:
        return self._folded.get(fold(key))

    def _shaped(self, key: str, fits: bool, shape: str) -> Any:
        if not fits and self.raw(key) not in (None, "", [], {}):
            self.problems.append(Problem(f"should be {shape}. Export the file again", key))
        return self.raw(key) if fits else None

    def text(self, key: str) -> str:
        return cell_text(self._shaped(key, not isinstance(self.raw(key), dict | list), "one value")).strip()

    def number(self, key: str, most: int) -> int:
        try:
            return read_number(self.text(key) or "0", 0, most)
        except RuleError as error:
            self.problems.append(Problem(str(error), key))
            return 0

    def part(self, key: str) -> "Entry":
        return Entry(self._shaped(key, isinstance(self.raw(key), dict), "an object") or {}, self)

    def each(self, key: str) -> list["Entry"]:
        """The items of a list. One that is plain text is its own name."""
        value = self.raw(key)
        items = [value] if isinstance(value, str) else self._shaped(key, isinstance(value, list), "a list") or []
        return [Entry(item if isinstance(item, dict) else {"name": item}, self) for item in items if item]

    def words(self) -> str:
        """All that it says, for a thing such as a scar whose keys are not fixed."""
        return ": ".join(
            it.strip() for key, it in self.data.items() if key not in _NOT_WORDS and isinstance(it, str) and it
        )

    def texts(self, key: str) -> list[str]:
        """What a key says, a line each, whether it holds text, a list or an object."""
        value = self.raw(key)
        if isinstance(value, dict):
            lines = [f"{name}: {cell_text(it)}" for name, it in value.items() if cell_text(it)]
        else:
            lines = [each.words() for each in self.each(key)] if isinstance(value, list) else [self.text(key)]
        return [" ".join(line.split()) for line in lines if line.strip()]

    def say(self, key: str, what: str) -> None:
        """Tell the GM of something that did not carry over as it was."""
        self.left_out.append(Problem(what, key))


def as_item(text: str) -> str:
    """Text that stays one item in a list."""
    return " ".join(re.sub(r"\s*[;|]", " /", text).split())


def as_name(text: str) -> str:
    """The same for an item with numbers after it, where a comma would look like a list typed wrongly."""
    return match(text, WEAPONS) or as_item(text.replace(",", ";"))


def readable(read: Any, text: str, name: str = "") -> str | None:
    """The text as our own writer gives it, if it reads back as that one thing."""
    with suppress(RuleError):
        if match((thing := read(text)).name, [name or thing.name]):
            return str(thing)
    return None
