"""The served dashboard of a campaign that cannot be opened: the cause, the backups, and a way back in."""

from collections.abc import Sequence

from gmkit.api import reopen_table, scratch_table
from gmkit.table.campaign import Campaign
from gmkit.ui.campaign.backups import Rescue
from gmkit.ui.dashboard import Tabs
from gmkit.ui.part import Part, Window, intent
from gmkit.ui.widget import PartWidget


class Stranded(Part):
    template = "stranded.html"

    def __init__(self, window: Window, campaign: Campaign, cause: str, players: Sequence[str]) -> None:
        super().__init__(window)
        self.campaign, self.cause, self.players = campaign, cause, players
        self.rescue = Rescue(window, campaign, then=self.try_again)
        self.dashboard: Tabs | None = None

    @intent
    def try_again(self) -> None:
        self.window.table = reopen_table(self.campaign)
        self.dashboard = Tabs(self.window, self.players)


def stranded(campaign: Campaign, cause: str, players: Sequence[str]) -> PartWidget:
    return PartWidget(scratch_table(), lambda window: Stranded(window, campaign, cause, players), served=True)
