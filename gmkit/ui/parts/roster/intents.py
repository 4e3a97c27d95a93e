"""What a roster's rows and cards can do in any game. `controls.html` has the controls that send these intents."""

from collections.abc import Iterable

from gmkit.core.roster.several import PickedRows
from gmkit.core.roster.state import Member
from gmkit.table.loads.loading import note_export
from gmkit.ui.part import Part, intent
from gmkit.ui.parts.pictures.menu import Portraits
from gmkit.ui.parts.roster.editor import Editor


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
        self.window.download("party.csv", party.csv())


class RosterIntents(Portraits):
    """A base for a part that draws combatants. It must set `editor`."""

    editor: Editor

    @intent
    def open_editor(self, who: str) -> None:
        self.editor.edit(who)

    @intent
    def pick_several(self, who: str) -> None:
        self.set_up(PickedRows.of(self.table.state, [who]))
