"""Random play: whatever is tried, the sheets stay legal, secrets stay secret, and a way on is always open."""

from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

import gmkit
from gmkit.games import kult
from gmkit.games.kult.moves.catalog import MOVES
from gmkit.games.kult.moves.choices import open_choices
from gmkit.games.kult.moves.options import GM_MOVES
from tests.games.random_play import SOMEONE, RandomPlay, plays_of

DIE, ANY = st.integers(1, 10), st.integers(0, 99)
KINDS = st.sampled_from(["serious", "critical"])


class KultPlay(RandomPlay):
    game = "kult"
    files = ("night-ward.csv",)

    def pc(self, number):
        pcs = self.table.state.pcs
        return pcs[number % len(pcs)].name if pcs else "Nobody"

    @rule(number=ANY, move=st.sampled_from(list(MOVES)), other=SOMEONE, a=DIE, b=DIE, pick=st.none() | ANY)
    def roll(self, number, move, other, a, b, pick):
        options = {
            "target": self.who(other) if MOVES[move].target else None,
            "harm": 2 if MOVES[move].harm else None,
            "attribute": MOVES[move].attribute or "soul",
            "disadvantage": ("Sleepless", "Followed")[number % 2],
        }
        self.attempt(kult.move, self.pc(number), move, dice=[a, b], **options)
        if pick is not None:
            self.choose(pick)

    @rule(number=ANY, way=st.sampled_from(["Help", "Hinder", "Help or Hinder"]), total=st.integers(8, 20))
    def help_late(self, number, way, total):
        self.attempt(kult.move, self.pc(number), way, target=self.pc(number + 1), after=True, total=total)

    @rule(number=ANY, total=st.integers(2, 20), spend=st.booleans())
    def roll_an_advantage(self, number, total, spend):
        self.table.effects.set("Knack", "roll soul; edges 3,2,1; twice per scene; +1 harm", note="Trouble later")
        self.attempt(kult.edit, self.pc(number), advantages="Knack")
        self.attempt(kult.move, self.pc(number), "Knack", total=total)
        if spend:
            self.attempt(kult.spend_edge, self.pc(number), "Knack")
        assert all(each.uses.get("Knack", 0) <= 2 for each in self.table.state.roster)

    @rule(pick=ANY)
    def choose(self, pick):
        options = [(choice, option) for choice in open_choices(self.table.state) for option in choice.menu.options]
        if options:
            choice, option = options[pick % len(options)]
            outcome = self.attempt(kult.choose, option.name, ticket=choice.roll.ticket)
            assert (outcome is None) == bool(option.barred(choice.pc))

    @rule(attacker=SOMEONE, other=SOMEONE)
    def attack(self, attacker, other):
        self.attempt(kult.attack, self.who(attacker), self.who(other))

    @rule(action=st.sampled_from([kult.wound, kult.stabilize, kult.heal]), number=ANY, kind=KINDS)
    def wound_or_treat(self, action, number, kind):
        self.attempt(action, self.pc(number), kind)

    @rule(number=SOMEONE, column=st.sampled_from(["stability", "serious_wounds", "wounds_marked", "wounds"]), by=ANY)
    def adjust(self, number, column, by):
        self.attempt(kult.adjust, self.who(number), **{column: by % 13 - 6})

    @rule(number=SOMEONE, side=st.sampled_from(["pc", "foe", "ally"]))
    def change_side(self, number, side):
        self.attempt(kult.edit, self.who(number), side=side)

    @rule(move=st.sampled_from([each.name for each in GM_MOVES]), number=ANY, other=SOMEONE)
    def gm_move(self, move, number, other):
        self.attempt(kult.gm_move, move, self.pc(number), self.who(other))

    @rule(action=st.sampled_from([kult.spotlight, kult.recuperate, kult.new_scene]))
    def move_on(self, action):
        self.attempt(action)

    @invariant()
    def what_is_pending_belongs_to_a_pc_and_can_be_finished(self):
        state = self.table.state
        owners = {state.spotlight, *(t.target for t in state.threats), *(r.lineup.who for r in state.rolls)}
        assert owners - {None} <= {pc.id for pc in state.pcs}
        for choice in open_choices(state):
            assert any(not option.barred(choice.pc) for option in choice.menu.options)
            assert choice.menu.kind != "questions" or choice.questions_left

    @invariant()
    def secrets_stay_secret(self):
        told = self.table.player_view().model_dump_json() + " ".join(e.text for e in self.table.log(public=True))
        assert not [
            word
            for word in ("Sleepless", "Followed", "Hold", "Shears", "mirrors", "Trouble later", "Something notices")
            if word in told
        ]

    def teardown(self):
        if self.table:
            party = self.table.party()
            assert (
                gmkit.read_encounter(party.write_csv(self.table.folder / "out.csv"), game="kult") == party or not party
            )
        super().teardown()


test_random_play = plays_of(KultPlay)
