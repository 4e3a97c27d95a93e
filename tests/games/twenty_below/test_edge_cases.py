"""Where two rules meet."""

import pytest

from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.attacks import actions, pending
from gmkit.games.twenty_below.character import rests
from gmkit.games.twenty_below.checks.actions import gift_check, group_check, resource_check
from gmkit.games.twenty_below.fate import tokens
from tests.games.twenty_below.play import BOSS, HOUND, MARA, THUG, TOBIAS, YUKI


def test_someone_named_twice_counts_once(dock):
    dock.do(tb.hazard, "A fall", [TOBIAS, TOBIAS.lower()], 5, damage=[10] * 5)
    assert dock.health(TOBIAS) == 4
    dock.do(tb.rest, "short", TOBIAS, TOBIAS)
    assert dock.health(TOBIAS) == 6
    dock.do(group_check, "Stealth", who=[MARA, MARA, YUKI])
    assert len(dock.table.state.checked.rolls) == 2


def test_an_attack_with_no_roll_to_hit_uses_up_nothing_that_waits_for_a_roll(dock):
    dock.do(tb.add_condition, MARA, "Helped")
    dock.do(tb.attack, MARA, THUG, sure=True)
    dock.do(tokens.spend_token, MARA, "automatic success")
    dock.do(tb.start_fight)
    dock.do(tb.declare, MARA, "slow", "Bulldoze")
    for roll, at in ((actions.roll_on_item, "Interior door"), (actions.roll_attack, THUG)):
        dock.do(roll, MARA, at)
        dock.do(pending.apply, dock.table.state.pending.ticket)
    dock.do(tb.declare, MARA, "normal")
    assert dock.conditions(MARA) == ["Helped", "Automatic success"]
    dock.do(tb.attack, MARA, HOUND)
    assert dock.conditions(MARA) == []


def test_a_token_is_not_taken_twice_for_one_roll_nor_won_back_without_rolling(dock):
    dock.do(tokens.spend_token, MARA, "automatic success")
    with dock.refuses("already paid"):
        dock.do(tokens.spend_token, MARA, "automatic success")
    dock.do(tb.check, MARA, "Stealth", switch=["Voluntary Disadvantage"])
    assert dock[MARA].fate == 3
    dock.do(tb.add_condition, MARA, "Blinded")
    dock.do(tokens.spend_token, MARA, "shrug off", "Blinded")
    with dock.refuses("already paid"):
        dock.do(tokens.spend_token, MARA, "shrug off", "Blinded")


def test_last_rounds_fire_does_not_distract_this_rounds_slow_action(dock):
    dock.do(tb.edit, YUKI, soak=0)
    dock.do(tb.start_fight)
    dock.do(tb.add_condition, YUKI, "On fire")
    dock.rest_of_round()
    dock.do(tb.declare, YUKI, "slow")
    dock.do(pending.apply, dock.table.state.pending.ticket)
    assert (dock.health(YUKI), dock.conditions(YUKI)) == (5, ["On fire"])


def test_a_grab_ends_when_the_grabber_drops(dock):
    dock.do(tb.add_condition, MARA, "Grabbed", about=THUG)
    dock.do(tb.adjust, THUG, health_now=-5)
    assert dock.conditions(MARA) == ["Grabbed"]
    dock.do(tb.adjust, THUG, health_now=-1)
    assert dock.conditions(MARA) == []


def test_a_named_foe_comes_back_free_of_the_grab_and_with_the_month_gone_by(dock):
    dock.do(tb.edit, BOSS, resources="Boats: 3")
    dock.do(resource_check, BOSS, "Boats", dice=19)
    dock.do(tb.add_condition, BOSS, "Grabbed", about=TOBIAS)
    dock.do(tb.end_fight)
    dock.do(rests.month_passes)
    dock.table.load("dock-ambush.csv")
    assert (dock.conditions(BOSS), dock[BOSS].resource_level("Boats")) == ([], 3)


def test_ki_that_cannot_save_the_last_poise_saves_the_sanity(dock):
    dock.house_rules('preserve = "per-die"')
    dock.do(tb.edit, MARA, poise_now=-6)
    dock.do(tb.attack, BOSS, MARA, "Intimidation", to_hit=5, damage=[10] * 5, preserve=1)
    assert (dock[MARA].now("poise"), dock[MARA].now("sanity"), dock[MARA].ki_spent) == (0, 8, 1)


@pytest.mark.parametrize(("total", "verdict"), [(2, "pass"), (20, "failure")])
def test_a_plain_check_has_no_criticals(dock, total, verdict):
    dock.do(gift_check, MARA, dice=total)
    assert dock.table.state.checked.rolls[0].verdict == verdict


def test_a_failed_gift_check_claims_no_ki_that_is_not_there(dock):
    dock.do(tb.edit, MARA, ki_now=0)
    dock.do(gift_check, MARA, dice=9)
    assert "no Ki left" in dock.table.state.checked.verdict


def test_a_kotodama_is_not_spent_on_cleansing_the_clean(dock):
    with dock.refuses("has no Corruption"):
        dock.do(tb.kotodama, "", tb.kotodama_cost(3, "shout"), {MARA: 3, YUKI: 3}, cleanses=TOBIAS)


@pytest.mark.parametrize("damage", ["9 1 1", iter([9, 1, 1])])
def test_extra_dice_are_dropped_on_a_rolled_critical_however_they_were_given(dock, damage):
    dock.table._roller.randint = lambda *_: 1
    dock.do(tb.attack, MARA, THUG, damage=damage)
    assert dock.health(THUG) == 3
