"""The scenes that a campaign offers, and the files that their notes may reach."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gmkit.core import limits
from gmkit.core.errors import FileError, Problem
from gmkit.core.pictures import portrait_cells
from gmkit.core.scenes.state import SceneFile
from gmkit.core.text.search import plain
from gmkit.files.formats.grids import tidy
from gmkit.files.names import title_of
from gmkit.files.opening import as_path, is_file
from gmkit.files.scenes import is_markdown, scenes_in
from gmkit.files.shipped import SHIPPED
from gmkit.table.loads.loading import scene_file

if TYPE_CHECKING:
    from gmkit.table.table import Table

ADVENTURE_SCENES = 8
"""A folder with more is a library of notes, and is not offered to play from start to end."""
_SEARCHED = 20_000
_NO_NOTES = ("backups", "deleted", "parties", portrait_cells.FOLDER)


def scene_folders(table: "Table[Any]") -> dict[str, list[Path]]:
    """The scenes in each folder within the game's encounters folder, by its path from there."""
    top = table.campaign.encounters / table.game.id
    folders = sorted({path.parent for path in _files_under(top, links=True) if is_markdown(path.name)} - {top})
    return {each.relative_to(top).as_posix(): scenes_in(each) for each in folders}


def adventures(table: "Table[Any]", examples: bool) -> dict[str, Path]:
    """By title, the folders that are short enough to play through. The campaign's copy of ours stands in for it."""
    shipped = {each.name: each for each in (SHIPPED / "encounters" / table.game.id).glob("*/")}
    own = {each.name: each for each in sorted((table.campaign.encounters / table.game.id).glob("[!.]*/"))}
    folders = shipped | own if examples else {name: each for name, each in own.items() if name not in shipped}
    short = (each for each in folders.values() if 0 < len(scenes_in(each)) <= ADVENTURE_SCENES)
    return {title_of(f"{each.name}.md"): each for each in short if each.name not in _NO_NOTES}


def line_up_from(table: "Table[Any]", given: str | Path) -> list[SceneFile]:
    """A file, or each scene in a folder. All are read now, so that a fault shows on Tuesday and not on Friday."""
    path, places = as_path(given), (Path(), *table.campaign.places(table.game.id))
    if (folder := next((found for each in places if os.path.isdir(found := each / path)), None)) is None:  # noqa: PTH112
        return [scene_file(table.read(path))]
    if not 0 < len(found_there := scenes_in(folder)) <= limits.LINE_UP:
        cause = f"has {len(found_there)} Markdown files, and an evening takes 1 to {limits.LINE_UP}"
        raise FileError(Problem(cause, source=str(given)))
    return [scene_file(table.read(each)) for each in found_there]


def find_beside(table: "Table[Any]", sources: Sequence[str], written: str) -> Path:
    """The file that some notes name: by its path from them or from the campaign, or by its name alone.

    It lies within the campaign or the notes' own folder, wherever a symbolic link leads.
    """
    if re.match(r"//|\\\\|[a-z][\w+.-]+:", written, re.IGNORECASE):
        fix = "Notes fetch nothing from elsewhere. Save it in the scene's folder"
        raise FileError(Problem(f"is not in the campaign. {fix}", source=written[:80]))
    folders = [*dict.fromkeys([*((table.folder / each).parent for each in sources), table.folder])]
    allowed = [Path(os.path.realpath(each)) for each in folders]
    wanted = written.replace("\\", "/").replace("\0", "")

    def within(path: Path) -> bool:
        # By its spelling first, so that nothing outside is so much as looked at.
        spelled = any(Path(os.path.normpath(path)).is_relative_to(each) for each in (*folders, *allowed))
        return spelled and any(Path(os.path.realpath(path)).is_relative_to(each) for each in allowed)

    direct = [each / wanted for each in folders]
    if found := next((each for each in direct if within(each) and is_file(each)), None):
        return found
    ending = _key(f"/{wanted.removeprefix('./').lstrip('/')}")
    named = (path for each in folders for path in _files_under(each) if _key(path.as_posix()).endswith(ending))
    if found := next(filter(within, named), None):
        return found
    cause = "was not found in" if within(direct[0]) else "is outside"
    raise FileError(Problem(f"{cause} the scene's folder and the campaign", source=written[:80]))


def _key(path: str) -> str:
    return plain(tidy(path))


def _files_under(top: Path, links: bool = False) -> Iterable[Path]:
    def walk() -> Iterator[Path]:
        for folder, folders, names in os.walk(top, followlinks=links):
            folders[:] = sorted(each for each in folders if each[0] != "." and each not in _NO_NOTES)
            yield from (Path(folder, name) for name in sorted(names) if name[0] not in ".~")

    return islice(walk(), _SEARCHED)
