"""What the dashboard's kernel runs."""

import os

import gmkit
from gmkit.app.pages import SETTINGS_VARIABLE, Page


def show() -> object:
    page = Page.model_validate_json(os.environ[SETTINGS_VARIABLE])
    return gmkit.Dashboard(gmkit.open_table(page.campaign), served=True)
