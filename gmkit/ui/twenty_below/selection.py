"""The base of the parts that work on whoever is selected."""

from gmkit.games.twenty_below.selection import Selection
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.ui.part import Part


class Selecting(Part):
    def selection(self, state: TwentyBelow) -> Selection:
        return self.setup(Selection).at(state)
