"""The dashboard as a notebook of one cell, and the settings that a page is served with."""

import os
from pathlib import Path
from typing import Literal, Self

from gmkit.core.model import Frozen

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
MESSAGE_BYTES = 64 * 2**20
"""The largest widget message: well past the limit on a file, so that a file over it gets gmkit's own refusal."""
SETTINGS_VARIABLE = "GMKIT_PAGE"
JUPYTER_FILES = Path(__file__).parents[1] / "jupyter"
"""Our Voilà template and kernelspec, laid out as Jupyter looks for them."""


class Page(Frozen):
    """One page and its server. It travels in the environment, where other users cannot read the token."""

    name: Literal["dashboard", "players"]
    """That of its server's package."""
    campaign: Path
    port: int
    token: str
    listen_on: str = LOOPBACK
    lan_hosts: tuple[str, ...] = ()
    """This machine's addresses on the local network, if the players' screen is open to it."""
    players: "Page | None" = None
    """The page that the dashboard links to. The players' page is told nothing of the dashboard."""
    own_notebook: Path | None = None
    """The GM's, to serve in place of ours."""

    @classmethod
    def of_this_process(cls) -> Self:
        return cls.model_validate_json(os.environ[SETTINGS_VARIABLE])

    @property
    def notebook(self) -> Path:
        return Path(__file__).with_name(f"{self.name}.ipynb")

    def address(self, host: str = LOOPBACK) -> str:
        return f"http://{host}:{self.port}/?token={self.token}"
