"""The `portrait` column. A cell names a picture or holds one; any other text in it is the GM's own."""

import re
from collections.abc import Mapping

FOLDER = "gmkit-pictures"
"""Where a campaign keeps its copies of pictures."""
PICTURE_ID = "[0-9a-f]{24}"
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg", ".heic", ".avif")
"""Those of a name that is meant as a picture, whether or not gmkit can read it."""


def portrait_header(cells: Mapping[str, str]) -> str:
    return next((name for name in cells if name.casefold() == "portrait"), "portrait")


def picture_cell(cells: Mapping[str, str]) -> str:
    """The row's `portrait`, if it is a file's name or a data URL. Quotes and Obsidian's brackets are taken off."""
    text = cells.get(portrait_header(cells), "").strip("\"'").removeprefix("!").removeprefix("[[").removesuffix("]]")
    return text if text.startswith("data:image/") or text.lower().endswith(PICTURE_SUFFIXES) else ""


def own_columns(cells: Mapping[str, str]) -> dict[str, str]:
    """Those that a card prints: all but a `portrait` that stands for a picture."""
    pictured = portrait_header(cells) if picture_cell(cells) else None
    return {name: text for name, text in cells.items() if name != pictured}


def stored_as(picture: str) -> str:
    """The cell that names the campaign's copy of a picture."""
    return f"{FOLDER}/{picture}.webp"


def stored_id(cell: str) -> str:
    found = re.fullmatch(rf"{FOLDER}/({PICTURE_ID})\.webp", cell)
    return found[1] if found else ""
