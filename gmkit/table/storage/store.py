"""The campaign's SQLite database as a file: its schema, its transactions, and what can go wrong with it."""

import sqlite3
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath

from pydantic import ValidationError

from gmkit.core.errors import StorageError
from gmkit.core.player_view import PlayerView
from gmkit.table.storage.ledger import Ledger

SCHEMAS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE steps (id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, stamp TEXT NOT NULL,
        label TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0, format INTEGER NOT NULL, snapshot BLOB NOT NULL)""",
        "CREATE INDEX steps_by_game ON steps (game, undone, id)",
        """CREATE TABLE log (id INTEGER PRIMARY KEY, game TEXT NOT NULL, step INTEGER NOT NULL, at TEXT NOT NULL,
        kind TEXT NOT NULL, text TEXT NOT NULL, for_players TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0)""",
        "CREATE INDEX log_by_step ON log (step)",
        "CREATE TABLE player_views (game TEXT PRIMARY KEY, view TEXT NOT NULL)",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        "CREATE TABLE setups (game TEXT, key TEXT, setup TEXT NOT NULL, PRIMARY KEY (game, key)) WITHOUT ROWID",
        "ALTER TABLE steps ADD COLUMN setups TEXT",
        "ALTER TABLE steps ADD COLUMN offstage INTEGER",
        "CREATE INDEX steps_by_offstage ON steps (offstage) WHERE offstage IS NOT NULL",
        "CREATE TABLE objects (digest INTEGER PRIMARY KEY, json TEXT NOT NULL)",
        "ALTER TABLE log ADD COLUMN event TEXT",
        "ALTER TABLE log ADD COLUMN shown TEXT",
        """CREATE TABLE note_changes (step INTEGER PRIMARY KEY, game TEXT NOT NULL, entry INTEGER NOT NULL,
        change TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0)""",
        "DROP INDEX log_by_step",
        "CREATE INDEX log_by_step ON log (step, game)",
        """CREATE TABLE log_archive (id INTEGER PRIMARY KEY, game TEXT NOT NULL, day TEXT NOT NULL,
        last_at TEXT NOT NULL, words BLOB NOT NULL, public_words BLOB NOT NULL, entries BLOB NOT NULL,
        events BLOB NOT NULL, first_id INTEGER NOT NULL, last_id INTEGER NOT NULL)""",
        """CREATE TABLE recaps (step INTEGER PRIMARY KEY, game TEXT NOT NULL, day TEXT NOT NULL, text TEXT NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0)""",
    ),
]
"""The statements that lead to each version from the one before. A released entry is never edited."""
OFFER = "gmkit has left it as it is. “gmkit backups” lists the backups that it can restore."
_PUBLIC_TABLES = ("player_views", "settings")
_FREE_PAGES = 1000
_SECONDS_TO_WAIT = 20
"""For a lock. SQLite keeps no queue, so a notebook that writes in a loop can make others wait for a while."""
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full, or failing",
    sqlite3.SQLITE_READONLY: "the file or its folder cannot be written",
    sqlite3.SQLITE_CANTOPEN: "it is missing, or its folder cannot be written",
    sqlite3.SQLITE_BUSY: "another program has it locked",
}


class UnreadableError(StorageError):
    """The database is damaged or from a newer gmkit, so nothing may write over it."""


def address_of(path: PurePath) -> str:
    """The file's URI. SQLite takes no host, so that of a Windows share goes in the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


class _Connection(sqlite3.Connection):
    _query_only = False

    def set_query_only(self, on: bool) -> None:
        """In place of mode=ro, which could not roll back the journal of a writer that was killed."""
        if on != self._query_only:  # Each time that it is set, SQLite must compile every statement again.
            self.execute(f"PRAGMA query_only = {on}")
            self._query_only = on


class _Spare(threading.local):
    """A thread's connection between two transactions."""

    wanted = False
    db: _Connection | None = None


