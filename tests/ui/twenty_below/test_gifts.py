"""Gifts from the screen: their buttons, offers, several targets and extra dice."""

import gmkit
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.attacks.actions import roll_attack
from tests.games.twenty_below.effects.gifted import Gifted, holding
from tests.ui.driver import Driver

PANEL, CARD = "Wall check", "Card"


def pick(gm, *names):
    for name in names:
        gm.click(name, gm.row(name))


def test_an_attack_gift_shows_its_working_and_is_paid_once_and_a_discard_refunds_it():
    play = Gifted("Hammerhand: 3; Cornered Stag: 3", health_now=3).fight()
    gm = Driver(play.table)
    assert "Hammerhand 3 5 dice · 1 Ki" in gm.text(CARD)
    pick(gm, "Cy")
    gm.click("Hammerhand 3", CARD)
    gm.click("Extra dice: less")
    assert "6 dice against Soak 3 Hammerhand 5 = Level 3 + half Ferocity 5 · 1 Ki" in gm.text(PANEL)
    gm.click("Cornered Stag", PANEL)
    gm.line("7 / 9 9 1 1")
    assert (play.spent(), "1 Ki paid" in gm.text(PANEL)) == (1, True)
    gm.click("Discard")
    assert (play.spent(), "7 dice against" in gm.text(PANEL)) == (0, True)
    play.do(tb.edit, "Ann", ki_now=0)
    gm.click("Hammerhand 3", CARD)
    assert gm.refusal == "Ann has 0 Ki and needs 1 for Hammerhand."


def test_a_barrier_shows_on_the_row_and_its_upkeep_never_holds_up_the_turn():
    play = Gifted("Kiln Glass: 3").fight()
    gm = Driver(play.table)
    gm.click("Kiln Glass 3", CARD)
    pick(gm, "Cy", "Bo")
    gm.reload()
    gm.enter("Real dice of the Gift Check", "4 5")
    assert "Kiln Glass 3/3" in gm.text(gm.row("Bo"))
    for _ in range(6):
        gm.key("n")
    gm.enter("Real dice of the Gift Check", "20")
    assert (play.spent(), play.offers) == (1, [])
    for _ in range(6):
        gm.key("n")
    assert "Ann keeps up Kiln Glass" in gm.text(CARD)
    rolled = play.said("against Ki") + play.said("against TN")
    gm.key("n")
    assert (play.up, play.offers, play.said("against Ki") + play.said("against TN")) == ("Bo", [], rolled + 1)
    for _ in range(5):
        gm.key("n")
    gm.click("Drop", CARD)
    assert "Kiln Glass" not in gm.text(gm.row("Bo"))


def test_one_attack_on_several_rolled_and_by_their_word():
    play = holding("attack 3; targets 2; 1 ki").fight()
    gm = Driver(play.table)
    gm.click("Knack 3", CARD)
    pick(gm, "Cy", "Di", "Ed")
    assert "Knack takes 2 targets, not 3." in gm.text(PANEL)
    pick(gm, "Cy")
    gm.line("7 / 9 3 1")
    gm.click([tag for tag in gm.tags(PANEL) if tag.get("aria-label") == "Infuse the 3"][1])
    gm.key("Enter")
    assert ([play.health(each) for each in ("Cy", "Di", "Ed")], play.spent()) == ([8, 7, 6], 2)
    gm.click("2 through")
    gm.click("Hits Di")
    gm.click("Through to Ed: more")
    gm.key("Enter")
    assert ([play.health(each) for each in ("Di", "Ed")], play.spent()) == ([7, 3], 3)


def test_any_weapon_takes_several_targets():
    play = Gifted().fight()
    gm = Driver(play.table)
    pick(gm, "Cy")
    gm.click("Several")
    pick(gm, "Di")
    gm.click("Extra dice: more")
    gm.line("7 / 9 9")
    gm.key("Enter")
    assert [play.health(each) for each in ("Cy", "Di", "Ed")] == [6, 6, 8]


