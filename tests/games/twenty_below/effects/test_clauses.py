"""Every clause of the language, in play. The sample effects have theirs in `test_worked_cases.py`."""

import pytest

import gmkit
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.attacks import actions, pending
from gmkit.games.twenty_below.effects.actions import accept, set_chip
from tests.games.twenty_below.effects.gifted import Gifted, holding

HIT = 7


@pytest.fixture(scope="module")
def stage():
    return Gifted("Knack: 3").table.state


def prepared(stage, line, using="Fists", by="Ann", on="Cy", **choices):
    ann = stage.find("Ann")
    state = stage.with_members([ann.but(sheet=ann.sheet.but(effects=f"Knack: {line}"))])
    return actions.prepare_attacks(state, by, [on], using, **choices)[0]


@pytest.mark.parametrize(
    ("line", "using", "wanted"),
    [
        ("attack presence", "Knack", {"dice": 4, "kind": "social", "wall": 4, "infusion": 4}),
        ("attack psyche/2", "Knack", {"dice": 3, "kind": "mental", "wall": 6, "infusion": 7}),
        ("social attack ferocity", "Knack", {"kind": "social", "infusion": 5}),
        ("attack 2 against psyche", "Knack", {"kind": "mental", "infusion": 7}),
        ("attack (fists + level) * 2 - earth", "Knack", {"dice": 2}),
        ("attack 1 - level", "Knack", {"dice": 0}),
        ("attack 2; from level 3 attack 4; from level 4 attack 9", "Knack", {"dice": 4}),
        ("attack 2; ignores 2 soak; ignores armor", "Knack", {"wall": 1, "zone": None}),
        ("attack 2; ignores 2 soak; ignores armor", "Fists", {"wall": 3, "zone": "Center of Mass"}),
        ("attack 2; unsoakable; +1 die; advantage", "Knack", {"wall": 0, "dice": 3, "edge": "advantage"}),
        ("unsoakable", "Fists", {"wall": 0}),
        ("+1 die; from level 3 +1 die", "Fists", {"dice": 3}),
        ("+1 die on physical and melee attacks", "Fists", {"dice": 2}),
        ("+1 die on ranged attacks", "Fists", {"dice": 1}),
        ("+1 die on ranged attacks", "Service pistol 3", {"dice": 4}),
        ("-5 dice", "Fists", {"dice": 0}),
        ("+9 dice, at most level", "Fists", {"dice": 4}),
        ("advantage on Bite", "Bite 2", {"edge": "advantage"}),
        ("advantage on Stealth", "Fists", {"edge": None}),
        ("disadvantage on mental rolls", "Dread 2 mental", {"edge": "disadvantage"}),
        ("+2 dice while hurt", "Fists", {"dice": 1}),
        ("critical on 2-5", "Fists", {"critical_on": 5}),
    ],
)
def test_the_holders_attack(stage, line, using, wanted):
    attack = prepared(stage, line, using)
    assert {name: getattr(attack, name) for name in wanted} == wanted


@pytest.mark.parametrize(
    ("line", "using", "wanted"),
    [
        ("+2 soak; -1 defense", "Fists", {"wall": 5, "defense": 7}),
        ("+2 soak; -1 defense", "Ridicule", {"wall": 4, "defense": 7}),
        ("attackers at disadvantage", "Fists", {"edge": "disadvantage"}),
        ("removes 50% of dice from fire", "Fire bolt 5", {"dice": 3}),
        ("double dice from fire; immune to fire", "Fire bolt 5", {"dice": 0}),
        ("no soak against silver", "Silver knife 2", {"wall": 0}),
        ("no soak against silver", "Knife 2", {"wall": 3}),
        ("when attacked: +2 soak", "Fists", {"wall": 5}),
    ],
)
def test_an_attack_on_the_holder(stage, line, using, wanted):
    attack = prepared(stage, line, using, "Cy", "Ann")
    assert {name: getattr(attack, name) for name in wanted} == wanted


@pytest.mark.parametrize(
    ("line", "chip"),
    [
        ("+2 dice against undead", "Knack against undead"),
        ("+2 dice while in water", "Knack while in water"),
        ("+2 dice on charging attacks", "Knack"),
    ],
)
def test_what_only_the_gm_can_judge_is_a_chip_that_starts_off(stage, line, chip):
    assert [prepared(stage, line, switch=switch).dice for switch in ([], [chip])] == [1, 3]


