"""Playing the forecast that End fight logs ahead of time, so that the click need not wait for it."""

from contextlib import suppress
from threading import Timer

from IPython.core.getipython import get_ipython

from gmkit.core.errors import GmkitError
from gmkit.games.twenty_below.forecasts.review import forecast_opening
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.ui.part import Window

DELAY_SECONDS = 3.0
"""By then the page has loaded, or the fight's first screen is drawn."""


def forecast_ahead(window: Window) -> None:
    """Have this window do so once for each fight. Outside a kernel nobody clicks, so it does nothing."""
    opening = ""

    def before_drawing(state: TwentyBelow) -> None:
        nonlocal opening
        if state.round and state.opening != opening:
            with suppress(GmkitError):  # The page says what is wrong with the house rules.
                opening, timer = state.opening, Timer(DELAY_SECONDS, forecast_opening, (state, window.table.rules))
                timer.daemon = True
                timer.start()

    if get_ipython():
        window.before_drawing.append(before_drawing)
