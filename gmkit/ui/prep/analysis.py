"""The place in Prep for what one game can work out about an encounter."""

from gmkit.files.encounter import Encounter
from gmkit.ui.part import Part, Window
from gmkit.ui.prep.planner import Planner


class Analysis(Part):
    """A game subclasses it, and names the subclass as the `analysis` of its own `PrepTab`.

    Its template is a `<section class="panel">` beside the grid, drawn again after every edit.
    """

    def __init__(self, window: Window, planner: Planner) -> None:
        super().__init__(window)
        self.planner = planner

    @property
    def encounter(self) -> Encounter:
        """Everyone in the plan, with the party."""
        return self.planner.encounter

    def forecast(self) -> object:
        """For `PrepPanel.forecast`, in a game that has one."""
        return None

    def for_sheet(self) -> list[str]:
        """Lines of plain text for the head of the printed sheet."""
        return []
