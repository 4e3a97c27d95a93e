"""The campaign folder: where it is, and what is where in it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from gmkit.core.errors import StorageError
from gmkit.core.sheets import Sheets
from gmkit.files.house_rules import MARKER
from gmkit.files.opening import is_file
from gmkit.table.storage.ledger import Ledger
from gmkit.table.storage.store import Store

if TYPE_CHECKING:
    from gmkit.table.storage.backups import Backups


def _resolved(folder: Path) -> Path:
    try:
        folder = folder.expanduser()
    except RuntimeError as error:
        raise StorageError(f"{folder} cannot be used as a campaign: {folder.parts[0]} is nobody's home.") from error
    try:
        with suppress(FileNotFoundError):
            folder.stat()
        return folder.resolve()
    except (OSError, ValueError) as error:
        raise StorageError(f"{folder} cannot be used as a campaign: {getattr(error, 'strerror', error)}.") from error


@dataclass(frozen=True)
class Campaign:
    folder: Path

    @classmethod
    def at(cls, folder: str | Path | None) -> "Campaign":
        """The campaign in this folder; with none, the nearest at or above here, else the user's own."""
        if not isinstance(folder, str | PathLike | None):
            raise StorageError(f"A campaign is given by the path of its folder, not by {repr(folder)[:60]}.")
        if folder is not None:
            return cls(_resolved(Path(folder)))
        here = Path.cwd()
        for each in (here, *here.parents):
            if (each / MARKER).is_file():
                return cls(each)
        from platformdirs import user_documents_path

        return cls(user_documents_path() / "gmkit-campaign")

    @property
    def store(self) -> Store:
        return Store(self.folder / "gmkit.sqlite")

    @property
    def backups(self) -> "Backups":
        from gmkit.table.storage.backups import Backups

        return Backups(self.store, self.folder / "backups")

    @property
    def encounters(self) -> Path:
        return self.folder / "encounters"

    def last_played(self) -> str | None:
        return self._ask(Ledger.last_played)

    def chosen(self) -> str | None:
        """The game that the GM last chose on the dashboard or by serving it."""
        return self._ask(Ledger.chosen)

    def _ask(self, question: Callable[[Ledger], str | None]) -> str | None:
        if not self.store.path.is_file() or not self.store.path.stat().st_size:
            return None
        with self.store.reading() as ledger:
            return question(ledger)

    def prepare(self, *games: Sheets) -> None:
        """Make whatever is missing: the folder, these games' house rules and the database."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            for game in games:
                if game.house_rules_file and not (path := self.folder / game.house_rules_file).exists():
                    path.write_text(game.house_rules_text(), "utf-8")
        except OSError as error:
            raise StorageError(f"{self.folder} cannot be used as a campaign: {error.strerror}.") from error
        if self.store.path.is_file() and not self.store.path.stat().st_size and self.backups.all():
            raise self.store.damaged("it is empty")
        blanked = not self.store.path.exists() and self.store.blank_mark.exists()
        self.store.create()
        if blanked:
            with self.store.writing("") as ledger:
                ledger.blank(True)

    def known_as(self, path: str) -> str:
        """A file's path as a state stores it, which holds if the campaign's folder is moved."""
        if not Path(path).is_absolute():
            return path
        found = Path(path).parent.resolve() / Path(path).name
        return found.relative_to(self.folder).as_posix() if found.is_relative_to(self.folder) else str(found)

    def places(self, game_id: str) -> tuple[Path, ...]:
        """Where a file that is given by its name alone is looked for."""
        return self.encounters / game_id, self.encounters, self.folder

    def locate(self, path: str | Path, game_id: str) -> Path:
        """The file itself if it is there, else the campaign's file of that name."""
        places = (Path(), *self.places(game_id))
        return next((found for place in places if is_file(found := place / path)), Path(path))
