"""Loading an encounter, and telling the GM what came of it."""

from gmkit.core.roster.edits import rest_fully
from gmkit.core.text.words import listed
from gmkit.files.encounter import Encounter
from gmkit.ui.part import Part, Window, intent


class LoadNotice(Part):
    """What the last load has to say: its warnings, and that it can be loaded again."""

    template = "notice.html"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.lines: list[str] = []
        self.repeatable: Encounter | None = None
        self.returned: list[str] = []
        """The ids of those who came back from offstage the worse for wear."""
        self._hidden = False

    def load(self, encounter: Encounter, hidden: bool, again: bool = False) -> None:
        state, rested = self.table.state, self.table.game.rested
        before, offstage = len(state.roster), {each.name for each in state.offstage if rested(each) != each}
        outcome = self.table.load(encounter, hidden=hidden, again=again)
        self.lines, self._hidden = list(encounter.warnings), hidden
        stayed = len(outcome.state.roster) == before
        self.repeatable = encounter if stayed and any(not row.member.is_pc for row in encounter.rows) else None
        back = [each for each in outcome.state.roster[before:] if each.name in offstage]
        self.returned = [each.id for each in back]
        if stayed:
            self.lines[:0] = [entry.text for entry in outcome.entries] or [outcome.label]
        elif back:
            self.lines.insert(0, f"Back as they left: {listed(each.name for each in back)}.")

    @intent
    def rest(self) -> None:
        self.act(rest_fully, *self.returned)
        self.dismiss()

    @intent
    def again(self) -> None:
        if self.repeatable:
            self.load(self.repeatable, self._hidden, again=True)

    @intent
    def dismiss(self) -> None:
        self.lines, self.repeatable, self.returned = [], None, []
