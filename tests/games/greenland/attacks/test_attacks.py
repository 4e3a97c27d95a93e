"""The attack in its eight steps, damage and gear."""

from fractions import Fraction

import pytest

import gmkit
from gmkit.games import greenland as gl
from gmkit.games.greenland.attacks import actions as attack_actions
from gmkit.games.greenland.attacks.actions import current_step
from gmkit.games.greenland.attacks.defenses import defense_options
from gmkit.games.greenland.attacks.modifiers import modifiers_against, odds_against
from gmkit.games.greenland.attacks.weapons import too_heavy
from gmkit.games.greenland.character import edits, wounds
from gmkit.games.greenland.checks import helping
from tests.games.greenland.play import BEAR, RAIDER, hit, of, up


def top(table):
    return table.state.stack[-1]


def added(table, place=0):
    return {
        each.name: each.value
        for each in modifiers_against(table.state, top(table), top(table).targets[place], table.rules)
    }


def offered(table, name):
    return {each.defense: each for each in defense_options(table.state.find(name), top(table), table.rules)}


def test_an_undefended_attack_hits_with_no_roll_to_hit(fight):
    fight.do(gl.attack, "Sigrun", RAIDER)
    assert added(fight) == {"Armed Melee Expert": 1, "heavy": 1, "armor": -1}
    with pytest.raises(gmkit.RuleError, match="takes 2 dice"):
        fight.do(gl.roll_damage, [5])
    fight.do(gl.roll_damage, [2, 5])
    assert of(fight, RAIDER)["wounds"] == ""
    line = fight.do(gl.apply, location="arm; left").entries[0].text
    assert line.endswith("[house]")
    assert (of(fight, RAIDER)["wounds"], of(fight, "Sigrun")["stamina_now"]) == ("medium: arm, left", 1)


@pytest.mark.parametrize(
    ("style", "skill"),
    [("unarmed", "Unarmed Melee"), ("armed melee", "Armed Melee"), ("shot", "Ranged—Shot"), ("thrown", "thrown")],
)
def test_each_style_costs_one_and_its_skill_sets_the_dice(table, style, skill):
    table.do(gl.edit, RAIDER, abilities=f"{skill}: Master")
    table.do(gl.attack, RAIDER, "Pavo", style=style)
    assert (sorted(added(table).values()), of(table, RAIDER)["stamina_now"]) == ([1, 2], 2)
    assert bool(offered(table, "Pavo")["parry"].why_not) == (style in ("shot", "thrown"))


def test_size_counts_a_die_a_category_either_way(table):
    table.do(gl.attack, BEAR, "Pavo", cost=4, modifier=-1)
    assert added(table) == {"Unarmed Melee Expert": 1, "size": 2, "GM": -1}
    assert of(table, BEAR)["stamina_now"] == 0
    table.do(gl.attack, "Pavo", BEAR)
    assert added(table)["size"] == -2


def test_each_defense_has_its_cost_its_chance_and_its_needs(fight):
    fight.do(gl.attack, "Sigrun", [RAIDER, "Pavo"])
    raider = offered(fight, RAIDER)
    assert {name: (each.cost, each.pool.dice) for name, each in raider.items()} == {
        "parry": (1, 1),
        "deflect": (1, 4),
        "dodge": (2, 3),
    }
    assert raider["deflect"].pool.chance == Fraction(65, 81)
    fight.do(gl.edit, "Pavo", weapon=None)
    fight.do(edits.set_room, "Pavo", False)
    for defense, why in (("parry", "no usable weapon"), ("deflect", "no usable armor"), ("dodge", "no room")):
        with pytest.raises(gmkit.RuleError, match=why):
            fight.do(gl.defend, "Pavo", defense)
    assert "long jump" in fight.do(gl.defend, RAIDER, "dodge", dice=[1, 1, 5]).entries[-1].text
    assert (of(fight, RAIDER)["stamina_now"], of(fight, RAIDER)["reactions_now"]) == (1, 0)
    fight.do(gl.roll_damage, result="light wound")
    fight.do(gl.apply)
    assert (of(fight, RAIDER)["wounds"], of(fight, "Pavo")["wounds"]) == ("", "light")
    fight.do(gl.attack, "Pavo", RAIDER)
    with pytest.raises(gmkit.RuleError, match="no reaction left"):
        fight.do(gl.defend, RAIDER, "deflect")


