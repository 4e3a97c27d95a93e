"""Random play, legal or not, never breaks a Greenland table or its screen."""

from hypothesis import strategies as st
from hypothesis.stateful import invariant, precondition, rule

from gmkit.games import greenland as gl
from gmkit.games.greenland.attacks import actions as attack_actions
from gmkit.games.greenland.character import stamina, wounds
from gmkit.games.greenland.checks import helping
from gmkit.games.greenland.state import Attack
from gmkit.games.greenland.tables import DEFENSE_COSTS, RESULTS, STYLES
from gmkit.games.greenland.turns import rounds
from tests.games.random_play import SOMEONE, RandomPlay, plays_of

MAYBE = st.none() | st.booleans()
UNDER_WAY = precondition(lambda self: self.table and self.table.state.stack)


class GreenlandPlay(RandomPlay):
    game = "greenland"
    files = ("ice-bridge.csv", "wolves-at-the-fold.csv")

    @rule(number=SOMEONE, what=st.sampled_from(["next", "next", "take", "wait", "end"]))
    def move_on(self, number, what):
        if not self.table.state.round:
            self.attempt(gl.start_encounter, self.who(number))
        elif what == "take":
            self.attempt(gl.take_turn, self.who(number), out_of_order=bool(number % 2))
        else:
            self.attempt({"next": gl.next_turn, "wait": rounds.wait, "end": gl.end_encounter}[what])

    @rule(by=SOMEONE, on=st.lists(SOMEONE, max_size=3), style=st.none() | st.sampled_from(list(STYLES)), reach=MAYBE)
    def attack(self, by, on, style, reach):
        aim = {"piece": ("armor", "shield", "weapon", None)[by % 4]}
        self.attempt(gl.attack, self.who(by), list(map(self.who, on)), style=style, on_reach=bool(reach), aim=aim)

    @rule(on=SOMEONE, dice=st.integers(-4, 4))
    def hazard(self, on, dice):
        self.attempt(gl.hazard, "Ice", self.who(on), dice)

    @UNDER_WAY
    @rule(defense=st.sampled_from(list(DEFENSE_COSTS)), held=MAYBE)
    def defend(self, defense, held):
        self.attempt(gl.defend, None, defense, held=held)
        self.attempt(gl.riposte)

    @UNDER_WAY
    @rule(result=st.none() | st.sampled_from(RESULTS), death=MAYBE, finish=st.booleans())
    def damage(self, result, death, finish):
        self.attempt(gl.roll_damage, result=result)
        if finish:
            self.attempt(gl.apply, death=death)

    @UNDER_WAY
    @rule(
        step=st.sampled_from(
            [
                (gl.go_on,),
                (gl.call_off,),
                (helping.give_help,),
                (attack_actions.further_damage, "Fall"),
                (attack_actions.set_dice, 2),
            ]
        )
    )
    def between(self, step):
        self.attempt(*step)

    @rule(number=SOMEONE, other=SOMEONE, pick=st.integers(0, 8))
    def by_hand(self, number, other, pick):
        action, args, named = [
            (helping.step_in, [self.who(other)], {}),
            (stamina.spend, [other % 9], {}),
            (gl.check, ["Awareness"], {"helpers": self.who(other)}),
            (gl.adjust, [], {"stamina_now": other - 15, "armor": 1}),
            (gl.edit, [], {"stamina": other % 4, "weapon": None, "side": ("pc", "foe", "trolls")[other % 3]}),
            (wounds.set_standing, [("in", "down", "fled")[other % 3]], {}),
            (gl.add_condition, ["Prone", 1], {}),
            (wounds.repair, [], {}),
            (gl.heal, [], {}),
        ][pick]
        self.attempt(action, self.who(number), *args, **named)

    @invariant()
    def the_turn_and_the_stack_name_only_those_who_are_here(self):
        state = self.table.state
        named = [state.active]
        for each in state.stack:
            named += [each.by, *([target.id for target in each.targets] if isinstance(each, Attack) else [each.helped])]
        assert all(map(state.get, filter(None, named)))
        assert not state.active or (state.round and not state.get(state.active).acted)

    @invariant()
    def every_row_reads_back_the_same(self):
        rows, rules = self.table.game.rows, self.table.rules
        for each in self.table.state.roster:
            assert rows.stats(rows.new(rows.cells(each)), rules) == rows.stats(each, rules)


test_random_play = plays_of(GreenlandPlay)
