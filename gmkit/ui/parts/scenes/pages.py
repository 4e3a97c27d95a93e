"""Which notes are in sight, and the campaign's copies of their pictures."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gmkit.core.errors import GmkitError
from gmkit.core.roster.state import State
from gmkit.core.scenes.notes import parse_notes
from gmkit.core.scenes.state import SceneFile
from gmkit.core.setups import Setup
from gmkit.table.loads.loading import scene_file
from gmkit.table.scene_files import find_beside
from gmkit.table.table import Table

_THUMBNAILS = 24


class Reading(Setup):
    """A scene that the GM looks at without going there, for as long as the one that was open stays so."""

    key = "reading"
    path: str = ""
    during: str = ""


@dataclass(frozen=True)
class Page:
    """The notes in sight: the table's own, or those of a `scene` that the GM is only reading."""

    notes: str
    sources: tuple[str, ...]
    scene: SceneFile | None = None


@dataclass(frozen=True)
class Picture:
    id: str = ""
    trouble: str = ""


class Pages:
    """It reads files when the page turns, so that drawing reads none."""

    def __init__(self, table: Table[Any]) -> None:
        self._table = table
        self._read: tuple[str, Page | None] = ("", None)
        self._pictured: Page | None = None
        self.pictures: dict[str, Picture] = {}

    def in_sight(self, state: State[Any]) -> Page:
        return self._read[1] or Page(state.notes, state.story.sources)

    def turn(self, state: State[Any]) -> None:
        reading = self._table.setups.get(Reading)
        if (path := reading.path if reading.during == state.story.scene else "") != self._read[0]:
            self._read = (path, None)
            with suppress(GmkitError):  # It was sound when the GM opened it. If it has gone, the table's are shown.
                if path:
                    scene = self._table.read(self._table.folder / path)
                    self._read = (path, Page(scene.notes, (scene.scene_path,), scene_file(scene)))
        if (page := self.in_sight(state)) != self._pictured:
            written = [each.target for each in parse_notes(page.notes).spans("picture")] if page.notes else []
            self._pictured, self.pictures = page, {each: self._picture(page, each) for each in written[:_THUMBNAILS]}

    def look_again(self) -> None:
        self._pictured = None

    def _picture(self, page: Page, written: str) -> Picture:
        try:
            path = find_beside(self._table, page.sources, written)
            return Picture() if self._table.read_only else Picture(self._table.pictures.add(path))
        except GmkitError as error:
            return Picture(trouble=str(error))