def test_a_trigger_with_a_choice_is_offered_and_undo_brings_the_offer_back():
    play = Gifted("Marsh Sigh: 1", health_now=1).fight()
    play.do(tb.attack, "Cy", "Ann", to_hit=7, damage=[9])
    gm = Driver(play.table)
    gm.click("Pick targets")
    pick(gm, "Cy", "Di")
    gm.enter("Real dice of those who resist", "2 4 / 7")
    assert (play.conditions("Cy"), play.conditions("Di")) == ([], ["Envenomed"])
    assert (play.offers, play.said("Ann uses Marsh Sigh (when dropped) on Cy and Di")) == ([], 1)
    gm.key("z")
    assert play.offers == ["Marsh Sigh"]
    gm.key("n")
    assert (play.up, play.offers, play.said("passes on Marsh Sigh")) == ("Bo", [], 1)


def test_a_target_buys_a_guard_before_the_roll():
    play = holding("when attacked: +4 soak; 1 ki").fight()
    play.next(2)
    gm = Driver(play.table)
    pick(gm, "Ann")
    gm.click("Ann: Knack", CARD)
    gm.key("u")
    assert "against Soak 7" in gm.text(PANEL)
    gm.line("7 / 7")
    gm.key("Enter")
    assert (play.health("Ann"), play.spent(), "against Soak 3" in gm.text(PANEL)) == (8, 1, True)


def test_chips_for_the_holder_and_for_a_hazard():
    play = Gifted("Moth Choir: 1").fight()
    gm = Driver(play.table)
    gm.click("while in darkness", CARD)
    assert play["Ann"].chips == ("while in darkness",)
    gm.key("x")
    pick(gm, "Ann")
    assert "0 dice" in gm.text(PANEL)
    gm.click("area", PANEL)
    gm.line("9 9 9 1")
    gm.key("Enter")
    assert play.health("Ann") == 5


def test_the_panel_is_headed_by_what_it_rolls():
    gm = Driver(Gifted().fight().table)
    gm.key("k")
    assert gm.region(PANEL).h2.text == "Check"
    gm.click("Free", "Mode")
    assert "numbers that you type" in gm.text(PANEL)


def test_the_initiative_panel_alone_applies_the_dice_that_it_rolls():
    play = Gifted("Hammerhand: 3").fight()
    gm = Driver(play.table, gmkit.InitiativePanel)
    assert not gm.has("Apply")
    pick(gm, "Cy")
    gm.click("Roll Hammerhand", CARD)
    assert "Hammerhand → Cy ·" in gm.text("A roll to apply")
    gm.click("Apply", "A roll to apply")
    assert (play.table.state.pending, play.spent(), gm.has("Apply")) == (None, 1, False)


def test_a_gift_check_is_shown_against_the_ki_left_once_its_cost_is_paid():
    play = holding("attack 3; 2 ki; gift check").fight()
    left = play["Ann"].ki - 2
    gm = Driver(play.table)
    pick(gm, "Cy")
    gm.click("Knack 3", CARD)
    assert f"at or under Ki {left}" in gm.text(PANEL)
    gm.line("7 / 9 9 1")
    assert play.table.state.checked.rolls[0].check.tn == left

    gm = Driver(holding("heal 1 health; 2 ki; gift check").fight().table)
    gm.click("Knack 3", CARD)
    assert f"at or under Ki {left}," in gm.field("Real dice of the Gift Check")["title"]


def test_a_preserve_shows_no_more_ki_than_it_takes_once_an_infusion_is_taken_back():
    play = Gifted().fight()
    play.do(roll_attack, "Cy", "Ann", "Club 2", line="7 / 9 3")
    gm = Driver(play.table)
    gm.click("Infuse the 3")
    gm.click("Preserve: more")
    gm.click("Preserve: more")
    assert "2 Ki" in gm.text("Preserve")
    gm.click("Infuse the 3")
    assert "1 Ki" in gm.text("Preserve")
    gm.click("Apply")
    assert play.spent() == 1


def test_a_bump_names_the_ki_that_it_takes_from_someone_exhausted():
    play = Gifted(exhausted=4)
    play.do(tb.start_fight)
    play.do(tb.declare, "Ann", "slow")
    gm = Driver(play.table)
    assert "2 Ki" in gm.button("Bump", gm.row("Ann"))["title"]
    gm.click("Bump", gm.row("Ann"))
    assert play.spent() == 2
