"""Bringing people to the table: from the campaign's files, the examples, an upload, a paste or a form."""

from pathlib import Path
from typing import Any, Literal

from gmkit.core import limits
from gmkit.core.errors import RuleError
from gmkit.core.text.words import listed
from gmkit.files.encounter import Encounter
from gmkit.files.grids import tidy
from gmkit.files.names import titles_of
from gmkit.files.opening import decode
from gmkit.files.reading import PASTED, Source, Upload
from gmkit.table.bestiaries import bestiaries
from gmkit.table.encounter_files import encounter_files, is_party
from gmkit.table.loading import add_notes
from gmkit.ui.part import Part, Window, intent
from gmkit.ui.parts.loading.bestiary import Bestiary
from gmkit.ui.parts.loading.notice import LoadNotice
from gmkit.ui.parts.roster.editor import Editor

LONG_LIST = 50
"""A sheet with more rows than this is opened to pick from, as a bestiary is."""


def is_list(encounter: Encounter) -> bool:
    """Whether it is for picking from, and should never land on the table whole by accident."""
    return encounter.bestiary or len(encounter.rows) > LONG_LIST


class Loader(Part):
    """The Add menu. Draw its `offer` and its `notice` too, where the roster is."""

    template = "loader.html"
    keys = {"L": "Load or add"}

    def __init__(self, window: Window, editor: Editor) -> None:
        super().__init__(window)
        self.editor = editor
        self.hidden = False
        self.notice = LoadNotice(window)
        self.offer = Offer(window, self)
        self.sheet = LoadSheet(window, self)

    def context(self, state: Any) -> dict[str, Any]:
        return {"limit": limits.FILE_BYTES, "bestiaries": bestiaries}

    def titles(self) -> dict[str, str]:
        return titles_of(encounter_files(self.table))

    def path(self, name: str) -> Path:
        if (path := encounter_files(self.table).get(name)) is None:
            raise RuleError(f"{name} is no longer in the campaign's encounters folder.")
        return path

    def bring(self, *sources: Source) -> None:
        """Load them as one, but for a list to pick from, which is opened."""
        read = [self.table.read(source) for source in sources]
        if fights := [each for each in read if not is_list(each)]:
            self.notice.load(self.table.read(*fights), self.hidden)
        for each in filter(is_list, read):
            self.sheet.pick_from(each)
        self.hidden = self.hidden and len(fights) < len(read)

    @intent
    def load(self, name: str) -> None:
        self.bring(self.path(name))

    @intent
    def upload(self, value: Upload) -> None:
        """`hidden` stays as it is, since more files of the same upload may follow."""
        if value.name.lower().endswith(".md"):
            self.act(add_notes, tidy(decode(value.data)))
            self.window.say(f"{value.name} is now among the encounter's notes.")
        elif is_list(encounter := self.table.read(value)):
            self.sheet.pick_from(encounter, value)
        else:
            self.notice.load(encounter, self.hidden)

    @intent
    def open_sheet(self, showing: Literal["paste", "bestiary"]) -> None:
        if showing == "bestiary" and not self.sheet.bestiary.name and (kept := bestiaries(self.table)):
            self.sheet.bestiary.open(next(iter(kept)))
        self.sheet.showing = showing

    @intent
    def hide(self, value: bool) -> None:
        self.hidden = value

    @intent
    def someone_new(self) -> None:
        self.editor.add(hidden=self.hidden)


class LoadSheet(Part):
    """Covers the roster while the GM pastes rows, or picks from a bestiary."""

    template = "load_sheet.html"

    def __init__(self, window: Window, loader: Loader) -> None:
        super().__init__(window)
        self.loader = loader
        self.showing = ""
        self.bestiary = Bestiary(window, self._take)

    def pick_from(self, entries: Encounter, upload: Upload | None = None) -> None:
        if upload and entries.bestiary:
            self.bestiary.receive(upload, entries)
        else:
            self.bestiary.show(entries)
        self.showing = "bestiary"

    def _take(self, picked: Encounter) -> None:
        before = len(self.table.state.roster)
        outcome = self.table.load(picked, hidden=self.loader.hidden, again=True)
        names = [each.name for each in outcome.state.roster[before:]]
        self.window.say(f"Added {listed(names[:4] + ['others'] * (len(names) > 4))}." if names else outcome.label)

    @intent
    def paste(self, text: str) -> None:
        self.loader.bring(Upload(PASTED, text.encode(errors="replace")))
        self.showing = "" if self.showing == "paste" else self.showing

    @intent
    def add_all(self) -> None:
        self.loader.notice.load(self.bestiary.entries, self.loader.hidden)
        self.close()

    @intent
    def hide(self, value: bool) -> None:
        self.loader.hidden = value

    @intent
    def close(self) -> None:
        self.showing, self.loader.hidden = "", False


class Offer(Part):
    """What a table with no foes says, with a button for each fight."""

    template = "offer.html"

    def __init__(self, window: Window, loader: Loader) -> None:
        super().__init__(window)
        self.loader = loader

    def context(self, state: Any) -> dict[str, Any]:
        fights = {name: title for name, title in self.loader.titles().items() if not is_party(name)}
        return {"party": self._party_to_bring(), "fights": fights}

    def _party_to_bring(self) -> str | None:
        if any(each.is_pc for each in self.table.state.roster):
            return None
        return next(filter(is_party, encounter_files(self.table)), None)

    @intent
    def play(self, name: str) -> None:
        party, fight = self._party_to_bring(), self.table.read(self.loader.path(name))
        if party and not any(row.member.is_pc for row in fight.rows):
            self.loader.bring(self.loader.path(party), fight)
        else:
            self.loader.bring(fight)
