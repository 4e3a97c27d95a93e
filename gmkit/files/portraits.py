"""From a `portrait` cell to the picture that it stands for."""

import os
from base64 import b64decode, b64encode
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from gmkit.core.card import Card, Stat
from gmkit.core.errors import FileError, Problem
from gmkit.core.pictures.portrait_cells import picture_cell, stored_id
from gmkit.core.roster.state import Member
from gmkit.files.opening import as_path, is_file, read_file
from gmkit.files.pictures import cleaned


def read_portrait(cell: str, folders: Sequence[Path]) -> tuple[str, bytes]:
    """Its name and bytes. Someone else may have written the cell, so it reaches nothing outside these folders."""
    if cell.startswith("data:"):
        try:
            return "The picture in the file", b64decode(cell.partition(",")[2])
        except ValueError as error:
            raise FileError(Problem("The picture in the file is damaged")) from error
    if "://" in cell or cell.startswith(("//", "\\\\")):
        raise FileError(Problem("is on another machine. Save it, and drop it on their card", source=cell))
    given, folders = as_path(cell.replace("\\", "/")), [Path(os.path.realpath(each)) for each in folders]
    for path in (Path(os.path.realpath(folder / given)) for folder in folders):
        if any(map(path.is_relative_to, folders)) and is_file(path):
            return cell, read_file(path)
    raise FileError(Problem("is not in the campaign, or in the folder of the file that names it", source=cell))


def with_portrait(card: Card, member: Member, folders: Sequence[Path]) -> Card:
    """The card with its portrait inside it, for a page that needs no other file. A line says why there is none."""
    if not (cell := picture_cell(member.extra)):
        return card
    try:
        name, data = read_portrait(cell, folders)
        data = data if stored_id(cell) else cleaned(name, data, portrait=True)
    except FileError as error:
        return replace(card, portrait="", lines=(*card.lines, Stat("No portrait", str(error))))
    return replace(card, portrait=f"data:image/webp;base64,{b64encode(data).decode()}")
