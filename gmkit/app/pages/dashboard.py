"""What the dashboard's kernel runs."""

import os

from gmkit.api import open_table
from gmkit.app.pages import LOOPBACK, Page
from gmkit.ui.dashboard import Dashboard


def show() -> Dashboard:
    page = Page.of_this_process()
    hosts = [os.environ.get("SERVER_NAME", LOOPBACK), *page.lan_hosts]  # First, as this browser knows the machine.
    addresses = [page.players.address(host) for host in hosts] if page.players else []
    return Dashboard(open_table(page.campaign), served=True, players=addresses)
