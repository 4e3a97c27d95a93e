"""From one roll to the next: choices, modifiers, Help, Harm, recovery, the spotlight and scenes."""

import pytest

import gmkit
from gmkit.core.roster.edits import rest_fully
from gmkit.games import kult
from tests.games.kult.play import DOC, NURSE, ORDERLY, RAY


def test_a_choice_waits_on_disk_and_a_second_click_does_nothing(ward):
    ward.do(kult.move, RAY, "Endure Injury", harm=2, dice=[6, 7])
    reopened = gmkit.open_table(ward.table.folder)
    ticket = reopened.state.rolls[0].ticket
    for _ in range(2):
        reopened.do(kult.choose, "Serious Wound", ticket=ticket)
    assert (ward[RAY].serious_wounds, ward.choices) == (1, [])
    ward.table.undo()
    assert (ward[RAY].serious_wounds, ward.choices) == (0, [("The GM", "injury")])
    assert ward.table.undo() == "Ray Dacosta: Endure Injury"


def test_a_choice_holds_up_its_own_pc_only(ward):
    ward.roll(RAY, "Endure Injury", "partial", harm=2)
    with ward.refuses("waits for a choice: Off balance"):
        ward.do(kult.move, RAY, "Investigate")
    with ward.refuses("waits for a choice"):
        ward.do(kult.new_scene)
    ward.roll(DOC, "Endure Injury", "partial", harm=2)
    ward.choose("Off balance", "Serious Wound")
    assert (ward[DOC].conditions[0].name, ward[RAY].serious_wounds) == ("Off balance", 1)


def test_a_gm_move_lapses_but_questions_last_the_scene(ward):
    ward.roll(DOC, "Observe a Situation", "failure")
    ward.roll(DOC, "Read a Person", "full", target=ORDERLY)
    ward.roll(RAY, "Act Under Pressure", "full")
    assert ward.choices == []
    ward.do(kult.ask, DOC, "worst danger")
    with ward.refuses("not a question of Read a Person"):
        ward.do(kult.ask, DOC, "Worst danger")
    ward.do(kult.new_scene)
    with ward.refuses("no question left"):
        ward.do(kult.ask, DOC, "Truth or lie")


@pytest.mark.parametrize(
    ("args", "options", "cause"),
    [
        ((ORDERLY, "Avoid Harm"), {}, "only PCs roll"),
        ((RAY, "Investigat"), {}, "Did you mean Investigate"),
        ((RAY, "Investigate"), {"dice": [4]}, "takes 2 dice, not 1"),
        ((RAY, "Investigate"), {"dice": [4, 11]}, "from 1 to 10"),
        ((RAY, "Investigate"), {"total": 21}, "Total must be .*20"),
        ((RAY, "Investigate"), {"harm": 2}, "takes no Harm"),
        ((RAY, "Investigate"), {"tick": ["Angry"]}, "not on offer"),
        ((RAY, "Endure Injury"), {}, "how much"),
        ((RAY, "Endure Injury"), {"harm": -1}, "from 0 to 20"),
        ((RAY, "Engage in Combat"), {"using": "Axe"}, "Handgun or Bare hands"),
        ((RAY, "Engage in Combat"), {"target": RAY}, "own target"),
        ((RAY, "Disadvantage"), {}, "Followed or In debt"),
        ((RAY, "Help"), {"target": DOC}, "Name the Attribute"),
        ((RAY, "Help"), {"target": ORDERLY, "attribute": "soul"}, "not a PC"),
        ((RAY, "Help"), {"target": DOC, "after": True}, "no roll on the table"),
    ],
)
def test_refusals(ward, args, options, cause):
    with ward.refuses(cause):
        ward.do(kult.move, *args, **options)


def test_a_typed_zero_is_ten_and_a_seed_repeats(ward):
    ward.do(kult.move, DOC, "Investigate", dice=[0, 3])
    assert ward.state.rolls[-1].total == 16
    rolls = [gmkit.open_table(ward.table.folder, seed=5).do(kult.move, DOC, "Sleepless").state.rolls[-1] for _ in "ab"]
    assert rolls[0].dice == rolls[1].dice
    assert rolls[0].ticket != rolls[1].ticket


