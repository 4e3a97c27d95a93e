"""The encounter: sides, rounds, stamina, and who comes and goes."""

import pandas as pd
import pytest

import gmkit
from gmkit.core.roster.arrivals import hold_back
from gmkit.core.roster.edits import rest_fully
from gmkit.games import greenland as gl
from gmkit.games.greenland.character import stamina, wounds
from gmkit.games.greenland.checks import helping
from gmkit.games.greenland.turns import rounds
from gmkit.games.greenland.turns.encounters import move_side_up
from tests.games.greenland.play import BEAR, RAIDER, hit, of, until, up

RAIDERS = [f"Toll raider {number}" for number in (1, 2, 3)]


def turns(table, count):
    return [table.do(gl.next_turn) and up(table) for _ in range(count)]


def test_any_number_of_sides_take_their_turns_as_wholes(table):
    table.do(gl.edit, "Toll raider 2", side="ally")
    table.do(gl.start_encounter, first=["Beasts", "enemy"])
    assert turns(table, 7) == [BEAR, RAIDER, "Toll raider 3", "Sigrun", "Pavo", "Toll raider 2", BEAR]
    assert table.state.round == 2
    assert table.stats().query("active").name.tolist() == [BEAR]


def test_a_side_acts_in_any_order_and_each_only_once(fight):
    with pytest.raises(gmkit.RuleError, match="Pavo must go before"):
        fight.do(gl.take_turn, RAIDER)
    with pytest.raises(gmkit.RuleError, match="already taken a turn"):
        fight.do(gl.take_turn, "Sigrun")
    for name in ("Pavo", *reversed(RAIDERS), BEAR, "Pavo"):
        fight.do(gl.take_turn, name)
    fight.do(gl.take_turn, BEAR, out_of_order=True)
    assert (fight.state.round, turns(fight, 4)) == (2, ["Sigrun", *RAIDERS])


def test_the_gm_may_choose_a_free_order_or_move_a_side(table):
    table.do(gl.start_encounter, free_order=True)
    table.do(gl.take_turn, RAIDER)
    table.do(move_side_up, "foe")
    assert turns(table, 3) == [*RAIDERS[1:], "Sigrun"]


def test_waiting_gives_no_second_refresh(fight):
    fight.do(stamina.spend, "Sigrun", 2)
    fight.do(rounds.wait)
    fight.do(gl.take_turn, "Pavo")
    assert (turns(fight, 1), of(fight, "Sigrun")["stamina_now"]) == (["Sigrun"], 1)


@pytest.mark.parametrize(
    ("free_order", "then"), [(False, ["Pavo", "Sigrun", RAIDER]), (True, ["Pavo", *RAIDERS, BEAR, "Sigrun"])]
)
def test_next_turn_lets_the_others_go_before_someone_who_waits(table, free_order, then):
    table.do(gl.start_encounter, free_order=free_order)
    table.do(gl.next_turn)
    table.do(rounds.wait)
    assert [row.name for row in table.player_view().groups[0].rows if row.up_next] == ["Pavo"]
    assert turns(table, len(then)) == then


def test_the_unaware_cannot_react_until_they_notice(table):
    table.do(gl.check, "Sigrun", "Awareness", dice=[1, 2, 4], surprise=True)
    assert not of(table, "Sigrun")["aware"]
    table.do(gl.start_encounter, unaware=["Pavo"])
    assert (of(table, "Pavo")["aware"], of(table, BEAR)["aware"]) == (False, True)
    table.do(gl.attack, RAIDER, "Pavo")
    for reaction in [(gl.defend, "Pavo", "dodge"), (helping.step_in, "Pavo", "Sigrun")]:
        with pytest.raises(gmkit.RuleError, match="unaware"):
            table.do(*reaction)
    with pytest.raises(gmkit.RuleError, match="unaware"):
        table.do(gl.attack, "Pavo", RAIDER, on_reach=True)
    table.do(gl.check, "Pavo", "awareness", dice=[1, 1, 5])
    assert table.do(gl.defend, "Pavo", "dodge", held=True).state.stack[-1].targets[0].held


def test_overexertion_winds_and_comes_off_the_next_refresh(fight):
    fight.do(stamina.spend, "Sigrun", 2)
    fight.do(stamina.spend, "Sigrun", 3)
    assert [of(fight, "Sigrun")[each] for each in ("stamina_now", "shortfall", "winded")] == [0, 2, True]
    with pytest.raises(gmkit.RuleError, match="no stamina"):
        fight.do(stamina.spend, "Sigrun", 1)
    fight.do(gl.adjust, "Sigrun", stamina_now=1)
    with pytest.raises(gmkit.RuleError, match="already overexerted"):
        fight.do(stamina.spend, "Sigrun", 2)
    until(fight, "Sigrun", 2)
    assert [of(fight, "Sigrun")[each] for each in ("stamina_now", "shortfall", "winded")] == [1, 0, True]
    until(fight, "Sigrun", 3)
    assert [of(fight, "Sigrun")[each] for each in ("stamina_now", "winded")] == [3, False]
    fight.do(stamina.spend, "Sigrun", 4)
    assert of(fight, "Sigrun")["shortfall"] == 1


