"""What the dashboard's kernel runs."""

import os

from gmkit.api import reopen_table
from gmkit.app.pages import LOOPBACK, Page
from gmkit.core.errors import GmkitError
from gmkit.table.campaign import Campaign
from gmkit.ui.dashboard import Dashboard
from gmkit.ui.stranded import stranded
from gmkit.ui.widget import PartWidget


def show() -> PartWidget:
    page = Page.of_this_process()
    hosts = [os.environ.get("SERVER_NAME", LOOPBACK), *page.lan_hosts]  # First, as this browser knows the machine.
    addresses = [page.players.address(host) for host in hosts] if page.players else []
    try:
        return Dashboard(reopen_table(Campaign(page.campaign)), served=True, players=addresses)
    except GmkitError as error:
        return stranded(Campaign(page.campaign), str(error), addresses)
