"""The campaign's own files in a backup.

A backup lists them by digest. Each content is stored once, compressed, however many backups hold it.
"""

import hashlib
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from gmkit.core import limits
from gmkit.core.pictures import portrait_cells
from gmkit.core.text.words import counted, listed
from gmkit.table.storage.store import address_of

_KEPT = (
    "*.toml",
    "*.csv",
    "encounters/**/*",
    "shelf/**/*",
    "bestiaries/**/*",
    "books/**/*",
    f"{portrait_cells.FOLDER}/*",
)
_SECONDS_SPARED = 3600
"""Another process may be making a backup that is not listed yet."""


@dataclass(frozen=True)
class BackupFiles:
    campaign: Path
    backups: Path

    @property
    def _contents(self) -> Path:
        return self.backups / "files"

    def add_to(self, backup: Path) -> None:
        digests = [(name, self._keep(data, backup.with_name("content"))) for name, data in self._current()]
        with closing(sqlite3.connect(backup)) as db, db:
            db.execute("CREATE TABLE files (name TEXT PRIMARY KEY, digest TEXT NOT NULL) WITHOUT ROWID")
            db.executemany("INSERT INTO files VALUES (?, ?)", digests)

    def take_from(self, copy: Path) -> dict[str, bytes | None]:
        """The files of a backup's copy, which then lists none. One whose content is lost has None."""
        files = {name: self._content(digest) for name, digest in _listed_in(copy).items()}
        with closing(sqlite3.connect(copy)) as db, db:
            db.execute("DROP TABLE IF EXISTS files")
        return files

    def put_back(self, files: Mapping[str, bytes | None]) -> str:
        """Write those that differ, keep what they replace, and say what was done."""
        aside = self.backups / "replaced" / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}"
        back, failed = [], []
        for name, data in files.items():
            path = self.campaign / name
            try:
                if data is None or Path(name).anchor or ".." in Path(name).parts:
                    failed.append(name)
                elif not path.is_file() or path.read_bytes() != data:
                    _replace(path, data, aside / name)
                    back.append(name)
            except OSError:
                failed.append(name)
        sentences = [
            back and f" Brought back {_some(back)}.",
            aside.exists() and f" The files that this replaced are in {aside.relative_to(self.campaign)}.",
            failed and f" Could not bring back {_some(failed)}.",
        ]
        return "".join(each for each in sentences if isinstance(each, str))

    def prune(self, backups: Iterable[Path]) -> None:
        """Delete the contents that none of these lists. If one cannot be read, everything stays."""
        with suppress(sqlite3.Error, OSError):
            wanted = {digest for backup in backups for digest in _listed_in(backup).values()}
            for path in self._contents.glob("?" * 64):
                if path.name not in wanted and path.stat().st_mtime < time.time() - _SECONDS_SPARED:
                    path.unlink()

    def _current(self) -> Iterator[tuple[str, bytes]]:
        for path in (path for pattern in _KEPT for path in self.campaign.glob(pattern)):
            name = path.relative_to(self.campaign)
            if any(part[0] in ".~" or not part.isprintable() for part in name.parts):
                continue
            try:
                data = path.read_bytes() if path.is_file() and path.stat().st_size <= limits.FILE_BYTES else None
            except OSError:  # A file that gmkit cannot read must not cost the game its backup.
                continue
            if data is not None:
                yield name.as_posix(), data

    def _keep(self, data: bytes, temporary: Path) -> str:
        digest = hashlib.sha256(data).hexdigest()
        if self._content(digest) is None:
            self._contents.mkdir(exist_ok=True)
            temporary.write_bytes(zlib.compress(data))
            temporary.replace(self._contents / digest)
        (self._contents / digest).touch()
        return digest

    def _content(self, digest: str) -> bytes | None:
        try:
            return zlib.decompress((self._contents / digest).read_bytes())
        except (OSError, zlib.error):
            return None


def _listed_in(backup: Path) -> dict[str, str]:
    """A backup made by version 0.1.0 lists none."""
    with closing(sqlite3.connect(f"{address_of(backup)}?mode=ro", uri=True)) as db:
        has_files = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'files'").fetchone()
        return dict(db.execute("SELECT name, digest FROM files")) if has_files else {}


def _replace(path: Path, data: bytes, aside: Path) -> None:
    if path.is_file():
        aside.parent.mkdir(parents=True, exist_ok=True)
        aside.write_bytes(path.read_bytes())
    path.parent.mkdir(parents=True, exist_ok=True)
    (draft := path.with_name(".restoring")).write_bytes(data)
    draft.replace(path)


def _some(names: list[str]) -> str:
    return listed(names if len(names) <= 4 else [*names[:3], counted(len(names) - 3, "more file")])
