"""Random legal and illegal play, for any game, by its actions and by its screen.

A subclass adds its actions as rules, and its own invariants. It plays briefly, and at length under `-m slow`.
"""

import re
import shutil
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

import gmkit
from gmkit.core.roster import secrecy
from gmkit.core.roster.several import on_each
from gmkit.files.reading import Upload
from tests.games.random_loads import RandomLoads
from tests.ui import exploring
from tests.ui.driver import Driver

_SETTINGS = settings(
    derandomize=True,
    phases=[Phase.generate],
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
SOMEONE = st.integers(0, 30)
"""Pass it to `who`."""
NAMES = ("Quill", "Vesper", "Subject 13", "Zealot 2")
ANY = st.integers(0, 9999)


@dataclass
class Press:
    """In place of an action: one of the controls in sight, and what is chosen or typed there."""

    control: int
    choice: int


class RandomPlay(RandomLoads, RuleBasedStateMachine):
    """Set `game` and `files`, call `attempt` from each rule, and make the test with `plays_of`."""

    game = ""
    files = ()
    table = drawn = None

    @initialize(seed=st.integers(0, 999))
    def sit_down(self, seed):
        self.table = gmkit.scratch_table(self.game, seed=seed)
        self.names, self.shown = set(), set()
        for name in self.files:
            self.table.load(name)
            self.watch_the_screen()
        self.table.watch.listen = lambda listener: False  # To draw once a step is enough.
        self.gm = Driver(self.table)
        self.set_the_stage("Impostor", "Stranger", hidden=False)

    def teardown(self):
        if self.table:
            exploring.draw_every_tab(self.gm)
            self.gm.close()
            shutil.rmtree(self.table.folder)

    def who(self, number):
        roster = self.table.state.roster
        return roster[number % len(roster)].name if roster and number < 30 else "Nobody"

    def attempt(self, action, /, *args, **kwargs):
        """A refusal must change nothing, and a success must undo and redo exactly. Gives the Outcome, or None."""
        table = self.table
        before = table.state, table.log(last=5), table.status()
        try:
            outcome = self._press(action) if isinstance(action, Press) else table.do(action, *args, **kwargs)
        except gmkit.RuleError:
            assert (table.state, table.log(last=5), table.status()) == before
            return None
        after = table.state, table.log(last=5)
        self.watch_the_screen()
        first, last = sorted([before[0].round_now, after[0].round_now])
        for event in outcome.events if outcome else ():
            assert first <= event.round <= last, event
        if after != before[:2]:
            assert table.undo()
            assert (table.state, table.log(last=5)) == before[:2]
            assert table.redo()
        assert (table.state, table.log(last=5)) == after
        return outcome

    def _press(self, press):
        self.gm.widget.redraw()
        if controls := exploring.controls(self.gm):
            exploring.work(self.gm, controls[press.control * 7919 % len(controls)], press.choice)
        if self.gm.refusal:
            raise gmkit.RuleError(self.gm.refusal)

    @rule(number=SOMEONE)
    def remove(self, number):
        self.attempt(self.table.game.remove, self.who(number))

    @rule(number=SOMEONE, hidden=st.booleans())
    def hide_or_reveal(self, number, hidden):
        self.attempt(secrecy.hide if hidden else secrecy.reveal, self.who(number))

    @rule(numbers=st.lists(SOMEONE, max_size=3), name=st.sampled_from(["hide", "reveal", "keep_hidden", "remove"]))
    def act_on_several(self, numbers, name):
        self.attempt(on_each, list(map(self.who, numbers)), name)

    @rule(numbers=st.lists(SOMEONE, min_size=1, max_size=3))
    def afflict_several(self, numbers):
        self.attempt(on_each, list(map(self.who, numbers)), "add_condition", ["Soaked"])

    @rule(blanked=st.booleans())
    def blank(self, blanked):
        self.table.blank(blanked)

    @rule(number=SOMEONE, column=st.sampled_from(["alias", "name"]), name=st.sampled_from(NAMES))
    def mask_or_rename(self, number, column, name):
        self.attempt(self.table.game.edit, self.who(number), **{column: name})

    @rule(number=SOMEONE, side=st.sampled_from(["pc", "ally", "foe", "neutral"]))
    def change_side(self, number, side):
        self.attempt(self.table.game.edit, self.who(number), side=side)

    @rule(name=st.sampled_from(NAMES), alias=st.sampled_from(["", *NAMES]), hidden=st.booleans())
    def set_the_stage(self, name, alias, hidden):
        """Bring someone in behind a blank, and mask them before it lifts."""
        was_blank, roster = self.table.blanked, self.table.state.roster
        if len(roster) < 14:
            self.table.blank()
            self.table.load(Upload("late.csv", f"name\n{name}".encode()), again=True)
            self.players_read_only_names_that_they_saw()
            self.attempt(self.table.game.edit, self.table.state.roster[-1].id, alias=alias, hidden=hidden)
            self.table.blank(was_blank)

    def watch_the_screen(self):
        for each in self.table.state.roster:
            self.names |= {each.name, each.alias, each.known_as} - {""}
        self.shown |= {row.name for group in self.table.player_view().groups for row in group.rows}

    @invariant()
    def players_read_only_names_that_they_saw(self):
        self.watch_the_screen()
        log, screen = "\n".join(entry.text for entry in self.table.log(public=True)), "\n".join(self.shown)
        for name in self.names - self.shown:
            word = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
            assert word.search(screen) or not word.search(log), f"{name} is in the players' log: {log}"

    @rule(tab=st.integers(-6, 6), presses=st.lists(st.builds(Press, ANY, ANY), min_size=2, max_size=6))
    def work_the_screen(self, tab, presses):
        """Half of the time on the first tab, where the game is played."""
        tabs = exploring.tabs(self.gm)
        self.gm.tab(tabs[max(0, tab) % len(tabs)])
        for press in presses:
            self.attempt(press)
        self.gm.key("Escape")
        self.gm.tab(tabs[0])

    @rule(again=st.booleans())
    def reinforce(self, again):
        if len(self.table.state.roster) < 14:
            self.table.load(self.files[-1], again=again)

    @invariant()
    def names_and_ids_are_unique(self):
        roster = self.table.state.roster
        assert len({each.id for each in roster}) == len({each.name.casefold() for each in roster}) == len(roster)

    @invariant()
    def the_screen_draws_with_every_menu(self):
        if self.drawn != self.table.state:
            self.drawn = self.table.state
            exploring.draw_every_menu(self.gm)

    @invariant()
    def the_published_view_is_that_of_a_fresh_copy(self):
        state = self.table.state
        fresh = type(state).model_validate_json(state.model_dump_json())
        assert self.table.store.published().groups == (() if self.table.blanked else self.table._view(fresh).groups)

    @invariant()
    def players_see_only_those_who_are_seen(self):
        shown = [row.name for group in self.table.player_view().groups for row in group.rows]
        assert set(shown) <= {each.public_name for each in self.table.state.roster if each.seen}


def plays_of(kind, briefly=(2, 15), at_length=(25, 50)):
    """The test of a subclass of RandomPlay: so many games of so many steps."""

    @pytest.mark.parametrize(("games", "steps"), [briefly, pytest.param(*at_length, marks=pytest.mark.slow)])
    def test(games, steps):
        run_state_machine_as_test(kind, settings=settings(_SETTINGS, max_examples=games, stateful_step_count=steps))

    return test
