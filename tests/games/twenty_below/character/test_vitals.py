"""The ends of the tracks, hazards and items, Fate, and rests."""

import pytest

from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.attacks import actions, pending
from gmkit.games.twenty_below.character import edits, rests, vitals
from gmkit.games.twenty_below.fate import tokens
from tests.games.twenty_below.play import BOSS, INES, MARA, THUG, TOBIAS, YUKI


@pytest.mark.parametrize(("keep", "sanity", "ki"), [(False, 7, 15), (True, 8, 14)])
def test_the_far_end_of_poise_costs_a_sanity_or_a_ki(dock, keep, sanity, ki):
    dock.do(tb.edit, MARA, poise_now=-6)
    dock.do(actions.roll_attack, THUG, MARA, "Intimidation", line="5 / 9 9 9")
    ticket = dock.table.state.pending.ticket
    dock.do(pending.keep_sanity, ticket, keep)
    dock.do(pending.apply, ticket)
    assert (dock[MARA].now("poise"), dock[MARA].now("sanity"), dock[MARA].ki) == (0, sanity, ki)


def test_sanity_overwhelms_then_shatters_then_returns_to_0(dock):
    story = []
    for by in (-8, -1, -7):
        dock.do(tb.adjust, MARA, sanity_now=by)
        story.append((dock[MARA].now("sanity"), *dock.conditions(MARA)))
    assert story == [(0, "Overwhelmed"), (-1, "Shattered"), (0, "Overwhelmed")]
    dock.do(vitals.steady, MARA, "sanity")
    assert (dock[MARA].now("sanity"), dock[MARA].ki, dock[MARA].scars) == (1, 14, ("Mental scar",))
    with dock.refuses("not something that 1 Ki mends"):
        dock.do(vitals.steady, MARA, "health")


def test_the_dying_are_stabilized_or_get_up_and_the_dead_do_neither(dock):
    for who, level in [(MARA, -2), (TOBIAS, -2), (INES, -6)]:
        dock.do(tb.edit, who, health_now=level)
    dock.do(tb.stabilize, MARA)
    dock.do(tokens.spend_token, TOBIAS, "get back up")
    with dock.refuses("is dead"):
        dock.do(tokens.spend_token, INES, "get back up")
    assert (dock.health(MARA), dock.health(TOBIAS)) == (0, 1)
    dock.do(tb.rest, "night")
    assert (dock[TOBIAS].fate, dock[INES].out) == (1, "Dead")


def test_one_hazard_on_many_ignores_armor_and_stops_at_zero(dock):
    dock.do(tb.edit, THUG, health_now=1)
    dock.do(tb.hazard, "A fall", [MARA, TOBIAS, THUG], 3, damage=[3, 5, 9], preserve={MARA: 1})
    assert [dock.health(who) for who in (MARA, TOBIAS, THUG)] == [5, 8, 0]
    assert dock[MARA].sheet.armor[0].wear == 0


def test_an_item_loses_a_level_for_every_die_over_its_hardness(dock):
    def chop(line):
        dock.do(actions.roll_on_item, TOBIAS, "solid wood", line=line)
        dock.do(pending.apply, dock.table.state.pending.ticket)
        return dock.table.state.applied[0].summary

    assert [chop("6 6 5 1"), chop("9 9 9 9")] == ["Solid wood: 3 → 1", "Solid wood: 1 → 0, broken"]
    assert dock.do(actions.break_item, TOBIAS, "Interior door").entries
    with dock.refuses("Potence 3 against Hardness 5"):
        dock.do(actions.break_item, TOBIAS, "Car door")


def test_armor_stays_worn_through_rest_until_it_is_repaired(dock):
    dock.do(tb.attack, THUG, MARA, to_hit=5, damage=[9, 9, 9])
    dock.do(tb.rest, "night")
    assert dock[MARA].sheet.armor[0].left == 1
    dock.do(edits.repair, MARA)
    assert dock[MARA].sheet.armor[0].left == 2


def test_tokens_all_round_stop_at_the_cap_and_flat_triggers_are_not_counted(dock):
    dock.do(tb.edit, TOBIAS, fate=6, ki_now=0, corruption=2)
    dock.do(rests.sunrise)
    dock.do(rests.milestone)
    assert [dock[who].fate for who in (MARA, TOBIAS, BOSS)] == [6, 7, 0]
    dock.do(tokens.spend_token, TOBIAS, "refill Ki")
    dock.do(tokens.spend_token, TOBIAS, "overcome a Flaw")
    dock.do(tokens.burn_corruption, TOBIAS)
    tobias = dock[TOBIAS]
    assert (tobias.ki, tobias.fate, tobias.spends, tobias.corruption, dock.table.state.pool) == (16, 4, 1, 1, 3)


def tracks(play, who):
    return [*map(play[who].now, ("health", "poise", "sanity")), play[who].ki, play[who].exhausted]


@pytest.mark.parametrize(
    ("length", "before", "after"),
    [
        ("short", [0, 1, 1, 0, 2], [1, 4, 3, 4, 1]),
        ("short", [-2, -3, -1, 14, 0], [-2, 1, 1, 15, 0]),
        ("night", [0, 1, 1, 0, 4], [6, 10, 8, 15, 0]),
        ("night", [-2, -3, -1, 0, 0], [-1, 1, 1, 15, 0]),
    ],
)
def test_rests(dock, length, before, after):
    dock.do(
        tb.edit,
        INES,
        **dict(zip(["health_now", "poise_now", "sanity_now", "ki_now", "exhausted"], before, strict=True)),
    )
    dock.do(tb.rest, length)
    assert tracks(dock, INES) == after


def test_a_short_rest_gives_at_least_1_and_comes_once_between_nights(dock):
    dock.do(tb.edit, YUKI, health=0, klotho=0, health_now=1, ki_now=0)
    dock.do(tb.rest, "short")
    assert (dock.health(YUKI), dock[YUKI].ki) == (2, 1)
    with dock.refuses("after a full night"):
        dock.do(tb.rest, "short")
    dock.do(tb.rest, "night")
    dock.do(tb.rest, "short")
    assert dock.table.state.scene == 4
