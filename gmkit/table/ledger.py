"""What the database holds for each game: its snapshots, its log and its player view."""

import json
import sqlite3
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from gmkit.core.errors import StorageError
from gmkit.core.outcome import LogEntry
from gmkit.core.player_view import PlayerView

UNDO_STEPS = 500
LATEST_ENTRIES = 60


@dataclass(frozen=True)
class Step:
    """A saved step. Its `stamp` is unique even across restored backups, where ids repeat."""

    id: int
    stamp: str
    label: str
    """Empty for the oldest step kept, which cannot be undone."""


@dataclass(frozen=True)
class Status:
    """What a screen shows of a table besides its state."""

    to_undo: str = ""
    to_redo: str = ""
    blanked: bool = False
    latest: Sequence[LogEntry] = ()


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
        if db.execute("SELECT 1 FROM steps WHERE game = ? AND undone = 1 AND format > ?", (game, version)).fetchone():
            raise StorageError("This table has steps that were saved by a newer gmkit. Upgrade gmkit to play on.")
        db.execute("DELETE FROM steps WHERE game = ? AND undone = 1", (game,))
        step = db.execute(
            "INSERT INTO steps (game, stamp, label, format, snapshot) VALUES (?, ?, ?, ?, ?)",
            (game, stamp, label, version, snapshot),
        ).lastrowid
        at = datetime.now().astimezone().isoformat(timespec="seconds")
        db.executemany(
            "INSERT INTO log (game, step, at, kind, text, for_players) VALUES (?, ?, ?, ?, ?, ?)",
            [(game, step, at, entry.style, entry.text, entry.for_players) for entry in entries],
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
        if setups := self._db.execute("SELECT setups FROM steps WHERE id = ?", (step.id,)).fetchone()[0]:
            self.set_up(json.loads(setups)["before" if undone else "after"])

    def setups(self) -> dict[str, str]:
        return dict(self._db.execute("SELECT key, setup FROM setups WHERE game = ?", (self._game,)))

    def set_up(self, setups: Mapping[str, str], step: Step | None = None) -> None:
        """Store set-ups. With the `step` that used them, undoing it puts back the ones that they replace."""
        now = self.setups()
        if step and setups:
            both = {"before": {key: now.get(key, "{}") for key in setups}, "after": setups}
            self._db.execute("UPDATE steps SET setups = ? WHERE id = ?", (json.dumps(both), step.id))
        changed = [(self._game, key, text) for key, text in setups.items() if text != now.get(key, "{}")]
        self._db.executemany("INSERT OR REPLACE INTO setups VALUES (?, ?, ?)", changed)

    def log(self, last: int | None = None) -> list[LogEntry]:
        found = self._db.execute(
            "SELECT text, for_players, kind, at FROM log WHERE game = ? AND NOT undone ORDER BY id DESC LIMIT ?",
            (self._game, -1 if last is None else last),
        )
        return [LogEntry(*entry) for entry in found][::-1]

    def status(self) -> Status:
        to_undo, to_redo = (step.label if step else "" for step in (self.head(), self.ahead()))
        return Status(to_undo, to_redo, self.blanked(), self.log(LATEST_ENTRIES))

    def publish(self, view: PlayerView) -> None:
        text = view.model_dump_json(exclude_defaults=True)
        self._db.execute("INSERT OR REPLACE INTO player_views VALUES (?, ?)", (self._game, text))

    def blanked(self) -> bool:
        return self._db.execute("SELECT 1 FROM settings WHERE name = 'blanked'").fetchone() is not None

    def blank(self, blanked: bool) -> None:
        self._db.execute("DELETE FROM settings WHERE name = 'blanked'")
        if blanked:
            self._db.execute("INSERT INTO settings VALUES ('blanked', 'yes')")

    def heads(self) -> list[tuple[str, str, int, bytes]]:
        """Of every game, the latest played last: its id, and the label, format and snapshot of its head."""
        newest = "SELECT max(id) FROM steps WHERE undone = 0 GROUP BY game"
        query = f"SELECT game, label, format, snapshot FROM steps WHERE id IN ({newest}) ORDER BY id"
        return self._db.execute(query).fetchall()

    def last_played(self) -> str | None:
        found = self._db.execute("SELECT value FROM settings WHERE name = 'game'").fetchone()
        return found[0] if found else None

    def play(self) -> None:
        """Make this the game that the campaign opens on."""
        if self.last_played() != self._game:
            self._db.execute("INSERT OR REPLACE INTO settings VALUES ('game', ?)", (self._game,))
