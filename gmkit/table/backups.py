"""Backups of a campaign's database: making, listing and restoring them."""

import os
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from gmkit.core.errors import StorageError
from gmkit.table.store import Store, UnreadableError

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
        """Back the database up, and only then let the oldest go. A damaged one never pushes out a sound one."""
        check(self.store)
        earlier = self.all()
        number = earlier[0].number + 1 if earlier else 1
        path = self.folder / f"{number:03}_{datetime.now():%Y-%m-%d_%H%M}_{occasion}.sqlite"
        with self._temporary() as temporary:
            self.store.copy_to(temporary)
            _put_in_place(temporary, path)
            for old in [each for each in earlier if each.occasion == occasion][KEPT - 1 :]:
                old.path.unlink(missing_ok=True)
        return self.find(path.name)

    def restore(self, name: str, check: Check) -> Path | None:
        """Put a backup in the database's place, and return the file that keeps what it replaced, if anything."""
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
            if self._is_sound(check):
                self.store.create()
                self.store.take_games_from(copy, first=lambda: self.make("before-restore", check))
                return self.all()[0].path
            aside = self._set_aside()
            _put_in_place(temporary, self.store.path)
            return aside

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
        except OSError as error:
            raise StorageError(f"{self.folder} could not be used: {error.strerror}. The game is as it was.") from error


def _put_in_place(temporary: Path, path: Path) -> None:
    with temporary.open("r+b") as file:
        os.fsync(file.fileno())
    temporary.replace(path)