def test_a_defense_may_take_more_reactions_and_still_leave_other_effects(fight):
    fight.do(gl.edit, RAIDER, reactions=2)
    fight.do(gl.attack, "Sigrun", RAIDER)
    line = fight.do(gl.defend, RAIDER, "deflect", held=True, reactions=2).entries[-1].text
    assert ("[house]" in line, of(fight, RAIDER)["reactions_now"]) == (False, 0)
    assert current_step(fight.state, top(fight), fight.rules) == 7
    fight.do(attack_actions.further_damage, "A fall", 2, armor_counts=False)
    fight.do(gl.apply)
    assert (top(fight).name, added(fight)) == ("A fall", {"GM": 2})


def test_a_riposte_takes_no_reaction_can_be_parried_and_returns_to_the_turn(fight):
    fight.do(gl.attack, "Sigrun", RAIDER)
    with pytest.raises(gmkit.RuleError, match="no Parry"):
        fight.do(gl.riposte)
    fight.do(gl.defend, RAIDER, "parry", dice=[5])
    fight.do(gl.riposte)
    assert (of(fight, RAIDER)["stamina_now"], of(fight, RAIDER)["reactions_now"]) == (1, 0)
    fight.do(gl.defend, "Sigrun", "parry", dice=[1, 1, 1, 6])
    with pytest.raises(gmkit.RuleError, match="no stamina"):
        fight.do(gl.riposte)
    fight.do(gl.riposte, cost=0)
    assert len(fight.state.stack) == 3
    with pytest.raises(gmkit.RuleError, match="still under way"):
        fight.do(gl.next_turn)
    fight.do(gl.roll_damage, [3, 3])
    fight.do(gl.apply)
    assert (fight.state.stack, up(fight), of(fight, RAIDER)["wounds"]) == ((), "Sigrun", "light")


def test_an_attack_on_reach_interrupts_and_the_gm_confirms_what_it_interrupted(fight):
    fight.do(gl.attack, "Sigrun", "Toll raider 2")
    fight.do(gl.attack, RAIDER, "Sigrun", on_reach=True)
    assert (of(fight, RAIDER)["stamina_now"], of(fight, RAIDER)["reactions_now"]) == (2, 0)
    fight.do(gl.roll_damage)
    fight.do(gl.apply)
    assert current_step(fight.state, top(fight), fight.rules) == 5
    fight.do(gl.go_on)
    assert current_step(fight.state, top(fight), fight.rules) == 3
    fight.do(gl.call_off)
    assert (fight.state.stack, of(fight, "Sigrun")["stamina_now"]) == ((), 1)


@pytest.mark.parametrize(("how", "pool"), [("dice", (5, 5)), ("difficulty", (4, 4))])
def test_help_stacks_on_the_attack_and_serves_one_roll(fight, how, pool):
    fight.do(gl.attack, "Sigrun", RAIDER)
    fight.do(helping.step_in, "Toll raider 2", RAIDER)
    fight.do(helping.give_help, how)
    deflect = offered(fight, RAIDER)["deflect"].pool
    assert ((deflect.dice, deflect.difficulty), of(fight, "Toll raider 2")["reactions_now"]) == (pool, 0)
    assert not fight.do(gl.defend, RAIDER, "deflect").state.find(RAIDER).aid


def test_help_adds_a_damage_die(fight):
    fight.do(helping.step_in, "Pavo", "Sigrun")
    fight.do(helping.give_help)
    fight.do(gl.attack, "Sigrun", RAIDER)
    assert added(fight)["help"] == 1


