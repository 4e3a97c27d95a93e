"""Backups of a campaign's database and files: making, listing and restoring them."""

import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from gmkit.core.errors import StorageError
from gmkit.table.storage.backup_files import BackupFiles
from gmkit.table.storage.store import Store, UnreadableError

KEPT = 10
"""Of each occasion, so that restores and backups by hand never push out those of a launch."""
Occasion = Literal["launch", "by-hand", "before-restore"]
Check = Callable[[Store], None]
"""Raises an UnreadableError unless every game in a store can be read."""
_NAME = re.compile(r"(\d+)_(\d{4}-\d\d-\d\d)_(\d\d)(\d\d)_(launch|by-hand|before-restore)")


@dataclass(frozen=True, order=True)
class Backup:
    """Backups are numbered, since a clock can be set back."""

    number: int
    when: str
    occasion: str
    path: Path

    @property
    def name(self) -> str:
        return self.path.stem

    def last_step(self) -> str:
        """What had last happened in it, to tell it from the others."""
        try:
            with Store(self.path).reading() as ledger:
                heads = ledger.heads()
        except StorageError:
            return "Cannot be read"
        return next((step.label for step in reversed(heads.values())), "") or "Nothing played yet"


@dataclass(frozen=True)
class Backups:
    store: Store
    folder: Path

    @property
    def files(self) -> BackupFiles:
        return BackupFiles(self.folder.parent, self.folder)

    def all(self) -> list[Backup]:
        """The newest first. Files that we did not name are not ours to list or to delete."""
        named = ((path, _NAME.fullmatch(path.stem)) for path in self.folder.glob("*.sqlite"))
        return sorted((Backup(int(m[1]), f"{m[2]} {m[3]}:{m[4]}", m[5], path) for path, m in named if m), reverse=True)

    def find(self, name: str) -> Backup:
        """By its name, its file's name or its number."""
        key = Path(name.strip()).name.removesuffix(".sqlite").lstrip("0")
        for backup in self.all():
            if key in (backup.name.lstrip("0"), str(backup.number)):
                return backup
        raise StorageError(f"There is no backup called “{name}” in {self.folder}. “gmkit backups” lists them.")

    def make(self, occasion: Occasion, check: Check) -> Backup:
        """Back the campaign up, and only then let the oldest go. A damaged one never pushes out a sound one."""
        check(self.store)
        self._mark_blank()
        earlier = self.all()
        number = earlier[0].number + 1 if earlier else 1
        path = self.folder / f"{number:03}_{datetime.now():%Y-%m-%d_%H%M}_{occasion}.sqlite"
        with self._temporary() as temporary:
            self.store.copy_to(temporary)
            self.files.add_to(temporary)
            _put_in_place(temporary, path)
            for old in [each for each in earlier if each.occasion == occasion][KEPT - 1 :]:
                old.path.unlink(missing_ok=True)
        self.files.prune(each.path for each in self.all())
        return self.find(path.name)

    def restore(self, name: str, check: Check) -> str:
        """Put a backup's database and files in place, and say where what they replaced is kept."""
        backup = self.find(name)
        with self._temporary() as temporary:
            shutil.copyfile(backup.path, temporary)
            copy = Store(temporary)
            try:
                copy.check()
                copy.create()
                check(copy)
            except UnreadableError as error:
                cause = f"Backup {backup.name} is damaged, or from a newer gmkit. Nothing was changed."
                raise StorageError(cause) from error
            files = self.files.take_from(temporary)
            kept = self._replace_database(copy, check)
        where = f" What it replaced is kept as {kept.relative_to(self.folder.parent)}." if kept else ""
        return f"Restored the backup of {backup.when}.{where}{self.files.put_back(files)}"

    def _replace_database(self, copy: Store, check: Check) -> Path | None:
        if self._is_sound(check):
            self.store.create()
            self.store.take_games_from(copy, first=lambda: self.make("before-restore", check))
            return self.all()[0].path
        self._mark_blank()
        if self.store.blank_mark.exists():
            with copy.writing("") as ledger:
                ledger.blank(True)
        aside = self._set_aside()
        _put_in_place(copy.path, self.store.path)
        self._mark_blank()
        return aside

    def _mark_blank(self) -> None:
        """Version 0.1.0 left no mark, and even a damaged database may still say."""
        with suppress(StorageError), self.store.reading() as ledger:
            self.store.mark_blank(ledger.blanked())

    def _is_sound(self, check: Check) -> bool:
        if not self.store.path.exists():
            return False
        try:
            check(self.store)
        except UnreadableError:
            return False
        return True

    def _set_aside(self) -> Path | None:
        """Rename an unreadable database, and any journal with it, which would otherwise be played into the new one."""
        path = self.store.path
        aside = path.with_stem(f"{path.stem}-set-aside-{datetime.now():%Y-%m-%d-%H%M%S-%f}")
        for ending in ("-journal", ""):
            if (each := path.with_name(path.name + ending)).exists():
                each.rename(aside.with_name(aside.name + ending))
        return aside if aside.exists() else None

    @contextmanager
    def _temporary(self) -> Iterator[Path]:
        """A name for a file that is gone afterwards unless it was put in place."""
        try:
            self.folder.mkdir(exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".draft-", dir=self.folder) as folder:
                yield Path(folder, self.store.path.name)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", error)
            raise StorageError(f"{self.folder} could not be used: {cause}. The game is as it was.") from error


def _put_in_place(temporary: Path, path: Path) -> None:
    with temporary.open("r+b") as file:
        os.fsync(file.fileno())
    temporary.replace(path)
