"""Matching what people type, and wording what they read."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from gmkit.core.errors import RuleError, did_you_mean

Word = TypeVar("Word", bound=str)


@lru_cache(maxsize=1024)
def fold(word: str) -> str:
    """The same key for a word whatever its case, spaces, hyphens or underscores."""
    return re.sub(r"[\s_\-–]+", "", word if word.isascii() else unicodedata.normalize("NFKC", word)).casefold()


def match(word: str, known: Iterable[Word]) -> Word | None:
    """The known word that this one spells, if any."""
    key = fold(word)
    return next((each for each in known if fold(each) == key), None)


def one_of(word: object, known: Iterable[Word], what: str) -> Word:
    """The known word that this one spells, or a refusal that says what would do."""
    options = list(known)
    found = match(str(word), options)
    if found is None:
        fix = f" Use {listed(options, 'or')}." if 0 < len(options) <= 12 else did_you_mean(str(word), options)
        raise RuleError(f"“{word}” is not {what}.{fix}")
    return found


def whole(value: object, what: str, least: int, most: int) -> int:
    """The value as a whole number in range, or a refusal. A DataFrame's 3.0 is 3."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise RuleError(f"{what} must be a whole number, not “{str(value)[:40]}”.")
    number: int = value.__index__()
    if not least <= number <= most:
        raise RuleError(f"{what} must be from {least} to {most}, not {number}.")
    return number


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """`a, b and c`."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves all but the first letter as it is."""
    return text[:1].upper() + text[1:]


def counted(number: int, one: str, many: str = "") -> str:
    """`1 die`, `2 dice`."""
    return f"{number} {one if abs(number) == 1 else many or one + 's'}"


def signed(number: int) -> str:
    """`+2`, `0`, `−1`."""
    return f"{number:+}".replace("-", "−") if number else "0"


def percent(chance: Fraction | float) -> str:
    """A chance to the nearest percent, which never rounds to certainty or to impossibility."""
    if 0 < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1:
        return ">99%"
    return f"{int(chance * 100 + Fraction(1, 2))}%"


def initials(name: str) -> str:
    """`Widow Halloran` as `WH`, `The bell-ringer` as `B`, and `Wolf 12` as `W12`."""
    words = [found[0] for each in name.split() if (found := re.search(r"\d{1,2}$|\w", each))]
    first, *rest = (words[1:] if re.match(r"(?i)(the|an?) +[^\W\d]", name) else words) or [name[:1]]
    return (first + "".join(rest[-1:])).upper()
