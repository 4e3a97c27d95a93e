"""Plans kept in the campaign's `drafts` folder, a file each, so that a reload loses no unsaved work."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from gmkit.core.errors import StorageError
from gmkit.files.opening import edition_of
from gmkit.files.writing import digest, write_file
from gmkit.table.table import Table
from gmkit.ui.prep.plan import Plan


class Autosave:
    """A file that cannot be read, such as one from a newer gmkit, is passed over. A read-only table keeps none."""

    def __init__(self, table: Table[Any]) -> None:
        self._folder = table.folder / "drafts" / table.game.id
        self._read_only = table.read_only
        self._read: dict[Path, tuple[object, Plan]] = {}

    def get(self, plan_id: str) -> Plan | None:
        return self._plan(self._path(plan_id))

    def all(self) -> list[Plan]:
        """The one last worked on comes first."""
        with suppress(OSError):
            paths = sorted(self._folder.glob("*.json"), key=lambda path: -path.stat().st_mtime_ns)
            return [plan for plan in map(self._plan, paths) if plan]
        return []

    def keep(self, plan: Plan) -> None:
        if self._read_only:
            return
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"Unsaved work cannot be kept in {self._folder}: {error.strerror}.") from error
        write_file(self._path(plan.id), plan.model_dump_json().encode())

    def drop(self, plan_id: str) -> None:
        if not self._read_only:
            with suppress(OSError):
                self._path(plan_id).unlink()

    def _path(self, plan_id: str) -> Path:
        return self._folder / f"{digest(plan_id.encode())[:16]}.json"

    def _plan(self, path: Path) -> Plan | None:
        with suppress(OSError, ValidationError):
            edition = edition_of(path)
            if path not in self._read or self._read[path][0] != edition:
                self._read[path] = (edition, Plan.model_validate_json(path.read_bytes()))
            return self._read[path][1]
        return None
