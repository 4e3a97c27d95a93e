"""Many more generated effects than random play reaches, on bare states, with no table or screen."""

import re
from contextlib import suppress
from random import Random

import pytest

from gmkit import RuleError
from gmkit.core.dice import Roller
from gmkit.effects.lines import NamedLine
from gmkit.effects.taught import teach
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.attacks import actions as attacks
from gmkit.games.twenty_below.attacks import pending
from gmkit.games.twenty_below.effects import actions
from gmkit.games.twenty_below.effects.buttons import buttons, offered
from gmkit.games.twenty_below.effects.language import LANGUAGE
from tests.games.twenty_below.effects.generated import line
from tests.games.twenty_below.effects.gifted import Gifted

GIFTS = {True: ("Knack", "Flair"), False: ("Veiled Art", "Veiled Craft")}


@pytest.fixture(scope="module")
def stage():
    play = Gifted()
    for each in play.table.state.roster:
        play.do(tb.edit, each.id, gifts="; ".join(f"{name}: 2" for name in GIFTS[each.is_pc]))
    play.do(tb.hide, "Ed")
    return play.table


def moves(state, random, roller):
    """Each is an action, waiting for the state."""
    who, other, third = (random.choice(state.roster) for _ in range(3))
    rolls = {"roller": roller}
    if dice := state.pending:
        yield from [lambda: pending.apply(state, dice.ticket, **rolls)] * 8
        yield lambda: pending.discard(state, dice.ticket)
    for it in offered(state):
        on = [other.id] if it.needs_targets else None
        yield from [lambda it=it, on=on: actions.accept(state, it.offer.ticket, on, **rolls)] * 2
        yield lambda it=it: actions.decline(state, it.offer.ticket)
    for it in buttons(state, who):
        on = [other.id, third.id][: it.part.most_targets] if it.needs_targets else None
        yield from [lambda it=it, on=on: tb.use(state, who.id, it.ability.name, on, part=it.name, **rolls)] * 2
        if it.attacks:
            yield lambda it=it, on=on: attacks.roll_attack(state, who.id, on or [who.id], it.ability.name, **rolls)
    yield from [lambda: (tb.next_turn if state.round else tb.start_fight)(state, **rolls)] * 5
    yield from [lambda: tb.attack(state, who.id, [other.id, third.id], "Club 4", **rolls)] * 2
    yield lambda: attacks.roll_attack(state, who.id, [other.id], "Club 4", **rolls)
    yield lambda: tb.adjust(state, who.id, health_now=random.choice([-9, 9, 9]), ki_now=9, **rolls)
    yield lambda: actions.set_chip(state, who.id, "in fog")
    yield random.choice(
        [
            lambda: tb.drop(state, who.id, random.choice(GIFTS[who.is_pc])),
            lambda: tb.new_scene(state),
            lambda: tb.check(state, who.id, "Law", **rolls),
            lambda: tb.remove(state, who.id, **rolls) if who.summoner else tb.sunrise(state),
        ]
    )


def fight(table, seed):
    random, roller = Random(seed), Roller(seed)
    names = (*GIFTS[True], *GIFTS[False], "Owed")
    lines = table.effects.lines.under(NamedLine.read(name, line(f"{seed}{name}"), LANGUAGE) for name in names)
    assert [each.problem for each in lines if each.problem] == []
    state = table.state.with_members(teach(each, lines) for each in table.state.roster)
    for _ in range(60):
        with suppress(RuleError):
            outcome = random.choice(list(moves(state, random, roller)))()
            before, state = state, outcome.state
            told = " ".join(each.for_players for each in outcome.entries) + repr(table.game.player_view(state))
            assert not re.search(r"Veiled|\bEd\b", told)
            assert not state.active or state.get(state.active)
            assert all(state.get(who) for offer in state.offers for who in (offer.who, *offer.on))
            assert all(state.get(each.summoner) for each in state.roster if each.summoner)
            if outcome.label.startswith("Next turn"):
                assert not set(before.offers) & set(state.offers)
    if state.round:
        state = tb.end_fight(state, roller=roller).state
    state = tb.new_scene(state).state
    stored = type(state).model_validate_json(state.model_dump_json())
    assert [teach(each, lines) for each in stored.roster] == list(state.roster)
    assert (state.offers, {it.ends for each in state.roster for it in each.conditions} - {"cleared"}) == ((), set())


@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 200), marks=pytest.mark.slow)])
def test_any_effects_play_through_end_and_leak_nothing(stage, seeds):
    for seed in seeds:
        fight(stage, seed)
