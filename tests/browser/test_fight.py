"""A fight, by the screen alone."""

from playwright.sync_api import expect

from gmkit.games import twenty_below as tb
from tests.browser.hands import FightHands
from tests.games.twenty_below.play import INES, MARA, THUG, TOBIAS, YUKI


def test_two_rounds_survive_a_reload(dashboard, served):
    gm, table = FightHands(dashboard), served.table()
    gm.load("Party")
    gm.load("Dock ambush")
    gm.key("n")
    gm.line("30")
    gm.click("Fast", gm.row(TOBIAS))
    gm.click("Slow", gm.row(YUKI))
    gm.key("n")
    expect(gm.up).to_have_attribute("aria-label", TOBIAS)

    gm.pick(THUG)
    expect(gm.region("Wall check")).to_contain_text("94% to hit")
    gm.key("t")
    gm.line("4 7 / 9 6 2 1")
    expect(gm.region("Wall check")).to_contain_text("TN 17 = Earth 8 + Defense 9")
    gm.click("Infuse the 2")
    gm.click("Apply")
    assert (table.state.find(THUG).now("health"), table.state.find(TOBIAS).ki) == (3, 15)

    gm.turn_of(YUKI)
    gm.turn_of(MARA)
    expect(gm.region("Initiative")).to_contain_text("Round 2")
    gm.pick("Dock thug 2")
    gm.click("Roll R")
    if table.state.pending:
        gm.click("Apply")
    expect(gm.region("Log")).to_contain_text("Dock thug 2 with Service pistol")

    gm.tab("Kotodama")
    gm.line("The floodlights fail.", enter=False)
    gm.click("a deliberate change")
    gm.click("Murmur")
    gm.click("Share: more", gm.group(YUKI, gm.region("Payment")))
    expect(gm.region("Payment")).to_contain_text("2 short")
    for _ in range(2):
        gm.click("Share: more", gm.group(INES, gm.region("Payment")))
    gm.click("Pay", exact=True)
    assert (table.state.find(YUKI).fate, table.state.find(INES).fate, table.state.pool) == (2, 4, 3)

    gm.tab("NPCs")
    gm.click("Make NPC")
    gm.click("Send")
    gm.tab("Fight")
    assert len(table.state.roster) == 11
    assert table.state.roster[-1].initiative is not None
    gm.turn_of(YUKI)
    gm.key("n")
    gm.key("z")
    expect(gm.root.locator(".toast")).to_contain_text("Undone: Next turn")
    expect(gm.up).to_have_attribute("aria-label", YUKI)

    before = [gm.region(name).inner_text() for name in ("Initiative", "Log")]
    assert "The floodlights fail." in before[1]
    dashboard.reload()
    assert [gm.region(name).inner_text() for name in ("Initiative", "Log")] == before


def test_twelve_combatants_fit_and_wrong_input_changes_nothing(dashboard, served, tmp_path):
    gm, table = FightHands(dashboard), served.table()
    gm.click("Dock ambush")
    gm.key("l")
    gm.click("Someone new")
    dashboard.get_by_label("Count").fill("2")
    dashboard.get_by_label("Health levels").fill("3")
    dashboard.get_by_label("Name", exact=True).focus()
    gm.line("<b>Rat</b>")
    table.do(tb.start_fight, initiative={TOBIAS: 30})
    for who, bracket in [(TOBIAS, "fast"), (YUKI, "slow")]:
        table.do(tb.declare, who, bracket)
    table.do(tb.adjust, "<b>Rat</b> 1", health_now=-3)
    table.do(tb.next_turn)
    expect(gm.up).to_have_attribute("aria-label", TOBIAS)
    gm.pick(THUG)

    state = table.state
    gm.key("t")
    gm.line("4 7 / 9 6")
    expect(gm.refusal).to_have_text("Machete takes 4 dice, not 2.")
    expect(dashboard.get_by_label("Real dice").first).to_have_value("4 7 / 9 6")
    wrong = tmp_path / "dock.csv"
    wrong.write_text("name,soak\nOgre,14\n")
    gm.click("+ Add")
    dashboard.locator("input[type=file][data-do=upload]").first.set_input_files(wrong)
    expect(gm.refusal).to_contain_text("dock.csv, row 2, soak: 14 is over the maximum of 10")
    gm.key("Escape")
    gm.tab("Kotodama")
    gm.click("Shout")
    gm.click("Share: more", gm.group(TOBIAS, gm.region("Payment")))
    gm.click("Pay", exact=True)
    expect(gm.refusal).to_contain_text("3 short")
    assert table.state == state

    gm.tab("Fight")
    dashboard.get_by_label("Real dice").first.focus()
    gm.key("End")
    gm.line(" 2 3")
    expect(gm.row("<b>Rat</b> 2")).to_be_visible()
    expect(gm.root.locator(".row[role=group]")).to_have_count(12)
    for whole in [*gm.root.locator(".row").all(), gm.button("Apply"), gm.button("Next turn"), gm.region("Card")]:
        expect(whole).to_be_in_viewport(ratio=1)
    assert gm.root.evaluate("root => root.scrollHeight <= innerHeight && root.scrollWidth <= innerWidth")
