"""20 Below's Prep tab."""

from gmkit.ui.prep.tab import PrepTab
from gmkit.ui.twenty_below.prep.forecast import ForecastPanel


class Prep(PrepTab):
    analysis = ForecastPanel
    columns = ("health_levels", "attack", "defense", "soak", "attacks", "armor", "arrives", "hidden")
