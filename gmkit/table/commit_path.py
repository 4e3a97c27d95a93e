"""The commit path: every change to a game is one transaction here, which also publishes the players' view."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Generic, Self

from pydantic import ValidationError

from gmkit.core.actions import ActionFunction, action_of
from gmkit.core.campaign.people import with_sightings
from gmkit.core.dice import Roller
from gmkit.core.errors import GmkitError, RuleError, StorageError, explain
from gmkit.core.game import Game
from gmkit.core.outcome import Outcome, S
from gmkit.core.player_view import PlayerView, PublicClock
from gmkit.core.setups import Setup
from gmkit.core.text.words import whole
from gmkit.files.house_rules import house_rules_paths, read_house_rules
from gmkit.files.npcs import MOST_SEED
from gmkit.files.opening import edition_of
from gmkit.table.books import Books
from gmkit.table.campaign import Campaign
from gmkit.table.effects import Effects
from gmkit.table.log.entrances import public_names
from gmkit.table.log.recaps import Recaps
from gmkit.table.log.records import NoteChange
from gmkit.table.pictures import Pictures
from gmkit.table.portraits import follow_cells
from gmkit.table.setups import Setups, stored
from gmkit.table.shelf import Shelf
from gmkit.table.storage import snapshots
from gmkit.table.storage.ledger import Ledger, Status
from gmkit.table.watching import Observer, Watch


class CommitPath(Generic[S]):
    """The part of a `Table` that reads and writes its state: do, undo, redo, and telling those who watch."""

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
        self._view_takes_rules = "rules" in inspect.signature(game.player_view).parameters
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
    def games(self) -> list[Game[Any]]:
        """Its own, then the others."""
        return [self.game, *self._other_games()]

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
            if outcome.entries:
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

    def make_current(self) -> None:
        """Make this the game that the dashboard opens on, and that the players' screen shows."""
        with self._writing() as ledger:
            ledger.choose()
            self._publish(ledger, self._state(ledger))

    def follow_rules(self) -> None:
        """Publish the players' view again if the house rules that it rests on have been edited."""
        if self._view_takes_rules and (edition := self._rules_version()) != self._rules_published:
            with suppress(GmkitError), self._writing() as ledger:
                if ledger.head():
                    ledger.publish(self._view(self._state(ledger)))
            self._rules_published = edition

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

    def _view(self, state: S) -> PlayerView:
        clocks = tuple(PublicClock(name=e.name, filled=e.value, of=e.of) for e in state.story.clocks if e.public)
        shared = {"showing": state.showing, "note": state.public_note, "clocks": clocks}
        return self._games_view(state).model_copy(update=shared)

    def _games_view(self, state: S) -> PlayerView:
        if not self._view_takes_rules:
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
        return [edition_of(path) for path in self._rules_paths]

    def _version(self, setups: bool = True) -> object:
        files = self._rules_version(), self.effects.version(), self.books.version(), self.shelf.edition
        with self._reading() as ledger:
            return ledger.head(), ledger.ahead(), ledger.blanked(), setups and ledger.setups(), files

    def _check_action(self, action: ActionFunction) -> None:
        if not callable(action):
            raise GmkitError(f"“{action}” is not an action. Pass the function itself, as in table.do(tb.next_turn).")
        home = getattr(action, "__module__", "").split(".")[:3]
        if home[0] == "gmkit" and next(iter(action_of(action).signature.parameters), "") != "state":
            raise GmkitError(f"{action.__name__} changes no table. Call it by itself, without table.do.")
        if home[:2] == ["gmkit", "games"] and home != self.game.state.__module__.split(".")[:3]:
            raise GmkitError(f"{action.__name__} belongs to another game. This table plays {self.game.title}.")

    def _find_npc(self, name: str) -> Any:
        """Whoever an effect summons by this name."""
        return self.shelf.get(name).rows[0].member
