"""A Gifted party against a Gifted boss, within the allowances and the screen."""

import pandas as pd
from playwright.sync_api import expect

from gmkit.games import twenty_below as tb
from tests.browser.hands import FightHands

DAGNY, EMEKA, NOOR, BOSS = "Dagny Roux", "Emeka Sato", "Noor Halloran", "The Bellwright"


def test_a_gifted_fight(dashboard, served):
    gm, table = FightHands(dashboard), served.table()
    table.load(table.read("gifted-party.csv", "bell-foundry.csv"))
    table.load("party.csv")
    table.do(tb.remove, "Yuki Harada")
    table.do(tb.start_fight, initiative={DAGNY: 40, EMEKA: 39, NOOR: 38})
    table.do(tb.edit, DAGNY, effects="Hammerhand: attack level + half ferocity; no roll to hit; 1 ki")
    table.do(tb.next_turn)
    expect(gm.up).to_have_attribute("aria-label", DAGNY)
    place, roster = gm.button("Next turn").bounding_box(), dashboard.locator(".roster")

    def who(name):
        return table.state.find(name)

    with gm.at_most(3, lambda: who(DAGNY).ki_spent == 1 and table.state.applied):
        gm.pick("Apprentice 1")
        gm.click("Roll Hammerhand")
        gm.key("Enter")
    assert len(table.state.roster) == 12
    overflow = [roster.evaluate("(it) => it.scrollHeight - it.clientHeight")]

    gm.key("n")
    with gm.at_most(3, lambda: who(NOOR).barriers):
        gm.click("Kiln Glass 2")
        gm.pick(NOOR)
        gm.click("Use U")
    expect(gm.row(NOOR)).to_contain_text("Kiln Glass 2/2")

    gm.key("n")
    gm.click("Lullaby Debt 2")
    gm.pick(BOSS)
    gm.pick("Slag hound 1")
    gm.line("5 / 9 9 2 1 1")
    dashboard.reload()
    gm.click("Apply")
    expect(gm.row(BOSS)).to_contain_text("Off Balance")
    with gm.at_most(2, lambda: who(NOOR).uses):
        gm.click("Far Sight 1")
        gm.key("u")
    expect(gm.button("Far Sight 1")).to_contain_text("0 left")

    gm.turn_of(EMEKA)
    expect(gm.region("Card")).to_contain_text("keeps up Kiln Glass")
    assert gm.button("Next turn").bounding_box() == place
    with gm.at_most(1, lambda: who(NOOR).id == table.state.active and not table.state.offers):
        gm.key("n")
    assert overflow == [0]

    table.load(
        pd.DataFrame([{"name": f"Sexton {letter}", "earth": 3, "initiative_total": 50} for letter in "ABCDEFGHIJKLMN"])
    )
    expect(gm.row("Sexton N")).to_be_attached()
    expect(gm.up).to_be_in_viewport(ratio=1)
