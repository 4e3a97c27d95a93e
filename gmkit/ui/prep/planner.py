"""What the parts of one Prep tab share: the plan, its undo, its file, and the party that will face it."""

import uuid
from collections import deque
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from gmkit.core.errors import FileError, Problem, RuleError, StorageError
from gmkit.files.encounter import Encounter, combine
from gmkit.files.names import is_titled, stem_keeping
from gmkit.files.opening import edition_of, is_file, read_file
from gmkit.files.reading import Unchecked, Upload, read_unchecked
from gmkit.files.scenes import is_markdown
from gmkit.files.writing import digest, keep_copy, write_file
from gmkit.table.encounter_files import encounter_files, preparable
from gmkit.table.table import Table
from gmkit.ui.prep.autosave import Autosave
from gmkit.ui.prep.party import Party
from gmkit.ui.prep.plan import Plan

_UNDO_STEPS = 200


class Planner:
    """It reads the table and never writes to it."""

    def __init__(self, table: Table[Any]) -> None:
        self.table = table
        self.party = Party(table)
        self.autosave = Autosave(table)
        self._plan = next(iter(self.autosave.all()), None) or Plan(id=_new_id())
        self._kept: Plan | None = self._plan
        self._undo: deque[tuple[str, Plan, Plan]] = deque(maxlen=_UNDO_STEPS)
        self._typing: object = None
        self._file_edition: object = None
        self._file_changed = False
        self.follow_file()

    @property
    def plan(self) -> Plan:
        """With the edits of any other Prep tab that has it open."""
        if (kept := self.autosave.get(self._plan.id)) and kept is not self._kept:
            self._plan = self._kept = kept
        return self._plan

    def follow_file(self) -> bool:
        """Take up what has changed in its file. With unsaved work it only returns whether anything has."""
        plan, path = self.plan, self.path
        files = (path, path.with_suffix(".md")) if path else ()
        edition = (plan.id, plan.seen, plan.unsaved, [edition_of(each) for each in files])
        if edition == self._file_edition or not plan.seen:
            return self._file_changed and bool(plan.seen)
        self._file_edition, self._file_changed = edition, True
        with suppress(FileError, RuleError):
            if {each.name: digest(read_file(each)) for each in files if is_file(each)} == plan.seen:
                self._file_changed = False
            elif path and not plan.unsaved:
                self._show(_as_saved(self.read(path), plan.id).keyed_as(plan))
                self._file_changed = False
        if self._file_changed and not plan.unsaved:  # It is gone or spoiled: show it as it was, to be saved again.
            self._show(plan.but(saved=""))
        return self._file_changed

    @property
    def path(self) -> Path | None:
        return self._file(self._plan.id)

    def _file(self, plan_id: str) -> Path | None:
        return (preparable if "/" in plan_id else encounter_files)(self.table).get(plan_id)

    @property
    def without_party(self) -> Encounter:
        """The plan's own rows, but for any with a cell that cannot be used."""
        return self.plan.encounter(self.table.game)

    @property
    def has_own_party(self) -> bool:
        return any(row.member.is_pc for row in self.without_party.rows)

    @property
    def encounter(self) -> Encounter:
        """The planned rows, after the party unless it has PCs of its own."""
        planned = self.without_party
        if self.has_own_party:
            return planned
        return replace(combine([self.party.present(), planned]), title=planned.title, notes=planned.notes)

    def checked(self) -> Encounter:
        """The planned rows, or a refusal that lists every cell that cannot be used."""
        self.follow_file()
        if problems := self.plan.problems(self.table.game):
            raise FileError(*problems)
        return self.without_party

    def to_send(self) -> Encounter:
        """`checked`, as a scene if it is nothing but notes or was opened as one."""
        planned, path = self.checked(), self.path
        known = path.with_suffix(".md") if path and is_file(path.with_suffix(".md")) else path
        is_scene = bool(planned.notes) and (not len(planned) or is_markdown(self.plan.id) or "/" in self.plan.id)
        return replace(planned, scene_path=self.table.campaign.known_as(str(known or "")), is_scene=is_scene)

    def change(self, what: str, plan: Plan, typing: object = None) -> None:
        """Make an edit. Those in a run with the same `typing`, such as the keys of one cell, undo as one."""
        if plan != self.plan:
            before = self._plan
            if typing is not None and typing == self._typing and self._undo[-1][2].content == before.content:
                what, before, _ = self._undo.pop()
            self._undo.append((what, before, plan))
            self._typing = typing
            self._show(plan)

    def add(self, encounter: Encounter) -> None:
        """Copy its rows into the plan."""
        names = ", ".join(row.member.name for row in encounter.rows[:3])
        self.change(f"Add {names}", self.plan.adding(row.cells for row in encounter.rows))

    def undo(self) -> str | None:
        """Take back this page's last edit and say what it was. The file stays as it was last saved."""
        if not self._undo:
            return None
        what, before, after = self._undo.pop()
        now, self._typing = self.plan, None
        if (undone := now.undoing(before, after)).content == now.content != before.content:
            raise RuleError(f"“{what}” was not undone, because it has been changed elsewhere since.")
        self._show(undone)
        return what

    def read(self, source: Path | Upload) -> Encounter | Unchecked:
        """A file, even with wrong cells, which the grid can mend."""
        try:
            return self.table.read(source)
        except FileError:
            if not (written := read_unchecked(source, self.table.games)):
                raise
            return replace(written, rows=[self.table.in_file_words(cells) for cells in written.rows])

    def open(self, plan_id: str) -> list[str]:
        """A file in the campaign, with any unsaved work on it; or unsaved work that has no file.

        It returns the file's warnings, if the file was read.
        """
        draft = self.autosave.get(plan_id)
        if draft and draft.unsaved:
            self._turn_to(draft)
            return []
        if not (path := self._file(plan_id)):
            raise RuleError(f"{plan_id} is no longer in the campaign's encounters folder.")
        encounter = self.read(path)
        self._turn_to(_as_saved(encounter, plan_id))
        return encounter.warnings

    def start(self, encounter: Encounter | Unchecked | None = None) -> None:
        """An encounter that has no file yet: an empty one, or a copy of this."""
        self._turn_to(Plan.of(replace(encounter, read_from={}), _new_id()) if encounter else Plan(id=_new_id()))

    def revert(self) -> None:
        """Go back to the file as it is now, or to nothing if there is none."""
        plan, path = self.plan, self.path
        filed = _as_saved(self.read(path), plan.id) if path else Plan(id=plan.id)
        self.change("Drop the changes", filed.keyed_as(plan))

    def destination(self) -> Path:
        """Its own file; or, under a new title, a new one."""
        plan, path, folder = self.plan, self.path, self.table.campaign.encounters
        if not plan.stem:
            raise RuleError("Give the encounter a name first.")
        own = path and path.is_relative_to(folder) and is_titled(path.name, plan.title)
        suffix = ".csv" if plan.rows or (own and not is_markdown(plan.id)) else ".md"
        if path and own:
            return path if path.suffix.lower() == suffix else path.with_suffix(suffix)
        name = f"{stem_keeping(plan.title)}{suffix}"
        if path and "/" in plan.id:
            return path.parent / name
        taken = encounter_files(self.table).get(name)
        return taken if taken and taken.is_relative_to(folder) else folder / self.table.game.id / name

    def clash(self) -> str:
        """Why saving would lose something that is on disk, if it would."""
        self.follow_file()
        path, seen = self.destination(), self.plan.seen
        for each in (path, path.with_suffix(".md")):
            if is_file(each) and digest(read_file(each)) != seen.get(each.name):
                return f"{each.name} {'has changed since it was opened' if path.name in seen else 'exists already'}."
        return ""

    def save(self) -> tuple[Path, list[str]]:
        """Write the file and its notes, over whatever is there: ask `clash` first. It says what copies it kept."""
        if self.table.read_only:
            raise StorageError("This table is read-only. Nothing was saved.")
        planned, path = self.checked(), self.destination()
        if not (planned.rows or planned.notes):
            raise RuleError("There is nobody in this encounter yet, and it has no notes. Add a row or write some.")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(Problem(f"cannot be written: {error.strerror}", source=str(path))) from error
        files = {str(each.resolve()): each.name for each in (path, path.with_suffix(".md"))}
        planned.read_from.update({each: self._plan.seen.get(name, "") for each, name in files.items()})
        remarks = _write_notes(planned, path) if is_markdown(path.name) else planned.write(path, overwrite=True)
        seen = {files[each]: was for each, was in planned.read_from.items() if was and is_file(Path(each))}
        before = self._plan
        plan_id = PurePosixPath(before.id).with_name(path.name).as_posix()
        self._show(before.but(id=plan_id, seen=seen, saved=before.content))
        if before.id != plan_id:
            self.autosave.drop(before.id)
        return path, remarks

    def _turn_to(self, plan: Plan) -> None:
        if not self.plan.unsaved:
            self.autosave.drop(self._plan.id)
        self._undo.clear()
        self._typing = None
        self._show(plan)

    def _show(self, plan: Plan) -> None:
        self._plan = plan
        try:
            self.autosave.keep(plan)
        finally:
            self._kept = self.autosave.get(plan.id)


def _write_notes(scene: Encounter, path: Path) -> list[str]:
    data = f"{scene.notes}\n".encode()
    copy = keep_copy(path, data, scene.read_from)
    scene.read_from[str(write_file(path, data).resolve())] = digest(data)
    return [f"The {path.name} that was there is kept as {copy.name}."] if copy else []


def _as_saved(encounter: Encounter | Unchecked, plan_id: str) -> Plan:
    plan = Plan.of(encounter, plan_id)
    return plan.but(saved=plan.content)


def _new_id() -> str:
    return f"prep-{uuid.uuid4().hex[:12]}"
