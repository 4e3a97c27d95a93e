"""Names for files that any system takes, and an encounter's title as its file's name."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from gmkit.core.errors import RuleError
from gmkit.core.text.words import capitalized

_DEVICE = re.compile(r"(?:con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(?=\.|$)", re.IGNORECASE)
"""Windows takes a file of such a name for a device, whatever it ends in."""
_NOT_IN_A_NAME = r'[<>:"/\\|?*_\x00-\x1f\x7f]|^[.~]|\.$|%(?=[0-7][0-9A-F])'
_LONGEST_STEM = 240
"""In bytes, which leaves room for an ending within the usual 255."""


def safe_name(typed: str) -> str:
    """A name for a file that stays in its folder, whatever was typed or uploaded."""
    stem, dot, suffix = typed.rpartition(".")
    parts = (stem, suffix) if dot else (typed, "")
    stem, suffix = (re.sub(r"\W+", "-", part)[:60].strip("-") for part in parts)
    return _no_device(stem or "file") + (f".{suffix}" if suffix else "")


def stem_of(title: str) -> str:
    """`Dock ambush` as `dock-ambush`: the start of a file's name, which cannot lead out of its folder."""
    return _no_device(re.sub(r"[\W_]+", "-", title.lower())[:60].strip("-"))


def stem_keeping(title: str) -> str:
    """A stem that `title_of` turns back into this title: `stem_of` if that does, else the title as it is typed.

    What a name cannot hold is written as in a URL.
    """
    title = " ".join(title.split())
    if is_titled(f"{stem_of(title)}.csv", title):
        return stem_of(title)
    stem = re.sub(_NOT_IN_A_NAME if " " in title else f"{_NOT_IN_A_NAME}|-", lambda it: f"%{ord(it[0]):02X}", title)
    if len(stem.encode()) > _LONGEST_STEM:
        raise RuleError("That is too long for the name of a file. Shorten it.")
    return f"%{ord(stem[0]):02X}{stem[1:]}" if _DEVICE.match(stem) else stem


def title_of(name: str) -> str:
    """`dock-ambush.csv` as `Dock ambush`. A name with spaces in it keeps its hyphens."""
    stem = Path(name).stem
    words = re.sub("_" if " " in stem else "[-_]", " ", stem).strip()
    return capitalized(re.sub(r"%([0-7][0-9A-F])", lambda it: chr(int(it[1], 16)), words))


def is_titled(name: str, title: str) -> bool:
    return title_of(name).split() == capitalized(title.strip()).split()


def titles_of(names: Iterable[str]) -> dict[str, str]:
    """Files' titles by name. Those that would share one, as a workbook and its CSV do, go by their names."""
    titles = {name: title_of(name) for name in names}
    uses = Counter(titles.values())
    return {name: title if uses[title] == 1 else name for name, title in titles.items()}


def _no_device(stem: str) -> str:
    return f"{stem}_" if _DEVICE.match(stem) else stem
