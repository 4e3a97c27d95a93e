"""The Campaign tab: closing the evening, the people whom the party has met, and backups."""

from gmkit.ui.campaign.backups import BackupMenu
from gmkit.ui.campaign.evening import Evening
from gmkit.ui.campaign.people import People
from gmkit.ui.part import Part, Window


class CampaignTab(Part):
    template = "tab.html"
    keys = {"/": "Search the people"}

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.evening = Evening(window)
        self.people = People(window)
        self.backups = BackupMenu(window)

    def turn_to_subject(self, subject: str) -> None:
        self.people.search("")
        self.people.pick(subject)
