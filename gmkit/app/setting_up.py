"""Making a campaign ready for an evening."""

import shlex
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from gmkit.api import GAME_TITLES, check_games, open_table
from gmkit.app.terminal import complain
from gmkit.core.errors import StorageError
from gmkit.files.shipped import SHIPPED
from gmkit.table.campaign import Campaign
from gmkit.table.store import OFFER, Store, UnreadableError
from gmkit.table.table import Table


def set_up(folder: Path | None, game: str | None = None) -> Table[Any]:
    """Open the table, back it up, and give the campaign each folder of examples and tutorials that it lacks."""
    campaign = Campaign.at(folder)
    if not campaign.store.path.exists() and campaign.backups.all():
        complain(f"{campaign.store.path} is missing, so the table starts empty. {_offer(campaign)}")
    try:
        table = open_table(campaign.folder, game or campaign.chosen())
        with or_warn("No backup was made."):
            campaign.backups.make("launch", check_games)
    except UnreadableError as error:
        raise UnreadableError(str(error).replace(OFFER, f"gmkit has left it as it is.\n{_offer(campaign)}")) from error
    with or_warn("The examples were not copied."):
        for part in ("notebooks", *(f"encounters/{game_id}" for game_id in GAME_TITLES)):
            _furnish(SHIPPED / part, campaign.folder / part)
    return table


@contextmanager
def or_warn(warning: str) -> Iterator[None]:
    """A full disk or a read-only folder does not keep the GM from looking at the game."""
    try:
        yield
    except UnreadableError:
        raise
    except StorageError as error:
        complain(f"Warning: {warning} {error}")


def _offer(campaign: Campaign) -> str:
    for backup in campaign.backups.all():
        try:
            check_games(Store(backup.path))
        except StorageError:
            continue
        command = shlex.join(["gmkit", "backups", str(campaign.folder), "--restore", backup.name])
        return f"To go back to the backup of {backup.when}, run: {command}"
    return f"There is no backup to restore. To start afresh, move {campaign.store.path.name} out of the folder."


def _furnish(source: Path, target: Path) -> None:
    if source.is_dir() and not target.exists():
        try:
            target.mkdir(parents=True)
            for path in filter(Path.is_file, source.iterdir()):
                shutil.copyfile(path, target / path.name)
        except OSError as error:
            shutil.rmtree(target, ignore_errors=True)  # So that the next launch tries again.
            raise StorageError(f"{target} cannot be written: {error.strerror}.") from error
