"""`gmkit lab`."""

from importlib.util import find_spec
from typing import Annotated

import typer

from gmkit.app.commands.options import Folder, NoBrowser
from gmkit.app.terminal import say
from gmkit.core.errors import GmkitError


def lab(
    folder: Folder = None,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The first port to try.")] = 8888,
    no_browser: NoBrowser = False,
) -> None:
    """Open JupyterLab on the campaign."""
    from gmkit.app.setting_up import set_up

    if find_spec("jupyterlab") is None:
        raise GmkitError('JupyterLab is not installed. Add it with: pip install "jupyterlab>=4.7"')
    campaign = set_up(folder).campaign
    say(f"Campaign: {campaign.folder}")

    from gmkit.app.lab_server import run_lab

    run_lab(campaign.folder, port, open_browser=not no_browser)