def test_forward_goes_with_one_roll_and_ongoing_stays(ward):
    ward.do(kult.add_modifier, DOC, +2, "forward", "Aim")
    ward.do(kult.add_modifier, DOC, -1, "ongoing", "Drugged")
    assert ward.items(DOC, "Sleepless") == {"Drugged": -1}
    ward.roll(DOC, "Sleepless", "full")
    ward.roll(DOC, "Act Under Pressure", "full", untick=["Aim"])
    assert ward.items(DOC, "Investigate") == {"Reason": 3, "Aim": 2, "Drugged": -1}
    ward.roll(DOC, "Act Under Pressure", "full")
    assert ward.items(DOC, "Investigate") == {"Reason": 3, "Drugged": -1}
    ward.do(kult.clear_modifier, DOC, "drugged")
    assert ward[DOC].modifiers == ()


def test_conditions_and_answers_count_only_when_ticked(ward):
    ward.do(kult.add_condition, DOC, "distracted")
    for _ in range(2):
        ward.roll(DOC, "Observe a Situation", "full")
    assert ward.items(DOC, "Investigate") == {"Reason": 3}
    ward.roll(DOC, "Act Under Pressure", "full", tick=["Distracted", "Acting on the answers"])
    assert ward.state.rolls[-1].lineup.modifier == 1 - 2 + 1
    assert len(ward[DOC].modifiers) == 1


def test_the_upper_hand_counts_against_the_one_who_failed(ward):
    ward.roll(RAY, "Influence Other", "failure", target=DOC)
    assert "Upper hand" not in ward.items(DOC, "Read a Person", target=ORDERLY)
    ward.roll(DOC, "Act Under Pressure", "full")
    assert ward.items(DOC, "Read a Person", target=RAY)["Upper hand"] == 1


def test_help_before_the_roll(ward):
    ward.do(kult.spotlight, RAY)
    ward.roll(DOC, "Help", "full", target=RAY, attribute="violence")
    assert ward.state.rolls[-1].lineup.working == "Violence −2"
    assert ward.items(RAY, "Engage in Combat") == {"Violence": 3, f"Help from {DOC}": 2}
    assert ward.state.spotlight == ward[RAY].id


@pytest.mark.parametrize(
    ("move", "options", "total", "way"),
    [
        ("Engage in Combat", {"target": ORDERLY}, 13, "Help"),
        ("Engage in Combat", {"target": ORDERLY, "harm": 4}, 16, "Hinder"),
        ("Engage in Combat", {"target": ORDERLY}, 17, "Hinder"),
        ("Engage in Combat", {"target": DOC}, 15, "Hinder"),
        ("Observe a Situation", {}, 10, "Hinder"),
        ("Observe a Situation", {}, 14, "Help"),
        ("Influence Other", {"target": DOC}, 8, "Help"),
        ("Endure Injury", {"harm": 2}, 9, "Help"),
    ],
)
def test_late_help_ends_as_if_the_dice_had_said_so(ward, move, options, total, way):
    ward.add("Eve", side="pc")
    ward.roll(RAY, move, total + (2 if way == "Help" else -2), **options)
    expected = ward.sheets(), ward.choices
    ward.table.undo()
    ward.roll(RAY, move, total, **options)
    ward.roll("Eve", way, "full", target=RAY, after=True)
    assert (ward.sheets(), ward.choices) == expected
    assert ward.state.rolls[0].lineup.attribute == ward.state.rolls[1].lineup.attribute


def test_late_help_that_fails_or_comes_too_late(ward):
    ward.roll(RAY, "Endure Injury", "partial", harm=2)
    ward.roll(DOC, "Help", "failure", target=RAY, after=True)
    assert ward.choices == [("The GM", "GM Move"), ("The GM", "injury")]
    ward.choose("Off balance")
    with ward.refuses("settled: Off balance"):
        ward.do(kult.move, DOC, "Help", target=RAY, after=True)


