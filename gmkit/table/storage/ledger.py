"""What the database holds for each game: its steps, its log, its set-up and its player view."""

import json
import sqlite3
import uuid
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from gmkit.core.errors import StorageError
from gmkit.core.player_view import PlayerView

if TYPE_CHECKING:
    from gmkit.core.outcome import LogEntry
    from gmkit.table.log.records import LogRecords

UNDO_STEPS = 500


@dataclass(frozen=True)
class Step:
    """A saved step. Its `stamp` is unique even across restored backups, where ids repeat."""

    id: int
    stamp: str
    label: str
    """Empty for the oldest step kept, which cannot be undone."""


@dataclass(frozen=True)
class Snapshot:
    """A state as it is stored. `offstage` is the digest of a list among the `objects`, which only saving needs."""

    format: int
    data: bytes
    offstage: int | None = None
    objects: Mapping[int, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Status:
    """What a screen shows of a table besides its state."""

    to_undo: str = ""
    to_redo: str = ""
    blanked: bool = False
    latest: Sequence["LogEntry"] = ()


class Ledger:
    """One game's records, inside one transaction."""

    def __init__(self, db: sqlite3.Connection, game_id: str) -> None:
        self._db = db
        self._game = game_id

    @cached_property
    def log(self) -> "LogRecords":
        from gmkit.table.log.records import LogRecords  # With all the events, which asking for the last game can skip.

        return LogRecords(self._db, self._game)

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

    def stands(self, step: Step) -> bool:
        """Whether this step is still among those that undo can take back."""
        query = "SELECT 1 FROM steps WHERE id = ? AND stamp = ? AND undone = 0"
        return self._db.execute(query, (step.id, step.stamp)).fetchone() is not None

    def snapshot(self, step: Step) -> Snapshot:
        query = "SELECT format, snapshot, offstage FROM steps WHERE id = ?"
        return Snapshot(*self._db.execute(query, (step.id,)).fetchone())

    def objects(self, digests: Iterable[int]) -> dict[int, str]:
        query = "SELECT digest, json FROM objects WHERE digest IN (SELECT value FROM json_each(?))"
        return dict(self._db.execute(query, (json.dumps(list(digests)),)))

    def append(self, label: str, snapshot: Snapshot) -> Step:
        """Add a step. What could be redone is dropped, and so is what lies beyond the reach of undo."""
        db, game, stamp = self._db, self._game, uuid.uuid4().hex
        (format_ahead,) = db.execute("SELECT max(format) FROM steps WHERE game = ? AND undone = 1", (game,)).fetchone()
        if format_ahead is not None and format_ahead > snapshot.format:
            raise StorageError("This table has steps that were saved by a newer gmkit. Upgrade gmkit to play on.")
        if snapshot.offstage is not None and not self._in_use(snapshot.offstage):
            db.executemany("INSERT OR IGNORE INTO objects VALUES (?, ?)", snapshot.objects.items())
        step = db.execute(
            "INSERT INTO steps (game, stamp, label, format, snapshot, offstage) VALUES (?, ?, ?, ?, ?, ?)",
            (game, stamp, label, snapshot.format, snapshot.data, snapshot.offstage),
        ).lastrowid
        if format_ahead is not None:
            self._drop("undone = 1")
        oldest = db.execute(
            "SELECT id FROM steps WHERE game = ? AND undone = 0 ORDER BY id DESC LIMIT 1 OFFSET ?", (game, UNDO_STEPS)
        ).fetchone()
        if oldest:
            self._drop("undone = 0 AND id < ?", *oldest)
            db.execute("UPDATE steps SET label = '' WHERE id = ?", oldest)
            self.log.archive(*oldest)
        return Step(step or 0, stamp, label)

    def _in_use(self, offstage: int) -> bool:
        return self._db.execute("SELECT 1 FROM steps WHERE offstage = ?", (offstage,)).fetchone() is not None

    def _drop(self, which: str, *values: int) -> None:
        """Delete steps, and any objects that only they used."""
        db, steps = self._db, f"FROM steps WHERE game = ? AND {which}"
        lists = {digest for (digest,) in db.execute(f"SELECT offstage {steps}", (self._game, *values))} - {None}
        db.execute(f"DELETE {steps}", (self._game, *values))
        if not all(map(self._in_use, lists)):
            db.execute(
                """WITH lists AS (SELECT DISTINCT offstage FROM steps WHERE offstage IS NOT NULL)
                DELETE FROM objects WHERE digest NOT IN lists AND digest NOT IN
                (SELECT value FROM objects AS list, json_each(list.json) WHERE list.digest IN lists)"""
            )

    def mark(self, step: Step, undone: bool) -> None:
        self._db.execute("UPDATE steps SET undone = ? WHERE id = ?", (undone, step.id))
        self.log.mark(step.id, undone)
        if setups := self._db.execute("SELECT setups FROM steps WHERE id = ?", (step.id,)).fetchone()[0]:
            self.set_up(json.loads(setups)["before" if undone else "after"])

    def setups(self) -> dict[str, str]:
        return dict(self._db.execute("SELECT key, setup FROM setups WHERE game = ?", (self._game,)))

    def set_up(self, setups: Mapping[str, str], step: Step | None = None) -> None:
        """Store set-ups. With the `step` that used them, undoing it puts back the ones that they replace."""
        if not setups:
            return
        now = self.setups()
        if step:
            both = {"before": {key: now.get(key, "{}") for key in setups}, "after": setups}
            self._db.execute("UPDATE steps SET setups = ? WHERE id = ?", (json.dumps(both), step.id))
        changed = [(self._game, key, text) for key, text in setups.items() if text != now.get(key, "{}")]
        self._db.executemany("INSERT OR REPLACE INTO setups VALUES (?, ?, ?)", changed)

    def status(self) -> Status:
        to_undo, to_redo = (step.label if step else "" for step in (self.head(), self.ahead()))
        return Status(to_undo, to_redo, self.blanked(), self.log.latest())

    def publish(self, view: PlayerView) -> None:
        text = view.model_dump_json(exclude_defaults=True)
        query = "INSERT INTO player_views VALUES (?1, ?2) ON CONFLICT (game) DO UPDATE SET view = ?2"
        self._db.execute(query, (self._game, text))

    def blanked(self) -> bool:
        return self._db.execute("SELECT 1 FROM settings WHERE name = 'blanked'").fetchone() is not None

    def blank(self, blanked: bool) -> None:
        self._db.execute("DELETE FROM settings WHERE name = 'blanked'")
        if blanked:
            self._db.execute("INSERT INTO settings VALUES ('blanked', 'yes')")

    def heads(self) -> dict[str, Step]:
        """The head of each game, by its id, the latest played last."""
        newest = "SELECT max(id) FROM steps WHERE undone = 0 GROUP BY game"
        found = self._db.execute(f"SELECT game, id, stamp, label FROM steps WHERE id IN ({newest}) ORDER BY id")
        return {game: Step(*step) for game, *step in found}

    def _setting(self, name: str) -> str | None:
        found = self._db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return found[0] if found else None

    def last_played(self) -> str | None:
        return self._setting("game")

    def chosen(self) -> str | None:
        """The game that the GM last chose for the players' screen."""
        return self._setting("chosen")

    def play(self) -> None:
        """Make this the game last played. The players' screen stays on the game that it has."""
        if (last := self.last_played()) != self._game:
            self._db.execute("INSERT OR IGNORE INTO settings VALUES ('screen', ?)", (last or self._game,))
            self._db.execute("INSERT OR REPLACE INTO settings VALUES ('game', ?)", (self._game,))

    def choose(self) -> None:
        if self.chosen() != self._game:
            self._db.execute("INSERT OR REPLACE INTO settings VALUES ('chosen', ?)", (self._game,))
