"""From the screen, in each game: several rows at once, the offer to reveal, and 20 Below's folded row."""

import pytest

import gmkit
from gmkit.core.roster.secrecy import hide, reveal
from gmkit.games import greenland as gl
from gmkit.games import kult
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.attacks.actions import roll_attack
from tests.games.twenty_below.crowds.gangs import fight, gang
from tests.games.twenty_below.play import MARA, TOBIAS
from tests.ui.driver import Driver

EXAMPLES = {"twenty-below": "dock-ambush.csv", "kult": "night-ward.csv", "greenland": "ice-bridge.csv"}
ROSTERS = {"twenty-below": "Initiative", "kult": "Cast", "greenland": "Sides"}
BAR = "Several rows"


class Scene:
    """An example on the table, with its first PC and its first two foes."""

    def __init__(self, game):
        self.game, self.table = game, gmkit.scratch_table(game, seed=1)
        for name in ("party.csv", EXAMPLES[game]):
            self.table.load(name)
        roster = self.table.state.roster
        self.pc = roster[0].name
        self.foes = [each.name for each in roster if each.side == "foe" and each.seen][:2]
        self.gm = Driver(self.table)

    def pick_the_foes(self):
        self.gm.click(self.foes[0], ROSTERS[self.game], exact=True)
        self.gm.menu("More", "Card")
        self.gm.click("Pick several")
        self.gm.click(self.foes[1], ROSTERS[self.game], exact=True)

    def each(self, read):
        return [read(self.table.state.find(name)) for name in self.foes]


@pytest.fixture(params=EXAMPLES)
def scene(request):
    return Scene(request.param)


def harm(gm, game):
    if game == "greenland":
        gm.menu("Wound", BAR)
        gm.click("Light")
    else:
        gm.enter("Harm", "1", BAR)


def test_each_change_to_several_rows_is_one_step(scene):
    gm, table = scene.gm, scene.table
    hurt = {"twenty-below": lambda c: c.lost.get("health", 0), "kult": lambda c: c.wounds_marked}
    hurt = hurt.get(scene.game, lambda c: len(c.wounds))
    heal = {"twenty-below": "Heal", "kult": "Clear a Wound", "greenland": "Heal all wounds"}[scene.game]
    start = table.state
    scene.pick_the_foes()
    harm(gm, scene.game)
    assert scene.each(hurt) == [1, 1]
    if scene.game == "twenty-below":
        gm.fill("Harm", "1", BAR)
    gm.click(heal, BAR)
    assert scene.each(hurt) == [0, 0]
    gm.menu("Condition", BAR)
    gm.enter("Condition", "Soaked", gm.on_top())
    assert scene.each(lambda c: [each.name for each in c.conditions]) == [["Soaked"]] * 2
    gm.click("Soaked", BAR)
    gm.click("Hide", BAR)
    assert scene.each(lambda c: (c.hidden, c.conditions)) == [(True, ())] * 2
    gm.click("Reveal", BAR)
    assert scene.each(lambda c: c.hidden) == [False] * 2
    gm.click("Remove", BAR)
    assert {each.name for each in start.roster} - {each.name for each in table.state.roster} == {*scene.foes}
    assert not gm.has("Done")
    for _ in range(7):
        table.undo()
    assert table.state == start


def test_a_field_keeps_its_suggestions_while_several_rows_are_picked(scene):
    scene.pick_the_foes()
    page = scene.gm.page
    assert {each["list"] for each in page.select("[list]")} <= {each["id"] for each in page.select("datalist")}


def test_whoever_is_left_out_is_named_and_bad_input_changes_nothing():
    scene = Scene("twenty-below")
    gm = scene.gm
    scene.pick_the_foes()
    gm.click("Yard hound 1", "Initiative", exact=True)
    gm.enter("Harm", "lots", BAR)
    assert "Type the Levels" in gm.refusal
    gm.enter("Harm", "1 poise", BAR)
    assert "Yard hound 1" in gm.toast and scene.each(lambda c: c.lost) == [{"poise": 1}] * 2
    gm.reload()
    gm.click("And the rest of their row")
    assert "4 picked" in gm.text(BAR)
    gm.key("Escape")
    assert gm.region("Card")


def test_removing_a_row_on_its_turn_passes_the_turn_once_and_ends_the_picking():
    play = fight(gang())
    gm = Driver(play.table)
    gm.menu("More", "Card")
    gm.click("Pick several")
    gm.click("And the rest of their row")
    gm.click("Remove", BAR)
    assert (play.up, len(play.table.state.roster), gm.has("Done")) == (MARA, 4, False)


def attack(scene, **more):
    action = {"twenty-below": roll_attack, "kult": kult.attack, "greenland": gl.attack}[scene.game]
    scene.table.do(action, scene.foes[0], scene.pc, **more)


def test_a_hidden_attacker_is_offered_for_revealing_until_the_gm_answers(scene):
    gm, table, foe = scene.gm, scene.table, scene.foes[0]
    table.do(hide, foe)
    assert not gm.has("Keep hidden")
    attack(scene)
    assert f"{foe} attacked while hidden" in gm.text() and table.state.find(foe).hidden
    gm.click("Keep hidden")
    assert not gm.has("Keep hidden") and table.state.find(foe).hidden
    table.undo()
    gm.click(f"Reveal {foe}")
    assert not table.state.find(foe).hidden
    table.do(hide, foe)
    assert not gm.has("Keep hidden")


@pytest.mark.parametrize("game", ["twenty-below", "greenland"])
def test_a_secret_attack_gives_nobody_away(game):
    scene = Scene(game)
    scene.table.do(hide, scene.foes[0])
    attack(scene, secret=True)
    assert not scene.gm.has("Keep hidden")


def test_a_gift_that_attacks_gives_its_holder_away():
    play = gang(hidden=True, effects="Lash: when hit: attack 1")
    play.do(tb.attack, MARA, "Thug 2", to_hit=5, extra_dice=-9)
    assert [each.name for each in play.table.state.to_reveal] == ["Thug 2"]
    play.do(reveal)
    assert not play.table.state.exposed


def test_a_folded_row_shares_its_attacks_out_as_the_gm_says_and_outlasts_a_reload():
    play = fight(gang())
    gm = Driver(play.table)
    assert "Thug 2" not in gm.text("Initiative")
    for name in (MARA, TOBIAS):
        gm.click(name, "Initiative")
    gm.click(f"One more on {TOBIAS}")
    gm.reload()
    assert f"2 on {MARA}" in gm.text("Targets") and f"4 on {TOBIAS}" in gm.text("Targets")
    gm.line("18; 18; 5 / 9 9 1; 18; 18; 5 / 9 1 1")
    gm.click("Preserve: more", "Attack of Thug 3")
    gm.reload()
    assert "8 → 7" in gm.text("Attack of Thug 6")
    gm.key("Enter")
    assert (play.health(TOBIAS), play[TOBIAS].ki_spent) == (7, 1)
    gm.key("n")
    gm.click("Thug 4", "Initiative")
    assert "Thug 4" in gm.text("Card")
    gm.click("unfold")
    assert gm.row("Thug 2")
