"""Random legal and illegal play, for any game. A subclass adds its actions as rules, and its own invariants."""

import shutil

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import gmkit
from gmkit.core.roster import secrecy

SETTINGS = settings(
    derandomize=True,
    phases=[Phase.generate],
    max_examples=20,
    stateful_step_count=50,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
SOMEONE = st.integers(0, 30)
"""Pass it to `who`."""


class EveryMenu:
    def __contains__(self, _):
        return True


class RandomPlay(RuleBasedStateMachine):
    """Set `game` and `files`, call `attempt` from each rule, and give `TestCase.settings` the SETTINGS."""

    game = ""
    files = ()
    table = drawn = None

    @initialize(seed=st.integers(0, 999))
    def sit_down(self, seed):
        self.table = gmkit.scratch_table(self.game, seed=seed)
        for name in self.files:
            self.table.load(name)
        self.screen = gmkit.Dashboard(self.table)
        self.table.watch.stop()  # Once a step is enough.
        self.screen._drawing.open_menus = EveryMenu()

    def teardown(self):
        if self.table:
            self.screen.close()
            shutil.rmtree(self.table.folder)

    def who(self, number):
        roster = self.table.state.roster
        return roster[number % len(roster)].name if roster and number < 30 else "Nobody"

    def attempt(self, action, /, *args, **kwargs):
        """A refusal must change nothing, and a success must undo and redo exactly. Gives the Outcome, or None."""
        table = self.table
        before = table.state, table.log(last=5), table.status()
        try:
            outcome = table.do(action, *args, **kwargs)
        except gmkit.RuleError:
            assert (table.state, table.log(last=5), table.status()) == before
            return None
        after = table.state, table.log(last=5)
        if outcome.entries or outcome.state != before[0]:
            assert table.undo()
            assert (table.state, table.log(last=5)) == before[:2]
            assert table.redo()
        assert (table.state, table.log(last=5)) == after
        return outcome

    @rule(number=SOMEONE)
    def remove(self, number):
        self.attempt(self.table.game.remove, self.who(number))

    @rule(number=SOMEONE, hidden=st.booleans())
    def hide_or_reveal(self, number, hidden):
        self.attempt(secrecy.hide if hidden else secrecy.reveal, self.who(number))

    @rule(again=st.booleans())
    def reinforce(self, again):
        if len(self.table.state.roster) < 14:
            self.table.load(self.files[-1], again=again)

    @invariant()
    def names_and_ids_are_unique(self):
        roster = self.table.state.roster
        assert len({each.id for each in roster}) == len({each.name.casefold() for each in roster}) == len(roster)

    @invariant()
    def the_screen_draws(self):
        if self.drawn == self.table.state:
            return
        self.drawn = self.table.state
        self.screen.redraw()
        assert not [html for html in self.screen._drawing.slots.values() if 'class="trouble"' in html]

    @invariant()
    def the_published_view_is_that_of_a_fresh_copy(self):
        state = self.table.state
        fresh = type(state).model_validate_json(state.model_dump_json())
        assert self.table.store.published().groups == self.table._view(fresh).groups

    @invariant()
    def players_see_only_those_who_are_seen(self):
        shown = [row.name for group in self.table.player_view().groups for row in group.rows]
        assert set(shown) <= {each.public_name for each in self.table.state.roster if each.seen}
