"""Bringing people to the table: from the campaign's files, the examples, an upload, a paste or a form."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from gmkit.core import limits
from gmkit.core.errors import GmkitError, RuleError
from gmkit.core.scenes.state import SceneFile
from gmkit.core.text.words import listed
from gmkit.files.encounter import Encounter
from gmkit.files.formats.grids import tidy
from gmkit.files.names import title_of, titles_of
from gmkit.files.opening import decoded
from gmkit.files.reading import PASTED, Source, Upload
from gmkit.files.scenes import scenes_in
from gmkit.files.shipped import SHIPPED
from gmkit.table.bestiaries import bestiaries
from gmkit.table.books import is_book
from gmkit.table.encounter_files import (
    GIFTED_PARTY,
    encounter_files,
    is_example,
    is_fight,
    is_party,
    keep_party,
    parties,
    shows_examples,
)
from gmkit.table.loads.loading import add_notes
from gmkit.table.scene_files import adventures, line_up_from
from gmkit.table.scenes import as_scene
from gmkit.ui.part import Part, Window, intent
from gmkit.ui.parts.loading.bestiary import Bestiary
from gmkit.ui.parts.loading.campaign_files import CampaignFiles
from gmkit.ui.parts.loading.notice import LoadNotice
from gmkit.ui.parts.loading.report import Report
from gmkit.ui.parts.roster.editor import Editor
from gmkit.ui.parts.scenes.line_up import LineUp

LONG_LIST = 50
"""A sheet with more rows than this is opened to pick from, as a bestiary is."""


def is_list(encounter: Encounter) -> bool:
    """Whether it is for picking from, and should never land on the table whole by accident."""
    return encounter.bestiary or len(encounter.rows) > LONG_LIST


class Loader(Part):
    """The Add menu. Draw its `offer` and its `notice` too, where the roster is, and its `sheet` beside the editor."""

    template = "loader.html"
    keys = {"L": "Load or add"}

    def __init__(self, window: Window, editor: Editor) -> None:
        super().__init__(window)
        self.editor = editor
        self.hidden = False
        self._foes_came = False
        self.notice = LoadNotice(window)
        editor.on_add = self.add_by_hand
        self.offer = Offer(window, self)
        self.sheet = LoadSheet(window, self)

    def context(self, state: Any) -> dict[str, Any]:
        return {"bestiaries": bestiaries, "parties": parties}

    def titles(self) -> dict[str, str]:
        return titles_of(encounter_files(self.table))

    def menu(self) -> dict[str, str]:
        """Without an example party, while there are PCs and none of them is from it."""
        titles, pcs = self.titles(), [each for each in self.table.state.roster if each.is_pc]
        for party in [name for name in titles if not is_fight(name)]:
            if pcs and is_example(self.table, self.path(party)):
                examples = {row.member.name.casefold() for row in self.table.read(self.path(party)).rows}
                if not any(each.entry in examples for each in pcs):
                    del titles[party]
        return titles

    def put_on(self, encounter: Encounter, again: bool = False, adding: bool = False) -> Report:
        report = self.notice.load(as_scene(self.table.state, encounter), self.hidden, again, adding=adding)
        self._foes_came |= any(not each.is_pc for each in report.seated)
        return report

    def party_to_bring(self, gifted: bool = False) -> str | None:
        if any(each.is_pc for each in self.table.state.roster):
            return None
        files = encounter_files(self.table)
        return GIFTED_PARTY if gifted and GIFTED_PARTY in files else next(filter(is_party, files), None)

    def go_to(self, path: Path, hidden: bool = False, tonight: Sequence[SceneFile] = ()) -> None:
        """End the open scene and play this one, with the party if no PC is there."""
        scene, ours = self.table.read(path), (SHIPPED / "encounters" / self.table.game.id / path.parent.name).is_dir()
        if (party := self.party_to_bring(gifted=ours)) and not any(row.member.is_pc for row in scene.rows):
            scene = self.table.read(self.path(party), replace(scene, is_scene=True))
        self.notice.load(scene, hidden, going=tuple(tonight))

    def finish(self) -> None:
        """The Hidden tick is used up by those whom it hid, once no more can follow."""
        if self._foes_came and self.sheet.showing != "bestiary":
            self.hidden = self._foes_came = False

    def add_by_hand(self, encounter: Encounter) -> None:
        self.notice.load(encounter, again=True)

    def path(self, name: str) -> Path:
        if (path := encounter_files(self.table).get(name)) is None:
            raise RuleError(f"{name} is no longer in the campaign's encounters folder.")
        return path

    def bring(self, *sources: Source) -> None:
        """Load them as one, but for a list to pick from, which is opened."""
        read = [self.table.read(source) for source in sources]
        if fights := [each for each in read if not is_list(each)]:
            self.put_on(self.table.read(*fights))
        for each in filter(is_list, read):
            self.sheet.pick_from(each)
        self.finish()

    @intent
    def load(self, name: str) -> None:
        self.bring(self.path(name))

    @intent
    def load_party(self, name: str) -> None:
        if (path := parties(self.table).get(name)) is None:
            raise RuleError(f"{name} is no longer among the campaign's parties.")
        self.bring(path)

    @intent
    def make_party(self) -> None:
        before = parties(self.table)
        keep_party(self.table)
        earlier = listed(name for name in parties(self.table) if name not in before)
        self.window.say("These PCs are now the party." + (f" The one before is kept as {earlier}." if earlier else ""))

    @intent
    def upload(self, value: Upload, place: int = 0, files: int = 1, size: int = 0) -> None:
        """One of so many `files`, each of which gets its say. One whose `size` is over the limit comes empty.

        `hidden` stays as it is, since the rest of an ambush may be in another upload.
        """
        if not place and not is_book(value):
            self.notice.dismiss()
        try:
            if size > limits.FILE_BYTES:
                raise RuleError(f"{value.name} is over the limit of {limits.FILE_BYTES / 1e6:g} MB for a file.")
            self._receive(value)
        except GmkitError as error:
            if files == 1:
                raise
            self.notice.lines.append(f"{value.name} was not loaded. {error}")
        self._foes_came = False

    def _receive(self, value: Upload) -> None:
        if is_book(value):
            self.notice.add_book(value)
        elif value.name.lower().endswith(".md"):
            text, assumed = decoded(value.name, value.data)
            notes = Encounter(self.table.game, title=title_of(value.name), notes=tidy(text))
            if as_scene(self.table.state, notes).is_scene:
                self.put_on(notes, adding=True)
            else:
                self.act(add_notes, notes.notes)
            self.window.say(" ".join([f"{value.name} is now among the encounter's notes.", *map(str, assumed)]))
        elif is_list(encounter := self.table.read(value)):
            self.sheet.pick_from(encounter, value)
        else:
            self.put_on(encounter, adding=True)

    @intent
    def open_sheet(self, showing: Literal["paste", "bestiary", "files", "scenes"]) -> None:
        if showing == "bestiary" and not self.sheet.bestiary.name and (kept := bestiaries(self.table)):
            self.sheet.bestiary.open(next(iter(kept)))
        self.sheet.showing = showing

    @intent
    def hide(self, value: bool) -> None:
        self.hidden, self._foes_came = value, False

    @intent
    def someone_new(self) -> None:
        self.editor.add(hidden=self.hidden)


class LoadSheet(Part):
    """Covers the roster while the GM pastes rows, picks from a bestiary, or tidies the campaign's files."""

    template = "load_sheet.html"

    def __init__(self, window: Window, loader: Loader) -> None:
        super().__init__(window)
        self.loader = loader
        self.showing = ""
        self.files = CampaignFiles(window)
        self.line_up = LineUp(window)
        self.bestiary = Bestiary(window, self._take, self._play)

    def pick_from(self, entries: Encounter, upload: Upload | None = None) -> None:
        if upload and entries.bestiary:
            self.bestiary.receive(upload, entries)
        else:
            self.bestiary.show(entries)
        self.showing = "bestiary"

    def _play(self, encounter: Encounter) -> None:
        self.loader.put_on(encounter)
        self.close()

    def _take(self, picked: Encounter) -> None:
        report = self.loader.put_on(replace(picked, warnings=[]), again=True, adding=True)
        names, back = [each.name for each in report.seated], report.worn(self.table.state)
        added = f"Added {listed(names[:4] + ['others'] * (len(names) > 4))}{', back as they left' if back else ''}."
        self.window.say(added if names else "Nobody was added.")

    @intent
    def paste(self, text: str) -> None:
        self.loader.bring(Upload(PASTED, text.encode(errors="replace")))
        self.showing = "" if self.showing == "paste" else self.showing

    @intent
    def add_all(self) -> None:
        self.loader.put_on(self.bestiary.entries)
        self.close()

    @intent
    def hide(self, value: bool) -> None:
        self.loader.hide(value)

    @intent
    def close(self) -> None:
        self.showing = ""
        self.loader.finish()