def test_an_attack_leads_through_both_moves_to_a_wound(ward):
    ward.do(kult.attack, NURSE, [RAY, DOC])
    ward.roll(RAY, "Avoid Harm", "failure")
    ward.choose("All of the Harm")
    assert ward.items(RAY, "Endure Injury") == {"Fortitude": 2, "Harm": -3, "Armor": 1}
    ward.roll(RAY, "Endure Injury", "partial")
    ward.choose("Serious Wound")
    ward.roll(DOC, "Avoid Harm", "full")
    assert (ward[RAY].serious_wounds, ward[DOC].serious_wounds, ward.state.threats) == (1, 0, ())


def test_wounds_and_their_healing(ward):
    def penalty():
        return sum(ward.items(DOC, "Sleepless").values())

    for count in (1, 2, 3, 4):
        ward.do(kult.wound, DOC)
        assert (ward[DOC].serious_wounds, penalty()) == (count, -1)
    ward.do(kult.wound, DOC, "Serious Wound")
    assert (ward[DOC].serious_wounds, ward[DOC].critical_wound, penalty()) == (4, True, -2)
    with ward.refuses("can bear no more"):
        ward.do(kult.wound, DOC)
    ward.roll(DOC, "Endure Injury", "failure", harm=1)
    with ward.refuses("already has a Critical Wound"):
        ward.choose("Critical Wound")
    ward.choose("Something else")
    for left in (-2, -2, -2, -1):
        ward.do(kult.stabilize, DOC)
        assert penalty() == left
    with ward.refuses("Stabilize the Critical Wound first"):
        ward.do(kult.heal, DOC, "critical")
    ward.do(kult.stabilize, DOC, "critical")
    assert penalty() == -1
    with ward.refuses("fifth Serious Wound"):
        ward.do(kult.heal, DOC, "critical")
    ward.do(kult.heal, DOC)
    ward.do(kult.heal, DOC, "critical")
    assert (ward[DOC].wound_words, penalty()) == (["4 Serious, stabilized"], 0)


def test_relations_move_stability_within_the_track(ward):
    steps = []
    for event in ("hurt", "comfort", "comfort", "death"):
        ward.do(kult.relation, DOC, "her brother", event)
        steps.append(ward[DOC].stability)
    assert (steps, ward[DOC].relations) == ([8, 10, 10, 6], ())
    assert "Broken: the GM makes a Move" in repr(ward.do(kult.adjust, DOC, stability=-9))
    assert ward[DOC].stability == 1
    for strength in (1, 2, 2):
        ward.roll(DOC, "Keep it Together", "partial")
        ward.choose("Obsessed", about="The mirror")
        assert [str(each) for each in ward[DOC].relations] == [f"The mirror {strength}"]


def test_an_opponents_track(ward):
    ward.do(kult.edit, NURSE, armor=1)
    ward.do(kult.harm, NURSE, 3)
    ward.do(kult.edit, NURSE, wounds=12)
    assert ward[NURSE].wounds_marked == 2
    ward.do(kult.attack, RAY, ORDERLY, harm=9)
    assert (ward[ORDERLY].out, ward[ORDERLY].wounds_marked, ward["Orderly 2"].wounds_marked) == ("Finished", 3, 0)
    ward.do(kult.adjust, ORDERLY, wounds_marked=-1)
    assert ward[ORDERLY].present
    ward.add("The fire")
    assert "marks 0 Wounds" in repr(ward.do(kult.harm, "The fire", 2))


