"""The Wall check's set-up: Secret, a reload, undo, and agreement with the exported actions."""

import pytest

from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.attacks.actions import report_attack
from gmkit.games.twenty_below.attacks.pending import mark_report
from tests.games.twenty_below.play import BOSS, INES, MARA, THUG, TOBIAS, YUKI, Play
from tests.ui.driver import Driver

PANEL = "Wall check"


def fight():
    """Tobias is up."""
    play = Play("party.csv", "dock-ambush.csv")
    play.do(tb.edit, TOBIAS, resources="Boats: 3")
    play.do(tb.start_fight, initiative={TOBIAS: 30, MARA: 29})
    play.next()
    return play


def pick(gm, name):
    gm.click(name, gm.row(name))


def mode(gm, name):
    gm.click(name, "Mode", exact=True)


def test_secret_holds_in_every_mode_and_through_a_reload():
    play = fight()
    gm = Driver(play.table)
    gm.click("Secret", PANEL)
    table = gm.reload()
    told = table.log(public=True)

    def unseen(roll):
        logged = len(table.log())
        roll()
        assert table.player_view().roll is None
        if table.state.pending:
            gm.click("Apply")
        assert len(table.log()) > logged and not gm.refusal
        assert (table.player_view().roll, table.log(public=True)) == (None, told)
        assert gm.pressed("Secret is on", PANEL)

    mode(gm, "Check")
    unseen(lambda: gm.line("9"))
    unseen(lambda: (gm.fill("Real dice", "9 / 9 / 9 / 9"), gm.click("Party", PANEL)))
    gm.click("Opposed")
    pick(gm, THUG)
    unseen(lambda: gm.line("9 / 9"))
    gm.click("Resource: Boats")
    unseen(lambda: gm.line("19"))
    gm.click("Gift", "What to roll")
    unseen(lambda: gm.line("9"))
    unseen(lambda: gm.click("Pay Ki"))
    mode(gm, "Attack")
    unseen(lambda: gm.line("9 / 9 1 1 1"))
    unseen(lambda: gm.click("1 through"))
    mode(gm, "Hazard")
    pick(gm, THUG)
    unseen(lambda: gm.line("9 1"))
    unseen(lambda: gm.click("4", "A fall", exact=True))
    mode(gm, "Item")
    unseen(lambda: gm.line("9 1 1 1"))
    unseen(lambda: gm.click("Break by Potence"))
    mode(gm, "Free")
    unseen(lambda: gm.key("r"))

    gm.click("Secret is on", PANEL)
    mode(gm, "Check")
    gm.line("9")
    assert table.player_view().roll.headline == f"{THUG} rolls"


def test_secret_covers_what_next_turn_rolls():
    play = Play()
    play.add("Ogre", health_levels=9, soak=0)
    play.do(tb.add_condition, "Ogre", "Bleeding")
    play.do(tb.start_fight)
    gm = Driver(play.table)
    gm.click("Secret", PANEL)
    for _ in range(2):
        gm.click("Next turn")
    assert (play.health("Ogre"), play.table.player_view().roll) == (8, None)


def test_an_attacks_set_up_outlasts_a_reload_and_comes_back_with_undo():
    play = fight()
    play.do(tb.declare, TOBIAS, "slow", "Called Shot")
    gm = Driver(play.table)
    pick(gm, BOSS)
    gm.choose("Attack", "Fists")
    gm.choose("Element", "Fire")
    gm.choose("Zone", "Head")
    gm.click("Long range")
    gm.click("Dis", "Edge", exact=True)
    set_up = gm.text(PANEL)
    mode(gm, "Hazard")
    table = gm.reload()
    assert gm.pressed("Hazard", "Mode")
    mode(gm, "Attack")
    assert gm.text(PANEL) == set_up

    gm.line("1 2 3 / 9")
    assert "Long range" in gm.text("Dice on the table")
    gm.click("Apply")
    assert (gm.chosen("Zone"), gm.pressed("Long range"), gm.chosen("Attack")) == (
        "Center of Mass",
        False,
        "Fists, 1 die",
    )
    mode(gm, "Check")
    gm.key("z")
    gm.key("z")
    assert gm.text(PANEL) == set_up
    gm.line("1 2 4 / 9")
    gm.click("Apply")
    event = "(Head) with Fists: 6 against TN"
    assert any(event in entry.text and "Long range, GM's call" in entry.text for entry in table.log(last=3))


