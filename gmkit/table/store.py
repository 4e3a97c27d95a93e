"""The campaign's SQLite database: snapshots, the log and the player view of each game."""

import sqlite3
import uuid
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from gmkit.core.errors import StorageError
from gmkit.core.outcome import LogEntry

SCHEMA_VERSION = 1
UNDO_STEPS = 500
_SCHEMA = (
    """CREATE TABLE steps (id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, stamp TEXT NOT NULL,
       label TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0, format INTEGER NOT NULL, snapshot BLOB NOT NULL)""",
    "CREATE INDEX steps_by_game ON steps (game, undone, id)",
    """CREATE TABLE log (id INTEGER PRIMARY KEY, game TEXT NOT NULL, step INTEGER NOT NULL, at TEXT NOT NULL,
       kind TEXT NOT NULL, text TEXT NOT NULL, for_players TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0)""",
    "CREATE INDEX log_by_step ON log (step)",
    "CREATE TABLE player_views (game TEXT PRIMARY KEY, view TEXT NOT NULL)",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)


@dataclass(frozen=True)
class Step:
    """A saved step. Its `stamp` is unique even across restored backups, where ids repeat."""

    id: int
    stamp: str
    label: str
    """Empty for the oldest step kept, which cannot be undone."""


class Ledger:
    """One game's records, inside one transaction."""

    def __init__(self, db: sqlite3.Connection, game_id: str) -> None:
        self._db = db
        self._game = game_id

    def _step(self, undone: bool, order: str) -> Step | None:
        query = f"SELECT id, stamp, label FROM steps WHERE game = ? AND undone = ? ORDER BY id {order} LIMIT 1"
        found = self._db.execute(query, (self._game, undone)).fetchone()
        return Step(*found) if found else None

    def head(self) -> Step | None:
        """The step that the table stands on."""
        return self._step(False, "DESC")

    def ahead(self) -> Step | None:
        """The step that redo would take."""
        return self._step(True, "ASC")

    def snapshot(self, step: Step) -> tuple[int, bytes]:
        found = self._db.execute("SELECT format, snapshot FROM steps WHERE id = ?", (step.id,)).fetchone()
        return found[0], found[1]

    def append(self, label: str, version: int, snapshot: bytes, entries: Sequence[LogEntry] = ()) -> Step:
        """Add a step. What could be redone is dropped, and so is what lies beyond the reach of undo."""
        db, game, stamp = self._db, self._game, uuid.uuid4().hex
        db.execute("DELETE FROM steps WHERE game = ? AND undone = 1", (game,))
        step = db.execute(
            "INSERT INTO steps (game, stamp, label, format, snapshot) VALUES (?, ?, ?, ?, ?)",
            (game, stamp, label, version, snapshot),
        ).lastrowid
        at = datetime.now().astimezone().isoformat(timespec="seconds")
        db.executemany(
            "INSERT INTO log (game, step, at, kind, text, for_players) VALUES (?, ?, ?, ?, ?, ?)",
            [(game, step, at, entry.kind, entry.text, entry.for_players) for entry in entries],
        )
        oldest = db.execute(
            "SELECT id FROM steps WHERE game = ? AND undone = 0 ORDER BY id DESC LIMIT 1 OFFSET ?", (game, UNDO_STEPS)
        ).fetchone()
        if oldest:
            db.execute("DELETE FROM steps WHERE game = ? AND undone = 0 AND id < ?", (game, oldest[0]))
            db.execute("UPDATE steps SET label = '' WHERE id = ?", oldest)
        return Step(step or 0, stamp, label)

    def mark(self, step: Step, undone: bool) -> None:
        self._db.execute("UPDATE steps SET undone = ? WHERE id = ?", (undone, step.id))
        self._db.execute("UPDATE log SET undone = ? WHERE step = ?", (undone, step.id))

    def log(self, last: int | None = None) -> list[LogEntry]:
        found = self._db.execute(
            "SELECT text, for_players, kind, at FROM log WHERE game = ? AND NOT undone ORDER BY id DESC LIMIT ?",
            (self._game, -1 if last is None else last),
        )
        return [LogEntry(*entry) for entry in found][::-1]

    def player_view(self) -> str | None:
        found = self._db.execute("SELECT view FROM player_views WHERE game = ?", (self._game,)).fetchone()
        return found[0] if found else None

    def publish(self, view: str) -> None:
        self._db.execute("INSERT OR REPLACE INTO player_views VALUES (?, ?)", (self._game, view))

    def last_played(self) -> str | None:
        found = self._db.execute("SELECT value FROM settings WHERE name = 'game'").fetchone()
        return found[0] if found else None

    def play(self) -> None:
        """Make this the game that the campaign opens on."""
        if self.last_played() != self._game:
            self._db.execute("INSERT OR REPLACE INTO settings VALUES ('game', ?)", (self._game,))


class Store:
    """The database file.

    Each transaction has a connection of its own, so any thread may call, and a file that a restore or a
    sync tool has replaced is simply the next one opened. The journal is SQLite's rollback journal and not
    WAL, so that a copy of the file alone is the whole game.
    """

    def __init__(self, path: Path) -> None:
        self.path = path

    def create(self) -> None:
        """Make the database, unless it is there."""
        with self._transaction("rwc", "BEGIN") as db:
            if self._version(db):
                return
        with self._transaction("rwc", "BEGIN IMMEDIATE") as db:
            if not self._version(db):
                for statement in _SCHEMA:
                    db.execute(statement)

    @contextmanager
    def reading(self, game_id: str = "") -> Iterator[Ledger]:
        # mode=ro could not roll back the journal of a writer that was killed.
        with self._transaction("rw", "PRAGMA query_only = ON", "BEGIN") as db:
            self._version(db)
            yield Ledger(db, game_id)

    @contextmanager
    def writing(self, game_id: str) -> Iterator[Ledger]:
        with self._transaction("rw", "PRAGMA synchronous = FULL", "BEGIN IMMEDIATE") as db:
            self._version(db)
            yield Ledger(db, game_id)

    def _version(self, db: sqlite3.Connection) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > SCHEMA_VERSION:
            raise StorageError(f"{self.path} was saved by a newer gmkit. Upgrade gmkit to open it.")
        return version

    @contextmanager
    def _transaction(self, mode: str, *opening: str) -> Iterator[sqlite3.Connection]:
        address = f"{self.path.as_uri()}?mode={mode}"
        try:
            with closing(sqlite3.connect(address, uri=True, timeout=5, isolation_level=None)) as db:
                for statement in opening:
                    db.execute(statement)
                yield db
                db.execute("COMMIT")
        except (sqlite3.Error, UnicodeEncodeError) as error:
            raise StorageError(f"{self.path} could not be used ({error}). Nothing was changed.") from error