class Store:
    """The database file.

    No connection outlasts a click, so any thread may call, and a file that a sync tool has replaced is simply
    the next one opened. The journal is SQLite's rollback journal and not WAL, so that
    a copy of the file alone is the whole game.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._uri = address_of(path)
        self._spare = _Spare()
        self._upgraded: tuple[object, Store, tempfile.TemporaryDirectory[str]] | None = None

    @contextmanager
    def kept_open(self) -> Iterator[None]:
        """Have this thread's transactions share a connection, which costs more to open than to ask."""
        self._spare.wanted = True
        try:
            yield
        finally:
            db, self._spare.db, self._spare.wanted = self._spare.db, None, False
            if db:
                db.close()

    def create(self) -> None:
        """Make the database, or check the one that is there, bring its schema up to date and shrink it if it can."""
        with self._transaction("rwc", "BEGIN") as db:
            current = self._sound_version(db) == len(SCHEMAS)
            free, pages = (db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("freelist_count", "page_count"))
        if not current:
            with self._transaction("rwc", "BEGIN IMMEDIATE") as db:
                self._upgrade(db)
        if free > max(pages // 2, _FREE_PAGES):
            with suppress(StorageError), self._connection("rw") as db:  # It plays as well at its old size.
                db.execute("VACUUM")

    def check(self) -> None:
        """Go through the whole file, and raise an UnreadableError unless it is a sound campaign."""
        with self._transaction("rw", "BEGIN", query_only=True) as db:
            if not self._sound_version(db):
                raise self.damaged("it is empty")

    @contextmanager
    def reading(self, game_id: str = "") -> Iterator[Ledger]:
        with self._querying() as db:
            yield Ledger(db, game_id)

    @contextmanager
    def writing(self, game_id: str) -> Iterator[Ledger]:
        with self._changing() as db:
            yield Ledger(db, game_id)

    def published(self, game_id: str | None = None) -> PlayerView:
        """A game's player view, by default that of their screen. SQLite lets this read nothing secret."""
        with self._querying() as db:
            db.set_authorizer(_public_only)
            settings = dict(db.execute("SELECT name, value FROM settings"))
            game_id = game_id or settings.get("chosen") or settings.get("screen") or settings.get("game")
            found = db.execute("SELECT view FROM player_views WHERE game = ?", (game_id,)).fetchone()
            db.set_authorizer(None)  # The connection may be kept for the rest of a click.
        if "blanked" in settings:
            return PlayerView(blanked=True)
        try:
            return PlayerView.model_validate_json(found[0]) if found else PlayerView()
        except ValidationError as error:
            raise self.damaged("its player view cannot be read") from error

    @property
    def blank_mark(self) -> Path:
        """A file that is there while the players' screen is blank, so that a blank outlives the database."""
        return self.path.with_suffix(".blank")

    def mark_blank(self, blanked: bool) -> None:
        with suppress(OSError):  # The database has the last word for as long as it can be read.
            if blanked:
                self.blank_mark.touch()
            else:
                self.blank_mark.unlink(missing_ok=True)

    def copy_to(self, path: Path) -> None:
        """Write a whole copy to a new file, whatever other processes are doing."""
        with self._connection("rw") as db:
            db.execute("VACUUM INTO ?", (str(path),))

    def take_games_from(self, other: "Store", first: Callable[[], object]) -> None:
        """Replace every game with those of another store, in one transaction, and keep settings and set-up.

        `first` runs once other writers are locked out, so that no change slips in between the two.
        """
        with self._changing() as db, other._querying() as source:  # noqa: SLF001
            first()
            for table in ("steps", "objects", "log", "log_archive", "note_changes", "recaps", "player_views"):
                rows = source.execute(f"SELECT * FROM {table}")
                db.execute(f"DELETE FROM {table}")
                db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows.description))})", rows)

    def damaged(self, how: str) -> UnreadableError:
        return UnreadableError(f"{self.path} is damaged: {how}. {OFFER}")

    def _version(self, db: sqlite3.Connection) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(SCHEMAS):
            raise UnreadableError(f"{self.path} was saved by a newer gmkit. Upgrade gmkit to open it.")
        return version

    def _sound_version(self, db: sqlite3.Connection) -> int:
        version = self._version(db)
        if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise self.damaged("part of it cannot be read")
        if version < 1 and (db.execute("SELECT 1 FROM sqlite_master").fetchone() or version):
            raise self.damaged("it is not a gmkit database")
        return version

    def _upgrade(self, db: sqlite3.Connection) -> None:
        for version in range(self._version(db), len(SCHEMAS)):
            for statement in SCHEMAS[version]:
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {version + 1}")

    def _upgraded_copy(self) -> "Store":
        """Reading changes no file, so one of an older schema, such as a backup, is read through a temporary copy."""
        status = self.path.stat()
        version = (status.st_ino, status.st_mtime_ns, status.st_size)
        if self._upgraded is None or self._upgraded[0] != version:
            folder = tempfile.TemporaryDirectory(prefix="gmkit-upgraded-", ignore_cleanup_errors=True)
            self.copy_to(path := Path(folder.name, self.path.name))
            Store(path).create()
            self._upgraded = (version, Store(path), folder)
        return self._upgraded[1]

    @contextmanager
    def _querying(self) -> Iterator[sqlite3.Connection]:
        with self._transaction("rw", "BEGIN", query_only=True) as db:
            if not 0 < self._version(db) < len(SCHEMAS):
                yield db
                return
        with self._upgraded_copy()._querying() as db:  # noqa: SLF001
            yield db

    @contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        with self._transaction("rw", "PRAGMA synchronous = FULL", "BEGIN IMMEDIATE") as db:
            if self._version(db):  # A sync tool may have put an older file in its place.
                self._upgrade(db)
            yield db

    @contextmanager
    def _transaction(self, mode: str, *opening: str, query_only: bool = False) -> Iterator[sqlite3.Connection]:
        with self._connection(mode, query_only) as db:
            for statement in opening:
                db.execute(statement)
            yield db
            db.execute("COMMIT")

    @contextmanager
    def _connection(self, mode: str, query_only: bool = False) -> Iterator[sqlite3.Connection]:
        address, spare = f"{self._uri}?mode={mode}", self._spare
        try:
            db = spare.db or _Connection(address, uri=True, timeout=_SECONDS_TO_WAIT, isolation_level=None)
            spare.db = None
            try:
                db.set_query_only(query_only)
                yield db
                if spare.wanted and spare.db is None:
                    spare.db = db
            finally:
                if db is not spare.db:
                    db.close()
        except (sqlite3.Error, UnicodeEncodeError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or str(error).startswith("no such table"):
                raise self.damaged(str(error)) from error
            cause = _CAUSES.get(code, error)
            raise StorageError(f"{self.path} could not be used: {cause}. Nothing was changed.") from error


def _public_only(action: int, table: str | None, *_: str | None) -> int:
    return sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_READ and table not in _PUBLIC_TABLES else sqlite3.SQLITE_OK