def test_a_checks_set_up_comes_back_with_undo_and_is_not_the_next_ones():
    play = fight()
    gm = Driver(play.table)
    mode(gm, "Check")
    gm.click("Cooking")
    gm.click("Difficulty 3")
    gm.click("Voluntary")
    gm.line("9")
    assert not gm.pressed("Voluntary")
    gm.key("z")
    gm.reload()
    assert gm.pressed("Voluntary") and gm.pressed("Cooking") and gm.pressed("Difficulty 3")
    pick(gm, YUKI)
    assert not gm.pressed("Voluntary") and gm.pressed("Cooking")


def test_a_choice_is_blank_in_another_turn_and_in_the_same_turn_of_another_fight():
    play = Play("party.csv")
    gm = Driver(play.table)

    def tobias_is_up():
        play.do(tb.start_fight, initiative={TOBIAS: 30})
        play.next()

    tobias_is_up()
    pick(gm, INES)
    gm.click("Sure hit")
    mode(gm, "Item")
    play.do(tb.end_fight)
    tobias_is_up()
    assert gm.pressed("Attack", "Mode") and not gm.pressed("Sure hit")


@pytest.mark.parametrize(("slow_action", "damage"), [("Bulldoze", [9] * 5), ("Aim", [9] * 4)])
def test_the_screen_and_the_exported_attack_agree(slow_action, damage):
    screen, notebook = fight(), fight()
    for play in (screen, notebook):
        play.do(tb.edit, TOBIAS, potence=5)
        play.do(tb.declare, TOBIAS, "slow", slow_action)
    notebook.do(tb.attack, TOBIAS, THUG, to_hit=9, damage=damage)
    gm = Driver(screen.table)
    pick(gm, THUG)
    gm.line(f"9 / {' '.join(map(str, damage))}")
    assert ("yours was not used" in gm.toast) is (slow_action == "Bulldoze")
    gm.click("Apply")
    assert screen.table.state == notebook.table.state
    assert screen.health(THUG) == (6 if slow_action == "Bulldoze" else 2)


@pytest.mark.parametrize("how", ["Bulldoze", "Sure hit"])
def test_with_no_roll_to_hit_there_is_no_miss_and_no_lucky_number(how):
    play = fight()
    gm = Driver(play.table)
    pick(gm, THUG)
    assert gm.has("Miss", PANEL)
    if how == "Bulldoze":
        play.do(tb.declare, TOBIAS, "slow", how)
    else:
        gm.click(how)
    assert not gm.has("Miss", PANEL)
    with play.refuses("cannot miss"):
        play.do(report_attack, TOBIAS, THUG, through=None, sure=how == "Sure hit")
    gm.click("1 through")
    assert gm.has("Apply") and not gm.has("Lucky Number")
    with play.refuses("cannot miss"):
        play.do(mark_report, play.table.state.pending.ticket, hit=False)


def test_the_choices_on_the_dice_reach_their_actions():
    play = fight()
    gm = Driver(play.table)
    pick(gm, MARA)
    play.do(tb.edit, MARA, armor="", poise_now=-6)
    gm.click("3 through")
    gm.click("Dice infused: more")
    gm.click("Lucky Number")
    for button in ("more", "more", "less"):
        gm.click(f"Preserve: {button}")
    gm.click("Apply")
    assert (play.health(MARA), play[MARA].ki_spent, play[TOBIAS].ki_spent, play[TOBIAS].fate) == (5, 1, 1, 3)
    gm.choose("Attack", "Ridicule")
    gm.click("1 through")
    gm.click("Keep Sanity")
    gm.click("Apply")
    assert (play[MARA].now("poise"), play[MARA].now("sanity"), play[MARA].ki_spent) == (0, 8, 2)


def test_the_distracted_are_offered_their_check_first():
    play = fight()
    play.do(tb.declare, YUKI, "slow")
    play.do(tb.hazard, "A fall", YUKI, 1, damage=10)
    gm = Driver(play.table)
    gm.click("Roll for focus")
    gm.line("19")
    assert (play[YUKI].empowered, play.conditions(YUKI)) == ("", [])
    assert gm.pressed("Perception", "What to roll")