def test_tags_meet_resistances():
    play = holding("attack 4; tagged fire; area")
    play.do(tb.edit, "Cy", effects="Dry: double dice from fire")
    play.do(tb.edit, "Di", effects="Swarm: double dice from area")
    attacks = actions.prepare_attacks(play.table.state, "Ann", ["Cy", "Di", "Ed"], "Knack")
    assert [each.dice for each in attacks] == [8, 8, 4]


@pytest.mark.parametrize(
    ("duration", "presses"),
    [("until next turn", 6), ("until their next turn ends", 7), ("for 1 round", 5), ("for level rounds", 17)],
)
def test_what_is_timed_ends_by_itself(duration, presses):
    play = holding(f"+2 soak; {duration}").fight()
    play.do(tb.use, "Ann", "Knack")
    play.next(presses - 1)
    assert play["Ann"].score("soak") == 5
    play.next()
    assert (play["Ann"].score("soak"), play.conditions("Ann")) == (3, [])


def test_each_clause_keeps_its_own_duration():
    play = holding("+1 soak for the fight; +2 soak for the scene; +4 soak; until dropped").fight()
    soak = []
    for step in [(tb.use, "Ann", "Knack"), (tb.end_fight,), (tb.new_scene,), (tb.drop, "Ann", "Knack")]:
        play.do(*step)
        soak.append(play["Ann"].score("soak"))
    assert soak == [10, 9, 7, 3]


def test_with_no_duration_a_boost_is_for_one_attack():
    play = holding("+2 dice; 1 ki")
    play.do(tb.use, "Ann", "Knack")
    play.do(tb.check, "Ann", "Law", dice=9)
    assert play.prepared().dice == 3
    play.do(tb.attack, "Ann", "Cy", to_hit=19)
    assert play.prepared().dice == 1


def test_a_boost_on_an_ally_keeps_the_holders_numbers():
    play = holding("+psyche soak; heal level health; cure Bleeding; on an ally; for the scene; 1 health; 1 sanity")
    play.do(tb.edit, "Bo", psyche=1, health_now=1)
    play.do(tb.add_condition, "Bo", "Bleeding")
    play.do(tb.use, "Ann", "Knack", on=["Bo"])
    assert (play["Bo"].score("soak"), play.health("Bo"), play.conditions("Bo")) == (10, 4, ["Knack"])
    assert (play["Ann"].score("soak"), play["Ann"].lost) == (3, {"health": 1, "sanity": 1})


def test_a_conjured_weapon_is_paid_for_once_while_it_lasts():
    play = holding("attack 7; 2 ki; for the scene")
    for _ in range(2):
        play.do(tb.attack, "Ann", "Cy", "Knack", to_hit=19)
    assert play.spent() == 2
    play.do(tb.new_scene)
    play.do(tb.attack, "Ann", "Cy", "Knack", to_hit=19)
    assert play.spent() == 4


@pytest.mark.parametrize(
    ("per", "keeps", "renews"),
    [("fight", (tb.new_scene,), (tb.end_fight,)), ("day", (tb.rest, "short"), (tb.rest, "night"))],
)
def test_uses_come_back(per, keeps, renews):
    play = holding(f"once per {per}").fight()
    play.do(tb.use, "Ann", "Knack")
    play.do(*keeps)
    with play.refuses("no use"):
        play.do(tb.use, "Ann", "Knack")
    play.do(*renews)
    assert play.do(tb.use, "Ann", "Knack").events


def test_a_discard_gives_back_the_use_and_the_cost():
    play = holding("attack 2; once per scene; 2 ki; 1 poise")
    play.do(actions.roll_attack, "Ann", "Cy", "Knack", line="7 / 9 9")
    play.do(pending.discard, play.table.state.pending.ticket)
    assert (play.spent(), play["Ann"].lost) == (0, {})
    play.do(tb.attack, "Ann", "Cy", "Knack")
    assert play.spent() == 2


@pytest.mark.parametrize(("rider", "victims"), [("", []), (" on a hit", ["Cy"]), (" on a hit on self", ["Ann"])])
def test_a_rider_needs_a_die_through_unless_it_says(rider, victims):
    play = holding(f"attack 1; inflict Prone{rider}")
    play.do(tb.attack, "Ann", "Cy", "Knack", to_hit=HIT, damage=[1])
    assert [each for each in ("Ann", "Cy") if play.conditions(each)] == victims


