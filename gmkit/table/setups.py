"""The set-up that a campaign keeps for each game, outside undo."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from pydantic import ValidationError

from gmkit.core.setups import Setup
from gmkit.table.storage.ledger import Ledger

T = TypeVar("T", bound=Setup)
Transaction = Callable[[], AbstractContextManager[Ledger]]


def stored(setups: tuple[Setup, ...]) -> dict[str, str]:
    return {each.key: each.model_dump_json(exclude_defaults=True) for each in setups}


@dataclass(frozen=True)
class AllSetups:
    """Every set-up as it was at one reading."""

    texts: Mapping[str, str]

    def get(self, kind: type[T]) -> T:
        setup: T = _read(kind, self.texts.get(kind.key, "{}"))
        return setup


class Setups:
    """Get one as `table.setups`. A read-only table keeps its own changes, for as long as it is open."""

    def __init__(self, reading: Transaction, writing: Transaction | None, changed: Callable[[], None]) -> None:
        self._reading, self._writing, self._changed = reading, writing, changed
        self._unsaved: dict[str, str] = {}

    def get(self, kind: type[T]) -> T:
        return self.all().get(kind)

    def all(self) -> "AllSetups":
        with self._reading() as ledger:
            return AllSetups(ledger.setups() | self._unsaved)

    def put(self, *setups: Setup) -> None:
        if self._writing is None:
            self._unsaved |= stored(setups)
            return
        with self._writing() as ledger:
            ledger.set_up(stored(setups))
        self._changed()

    def change(self, kind: type[T], change: Callable[[T], T]) -> None:
        """Read and store in one transaction, for a set-up that two processes write."""
        if self._writing is None:
            self.put(change(self.get(kind)))
            return
        with self._writing() as ledger:
            ledger.set_up(stored((change(_read(kind, ledger.setups().get(kind.key, "{}"))),)))
        self._changed()


@lru_cache(maxsize=256)
def _read(kind: type[Setup], text: str) -> Any:
    """A set-up that cannot be read, such as one from a newer gmkit, starts blank. It is no part of the game yet."""
    try:
        return kind.model_validate_json(text)
    except ValidationError:
        return kind()
