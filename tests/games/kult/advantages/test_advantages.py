"""Advantages that the campaign has been taught."""

import pytest

import gmkit
from gmkit.games import kult
from tests.ui.driver import Driver

NOOR, PIET = "Noor Haddad", "Piet Vermeulen"
FACE, WORSE, RETREAT = "Never forgets a face", "Has had worse", "Covers a retreat"


@pytest.fixture
def table():
    table = gmkit.scratch_table("kult", seed=1)
    table.load("party.csv")
    table.load("night-ward.csv")
    table.effects.set(FACE, "roll perception; edges 3,2,1; twice per scene", note="Where have they met?")
    return table


@pytest.mark.parametrize(("total", "edges"), [(12, 3), (11, 2), (7, 2), (6, 1)])
def test_a_roll_banks_edges_by_result(table, total, edges):
    table.do(kult.move, NOOR, FACE.lower(), total=total)  # Her Perception is +3.
    assert table.state.find(NOOR).edges_left == {FACE: edges}
    for _ in range(edges):
        table.do(kult.spend_edge, NOOR, FACE)
    with pytest.raises(gmkit.RuleError, match="has no Edge"):
        table.do(kult.spend_edge, NOOR, FACE)


def test_uses_and_edges_end_with_the_scene_and_daily_uses_do_not(table):
    table.effects.set("A friend in records", "once per day")
    table.do(kult.use_advantage, NOOR, "A friend in records")
    for _ in range(2):
        table.do(kult.move, NOOR, FACE, total=20)
    with pytest.raises(gmkit.RuleError, match="it has 2 uses a scene"):
        table.do(kult.move, NOOR, FACE, total=20)
    table.do(kult.new_scene)
    assert (table.state.find(NOOR).edges, table.state.find(NOOR).uses) == ((), {"A friend in records": 1})
    table.do(kult.restore_advantage, NOOR, "A friend in records")
    assert not table.state.find(NOOR).uses


def test_late_help_banks_the_new_result_alone_and_a_secret_roll_shows_nothing(table):
    table.do(kult.move, NOOR, FACE, total=11)
    table.do(kult.move, PIET, "Help", target=NOOR, after=True, total=20)
    assert table.state.find(NOOR).edges_left == {FACE: 3}
    before = table.player_view(), table.log(public=True)
    assert "3 Edges" in str(before[0]) and "Where have they met" not in str(before)
    table.do(kult.move, NOOR, FACE, total=20, secret=True)
    assert (table.player_view(), table.log(public=True)) == before


def test_a_bonus_counts_on_its_move_and_waits_for_what_gmkit_cannot_see(table):
    def modifier(move="Endure Injury", **choices):
        return kult.line_up(table.state, PIET, move, **choices).modifier

    plain, other = modifier(harm=2), modifier("Investigate")
    table.effects.set(WORSE, "+1 to Endure Injury; +2 to fortitude while hurt; +4 to Endure Injury while drunk")
    assert (modifier(harm=2), modifier("Investigate")) == (plain + 1, other)
    assert modifier(harm=2, tick=f"{WORSE}, while drunk") == plain + 5
    table.do(kult.wound, PIET, "serious")
    assert modifier(harm=2) == plain + 1 + 2 - 1


def test_more_harm_is_dealt_and_a_limited_bonus_takes_a_use_only_when_ticked(table):
    foe = max(table.state.opponents, key=lambda each: each.wounds)
    table.do(kult.edit, foe.id, wounds=30, armor=0)
    table.effects.set(WORSE, "+1 harm on Shotgun")
    table.effects.set(RETREAT, "+2 harm; once per scene")

    def dealt(**choices):
        before = table.state.find(foe.id).wounds_marked
        table.do(kult.move, PIET, "Engage in Combat", target=foe.id, total=20, **choices)
        return table.state.find(foe.id).wounds_marked - before

    assert [dealt(), dealt(using="Crowbar"), dealt(harm=1), dealt(tick=[RETREAT])] == [4, 2, 1, 6]
    assert table.state.rolls[-1].total == 23
    with pytest.raises(gmkit.RuleError, match="on offer"):
        dealt(tick=[RETREAT])


def test_more_harm_is_dealt_in_a_trade_and_in_a_counterattack(table):
    foe = max(table.state.opponents, key=lambda each: each.wounds)
    table.do(kult.edit, foe.id, wounds=30, armor=0)
    table.effects.set(WORSE, "+1 harm on Shotgun")  # It deals 3.
    table.do(kult.gm_move, "Trade Harm", PIET, foe.id)
    assert table.state.find(foe.id).wounds_marked == 4
    table.do(kult.move, NOOR, "Engage in Combat", target=PIET, total=12)
    table.do(kult.choose, "Counterattack")
    assert table.state.threat_to(table.state.find(NOOR).id).harm == 4


def test_a_clause_that_kult_cannot_run_is_refused(table):
    with pytest.raises(gmkit.RuleError, match="KULT has no triggers"):
        table.effects.set(WORSE, "when hit: +1 harm")


def test_from_the_screen(table):
    gm = Driver(table)
    gm.click(NOOR)
    gm.menu("Advantages", "Card")
    gm.click("Teach A friend in records")
    gm.fill("Effect", "+1 to Investigat")
    assert "They have nothing called “Investigat”" in gm.text("Reading")
    gm.click("A reminder with uses")
    gm.key("Enter")
    gm.click("A friend in records: 1 left")
    assert gm.has("used up")
    gm.click(FACE, "Moves")
    assert "Where have they met?" in gm.text("Lineup") and "2d10 +3" in gm.text("Lineup")
    gm.line("6 6")
    gm.click(f"{FACE}: 3 Edges")
    assert table.state.find(NOOR).edges_left == {FACE: 2}
    gm.close()
