"""The served dashboard of a campaign that cannot be opened: the cause, the backups, and a way back in."""

from collections.abc import Sequence

from gmkit.api import open_table, scratch_table
from gmkit.table.campaign import Campaign
from gmkit.ui.dashboard import Frame
from gmkit.ui.part import Desk, Part, intent
from gmkit.ui.parts.backups import Rescue
from gmkit.ui.widget import PartWidget


class Stranded(Part):
    template = "stranded.html"

    def __init__(self, desk: Desk, campaign: Campaign, cause: str, players: Sequence[str]) -> None:
        super().__init__(desk)
        self.campaign, self.cause, self.players = campaign, cause, players
        self.rescue = Rescue(desk, campaign, then=self.try_again)
        self.frame: Frame | None = None

    @intent
    def try_again(self) -> None:
        self.desk.table = open_table(self.campaign.folder)
        self.frame = Frame(self.desk, self.players)


def stranded(campaign: Campaign, cause: str, players: Sequence[str]) -> PartWidget:
    return PartWidget(scratch_table(), lambda desk: Stranded(desk, campaign, cause, players), served=True)
