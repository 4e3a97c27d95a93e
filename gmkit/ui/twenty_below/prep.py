"""20 Below's Prep tab."""

from typing import Any

from gmkit.ui.prep.tab import PrepTab
from gmkit.ui.twenty_below.outlook import Outlook


class Prep(PrepTab):
    analysis = Outlook
    columns = ("health_levels", "attack", "defense", "soak", "attacks", "armor", "arrives", "hidden")

    def context(self, state: Any) -> dict[str, Any]:
        if isinstance(self.aside, Outlook):
            self.aside.take_up_fit()
        return super().context(state)
