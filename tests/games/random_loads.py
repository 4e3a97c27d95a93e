"""Loads in every game's random play: of exports old and new, edited, from files and from the screen."""

from hypothesis import strategies as st
from hypothesis.stateful import rule

from gmkit.core.errors import RuleError
from gmkit.core.roster import events
from gmkit.files.encounter import from_values
from gmkit.table.loads.loading import note_export

_FILES = st.sampled_from(["party.csv", "party (1).csv", "other.csv"])


class RandomLoads:
    """A mixin of RandomPlay, whose own rules rename people and change their sides."""

    exports = ()

    def tracks(self):
        game = self.table.game
        rows = {each.id: game.rows.cells(each) for each in self.table.state.roster}
        return {who: {name: cells.get(name, "") for name in game.tracks} for who, cells in rows.items()}

    def checked_load(self, source, **options):
        """Nobody leaves, and a track moves only if the outcome gives its old and new values."""
        before = self.tracks()
        try:
            outcome = self.table.load(source, **options)
        except RuleError:
            assert self.tracks() == before
            return
        after = self.tracks()
        edits = [each for each in outcome.events if isinstance(each, events.Edited)]
        said = {(each.target.id, c.column, c.before, c.after) for each in edits for c in each.changes}
        assert before.keys() <= after.keys()
        assert {
            (who, n, old, after[who][n]) for who in before for n, old in before[who].items() if old != after[who][n]
        } <= said

    @rule(noted=st.booleans())
    def export_the_party(self, noted):
        if (party := self.table.party()).rows:
            self.exports = (*self.exports, party)
            if noted:
                self.table.do(note_export, party)

    @rule(which=st.integers(0, 9), name=_FILES, notes=st.sampled_from(["", "Owes a favour"]), upload=st.booleans())
    def load_an_edited_export(self, which, name, notes, upload):
        if len(self.table.state.roster) >= 14:
            return
        party = self.exports[which % len(self.exports)] if self.exports else self.table.read(self.files[0])
        edited = from_values(self.table.game, (row.cells | {"notes": notes} for row in party.rows))
        if not upload:
            (path := self.table.folder / name).write_bytes(edited.csv())
            self.checked_load(path)
            return
        before = self.tracks()
        self.gm.widget.redraw()
        if self.gm.on_top() is None and self.gm.has("+ Add"):
            self.gm.upload(name, edited.csv(), within=self.gm.menu("+ Add"))
            self.gm.key("Escape")
            assert before.items() <= self.tracks().items()

    @rule(which=st.integers(0, 9), rested=st.booleans())
    def load_a_file_again(self, which, rested):
        if len(self.table.state.roster) < 14:
            self.checked_load(self.files[which % len(self.files)], rested=rested)