@pytest.mark.parametrize("cost", [6, 9])
def test_fatigue_takes_five_rounds_with_the_first(fight, cost):
    fight.do(stamina.spend, "Sigrun", cost)
    rounds = [fight.state.round for _ in range(33) if turns(fight, 1) == ["Sigrun"]]
    assert rounds == [7]
    assert of(fight, "Sigrun")["stamina_now"] == 3


def test_a_sleeper_cannot_react_and_the_gm_can_wake_them(fight):
    fight.do(stamina.spend, "Pavo", 6)
    fight.do(gl.take_turn, "Pavo")
    assert (up(fight), of(fight, "Pavo")["fatigue"]) == (None, 5)
    with pytest.raises(gmkit.RuleError, match="Fatigued"):
        fight.do(helping.step_in, "Pavo", "Sigrun")
    fight.do(stamina.wake, "Pavo")
    until(fight, "Pavo", 2)


def test_reactions_come_back_on_their_own_turn(fight):
    fight.do(gl.adjust, RAIDER, reactions_now=-5)
    until(fight, "Pavo", 1)
    assert of(fight, RAIDER)["reactions_now"] == 0
    until(fight, RAIDER, 1)
    assert of(fight, RAIDER)["reactions_now"] == 1


def test_removing_whoever_is_up_passes_the_turn(fight):
    fight.do(gl.remove, "Sigrun")
    assert up(fight) == "Pavo"
    until(fight, BEAR, 1)
    fight.do(gl.remove, BEAR)
    assert (up(fight), fight.state.round) == ("Pavo", 2)
    for name in (*RAIDERS, "Pavo"):
        fight.do(gl.remove, name)
    with pytest.raises(gmkit.RuleError, match="Everyone is out"):
        fight.do(gl.next_turn)


def test_those_who_are_out_are_skipped_and_sleepers_do_not_hang_the_table(fight):
    for name in ("Sigrun", *RAIDERS, BEAR):
        fight.do(wounds.set_standing, name, "down")
    fight.do(stamina.spend, "Pavo", 9)
    assert turns(fight, 5) == [None, None, None, None, "Pavo"]
    assert fight.state.round == 6


def test_newcomers_and_changed_sides_disturb_nobody(fight):
    fight.do(gl.remove, "Toll raider 2")
    fight.load(pd.DataFrame({"name": ["Toll raider", "Avalanche"], "side": ["foe", "mountain"]}))
    assert up(fight) == "Sigrun"
    fight.do(gl.edit, "Sigrun", side="beasts")
    assert turns(fight, 6) == ["Pavo", RAIDER, "Toll raider 3", "Toll raider 4", BEAR, "Avalanche"]


def test_a_late_arrival_is_announced_and_can_be_held_back(fight):
    fight.load(pd.DataFrame({"name": ["Wolf"], "arrives": [2]}))
    until(fight, "Sigrun", 2)
    assert "Wolf is due now." in [entry.text for entry in fight.log()]
    assert "Wolf" not in fight.player_view().model_dump_json()
    fight.do(hold_back)
    assert "Wolf" not in turns(fight, 6)
    until(fight, "Wolf", 3)


def test_an_ally_who_never_arrived_is_still_a_secret_after_the_encounter(fight):
    fight.load(pd.DataFrame({"name": ["Thorgerd", "Ketil"], "side": ["ally", "pc"], "arrives": [5, 5]}))
    fight.do(gl.end_encounter)
    assert [row.name for row in fight.player_view().groups[0].rows] == ["Sigrun", "Pavo", "Ketil"]
    fight.do(gl.reveal, "Thorgerd")
    assert "Thorgerd" in fight.player_view().model_dump_json()


def test_a_timed_condition_ends_and_undo_brings_it_back(fight):
    fight.do(gl.add_condition, RAIDER, "Prone", 2)
    until(fight, "Sigrun", 3)
    assert not fight.state.find(RAIDER).conditions
    fight.undo()
    assert fight.stats().set_index("name").conditions[[RAIDER, "Toll raider 2"]].tolist() == ["Prone", ""]


def test_a_new_pool_leaves_what_was_spent(fight):
    fight.do(stamina.spend, "Sigrun", 2)
    for name, left in (("Sigrun", 4), ("Pavo", 6)):
        fight.do(gl.edit, name, stamina=6)
        assert of(fight, name)["stamina_now"] == left
    with pytest.raises(gmkit.RuleError):
        fight.do(gl.edit, RAIDER, stamina_now=4)


