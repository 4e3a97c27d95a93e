"""Initiative, brackets, and the faults that turn trackers are known for."""

import pytest

import gmkit
from gmkit.core.roster.arrivals import hold_back
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.character import edits
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.turns import initiative
from tests.games.twenty_below.play import HOUND, MARA, THUG, Play, lineup


def test_initiative_is_a_d10_plus_the_sub_stat_unless_typed(dock):
    dock.do(tb.start_fight, initiative={MARA: 40})
    state = dock.table.state
    assert (state.round, state.declaring, dock[MARA].initiative) == (1, True, 40)
    assert all(1 <= each.initiative - each.figures["initiative"] <= 10 for each in state.roster[1:])


def test_brackets_come_before_initiative_and_last_one_round():
    play = lineup(A=9, B=7, C=5, D=3)
    play.do(tb.declare, "A", "slow")
    play.do(tb.declare, "D", "Fast")
    assert list(play.table.stats()["name"]) == play.rest_of_round() == list("DBCA")
    assert play.table.state.round == 2
    assert play.rest_of_round() == list("ABCD")


def test_a_bump_costs_ki_and_keeps_the_slow_benefit():
    play = lineup(A=9, B=7)
    play.do(tb.declare, "B", "slow")
    play.do(initiative.bump, "B", 2)
    assert (play.next(), play["B"].ki_spent, play["B"].benefit) == ("B", 2, "Aim")
    with play.refuses("nothing is quicker"):
        play.do(initiative.bump, "B")
    play.do(tb.edit, "A", ki_now=0)
    with play.refuses("has 0 Ki and needs 1"):
        play.do(initiative.bump, "A")


@pytest.mark.parametrize(("presses", "then"), [(1, ["B", "C"]), (2, ["C"]), (3, [])])
def test_removing_the_active_one_skips_and_repeats_nobody(presses, then):
    play = lineup(A=9, B=7, C=5)
    gone = play.next(presses)
    play.do(tb.remove, gone)
    assert ([play.up, *play.rest_of_round()] if play.up else []) == then
    assert (play.table.state.round, play.rest_of_round()) == (2, [name for name in "ABC" if name != gone])


def test_removing_the_only_one():
    play = lineup(A=9)
    play.do(tb.remove, play.next())
    with play.refuses("Everyone is out"):
        play.next()


def test_changes_in_mid_round_leave_the_turn_and_the_timers_alone():
    play = lineup(A=9, B=7, C=5)
    play.next(2)
    play.do(conditions.add_condition, "C", "Dazed", rounds=1)
    play.add("D", initiative=10)
    play.do(initiative.set_initiative, "C", 30)
    play.do(tb.edit, "B", initiative_total=1)
    play.do(tb.declare, "A", "slow")
    assert (play.up, play.conditions("C")) == ("B", ["Dazed"])
    assert play.rest_of_round() == ["C", "D"]


def test_those_who_are_out_are_skipped_and_the_dying_stay_listed():
    play = lineup(A=9, B=7)
    play.do(tb.adjust, "A", health_now=-8)
    assert play.rest_of_round() == ["B"]
    assert list(play.table.stats()["conditions"]) == ["", "Dying"]
    play.do(edits.set_standing, "B", "fled")
    with play.refuses("Everyone is out"):
        play.next()


def test_reinforcements_wait_for_their_round_and_roll_their_own_initiative():
    play = lineup(A=9, B=7)
    play.add("Wolf", count=2, health_levels=3, arrives=3)
    play.add("Bear", health_levels=9, arrives=2)
    assert play.rest_of_round() == ["A", "B"]
    assert play.table.log()[-1].text == "Bear is due now."
    play.do(hold_back)
    assert play.rest_of_round() == ["A", "B"]
    assert sorted(play.rest_of_round()) == ["A", "B", "Bear", "Wolf 1", "Wolf 2"]
    assert (play["A"].initiative, play["B"].initiative) == (9, 7)


def test_ties_go_to_the_sub_stat_then_the_party_then_the_roster_and_can_be_swapped():
    play = Play()
    for name, side, sub_stat in [("First", "foe", 1), ("Second", "foe", 1), ("Hero", "pc", 1), ("Quick", "foe", 2)]:
        play.add(name, side=side, initiative=sub_stat)
    play.do(tb.start_fight, initiative=dict.fromkeys(["First", "Second", "Hero", "Quick"], 8))
    assert play.rest_of_round() == ["Quick", "Hero", "First", "Second"]
    play.do(initiative.swap_tie, "First")
    reloaded = gmkit.open_table(play.table.folder)
    assert list(reloaded.stats()["name"]) == play.rest_of_round() == ["Quick", "First", "Hero", "Second"]


def test_a_row_with_only_a_name_takes_turns_and_has_no_tracks():
    play = lineup(A=30)
    play.add("The roof")
    assert play.rest_of_round() == ["A", "The roof"]
    with play.refuses("no tracks"):
        play.do(tb.attack, "A", "The roof")


def test_the_foes_of_a_row_can_share_a_roll_and_a_declaration(dock):
    dock.do(tb.start_fight, initiative={THUG: 33}, by_row=True)
    dock.do(tb.declare, HOUND, "fast")
    assert dock["Dock thug 2"].initiative == 33
    assert dock["Yard hound 2"].initiative == dock[HOUND].initiative
    assert [each.name for each in dock.table.state.roster if each.bracket == "fast"] == [HOUND, "Yard hound 2"]


def test_undo_brings_back_a_condition_a_combatant_ki_and_a_fight(dock):
    dock.do(tb.start_fight, surprised="party")
    states = []
    steps = [(initiative.bump, MARA), (tb.remove, THUG), *[(tb.next_turn,)] * 10, (tb.end_fight,)]
    for step in steps:
        states.append(dock.table.state)
        dock.do(*step)
    assert (
        "Surprised" in [each.name for each in states[-2].find(MARA).conditions] and not states[-1].find(MARA).conditions
    )
    for state in reversed(states):
        assert dock.table.undo()
        assert gmkit.open_table(dock.table.folder).state == state


def test_initiative_keeps_each_die_that_was_rolled(dock):
    (event,) = (each for each in dock.do(tb.start_fight, {MARA: 12}).events if each.kind == "initiative")
    rolls = {each.actor.name: each for each in event.rolls}
    typed = rolls.pop(MARA)
    assert (typed.die, typed.total) == (None, 12) and rolls
    assert all(each.die + dock[name].figures["initiative"] == dock[name].initiative for name, each in rolls.items())
