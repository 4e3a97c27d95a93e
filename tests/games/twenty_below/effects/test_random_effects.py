"""Random play in which everyone holds generated effects, which change as it goes."""

import re

from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule

from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.effects import actions, conditions
from gmkit.games.twenty_below.effects.buttons import offered
from tests.games.random_play import SOMEONE, plays_of
from tests.games.twenty_below import test_random_play as plain
from tests.games.twenty_below.effects.generated import line

LINE = st.integers(0, 10**6).map(line)
OURS, THEIRS = ("Knack", "Flair", "Boon"), ("Hushed Art", "Veiled Art", "Buried Art")


class EffectsPlay(plain.TwentyBelowPlay):
    """Nobody changes side here, so that the names of the foes' effects are never a PC's."""

    change_side = change_places = work_the_screen = None

    @initialize(lines=st.lists(LINE, min_size=6, max_size=6))
    def keep_our_own_record(self, lines):
        self.came_up, self.lines = [], lines

    def attempt(self, action, /, *args, **kwargs):
        """A trigger sets off no other, so no effect answers one moment more often than there were attacks."""
        outcome = super().attempt(action, *args, **kwargs)
        if outcome and action in (tb.attack, actions.use):
            fired = [(e.actor.id, e.using, e.moment) for e in outcome.events if e.kind == "effect" and e.moment]
            assert len(fired) == len(set(fired)), outcome
        return outcome

    @invariant()
    def everyone_is_gifted(self):
        if self.lines:
            for name, text in zip((*OURS, *THEIRS), self.lines, strict=True):
                self.table.effects.set(name, text)
            for place, each in enumerate(self.table.state.roster):
                gifts = "; ".join(f"{name}: {1 + place % 3}" for name in (OURS if each.is_pc else THEIRS))
                self.table.do(tb.edit, each.id, gifts=gifts, gifted=True)
            self.lines = []

    @rule(name=st.sampled_from([*OURS, *THEIRS, "Owed"]), text=LINE)
    def teach(self, name, text):
        self.table.effects.set(name, text)

    def _use(self, number, which, on):
        if who := self.table.state.roster and self.table.state.roster[number % len(self.table.state.roster)]:
            for ability in list(who.abilities.values())[which % 3 :][:1]:
                part = ability.buttons[which % len(ability.buttons)] if ability.buttons else None
                its = ability.parts.get(part)
                names = None if its and its.on == "self" else [self.who(e) for e in on[: its and its.most_targets]]
                self.attempt(tb.use, who.id, ability.name, names, part=part)

    @rule(
        uses=st.lists(
            st.tuples(SOMEONE, st.integers(0, 8), st.lists(SOMEONE, min_size=1, max_size=3)), min_size=3, max_size=6
        )
    )
    def use(self, uses):
        for each in uses:
            self._use(*each)

    @rule(
        number=SOMEONE,
        uses=st.lists(st.tuples(st.integers(0, 8), st.lists(SOMEONE, min_size=1, max_size=1)), min_size=2, max_size=4),
    )
    def trade_blows(self, number, uses):
        for which, on in uses:
            self._use(number, which, on)
            self.attempt(tb.attack, self.who(on[0]), self.who(number), "Club 5", to_hit=3)
            self.answer(which % 3 > 0, on[0])

    @rule(take=st.booleans(), number=SOMEONE)
    def answer(self, take, number):
        for each in list(offered(self.table.state))[:3]:
            if take:
                self.attempt(actions.accept, each.offer.ticket, [self.who(number)] if each.needs_targets else None)
            else:
                self.attempt(actions.decline, each.offer.ticket)

    @rule(number=SOMEONE, name=st.sampled_from([*OURS, *THEIRS]), on=st.booleans())
    def drop_or_switch(self, number, name, on):
        self.attempt(tb.drop, self.who(number), name)
        self.attempt(actions.set_chip, self.who(number), "in fog", on)

    @rule()
    def no_offer_outlives_a_turn(self):
        before = {each.ticket for each in self.table.state.offers}
        if self.attempt(tb.next_turn):
            assert not before & {each.ticket for each in self.table.state.offers}

    @invariant()
    def nothing_dangles(self):
        state = self.table.state
        assert all(state.get(who) for offer in state.offers for who in (offer.who, *offer.on))
        for each in state.roster:
            if each.summoner:
                assert each.summoned_with in [it.name for it in conditions.running(state, state.find(each.summoner))]
            for it in each.conditions:
                if it.running and it.running.upkeep:
                    assert not state.find(conditions.owner(each, it)).out

    @invariant()
    def players_never_read_the_name_of_a_foes_effect(self):
        told = self.table.log_markdown(public=True) + self.table.player_view().model_dump_json()
        assert not re.findall(r".*\b(?:Hushed|Veiled|Buried)\b.*", told)


test_random_play = plays_of(EffectsPlay, briefly=(1, 8), at_length=(6, 40))
