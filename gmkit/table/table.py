"""The table as a notebook or a panel uses it: loads, scenes, pictures and the log, on top of the commit path."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gmkit.core.errors import GmkitError, RuleError
from gmkit.core.npcs.lists import OwnLists
from gmkit.core.outcome import LogEntry, Outcome, S
from gmkit.core.pictures import showing
from gmkit.core.pictures.portraits import set_portrait
from gmkit.core.player_view import PlayerView
from gmkit.core.roster.state import Cells
from gmkit.core.scenes import actions as scene_actions
from gmkit.core.text.words import listed, whole
from gmkit.files.encounter import Encounter, from_values
from gmkit.files.formats.frames import to_frame
from gmkit.files.npc_lists import read_lists
from gmkit.files.opening import as_path
from gmkit.files.reading import Source, Upload, read_sources
from gmkit.table import scene_files, scenes
from gmkit.table.bestiaries import bestiaries
from gmkit.table.commit_path import CommitPath
from gmkit.table.loads import loading
from gmkit.table.loads.load_plan import party_origin
from gmkit.table.log import exports
from gmkit.table.log.evenings import LogEvening
from gmkit.table.portraits import own_folders, unpack
from gmkit.table.seats.views import seat_view

if TYPE_CHECKING:
    import pandas as pd


class Table(CommitPath[S]):
    """One game in one campaign. Get one from `gmkit.open_table` or `gmkit.scratch_table`.

    It holds nothing that is not on disk, so any number of tables, in any processes, can share a campaign.
    """

    @property
    def lists(self) -> OwnLists:
        """The GM's own names, trades, looks and wants for NPCs, as the campaign's file has them now."""
        return read_lists(self.game, self.folder)

    def in_file_words(self, cells: Cells) -> Cells:
        """A row with any words of this table's house rules turned into those that a file has."""
        return self.game.rows.in_file_words(cells, lambda: self.rules)

    def read(self, *sources: Source) -> Encounter:
        """Read encounters for this table's game, looking for files in the campaign too."""
        found = [self.campaign.locate(s, self.game.id) if isinstance(s, str | Path) else s for s in sources]
        encounter = read_sources(found, self.games, expected=True, reword=self.in_file_words)
        if encounter.game.id != self.game.id:
            what = encounter.title or "That encounter"
            raise RuleError(f"{what} is for {encounter.game.title}, and this table plays {self.game.title}.")
        advice = self.game.advice_on_rules((row.member for row in encounter.rows), self.rules)
        warnings = [*encounter.warnings, *(each for each in advice if each not in encounter.warnings)]
        scene_path = self.campaign.known_as(encounter.scene_path)
        known_as = {path: self.campaign.known_as(path) for path in encounter.read_from}
        folders = (*encounter.folders, *self._places)
        encounter = replace(encounter, warnings=warnings, scene_path=scene_path, folders=folders)
        encounter = replace(encounter, effects=self.effects.lines, book=self.books.book, known_as=known_as)
        return encounter if self.read_only else unpack(encounter, self.pictures)

    def load(self, encounter: Source, hidden: bool = False, again: bool = False, *, rested: bool = False) -> Outcome[S]:
        """Add an encounter, or a file, to whoever is there.

        `hidden` hides every newcomer but the PCs. Foes that are still on the table are not added twice
        unless `again`. A PC already here takes only what changed in the file and not on the table, and the
        outcome says what was kept. Someone who went offstage comes back as they left, or `rested`.
        """
        if isinstance(hidden, str | Path | Encounter) or hasattr(hidden, "itertuples"):
            raise GmkitError("Load one encounter at a time, or join them first with gmkit.read_encounter.")
        read = self.read(encounter)
        outcome = self.do(loading.load, read, hidden=hidden, again=again, rested=rested)
        advice = [f"No effect yet: {listed(names)}. Use table.effects.set."] if (names := read.untaught()) else []
        return replace(outcome, advice=(*advice, *self.effects.warnings))

    def line_up(self, *scenes: str | Path) -> Outcome[S]:
        """Make these files or folders tonight's scenes, in this order, with none played but the one that is open."""
        found = [scene for each in scenes for scene in scene_files.line_up_from(self, each)]
        return self.do(scene_actions.line_up, found, afresh=True)

    def next_scene(self, scene: str | Path | None = None) -> Outcome[S]:
        """End the scene with any fight in it, and load the next of tonight's, or else this one."""
        if scene is None:
            if (up_next := self.state.story.up_next) is None:
                raise RuleError("No scene is left in tonight's line-up.")
            scene = self.folder / up_next.path
        return self.do(scenes.go_to, self.read(scene))

    def tick_clue(self, clue: str, found: bool = True) -> Outcome[S]:
        """Tick the clue in the notes that has these words, or take its tick away."""
        return self.do(scene_actions.tick_clue, clue, found)

    def set_clock(
        self, name: str, value: int | None = 0, of: int | None = None, public: bool | None = None
    ) -> Outcome[S]:
        """Set a clock, or with None take it away. A new one is secret and of 6, unless this or the notes say."""
        return self.do(scene_actions.set_clock, name, value, of, public)

    def party(self, fresh: bool = False) -> Encounter:
        """The PCs as they stand, or as after a long rest."""
        state = self.state
        pcs = [self.game.rested(each) if fresh else each for each in state.roster if each.is_pc]
        party = replace(
            from_values(self.game, map(self.game.rows.cells, pcs), "Party"),
            effects=self.effects.lines,
            book=self.books.book,
            folders=(*dict.fromkeys(folder for pc in pcs for folder in own_folders(pc, self.folder)), *self._places),
        )
        return party if fresh else party.under(party_origin(state, self.game))

    def stats(self) -> "pd.DataFrame":
        """A row for each combatant, in acting order, with everything worked out."""
        rules, rows = self.rules, self.game.rows
        state = self.state
        # An empty table has the same columns as any other, so a stand-in supplies them.
        peopled = state if state.roster else state.but(roster=[rows.new({"name": "Anyone"})])
        records = [rows.stats(member, rules) | dict(more) for member, more in self.game.standings(peopled)]
        return to_frame(records, rows).head(len(state.roster))

    def log(self, *, public: bool = False, last: int | None = None, search: str = "") -> list[LogEntry]:
        """The log, oldest first.

        With `public`, only what players were told. With `search`, only entries that hold each of its words.
        With `last`, that many of the newest among those.
        """
        most = None if last is None else whole(last, "The number of entries", 0, 10**9)
        with self._reading() as ledger:
            evenings = ledger.log.evenings(public=public, search=str(search or ""), last=most)
        return [entry for evening in evenings for entry in evening.entries]

    def log_days(self) -> list[date]:
        """The day of each evening, oldest first."""
        with self._reading() as ledger:
            return ledger.log.days()

    def evenings(self, day: date | None = None, *, public: bool = False, search: str = "") -> list[LogEvening]:
        """The log by evening, each with its `day` and `entries`. A game that runs past midnight is one evening."""
        with self._reading() as ledger:
            return ledger.log.evenings(day, public=public, search=search)

    def log_markdown(self, evening: date | str | None = None, *, public: bool = False) -> str:
        """The log as Markdown: all of it, or one evening, given by its date or as "last"."""
        return exports.markdown(f"{self.game.title} log", self.evenings(self._day_of(evening), public=public))

    def recap(self, evening: date | str = "last", public: bool = True) -> str:
        """An evening in a dozen lines of Markdown: as the GM closed it, or else drafted from its events.

        Without `public`, the lines that players must not hear follow. It is empty if there is nothing to tell yet.
        """
        day = self.recaps.last() if evening in ("last", None) else self._day_of(evening)
        return self.recaps.as_markdown(day, public) if day else ""

    def log_frame(self) -> "pd.DataFrame":
        """The log as a DataFrame, with a row for each entry and the facts of its event in columns."""
        with self._reading() as ledger:
            logged = list(ledger.log.with_events())
        return exports.frame(logged, self.game.has_rounds)

    def player_view(self, seat: str | None = None) -> PlayerView:
        """All that players may know; or with `seat`, all that the player of that PC may know and do."""
        state = self.state
        public = PlayerView(blanked=True) if self.blanked else self._view(state)
        return public if seat is None else seat_view(self, state, public, seat)

    def show(
        self, path: str | Path | Upload | None = None, *, text: str = "", to: str | Sequence[str] = ()
    ) -> Outcome[S]:
        """Put a picture, a passage in Markdown or both on the players' screen. With neither, take it down.

        With `to`, hand it to the players of those PCs instead, or take back all that they were handed.
        """
        picture, name = ("", "") if path is None else self._copy_picture(path)
        return self.do(showing.show, picture, text, to, name)

    def set_portrait(self, who: str, path: str | Path | Upload | None = None) -> Outcome[S]:
        """Give someone this picture as their portrait. With none, take theirs away."""
        member = self.state.find(who)
        return self.do(set_portrait, member.id, "" if path is None else self._copy_picture(path, portrait=True)[0])

    def __repr__(self) -> str:
        return f"<{self.game.title} table in {str(self.folder)!r}>"

    def _copy_picture(self, source: str | Path | Upload, portrait: bool = False) -> tuple[str, str]:
        """Its id, and what to call it in the log."""
        self._writing()  # A table that cannot be changed refuses before anything is copied.
        found = source if isinstance(source, Upload) else self.campaign.locate(as_path(source), self.game.id)
        picture = self.pictures.add(found, portrait=portrait)
        return picture, "" if found.name.startswith(picture) else found.name

    def _day_of(self, evening: date | str | None) -> date | None:
        if evening is None:
            return None
        days = self.log_days()
        if evening == "last":
            return days[-1] if days else None
        by_name = {str(day): day for day in days}
        if str(evening)[:10] not in by_name:
            choices = listed([*map(str, days[-5:]), "“last”"], "or")
            raise RuleError(f"The log has no evening of {evening}. Use {choices}.")
        return by_name[str(evening)[:10]]

    def _find_npc(self, name: str) -> Any:
        """From the shelf, else from a bestiary."""
        try:
            return super()._find_npc(name)
        except RuleError:
            for path in bestiaries(self).values():
                with suppress(GmkitError):
                    return self.read(path).pick(name, count=1).rows[0].member
            raise


def checked_table(table: Table[Any]) -> Table[Any]:
    if not isinstance(table, Table):
        raise GmkitError(f"A panel shows a table from gmkit.open_table or gmkit.scratch_table, not {repr(table)[:60]}.")
    return table
