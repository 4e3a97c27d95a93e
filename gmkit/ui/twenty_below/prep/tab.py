"""20 Below's Prep tab."""

from typing import Any

from gmkit.ui.prep.tab import PrepTab
from gmkit.ui.twenty_below.prep.forecast import ForecastPanel


class Prep(PrepTab):
    analysis = ForecastPanel
    columns = ("health_levels", "attack", "defense", "soak", "attacks", "armor", "arrives", "hidden")

    def context(self, state: Any) -> dict[str, Any]:
        if isinstance(self.aside, ForecastPanel):
            self.aside.apply_fit()
        return super().context(state)