def test_a_line_named_after_a_weapon_goes_with_that_weapon():
    play = Gifted(attacks="Bite 1", effects="Bite: inflict Numb; +1 die | Numb: disadvantage on all rolls")
    assert (play.prepared().dice, play.prepared().edge) == (1, None)
    play.do(tb.attack, "Ann", "Di", "Fists", to_hit=HIT, damage=[9])
    play.do(tb.attack, "Ann", "Cy", "Bite", to_hit=HIT, damage=[9, 1])
    assert (play.conditions("Di"), play.prepared(by="Cy", on="Ann").edge) == ([], "disadvantage")


def test_a_condition_that_is_kept_up_ends_with_its_upkeep():
    play = holding("inflict Blinded; on a foe; gift check each turn").fight()
    play.do(tb.use, "Ann", "Knack", on=["Cy"], check=3)
    assert (play.next(6), play.conditions("Cy"), play.offers) == ("Ann", ["Blinded"], ["Knack"])
    play.do(tb.adjust, "Ann", health_now=-8)
    assert (play.conditions("Cy"), play.offers) == ([], [])


def test_a_condition_can_trigger():
    play = Gifted().fight()
    play.table.effects.set("Mending", "when turn starts: heal 2 health")
    play.do(tb.edit, "Bo", health_now=1)
    play.do(tb.add_condition, "Bo", "Mending")
    assert (play.next(), play.health("Bo")) == ("Bo", 3)


def test_the_other_moments():
    play = holding("when fight starts: +2 soak for 1 round").fight()
    assert (play["Ann"].score("soak"), play.next(5), play["Ann"].score("soak")) == (5, None, 3)
    play.do(tb.edit, "Ann", effects="Knack: when attacked: inflict Prone on a foe")
    play.do(tb.attack, "Cy", "Ann", to_hit=19)
    assert play.conditions("Cy") == ["Prone"]
    play.do(tb.edit, "Ann", effects="Knack: when an ally is hit: heal 1 health on an ally; 1 ki")
    play.do(tb.attack, "Di", "Bo", "Club 2", to_hit=HIT, damage=[9, 9])
    assert (play.health("Bo"), play.offers) == (6, ["Knack"])
    play.do(tb.use, "Ann", "Knack")
    assert (play.health("Bo"), play.spent()) == (7, 1)


def test_an_option_on_the_dice_is_bought_before_the_roll():
    play = holding("attack 2; may pay 1 ki to +2 dice")
    play.do(tb.use, "Ann", "Knack", part=play["Ann"].abilities["Knack"].buttons[1])
    assert (play.prepared("Knack").dice, play.spent()) == (4, 1)


@pytest.mark.parametrize("terms", ["once per scene", "+1 soak; for 2 rounds"])
def test_an_option_after_any_hit(terms):
    play = holding(f"may pay 1 ki to inflict Prone on a hit; {terms}")
    if play["Ann"].abilities["Knack"].buttons:
        play.do(tb.use, "Ann", "Knack")
    assert play.offers == []
    play.do(tb.attack, "Ann", "Cy", to_hit=HIT, damage=[1])
    play.do(tb.use, "Ann", "Knack")
    assert (play.conditions("Cy"), play.spent()) == (["Prone"], 1)
    play.do(tb.attack, "Ann", "Di", to_hit=HIT, damage=[1])
    assert play.offers == ([] if "once" in terms else ["Knack"])


def test_a_limit_refuses_for_free():
    play = holding("attack 4 while in water; 1 ki")
    with play.refuses("only while in water"):
        play.do(tb.use, "Ann", "Knack", on=["Cy"])
    play.do(set_chip, "Ann", "in water")
    play.do(tb.use, "Ann", "Knack", on=["Cy"], to_hit=HIT, damage=[9, 9, 9, 9])
    assert play.health("Cy") == 4


def test_an_edge_on_initiative_or_on_a_skill():
    play = holding("advantage on initiative and Stealth")
    rolls = [play.do(tb.check, "Ann", what).state.checked.rolls[0].roll.dice for what in ("Stealth", "Law")]
    assert list(map(len, rolls)) == [3, 2]

    class Loaded(gmkit.core.dice.Roller):
        def roll(self, count, *_):
            return (2, 9)[:count]

    state = tb.start_fight(play.table.state, roller=Loaded(1)).state
    assert [state.find(each).initiative - state.find(each).figures["initiative"] for each in ("Ann", "Bo")] == [9, 2]


