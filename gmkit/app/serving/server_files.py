"""What this machine keeps for a campaign's one server: its port and tokens, its lock and its log.

Port and tokens stay the same from launch to launch, so that open pages go on working. They are kept in the
user's state folder and not in the campaign, which may be synced or handed to someone else.
"""

import hashlib
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

from platformdirs import user_state_path
from pydantic import Field, ValidationError

from gmkit.core.errors import StorageError
from gmkit.core.model import Frozen


def _token() -> str:
    return secrets.token_hex(16)


class Keys(Frozen):
    port: int = 8866
    gm_token: str = Field(default_factory=_token, min_length=16)
    players_token: str = Field(default_factory=_token, min_length=16)


class ServerFiles:
    def __init__(self, campaign: Path) -> None:
        name = hashlib.sha256(bytes(campaign)).hexdigest()[:16]
        self._folder = user_state_path("gmkit", appauthor=False) / name
        self._keys = self._folder / "keys.json"
        self.log = self._folder / "server.log"

    def keys(self) -> Keys:
        """Those of the last launch, or new ones."""
        try:
            return Keys.model_validate_json(self._keys.read_bytes())
        except (OSError, ValidationError):
            return Keys()

    def keep(self, keys: Keys) -> None:
        if keys != self.keys():
            with self._writing():
                self._keys.write_text(keys.model_dump_json())

    def new_log(self) -> IO[bytes]:
        """For what Voilà and the kernels print, which is tracebacks at worst and noise at best."""
        with self._writing():
            return self.log.open("wb")

    @contextmanager
    def taken(self) -> Iterator[bool]:
        """Take the lock, and yield whether it was free. SQLite's lock is portable and dies with its holder."""
        with self._writing():
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (lock := self._folder / "lock").touch()
        with closing(sqlite3.connect(lock, timeout=0, isolation_level=None)) as db:
            try:
                db.execute("PRAGMA journal_mode = OFF")
                db.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError:
                free = False
            else:
                free = True
            yield free

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(f"gmkit keeps its tokens in {self._folder}, and cannot: {error.strerror}.") from error