def test_each_target_has_a_roll_unless_the_gm_shares_one(table):
    table.do(gl.hazard, "Falling ice", ["Sigrun", "Pavo"], 1, size=0)
    odds = odds_against(None, top(table), table.state.find("Sigrun"), table.rules)
    assert (odds["no effect"], "weapon damaged" in odds, sum(odds.values())) == (Fraction(1, 6), False, 1)
    table.do(gl.roll_damage, "5 / 1 1 4")
    assert [target.result for target in top(table).targets] == ["medium wound", "light wound"]
    table.undo()
    table.do(attack_actions.set_dice, shared=True)
    table.do(gl.roll_damage, [1, 2, 5])
    table.do(gl.apply)
    assert [of(table, name)["wounds"] for name in ("Sigrun", "Pavo")] == ["", "medium"]
    assert of(table, "Sigrun")["weapon"] == "Great axe (heavy)"


@pytest.mark.parametrize(("death", "left"), [(True, (True, "")), (False, (False, "heavy"))])
def test_a_death_waits_for_the_gm(fight, death, left):
    fight.do(gl.attack, "Sigrun", RAIDER)
    fight.do(gl.roll_damage, [6, 6])
    assert fight.player_view().roll is None
    with pytest.raises(gmkit.RuleError, match="Confirm the death"):
        fight.do(gl.apply)
    fight.do(gl.apply, death=death)
    assert (of(fight, RAIDER)["dead"], of(fight, RAIDER)["wounds"]) == left


def test_gear_wears_to_unusable_can_be_repaired_and_then_breaks_for_good(table):
    for wear in ("light", "medium", "heavy"):
        hit(table, "Sigrun", RAIDER, "armor damaged")
        hit(table, RAIDER, "Sigrun", "weapon damaged")
        assert (of(table, RAIDER)["armor_damage"], of(table, RAIDER)["weapon"]) == (
            f"{wear} damage",
            f"Spear ({wear} damage)",
        )
    with pytest.raises(gmkit.RuleError, match="unusable"):
        table.do(gl.attack, RAIDER, "Sigrun", using="spear")
    table.do(gl.attack, "Sigrun", RAIDER)
    assert "armor" not in added(table)
    table.do(gl.call_off)
    table.do(wounds.repair, RAIDER, "spear")
    hit(table, RAIDER, "Sigrun", "weapon breaks")
    with pytest.raises(gmkit.RuleError, match="broken for good"):
        table.do(wounds.repair, RAIDER, "spear")
    hit(table, "Sigrun", RAIDER, "armor damaged")
    assert (of(table, RAIDER)["armor_damage"], of(table, RAIDER)["wounds"]) == ("broken", "")


def test_on_a_deflect_the_shield_is_damaged_first_and_with_no_armor_it_is_a_wound(table):
    for _ in range(5):
        hit(table, "Sigrun", RAIDER, "armor damaged", defense="deflect")
    assert (of(table, RAIDER)["shield_damage"], of(table, RAIDER)["armor_damage"]) == ("broken", "light damage")
    hit(table, RAIDER, "Pavo", "armor damaged")
    assert of(table, "Pavo")["wounds"] == "light"


def test_unarmed_the_limb_takes_what_the_weapon_would(table):
    hit(table, "Sigrun", RAIDER, "weapon damaged", using="unarmed")
    hit(table, "Sigrun", RAIDER, "weapon breaks", using="unarmed")
    assert of(table, "Sigrun")["wounds"] == "light: striking limb; heavy: striking limb, broken"
    table.do(gl.heal, "Sigrun", "striking limb, broken", by_a_step=True)
    table.do(gl.heal, "Sigrun", "light: striking limb")
    assert of(table, "Sigrun")["wounds"] == "medium: striking limb, broken"