def test_an_edit_to_the_file_holds_at_once_and_a_row_wins_over_it():
    play = Gifted("Hammerhand: 3")
    gmkit.open_table(play.table.folder).effects.set("Hammerhand", "attack 9")
    assert play.prepared("Hammerhand").dice == 9
    play.do(tb.edit, "Ann", effects="hammerhand: attack 2")
    assert play.prepared("Hammerhand").dice == 2


def test_a_summons_comes_from_a_bestiary_or_is_refused_for_free():
    play = holding("summon 2 Ash moth; 1 ki")
    with play.refuses("Nobody on the shelf is called “Ash moth”"):
        play.do(tb.use, "Ann", "Knack")
    (folder := play.table.folder / "bestiaries" / "twenty-below").mkdir(parents=True)
    (folder / "moths.csv").write_text("name,attack,health_levels\nAsh moth,4,2\n")
    play.do(tb.use, "Ann", "Knack")
    assert play.health("Ash moth 2") == 2
    play.do(tb.drop, "Ann", "Knack")
    assert len(play.table.state.roster) == 5


def test_whoever_cannot_be_surprised_does_not_arrive_so():
    assert Gifted(boons="One Eye Open", surprised=True).conditions("Ann") == []


def test_what_a_foe_leaves_on_a_pc_triggers_unnamed():
    play = holding("when hit: heal 1 health; on an ally; for the scene", side="foe")
    play.do(tb.use, "Ann", "Knack", on=["Bo"])
    play.do(tb.attack, "Cy", "Bo", "Club 2", to_hit=HIT, damage=[9, 9])
    assert (play.health("Bo"), "Knack" in play.table.log_markdown(public=True)) == (7, False)


def test_players_never_learn_the_names_of_a_foes_effects():
    play = Gifted("Kiln Glass: 1; Tollbell: 3; Nettle Coat: 1; Paper Pack: 1", side="foe").fight()
    for name, on in [("Kiln Glass", ["Cy"]), ("Tollbell", ["Bo"]), ("Nettle Coat", None), ("Paper Pack", None)]:
        play.do(tb.use, "Ann", name, on, check=20, to_hit=HIT)
    views = ""
    for target in ("Cy", "Ann"):
        play.do(tb.attack, "Bo", target, to_hit=HIT, damage=[10])
        views += play.table.player_view().model_dump_json()
    play.next(12)
    play.do(tb.end_fight)
    told = views + play.table.log_markdown(public=True)
    assert [name for name in ("Kiln", "Tollbell", "Nettle", "Paper") if name in told or not play.said(name)] == []


@pytest.mark.parametrize(("save", "conditions"), [(6, []), (7, ["Prone"])])
def test_a_typed_save_counts_against_what_an_attack_inflicts(save, conditions):
    play = holding("attack 1; inflict Prone unless they pass stamina + 4")
    play.do(tb.use, "Ann", "Knack", ["Cy"], to_hit=HIT, damage=[9], saves={"Cy": save})
    assert (play.conditions("Cy"), play.said(f"{save} against TN 6")) == (conditions, 1)


def with_an_attack_on_offer():
    play = holding("when hit: attack 1; 1 ki; inflict Prone unless they pass stamina + 4")
    play.do(tb.attack, "Cy", "Ann", to_hit=HIT, damage=[1])
    return play, play.table.state.offers[0].ticket


@pytest.mark.parametrize(("save", "total", "conditions"), [(6, 6, []), ([10, 8], 18, ["Prone"])])
def test_a_typed_save_waits_with_the_dice_of_an_offer(save, total, conditions):
    play, ticket = with_an_attack_on_offer()
    play.do(accept, ticket, to_hit=HIT, damage=[9], saves={"Cy": save})
    play.do(pending.apply, play.table.state.pending.ticket)
    assert (play.conditions("Cy"), play.said(f"{total} against TN 6")) == (conditions, 1)


@pytest.mark.parametrize("save", [21, [1, 2, 3], [4, 11]])
def test_a_save_that_cannot_be_is_refused_before_the_dice_wait(save):
    play, ticket = with_an_attack_on_offer()
    with pytest.raises(gmkit.RuleError):
        play.do(accept, ticket, to_hit=HIT, damage=[9], saves={"Cy": save})
    assert (play.table.state.pending, play.offers, play.spent()) == (None, ["Knack"], 0)
