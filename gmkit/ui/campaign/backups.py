"""Listing, making and restoring backups."""

from collections.abc import Callable
from functools import lru_cache

from gmkit.api import check_games, restore_backup, switch_game
from gmkit.core.errors import StorageError
from gmkit.table.campaign import Campaign
from gmkit.table.storage.backups import Backup
from gmkit.ui.part import Part, Window, intent

_last_step = lru_cache(maxsize=128)(Backup.last_step)


class BackupMenu(Part):
    template = "backups.html"
    rescuing = False

    def __init__(
        self, window: Window, campaign: Campaign | None = None, then: Callable[[], None] = lambda: None
    ) -> None:
        """With no `campaign`, it is that of the window's table. `then` follows a restore."""
        super().__init__(window)
        self._campaign = campaign
        self._then = then
        self.ticket = 0

    @property
    def campaign(self) -> Campaign:
        return self._campaign or self.table.campaign

    def last_steps(self) -> dict[Backup, str]:
        return {backup: _last_step(backup) for backup in self.campaign.backups.all()}

    @intent
    def back_up(self) -> None:
        self.window.say(f"Backed up as {self.campaign.backups.make('by-hand', check_games).name}.")

    @intent
    def restore(self, name: str, ticket: int) -> None:
        if ticket != self.ticket:
            return
        if self.table.read_only:
            raise StorageError("This table is read-only. Nothing was changed.")
        self.window.say(restore_backup(self.campaign, name))
        self.ticket += 1
        self._then()
        if self.window.served:
            switch_game(self.table, self.table.game.id)


class Rescue(BackupMenu):
    """The same list, in place of a table that cannot be read."""

    rescuing = True
