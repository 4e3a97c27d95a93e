"""Making a campaign ready for an evening."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from gmkit.api import GAME_TITLES, check_games, open_table
from gmkit.app.furnishing import furnish
from gmkit.app.terminal import complain
from gmkit.core.errors import StorageError
from gmkit.files.shipped import SHIPPED
from gmkit.table.campaign import Campaign
from gmkit.table.storage.store import OFFER, Store, UnreadableError
from gmkit.table.table import Table


def set_up(folder: Path | None, game: str | None = None) -> Table[Any]:
    """Open the table, back it up, and give the campaign the examples and tutorials that it has never had."""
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
            furnish(SHIPPED / part, campaign.folder / part, campaign.folder / "deleted")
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
