"""`gmkit backups`."""

from typing import Annotated

import typer

from gmkit.app.commands.options import Folder
from gmkit.app.terminal import say
from gmkit.core.errors import StorageError


def backups(
    folder: Folder = None,
    restore: Annotated[
        str | None, typer.Option(metavar="NAME", help="Restore this one, by name or number. Open pages follow.")
    ] = None,
) -> None:
    """List the campaign's backups, the newest first, or restore one."""
    from gmkit.api import restore_backup
    from gmkit.table.campaign import Campaign

    campaign = Campaign.at(folder)
    if not campaign.folder.is_dir():
        raise StorageError(f"There is no campaign in {campaign.folder}.")
    if restore is not None:
        say(restore_backup(campaign, restore))
        return
    found = campaign.backups.all()
    for backup in found:
        step = " ".join(backup.last_step().split())
        say(f"{backup.name:{max(len(each.name) for each in found)}}  {step[:69] + '…' if len(step) > 70 else step}")
    if not found:
        say(f"{campaign.folder} has no backup yet. gmkit serve makes one at each launch.")
