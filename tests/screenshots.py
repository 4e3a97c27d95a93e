"""`python -m tests.screenshots` remakes the pictures in docs/images from the real product."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from gmkit.games import greenland, kult
from gmkit.games import twenty_below as tb
from gmkit.table.seats.phones import Seats
from tests.browser.conftest import FLAGS, NAMES
from tests.browser.hands import FightHands
from tests.browser.phones import Phone
from tests.games.twenty_below.play import BOSS, HOUND, INES, MARA, SNIPER, THUG, TOBIAS, YUKI
from tests.servers import Served

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def shoot(page, name):
    page.mouse.move(0, 0)
    expect(page.locator(".toast:not(:empty)")).to_have_count(0)
    page.screenshot(path=IMAGES / f"{name}.png")


def twenty_below(gm, players, table):
    gm.click("Dock ambush")
    order = [HOUND, MARA, "Dock thug 2", TOBIAS, BOSS, INES, THUG, "Yard hound 2", SNIPER, YUKI]
    table.do(tb.start_fight, initiative=dict(zip(order, range(14, 4, -1), strict=True)))
    table.do(tb.attack, HOUND, INES, to_hit=9, damage=[4, 7, 2], preserve=1)
    table.do(tb.add_condition, INES, "Bleeding")
    table.do(tb.attack, YUKI, "Yard hound 2", to_hit=6, damage=[8, 5, 2, 7])
    table.do(tb.kotodama, "The floodlights on pier four fail.", tb.kotodama_cost(2, "murmur"), paid_by={INES: 3})
    for who, bracket in [(HOUND, "fast"), (MARA, "fast"), (SNIPER, "slow"), (YUKI, "slow")]:
        table.do(tb.declare, who, bracket)
    table.do(tb.attack, MARA, THUG, to_hit=[3, 8], damage=[8, 5, 9])
    for _ in range(4):
        table.do(tb.next_turn)
    expect(gm.up).to_have_attribute("aria-label", TOBIAS)
    gm.pick(THUG)
    gm.line("4 7 / 9 6 2 1")
    gm.key("i")
    shoot(gm.page, "fight")
    expect(players.get_by_text("infused")).to_be_visible()
    shoot(players, "players")
    gm.tab("NPCs")
    gm.click("veteran bruiser")
    shoot(gm.page, "npcs")
    gm.tab("Prep")
    gm.click("Dock ambush", gm.region("Cast"))
    gm.click("Rested")
    expect(gm.region("Forecast")).to_contain_text("Costs about")
    gm.page.wait_for_timeout(3000)
    shoot(gm.page, "prep")


def night_ward(gm, table):
    gm.choose("Game", "kult")
    gm.click("Night ward")
    table.do(kult.move, "Ray Dacosta", "Endure Injury", harm=2, dice=[6, 7])
    expect(gm.button("Serious Wound")).to_be_visible()
    shoot(gm.page, "kult")


def ice_bridge(gm, table):
    gm.choose("Game", "greenland")
    gm.click("Ice bridge")
    table.do(greenland.start_encounter, first="pc")
    table.do(greenland.take_turn, "Sigrun")
    expect(gm.root.locator("[aria-current=true]")).to_contain_text("Sigrun")
    gm.click("Toll raider 1", gm.region("Sides"), exact=True)
    shoot(gm.page, "greenland")


def seat(browser):
    with tempfile.TemporaryDirectory() as folder, Served(folder) as server:
        table = server.table()
        table.load(table.read("gifted-party.csv", "toll-bridge.csv"))
        table.do(tb.start_fight, {"Dagny Roux": 40})
        state, page = (
            table.do(tb.next_turn).state,
            browser.new_page(viewport={"width": 390, "height": 760}, has_touch=True),
        )
        phone = Phone(page, server.players_url)
        phone.tap("Dagny Roux")
        table.setups.change(Seats, lambda seats: seats.let_in(seats.asking[0].key, state))
        phone.tap("Hammerhand", next(each.public_name for each in state.roster if each.seen and not each.is_pc))
        shoot(page, "seat")


if __name__ == "__main__":
    expect.set_options(timeout=30_000)
    with tempfile.TemporaryDirectory() as folder, Served(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=next(filter(None, map(shutil.which, NAMES))), args=FLAGS)
        page, players = (browser.new_page(viewport={"width": w, "height": h}) for w, h in [(1366, 768), (1280, 720)])
        page.goto(server.url)
        players.goto(server.players_url)
        gm = FightHands(page)
        twenty_below(gm, players, server.table())
        night_ward(gm, server.table(game="kult"))
        ice_bridge(gm, server.table(game="greenland"))
        seat(browser)