class Offer(Part):
    """What a table with no foes says, with a button for each fight."""

    template = "offer.html"

    def __init__(self, window: Window, loader: Loader) -> None:
        super().__init__(window)
        self.loader = loader

    def context(self, state: Any) -> dict[str, Any]:
        titles = self.loader.titles()
        gifted = GIFTED_PARTY in titles and not any(each.is_pc for each in state.roster)
        fights = {name: title for name, title in titles.items() if is_fight(name)}
        return {
            "party": self.loader.party_to_bring(),
            "gifted": GIFTED_PARTY if gifted else None,
            "fights": fights,
            "adventures": {title: len(scenes_in(folder)) for title, folder in self._adventures().items()},
        }

    def _adventures(self) -> dict[str, Path]:
        return adventures(self.table, shows_examples(self.table))

    @intent
    def play_adventure(self, title: str) -> None:
        if (folder := self._adventures().get(title)) is None:
            raise RuleError(f"{title} is no longer in the campaign's encounters folder.")
        tonight = line_up_from(self.table, folder)
        self.loader.go_to(self.table.folder / tonight[0].path, tonight=tonight)

    @intent
    def play(self, name: str) -> None:
        party, fight = self.loader.party_to_bring(), self.table.read(self.loader.path(name))
        if party and not any(row.member.is_pc for row in fight.rows):
            self.loader.bring(self.loader.path(party), fight)
        else:
            self.loader.bring(fight)
