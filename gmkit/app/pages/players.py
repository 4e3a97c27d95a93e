"""What the players' kernel runs. It opens no table: all that it can reach is the published player view."""

from gmkit.app.pages import Page
from gmkit.table.campaign import Campaign
from gmkit.ui.players.screen import ViewWidget


def show() -> ViewWidget:
    return ViewWidget(Campaign(Page.of_this_process().campaign).store.published, served=True)
