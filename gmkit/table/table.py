"""The table: every change to a game goes through `Table.do`."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Self

from pydantic import ValidationError

from gmkit.core.actions import ActionFunction, action_of
from gmkit.core.campaign.people import with_sightings
from gmkit.core.dice import Roller
from gmkit.core.errors import GmkitError, RuleError, StorageError, explain
from gmkit.core.game import Game
from gmkit.core.npcs.lists import OwnLists
from gmkit.core.outcome import LogEntry, Outcome, S
from gmkit.core.player_view import PlayerView, PublicClock
from gmkit.core.roster import showing
from gmkit.core.roster.portraits import set_portrait
from gmkit.core.roster.state import Cells
from gmkit.core.scenes import actions as scene_actions
from gmkit.core.setups import Setup
from gmkit.core.text.words import listed, whole
from gmkit.files.encounter import Encounter, from_values
from gmkit.files.frames import to_frame
from gmkit.files.house_rules import house_rules_paths, read_house_rules
from gmkit.files.npc_lists import read_lists
from gmkit.files.npcs import MOST_SEED
from gmkit.files.opening import as_path
from gmkit.files.reading import Source, Upload, read_sources
from gmkit.table import loading, scene_files, scenes, snapshots
from gmkit.table.bestiaries import bestiaries
from gmkit.table.books import Books
from gmkit.table.campaign import Campaign
from gmkit.table.effects import Effects
from gmkit.table.ledger import Ledger, Status
from gmkit.table.load_plan import party_origin
from gmkit.table.log import exports
from gmkit.table.log.entrances import public_names
from gmkit.table.log.evenings import LogEvening
from gmkit.table.log.recaps import Recaps
from gmkit.table.log.records import NoteChange
from gmkit.table.pictures import Pictures
from gmkit.table.portraits import follow_cells, own_folders, unpack
from gmkit.table.seats.views import seat_view
from gmkit.table.setups import Setups, stored
from gmkit.table.shelf import Shelf
from gmkit.table.watching import Observer, Watch

if TYPE_CHECKING:
    import pandas as pd


class Table(Generic[S]):
    """One game in one campaign. Get one from `gmkit.open_table` or `gmkit.scratch_table`.

    It holds nothing that is not on disk, so any number of tables, in any processes, can share a campaign.
    """

    def __init__(
        self,
        campaign: Campaign,
        game: Game[S],
        *,
        seed: int | None = None,
        read_only: bool = False,
        other_games: Callable[[], list[Game[Any]]] = list,
    ) -> None:
        self.campaign = campaign
        self.game = game
        self.read_only = read_only
        self.watch = Watch(self._version)
        self.shelf = Shelf(campaign.folder, game, self._writing_shelf)
        self.setups = Setups(self._reading, None if read_only else self._writing, self.watch.check)
        self.books = Books(campaign.folder, self._writing, self.watch.check)
        self.pictures = Pictures(campaign.folder)
        self._places = campaign.places(game.id)
        self.effects = Effects(self.books, game, lambda: self.games, self._writing, self.watch.check, self._find_npc)
        self.recaps = Recaps(game, self._reading, self._state)
        self._other_games = other_games
        self.store = campaign.store
        self._packer = snapshots.Packer(game)
        self._roller = Roller(None if seed is None else whole(seed, "The seed", -MOST_SEED, MOST_SEED))
        self._closed = False
        self._cached: tuple[str, S] = ("", game.state())
        self._rules: tuple[object, Any] = (None, game.house_rules())
        self._rules_published: object = None
        self._rules_paths = house_rules_paths(game, campaign.folder)
        with self._reading() as ledger:
            self._state(ledger)

    @property
    def folder(self) -> Path:
        return self.campaign.folder

    @property
    def state(self) -> S:
        """The newest state, whoever saved it."""
        with self._reading() as ledger:
            return self._state(ledger)

    @property
    def rules(self) -> Any:
        """The house rules, as the campaign's file has them now."""
        if (edition := self._rules_version()) != self._rules[0]:
            self._rules = (edition, read_house_rules(self.game, self.folder, self._other_games))
        return self._rules[1]

    @property
    def lists(self) -> OwnLists:
        """The GM's own names, trades, looks and wants for NPCs, as the campaign's file has them now."""
        return read_lists(self.game, self.folder)

    def do(self, action: ActionFunction, /, *args: Any, **kwargs: Any) -> Outcome[S]:
        """Run an action on the newest state and save the result. A refusal changes nothing."""
        return self.do_with_setup((), action, *args, **kwargs)

    def do_with_setup(
        self, after: tuple[Setup, ...], action: ActionFunction, /, *args: Any, **kwargs: Any
    ) -> Outcome[S]:
        """Like `do`, and leave these set-ups behind it. Undoing the step brings back those that they replace."""
        self._check_action(action)
        wanted = action_of(action).parameters
        if "rules" in wanted:
            given = kwargs.get("rules")
            kwargs["rules"] = self.rules if given is None else self.game.house_rules.given(given)
        supplied = {name: value for name, value in (("game", self.game), ("roller", self._roller)) if name in wanted}
        run = action_of(action).bind(*args, **supplied | kwargs)
        with self._writing() as ledger:
            before = self._state(ledger)
            try:
                outcome = follow_cells(before, run(before), self.pictures, self._places)
            except ValidationError as error:
                raise RuleError(explain(error)) from error
            if not outcome.entries and outcome.state == before:
                return outcome
            if ledger.head() is None:
                ledger.append("", self._packer.pack(before)[1])
            if renamed := public_names(outcome.state) != public_names(before):
                outcome = replace(outcome, state=with_sightings(before, outcome.state, self.game, ledger.log.tonight))
            state, snapshot = self._packer.pack(outcome.state)
            label = outcome.label or (outcome.entries[0].text if outcome.entries else "A change")
            step = ledger.append(label, snapshot)
            ledger.log.add(step.id, outcome, ledger.blanked())
            if renamed:
                ledger.log.reword(public_names(state), ledger.blanked())
            ledger.set_up(stored(after), step)
            self._publish(ledger, state)
        self._cached = (step.stamp, state)
        self.watch.check()
        return outcome

    def undo(self) -> str | None:
        """Take back the last step and say what it was, or return None if there is none."""
        return self._travel(Ledger.head, undone=True)

    def redo(self) -> str | None:
        """Take the last undone step again, with the same dice, and say what it was; or return None."""
        return self._travel(Ledger.ahead, undone=False)

    def status(self) -> tuple[S, Status]:
        """The state and the rest of what a screen shows, in one read."""
        with self._reading() as ledger:
            return self._state(ledger), ledger.status()

    @property
    def games(self) -> list[Game[Any]]:
        """Its own, then the others."""
        return [self.game, *self._other_games()]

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

    def change_note(self, entry_id: int, change: NoteChange) -> None:
        """Make a note of the log public or private, or delete it, as a step that undo takes back."""
        with self._writing() as ledger:
            if (note := ledger.log.note(entry_id)) is None:
                raise RuleError("That note is no longer in the log.")
            if change == ("public" if note.for_players else "private"):
                return
            label = "Delete a note" if change == "deleted" else f"Make a note {change}"
            state = self._state(ledger)
            if change == "public" or (note.for_players and state.public_note == note.text):
                state = state.but(public_note=note.text if change == "public" else "")
            step = ledger.append(f"{label}: {note.text}", self._packer.pack(state)[1])
            ledger.log.change_note(step.id, entry_id, change)
            ledger.publish(self._view(state))
        self.watch.check()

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

    @property
    def blanked(self) -> bool:
        """Whether the players' screen is blank."""
        with self._reading() as ledger:
            return ledger.blanked()

    def blank(self, blanked: bool = True) -> None:
        """Blank the players' screen, or show it again. No undo, restore or change of game lifts a blank."""
        with self._writing() as ledger:
            ledger.blank(blanked)
            if not blanked:
                ledger.log.reword(public_names(self._state(ledger)), blanked=False)
        self.store.mark_blank(blanked)
        self.watch.check()

    def observe(self, callback: Callable[[Self], object]) -> Callable[[], None]:
        """Call `callback(table)` after any change to the game, made here or in another process.

        It returns a function that stops it. An error in the callback is shown, and breaks nothing.
        """
        if not callable(callback):
            raise GmkitError(f"observe takes a function of the table, not {repr(callback)[:60]}.")
        return self.watch.observe(Observer(lambda: callback(self), lambda: self._version(setups=False)))

    def close(self) -> None:
        """Stop following the campaign. Everything was saved as it happened."""
        self.watch.stop()
        self._closed = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<{self.game.title} table in {str(self.folder)!r}>"

    def make_current(self) -> None:
        """Make this the game that the dashboard opens on, and that the players' screen shows."""
        with self._writing() as ledger:
            ledger.choose()
            self._publish(ledger, self._state(ledger))

    def follow_rules(self) -> None:
        """Publish the players' view again if the house rules that it rests on have been edited."""
        edition = self._rules_version()
        if edition != self._rules_published and "rules" in _signature(self.game.player_view).parameters:
            with suppress(GmkitError), self._writing() as ledger:
                if ledger.head():
                    ledger.publish(self._view(self._state(ledger)))
            self._rules_published = edition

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

    def _reading(self) -> AbstractContextManager[Ledger]:
        return self.store.reading(self.game.id)

    def _writing(self) -> AbstractContextManager[Ledger]:
        if self.read_only or self._closed:
            raise StorageError(f"This table is {'closed' if self._closed else 'read-only'}. Nothing was changed.")
        return self.store.writing(self.game.id)

    @contextmanager
    def _writing_shelf(self) -> Iterator[None]:
        with self._writing():
            yield
        self.watch.check()

    def _state(self, ledger: Ledger) -> S:
        head, cached = ledger.head(), self._cached
        if (lines := self.effects.lines) is not self._packer.lines:
            self._packer.lines, cached = lines, ("", cached[1])
        if head is None:
            return self.game.state()
        if head.stamp != cached[0]:
            cached = self._cached = (head.stamp, self._packer.unpack(ledger.snapshot(head), ledger.objects))
        return cached[1]

    def _find_npc(self, name: str) -> Any:
        """From the shelf, else from a bestiary."""
        try:
            return self.shelf.get(name).rows[0].member
        except RuleError:
            for path in bestiaries(self).values():
                with suppress(GmkitError):
                    return self.read(path).pick(name, count=1).rows[0].member
            raise

    def _view(self, state: S) -> PlayerView:
        clocks = tuple(PublicClock(name=e.name, filled=e.value, of=e.of) for e in state.story.clocks if e.public)
        shared = {"showing": state.showing, "note": state.public_note, "clocks": clocks}
        return self._games_view(state).model_copy(update=shared)

    def _games_view(self, state: S) -> PlayerView:
        if "rules" not in _signature(self.game.player_view).parameters:
            return self.game.player_view(state)
        try:
            return self.game.player_view(state, rules=self.rules)
        except GmkitError:  # The GM's page says what is wrong with the file. Undo must still work.
            return self.game.player_view(state, rules=self._rules[1])

    def _publish(self, ledger: Ledger, state: S) -> None:
        ledger.publish(self._view(state))
        ledger.play()

    def _reword(self, ledger: Ledger, before: S, after: S) -> None:
        if (names := public_names(after)) != public_names(before):
            ledger.log.reword(names, ledger.blanked())

    def _travel(self, pick: Callable[[Ledger], Any], undone: bool) -> str | None:
        with self._writing() as ledger:
            before = self._state(ledger)  # Refuses a table that a newer gmkit has written to.
            step = pick(ledger)
            if step is None or not step.label:
                return None
            ledger.mark(step, undone)
            self._reword(ledger, before, state := self._state(ledger))
            self._publish(ledger, state)
        self.watch.check()
        return str(step.label)

    def _rules_version(self) -> object:
        found = []
        for path in self._rules_paths:
            with suppress(OSError):  # It need not exist, and an editor may be replacing it just now.
                found.append((path, (status := path.stat()).st_mtime_ns, status.st_size))
        return found

    def _version(self, setups: bool = True) -> object:
        files = self._rules_version(), self.effects.version(), self.books.version(), self.shelf.edition
        with self._reading() as ledger:
            return ledger.head(), ledger.ahead(), ledger.blanked(), setups and ledger.setups(), files

    def _check_action(self, action: ActionFunction) -> None:
        if not callable(action):
            raise GmkitError(f"“{action}” is not an action. Pass the function itself, as in table.do(tb.next_turn).")
        home = getattr(action, "__module__", "").split(".")[:3]
        if home[0] == "gmkit" and next(iter(_signature(action).parameters), "") != "state":
            raise GmkitError(f"{action.__name__} changes no table. Call it by itself, without table.do.")
        if home[:2] == ["gmkit", "games"] and home != self.game.state.__module__.split(".")[:3]:
            raise GmkitError(f"{action.__name__} belongs to another game. This table plays {self.game.title}.")


def checked_table(table: Table[Any]) -> Table[Any]:
    if not isinstance(table, Table):
        raise GmkitError(f"A panel shows a table from gmkit.open_table or gmkit.scratch_table, not {repr(table)[:60]}.")
    return table


_signature = lru_cache(maxsize=512)(inspect.signature)