def test_a_targeted_attack_passes_armor_picks_a_piece_or_places_the_wound(table):
    hit(table, "Sigrun", RAIDER, "armor damaged", aim={"piece": "shield"})
    hit(table, "Sigrun", RAIDER, "armor damaged", aim={"past_armor": True, "location": "hand"})
    assert [of(table, RAIDER)[each] for each in ("shield_damage", "armor_damage", "wounds")] == [
        "light damage",
        "",
        "light: hand",
    ]
    table.do(gl.attack, "Sigrun", RAIDER, aim={"past_armor": True, "guarded": True})
    assert ("armor" in added(table), offered(table, RAIDER)["dodge"].pool.dice) == (False, 4)


def test_a_heavy_weapon_wants_exceptional_strength(table):
    table.do(gl.attack, "Sigrun", RAIDER)
    assert not too_heavy(table.state.find("Sigrun"), top(table), table.rules)
    table.do(gl.edit, "Sigrun", abilities="Strength: Average")
    assert too_heavy(table.state.find("Sigrun"), top(table), table.rules)


def test_an_attack_survives_a_reload_and_a_stale_click_does_nothing(fight):
    fight.do(gl.attack, "Sigrun", [RAIDER, "Toll raider 2"])
    fight.do(gl.remove, "Toll raider 2")
    stale = top(fight).ticket
    fight.do(gl.roll_damage, [3, 4], ticket=stale)
    again = gmkit.open_table(fight.folder, "greenland")
    assert not again.do(gl.apply, ticket=stale).entries
    ticket = top(again).ticket
    for _ in range(2):
        again.do(gl.apply, ticket=ticket)
    assert of(fight, RAIDER)["wounds"] == "light"


@pytest.mark.parametrize(
    ("weapons", "used"),
    [("Bow (shot); Harpoon (thrown)", "Harpoon"), ("Harpoon (thrown); Knife", "Knife"), ("Bow (shot)", "Unarmed")],
)
def test_a_riposte_uses_the_weapon_best_suited_to_melee(fight, weapons, used):
    fight.do(gl.edit, RAIDER, weapon=weapons)
    fight.do(gl.attack, "Sigrun", RAIDER)
    fight.do(gl.defend, RAIDER, "parry", held=True)
    fight.do(gl.riposte)
    assert top(fight).name == used


def test_a_defense_with_no_name_goes_to_the_first_who_can_use_it(fight):
    fight.do(gl.attack, "Sigrun", ["Pavo", RAIDER])
    fight.do(gl.defend, None, "deflect", held=True)
    assert [target.held for target in top(fight).targets] == [False, True]


@pytest.mark.parametrize(("shared", "dice", "hurt"), [(True, "1 1", 1), (False, "1 1 / 1 1", 2)])
def test_a_shared_roll_harms_the_attacker_once(table, shared, dice, hurt):
    table.do(gl.attack, "Sigrun", [RAIDER, "Toll raider 2"], using="unarmed")
    table.do(attack_actions.set_dice, shared=shared)
    table.do(gl.roll_damage, dice)
    table.do(gl.apply)
    assert [each.severity for each in table.state.find("Sigrun").wounds] == ["heavy"] * hurt


@pytest.mark.parametrize(
    ("target", "result", "using", "marked"),
    [
        (RAIDER, "armor damaged", None, False),
        ("Pavo", "armor damaged", None, True),
        (RAIDER, "weapon damaged", None, False),
        (RAIDER, "weapon damaged", "unarmed", True),
    ],
)
def test_an_entered_result_is_marked_only_if_a_house_default_turns_it_into_another(
    table, target, result, using, marked
):
    hit(table, "Sigrun", target, result, using=using)
    line = next(entry.text for entry in table.log() if " hits " in entry.text)
    assert (line.endswith("[house]"), table.state.last[0].house) == (marked, marked)


def test_a_defense_that_holds_is_told_under_the_defender_s_name(fight):
    fight.do(gl.attack, "Sigrun", RAIDER)
    fight.do(gl.defend, RAIDER, "deflect", held=True)
    fight.do(gl.apply)
    assert [each.text for each in fight.state.last] == [f"{RAIDER}'s Deflect holds against Sigrun"]