def test_the_spotlight_goes_to_whoever_waited_longest(ward):
    def lit():
        ward.do(kult.spotlight)
        return ward[ward.state.spotlight].name

    assert [lit(), lit(), lit()] == [DOC, RAY, DOC]
    ward.add("Eve", side="pc")
    ward.roll(RAY, "Followed", "full")
    assert ward.table.stats().set_index("name").waited[[DOC, RAY, "Eve"]].tolist() == [0, 1, 0]
    ward.roll("Eve", "Act Under Pressure", "full")
    ward.do(kult.set_status, RAY, "knocked out")
    assert [lit(), lit()] == [DOC, "Eve"]
    ward.do(kult.remove, "Eve")
    assert (ward.state.spotlight, lit()) == (None, DOC)
    with ward.refuses("No other PC"):
        lit()


def test_removing_someone_in_mid_move(ward):
    ward.roll(RAY, "Engage in Combat", "partial", target=ORDERLY)
    ward.do(kult.remove, ORDERLY)
    ward.choose("Counterattack")
    assert [threat.harm for threat in ward.state.threats] == [2]
    ward.do(kult.edit, RAY, side="foe")
    assert (ward.state.threats, ward.state.rolls, ward.state.spotlight) == ((), (), None)
    ward.add("Orderly", wounds=3)
    assert [each.name for each in ward.state.roster if each.row == "Orderly"] == ["Orderly 2", "Orderly 3"]


def test_the_next_scene(ward):
    ward.do(kult.harm, NURSE, 3)
    ward.do(kult.wound, RAY)
    ward.do(kult.add_condition, RAY, "Angry")
    ward.do(kult.add_condition, RAY, "Pinned", scene=True)
    ward.do(kult.add_condition, RAY, "Cursed", secret=True)
    ward.do(kult.attack, ORDERLY, RAY)
    ward.do(kult.new_scene)
    assert ([each.name for each in ward.state.roster], ward.state.threats) == ([DOC, RAY], ())
    assert [each.name for each in ward[RAY].conditions] == ["Angry", "Cursed"]
    ward.table.load("night-ward.csv")
    assert (len(ward.state.roster), ward[NURSE].wounds_marked, ward[RAY].serious_wounds) == (5, 3, 1)
    ward.do(kult.recuperate)
    assert [each.name for each in ward[RAY].conditions] == ["Cursed"]


def test_players_read_their_own_options_and_a_secret_roll_moves_nothing(ward):
    ward.roll(RAY, "Endure Injury", "partial", harm=2)
    assert ward.table.player_view().choice is None
    ward.roll(DOC, "Investigate", "partial")
    seen = ward.table.player_view()
    assert (seen.choice.heading, seen.choice.options[1]) == (f"{DOC} asks", "A hunch")
    for _ in range(2):
        ward.roll(DOC, "Sleepless", "failure")
    assert (ward.table.player_view(), len(ward.state.rolls)) == (seen, 3)


def test_public_numbers_stay_put_once_the_dice_are_out(ward):
    ward.roll(RAY, "Act Under Pressure", "full")
    ward.do(kult.hide, ORDERLY)
    assert [row.name for row in ward.table.player_view().groups[1].rows] == ["Orderly 2"]


def test_a_late_arrival_waits_for_the_gm(ward):
    ward.add("Police", arrives=2)
    assert "Police" not in ward.table.player_view().model_dump_json()
    ward.do(kult.bring_in)
    assert "Police" in ward.table.player_view().model_dump_json()


def test_a_gm_move_with_no_roll_and_one_that_a_failure_is_owed(ward):
    ward.do(kult.gm_move, "Trade Harm", RAY, ORDERLY)
    assert (ward[ORDERLY].wounds_marked, ward.state.threats[0].harm) == (2, 1)
    ward.roll(DOC, "Act Under Pressure", "failure")
    ward.do(kult.gm_move, "lower stability")
    assert (ward[DOC].stability, ward.choices) == (9, [])
    with ward.refuses("no Hold"):
        ward.do(kult.hold, DOC)


@pytest.mark.parametrize(("name", "marked"), [("Deal damage", 0), ("Trade Harm", 2)])
def test_the_gm_move_after_a_failure_uses_the_opponent_named(ward, name, marked):
    ward.roll(RAY, "Observe a Situation", "failure")
    for action, options in [(kult.gm_move, {"target": NURSE}), (kult.choose, {"foe": NURSE})]:
        ward.do(action, name, **options)
        assert [(each.attacker.name, each.harm) for each in ward.state.threats] == [(NURSE, 3)]
        assert ward[NURSE].wounds_marked == marked
        ward.table.undo()


