"""What the parts of one Prep tab share: the plan, its undo, its file, and the party that will face it."""

import uuid
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from gmkit.core.errors import FileError, Problem, RuleError, StorageError
from gmkit.files.encounter import Encounter, combine
from gmkit.files.opening import read_file
from gmkit.files.writing import digest, stem_of, write_file
from gmkit.table.encounter_files import encounter_files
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
        self._undo: deque[tuple[str, Plan]] = deque(maxlen=_UNDO_STEPS)
        self._typing: object = None
        if not self._plan.unsaved and (path := self.path):
            try:
                self._show(self._read(path))
            except (FileError, RuleError):  # It was spoiled outside gmkit: show it as it was, to be saved again.
                self._plan = self._plan.but(saved="")

    @property
    def plan(self) -> Plan:
        """With the edits of any other Prep tab that has it open."""
        if (kept := self.autosave.get(self._plan.id)) and kept is not self._kept:
            self._plan = self._kept = kept
        return self._plan

    @property
    def path(self) -> Path | None:
        return encounter_files(self.table).get(self._plan.id)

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
        if problems := self.plan.problems(self.table.game):
            raise FileError(*problems)
        return self.without_party

    def change(self, what: str, plan: Plan, typing: object = None) -> None:
        """Make an edit. Those in a run with the same `typing`, such as the keys of one cell, undo as one."""
        if plan != self.plan:
            if typing is None or typing != self._typing:
                self._undo.append((what, self._plan))
            self._typing = typing
            self._show(plan)

    def add(self, encounter: Encounter) -> None:
        """Copy its rows into the plan."""
        names = ", ".join(row.member.name for row in encounter.rows[:3])
        self.change(f"Add {names}", self.plan.adding(row.cells for row in encounter.rows))

    def recount(self, what: str, counts: Sequence[int]) -> None:
        """Give each row of the plan a count."""
        plan = self.plan
        for key, row, count in zip(plan.rows, self.checked().rows, counts, strict=True):
            plan = plan if count == row.count else plan.setting(key, "count", str(count))
        self.change(what, plan)

    def undo(self) -> str | None:
        """Take back the last edit and say what it was. The file stays as it was last saved."""
        if not self._undo:
            return None
        what, plan = self._undo.pop()
        now, self._typing = self.plan, None
        self._show(plan.but(id=now.id, seen=now.seen, saved=now.saved))
        return what

    def open(self, plan_id: str) -> list[str]:
        """A file in the campaign, with any unsaved work on it; or unsaved work that has no file.

        It returns the file's warnings, if the file was read.
        """
        draft = self.autosave.get(plan_id)
        if draft and draft.unsaved:
            self._turn_to(draft)
            return []
        if not (path := encounter_files(self.table).get(plan_id)):
            raise RuleError(f"{plan_id} is no longer in the campaign's encounters folder.")
        encounter = self.table.read(path)
        self._turn_to(_as_saved(encounter, path))
        return encounter.warnings

    def start(self, encounter: Encounter | None = None) -> None:
        """An encounter that has no file yet: an empty one, or a copy of this."""
        self._turn_to(Plan.of(replace(encounter, read_from={}), _new_id()) if encounter else Plan(id=_new_id()))

    def revert(self) -> None:
        """Go back to the file as it is now, or to nothing if there is none."""
        self.change("Drop the changes", self._read(path) if (path := self.path) else Plan(id=self._plan.id))

    def destination(self) -> Path:
        """Its own file; or, under a new title, a new one."""
        plan, path, folder = self.plan, self.path, self.table.campaign.encounters
        if not plan.stem:
            raise RuleError("Give the encounter a name first.")
        if path and path.is_relative_to(folder) and stem_of(path.stem) == plan.stem:
            return path if path.suffix.lower() == ".csv" else path.with_suffix(".csv")
        name = f"{plan.stem}.csv"
        taken = encounter_files(self.table).get(name)
        return taken if taken and taken.is_relative_to(folder) else folder / self.table.game.id / name

    def clash(self) -> str:
        """Why saving would lose something that is on disk, if it would."""
        path, seen = self.destination(), self.plan.seen
        for each in (path, path.with_suffix(".md")):
            if each.is_file() and digest(read_file(each)) != seen.get(each.name):
                return f"{each.name} {'has changed since it was opened' if path.name in seen else 'exists already'}."
        return ""

    def save(self) -> Path:
        """Write the file and its notes, over whatever is there: ask `clash` first."""
        if self.table.read_only:
            raise StorageError("This table is read-only. Nothing was saved.")
        planned, path = self.checked(), self.destination()
        if not planned.rows:
            raise RuleError("There is nobody in this encounter yet. Add a row first.")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(Problem(f"cannot be written: {error.strerror}", source=str(path))) from error
        planned.write_csv(path, overwrite=True)
        seen = {Path(each).name: was for each, was in planned.read_from.items()}
        if not planned.notes and (notes := path.with_suffix(".md")).is_file():
            seen[write_file(notes, b"").name] = digest(b"")
        before = self._plan
        self._show(before.but(id=path.name, seen=seen, saved=before.content))
        if before.id != path.name:
            self.autosave.drop(before.id)
        return path

    def _read(self, path: Path) -> Plan:
        return _as_saved(self.table.read(path), path)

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


def _as_saved(encounter: Encounter, path: Path) -> Plan:
    plan = Plan.of(encounter, path.name)
    return plan.but(saved=plan.content)


def _new_id() -> str:
    return f"prep-{uuid.uuid4().hex[:12]}"
