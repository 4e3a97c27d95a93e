"""Sending pictures to a browser, which asks for each that it has to draw and does not have."""

from collections.abc import Callable
from typing import Any

import anywidget

from gmkit.core import limits


def send_pictures(widget: anywidget.AnyWidget, message: Any, fetch: Callable[[str], bytes | None]) -> None:
    """Answer `static/pictures.js`. A refusal looks the same whether or not there is such a picture."""
    wanted = message.get("pictures") if isinstance(message, dict) else None
    for picture in dict.fromkeys(map(str, wanted[: 2 * limits.COMBATANTS])) if isinstance(wanted, list) else ():
        data = fetch(picture)
        widget.send({"picture": picture}, [data] if data else [])
