"""The campaign folder: where it is, and what is where in it."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from gmkit.core.errors import StorageError
from gmkit.core.game import Game
from gmkit.files.house_rules import MARKER
from gmkit.table.backups import Backups
from gmkit.table.store import Store


@dataclass(frozen=True)
class Campaign:
    folder: Path

    @classmethod
    def at(cls, folder: str | Path | None) -> "Campaign":
        """The campaign in this folder; with none, the nearest at or above here, else the user's own."""
        if not isinstance(folder, str | PathLike | None):
            raise StorageError(f"A campaign is given by the path of its folder, not by {repr(folder)[:60]}.")
        if folder is not None:
            return cls(Path(folder).expanduser().resolve())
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
    def backups(self) -> Backups:
        return Backups(self.store, self.folder / "backups")

    @property
    def encounters(self) -> Path:
        return self.folder / "encounters"

    def last_played(self) -> str | None:
        if not self.store.path.is_file() or not self.store.path.stat().st_size:
            return None
        with self.store.reading() as ledger:
            return ledger.last_played()

    def prepare(self, *games: Game[Any]) -> None:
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
        self.store.create()

    def locate(self, path: str | Path, game_id: str) -> Path:
        """The file itself if it is there, else the campaign's file of that name."""
        places = (Path(), self.encounters / game_id, self.encounters, self.folder)
        return next((found for place in places if (found := place / path).is_file()), Path(path))
