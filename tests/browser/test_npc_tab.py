"""The NPC tab, in Chromium."""

from playwright.sync_api import expect

from gmkit.games import twenty_below as tb


def test_an_improvised_npc_joins_the_fight(dashboard, served):
    page, table = dashboard, served.table()
    table.load("party.csv")
    page.get_by_role("tab", name="NPCs").click()
    page.get_by_label("Seed").fill("7")
    page.get_by_role("button", name="veteran bruiser").click()
    (expected,) = tb.generate_npcs("veteran", "bruiser", seed=7).combatants()
    card = page.get_by_role("article", name=expected.name)
    expect(card).to_contain_text("Hits the party")
    card.get_by_role("button", name="Send into the fight").dblclick()
    expect(card).to_contain_text("On the table")
    assert [each.sheet for each in table.state.roster if not each.is_pc] == [expected.sheet]