def test_another_pc_trades_harm_only_if_attacked(ward):
    ward.do(kult.edit, DOC, attacks="Grenade 4")
    before = ward.sheets()
    ward.roll(RAY, "Help", "failure", target=DOC, attribute="soul")
    ward.choose("Trade Harm")
    assert ward.changes(before) == {(RAY, "faces"): [2]}
    ward.table.undo()
    ward.roll(RAY, "Engage in Combat", "failure", target=DOC)
    ward.choose("Trade Harm")
    assert ward.changes(before) == {(RAY, "faces"): [4], (DOC, "faces"): [2]}


def test_there_is_no_hold_to_spend_before_any_is_gained(ward):
    with ward.refuses("no Hold on Ray"):
        ward.do(kult.gm_move, "Spend Hold", RAY)


def test_the_log_says_who_is_back_for_a_new_scene(ward):
    ward.do(kult.set_status, RAY, "knocked out")
    ward.do(kult.set_status, DOC, "fled")
    ward.do(kult.set_status, ORDERLY, "surrendered")
    told = [entry.for_players for entry in ward.do(kult.new_scene, keep_opponents=True).entries]
    assert told == ["Scene 2", f"{DOC} is back in.", f"{RAY} comes round."]
    assert [ward[name].status for name in (RAY, DOC, ORDERLY)] == ["in", "in", "surrendered"]


def test_players_see_who_is_out_but_nobody_as_having_acted(ward):
    ward.do(kult.set_status, RAY, "dead")
    ward.do(kult.harm, ORDERLY, 3)
    rows = {row.name: row for group in ward.table.player_view().groups for row in group.rows}
    assert (rows[RAY].tags, rows[ORDERLY].words) == (("Dead",), ("Finished",))
    assert not any(row.done for row in rows.values())


def test_trade_harm_after_a_failed_avoid_harm_hits_the_attacker(ward):
    ward.do(kult.attack, NURSE, RAY)
    ward.roll(RAY, "Avoid Harm", "failure")
    ward.choose("Trade Harm")
    assert ward[NURSE].wounds_marked == 2


def test_an_empty_choice_is_nobody(ward):
    ward.add("Police", arrives=2)
    ward.do(kult.add_condition, RAY, "Angry")
    before = ward.table.status()
    ward.do(kult.attack, NURSE, [])
    ward.do(kult.bring_in, [])
    ward.do(kult.recuperate, [])
    assert ward.table.status() == before


def test_a_full_rest_keeps_the_gms_own_lasting_conditions(ward):
    ward.do(kult.edit, RAY, conditions="Angry; Pinned scene; One-eyed -1; Marked secret")
    ward.do(rest_fully, RAY)
    assert ([each.label for each in ward[RAY].conditions], ward[RAY].stability) == (["One-eyed −1", "Marked"], 10)


def test_harm_is_called_off_for_one_pc_or_for_all():
    table = gmkit.scratch_table("kult")
    table.load("night-ward.csv")
    for who in ("Ray Dacosta", "Dr. Lindqvist"):
        table.do(kult.harm, who, 2)
    assert [event.target.name for event in table.do(kult.call_off, "ray dacosta").events] == ["Ray Dacosta"]
    assert [event.target.name for event in table.do(kult.call_off).events] == ["Dr. Lindqvist"]
    with pytest.raises(gmkit.RuleError, match="No Harm is on its way"):
        table.do(kult.call_off)


def test_a_full_rest_closes_the_questions_that_a_roll_still_offered(ward):
    ward.roll(RAY, "Investigate", "partial")
    ward.do(rest_fully, RAY)
    with ward.refuses("not an option"):
        ward.choose("A hunch")
    assert ward.choices == [("The GM", "price")]
