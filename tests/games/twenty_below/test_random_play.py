from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule

from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.attacks import actions, pending
from gmkit.games.twenty_below.character import edits, rests, vitals
from gmkit.games.twenty_below.checks.actions import gift_check, group_check
from gmkit.games.twenty_below.crowds import actions as crowds
from gmkit.games.twenty_below.crowds.rows import acting_with
from gmkit.games.twenty_below.effects.book import CONDITIONS, SLOW_ACTIONS
from gmkit.games.twenty_below.fate import tokens
from gmkit.games.twenty_below.turns import initiative
from tests.games.random_play import SOMEONE, RandomPlay, plays_of

SMALL = st.integers(-1, 4)


class TwentyBelowPlay(RandomPlay):
    game = "twenty-below"
    files = ("party.csv", "dock-ambush.csv")

    @initialize()
    def keep_our_own_record(self):
        self.came_up = []

    def attempt(self, action, /, *args, **kwargs):
        """Nobody comes up twice in a round, and a round ends only when all who can act have. A row acts as one."""
        before = self.table.state
        outcome = super().attempt(action, *args, **kwargs)
        after = self.table.state
        if before.active:
            row = acting_with(before, before.find(before.active))
            self.came_up += [each.id for each in row if (now := after.get(each.id)) is None or now.acted]
            self.came_up += [each.id for each in row if after.round != before.round]
        if after.round != before.round:
            if before.round and after.round:
                able = {each.id for each in after.roster if each.takes_turns and before.find(each.id).takes_turns}
                assert able <= set(self.came_up)
            self.came_up = []
        elif after.active and after.active != before.active:
            assert after.active not in self.came_up
            self.came_up.append(after.active)
        return outcome

    @rule(presses=st.integers(1, 7))
    def next_turns(self, presses):
        if not self.table.state.round:
            self.attempt(tb.start_fight)
        for _ in range(presses):
            self.attempt(tb.next_turn)

    @rule(
        step=st.sampled_from(
            [(tb.end_fight,), (tb.rest, "short"), (tb.rest, "night"), (tb.new_scene,), (rests.sunrise,)]
        )
    )
    def time_passes(self, step):
        self.attempt(*step)

    @rule(
        number=SOMEONE,
        action=st.sampled_from([*SLOW_ACTIONS, None]),
        bracket=st.sampled_from(["fast", "slow", "x"]),
    )
    def declare(self, number, bracket, action):
        self.attempt(tb.declare, self.who(number), bracket, action if bracket == "slow" else None)

    @rule(
        number=SOMEONE,
        action=st.sampled_from(
            [
                initiative.bump,
                initiative.swap_tie,
                tb.stabilize,
                tokens.give_token,
                tokens.burn_corruption,
                gift_check,
                edits.repair,
            ]
        ),
    )
    def act_on_one(self, number, action):
        self.attempt(action, self.who(number))

    @rule(
        one=SOMEONE,
        other=SOMEONE,
        using=st.sampled_from([None, "Intimidation", "Dread 9 mental"]),
        to_hit=st.sampled_from([None, 2, 20, 1]),
        ki=SMALL,
    )
    def attack(self, one, other, using, to_hit, ki):
        self.attempt(tb.attack, self.who(one), self.who(other), using, to_hit=to_hit, infuse=ki, preserve=ki)

    @rule(one=SOMEONE, other=SOMEONE, die=SMALL, levels=SMALL, apply=st.booleans())
    def attack_in_steps(self, one, other, die, levels, apply):
        self.attempt(actions.roll_attack, self.who(one), self.who(other))
        if dice := self.table.state.pending:
            self.attempt(pending.infuse, dice.ticket, die)
            self.attempt(pending.preserve, dice.ticket, levels)
            self.attempt(pending.apply, dice.ticket if apply else "stale")

    @rule(number=SOMEONE, action=st.sampled_from([crowds.fold, crowds.fold, crowds.unfold]))
    def fold(self, number, action):
        self.attempt(action, self.who(number))

    @rule(
        number=SOMEONE,
        others=st.lists(SOMEONE, min_size=1, max_size=2),
        place=SMALL,
        last=st.sampled_from([crowds.apply_row_attack, crowds.apply_row_attack, crowds.discard_row_attack, None]),
    )
    def attack_as_a_row(self, number, others, place, last):
        rows = [each.id for each in self.table.state.roster if each.name != each.row] or ["Nobody"]
        self.attempt(crowds.fold, who := rows[number % len(rows)])
        self.attempt(crowds.roll_row_attack, who, list(map(self.who, others)))
        if dice := self.table.state.row_attack:
            self.attempt(crowds.infuse_in_row, dice.ticket, place, 0)
            self.attempt(crowds.preserve_in_row, dice.ticket, place, 1)
            self.attempt(last or crowds.apply_row_attack, dice.ticket if last else "stale")

    @rule(
        number=SOMEONE,
        column=st.sampled_from(
            [
                "health_now",
                "poise_now",
                "sanity_now",
                "ki_now",
                "fate",
                "exhausted",
                "corruption",
                "health",
                "stamina",
                "presence",
            ]
        ),
        value=st.integers(-20, 6),
        edit=st.booleans(),
    )
    def set_by_hand(self, number, column, value, edit):
        self.attempt(tb.edit if edit else tb.adjust, self.who(number), **{column: value})

    @rule(
        number=SOMEONE,
        columns=st.sampled_from(
            [
                {"side": "pc"},
                {"side": "foe"},
                {"arrives": 2},
                {"initiative_total": 9},
                {"name": "Dock thug 1"},
                {"gifted": False},
            ]
        ),
    )
    def change_places(self, number, columns):
        self.attempt(tb.edit, self.who(number), **columns)

    @rule(number=SOMEONE, standing=st.sampled_from(list(edits.STANDINGS)))
    def stand(self, number, standing):
        self.attempt(edits.set_standing, self.who(number), standing)

    @rule(one=SOMEONE, other=st.none() | SOMEONE, name=st.sampled_from(list(CONDITIONS)))
    def afflict(self, one, other, name):
        self.attempt(tb.add_condition, self.who(one), name, whose=other and self.who(other))

    @rule(number=SOMEONE, trigger=st.sampled_from(tokens.TRIGGERS), vital=st.sampled_from(["poise", "sanity"]))
    def spend(self, number, trigger, vital):
        self.attempt(tokens.spend_token, self.who(number), trigger, "Flustered")
        self.attempt(vitals.steady, self.who(number), vital)

    @rule(one=SOMEONE, other=SOMEONE, share=SMALL)
    def kotodama(self, one, other, share):
        self.attempt(
            tb.kotodama, "So.", tb.kotodama_cost(3), paid_by={self.who(one): share, self.who(other): 3 - share}
        )

    @rule(number=SOMEONE, what=st.sampled_from(["Stealth", "Occult", "Keep focus"]), difficulty=st.integers(-1, 11))
    def check(self, number, what, difficulty):
        self.attempt(tb.check, self.who(number), what, difficulty)
        self.attempt(group_check, what, difficulty)

    @invariant()
    def tracks_stay_in_range(self):
        state = self.table.state
        assert state.pool >= 0 and (state.active is None or state.get(state.active))
        for each in state.roster:
            assert all(-most <= each.now(vital) <= most for vital, most in each.figures.vitals.items())
            assert 0 <= each.ki <= each.figures.ki and 0 <= each.fate <= each.figures.most_fate


test_random_play = plays_of(TwentyBelowPlay)
