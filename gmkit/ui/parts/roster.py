"""What a roster's rows and cards can do in any game. `roster.html` has the controls that send these intents."""

from collections.abc import Iterable

from gmkit.core import roster_edits, secrecy
from gmkit.core.roster import Member
from gmkit.table.loading import note_export
from gmkit.ui.part import Part, intent
from gmkit.ui.parts.editor import Editor


def neighbour(rows: Iterable[Member], picked: Member | None, by: int) -> str | None:
    """The id of the row so many below the picked one, going round; with none picked, of the first."""
    ids = [each.id for each in rows]
    return ids[(ids.index(picked.id) + by) % len(ids) if picked else 0] if ids else None


class PartyExport(Part):
    """A base for a part with a button that downloads the PCs as they stand."""

    @intent
    def export(self) -> None:
        party = self.table.party()
        self.act(note_export, party)
        self.desk.download("party.csv", party.csv())


class RosterIntents(Part):
    """A base for a part that draws combatants. It must set `editor`."""

    editor: Editor

    @intent
    def reveal(self, who: list[str]) -> None:
        self.act(secrecy.reveal, *who)

    @intent
    def hide(self, who: str) -> None:
        self.act(secrecy.hide, who)

    @intent
    def remove(self, who: str) -> None:
        self.act(self.table.game.remove, who)

    @intent
    def edit(self, who: str) -> None:
        self.editor.edit(who)

    @intent
    def change_side(self, who: str, value: str) -> None:
        self.act(self.table.game.edit, who, side=value)

    @intent
    def new_counter(self, who: str, name: str, value: int) -> None:
        self.act(roster_edits.set_counter, who, name, value)

    @intent
    def count(self, who: str, name: str, by: int) -> None:
        """Counting down from 0 takes the counter away."""
        value = self.table.state.find(who).counters.get(name, 0) + by
        self.act(roster_edits.set_counter, who, name, None if value < 0 else value)