def test_wounds_and_wear_outlast_the_encounter_and_named_foes_come_back(fight):
    fight.do(gl.edit, BEAR, named=True)
    hit(fight, RAIDER, "Sigrun", "medium wound", aim={"location": "leg"})
    hit(fight, "Sigrun", BEAR, "heavy wound")
    hit(fight, "Sigrun", BEAR, "weapon damaged")
    fight.do(stamina.spend, "Sigrun", 4)
    fight.do(gl.end_encounter)
    assert fight.stats().name.tolist() == ["Sigrun", "Pavo"]
    fight.load("ice-bridge.csv")
    sigrun = of(fight, "Sigrun")
    assert (sigrun["wounds"], sigrun["weapon"]) == ("medium: leg", "Great axe (heavy, light damage)")
    assert (sigrun["stamina_now"], len(fight.stats()), of(fight, BEAR)["wounds"]) == (3, 6, "heavy")


def test_players_see_whose_side_is_up_who_has_acted_and_only_their_own_numbers(fight):
    hit(fight, "Sigrun", RAIDER, "light wound")
    hit(fight, "Sigrun", RAIDER, "medium wound")
    until(fight, RAIDER, 1)
    view = fight.player_view()
    party, foes = view.groups
    assert view.heading == "Round 1 · Foes to act"
    assert [(row.done, row.tracks[0].now) for row in party.rows] == [(True, 3), (True, 3)]
    assert [(row.words, row.tracks) for row in foes.rows[:2]] == [(("Medium wound",), ()), (("Unhurt",), ())]


def test_aliases_are_numbered_as_players_meet_them_in_the_log_too(fight):
    fight.load(pd.DataFrame({"name": ["Assassin"], "count": [3], "alias": ["Sailor"]}), hidden=True)
    hit(fight, "Assassin 1", "Sigrun", "light wound")
    fight.do(gl.reveal, "Assassin 2", "Assassin 3")
    hit(fight, "Sigrun", "Assassin 3", "heavy wound")
    told = " ".join(entry.text for entry in fight.log(public=True)) + fight.player_view().model_dump_json()
    assert ("Someone hits Sigrun" in told, "Sigrun hits Sailor 2" in told, "Assassin" in told) == (True, True, False)


@pytest.mark.parametrize("first", ["pc", "beasts"])
def test_a_hidden_turn_shows_as_a_screen_that_players_would_have_seen_anyway(table, first):
    def screens(count):
        return {table.do(gl.next_turn) and table.player_view() for _ in range(count)}

    table.do(gl.start_encounter, first)
    with_the_bear = screens(12)
    for _ in range(12):
        table.undo()
    table.do(gl.remove, BEAR)
    assert with_the_bear == screens(10)


def test_ending_the_encounter_applies_a_rolled_wound_even_under_an_interruption(fight):
    fight.do(gl.attack, RAIDER, "Pavo")
    fight.do(gl.roll_damage, result="heavy wound")
    fight.do(gl.attack, "Sigrun", RAIDER, on_reach=True)
    lines = [entry.text for entry in fight.do(gl.end_encounter).entries]
    assert (lines[0], of(fight, "Pavo")["wounds"], fight.state.stack) == ("Great axe: called off.", "heavy", ())


def test_ending_the_encounter_waits_for_the_gms_word_on_a_death(fight):
    fight.do(gl.attack, RAIDER, "Pavo")
    fight.do(gl.roll_damage, result="death")
    with pytest.raises(gmkit.RuleError, match="That would kill Pavo"):
        fight.do(gl.end_encounter)
    assert fight.state.stack[-1].rolled
    assert "Spear: called off." in repr(fight.do(gl.remove, RAIDER))


def test_a_full_rest_keeps_the_gms_own_conditions(fight):
    fight.do(gl.add_condition, "Sigrun", "Cursed")
    fight.do(stamina.spend, "Sigrun", 2)
    sigrun = fight.do(rest_fully, "Sigrun").state.find("Sigrun")
    assert ([each.name for each in sigrun.conditions], sigrun.stamina(fight.rules)) == (["Cursed"], 3)


def test_an_empty_choice_is_nobody(table):
    nobody, before = pd.Series([], dtype=str), table.state
    for call in [(gl.attack, "Sigrun", nobody), (gl.hazard, "Ice", nobody), (gl.check, nobody, "Logic")]:
        with pytest.raises(gmkit.RuleError, match="first"):
            table.do(*call)
    assert table.do(gl.reveal, nobody).state == before
    assert table.do(gl.start_encounter, unaware=nobody).state.find(BEAR).aware
