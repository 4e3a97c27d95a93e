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
from tests.servers import Served

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def shoot(page, name):
    page.mouse.move(0, 0)
    expect(page.locator(".toast:not(:empty)")).to_have_count(0)
    page.screenshot(path=IMAGES / f"{name}.png")


def twenty_below(gm, players, table):
    dagny, emeka, noor, verger = "Dagny Roux", "Emeka Sato", "Noor Halloran", "The Verger"
    gm.click("The drowned bell")
    expect(gm.row(dagny)).to_be_visible()
    table.next_scene()
    table.next_scene()
    table.set_clock("The tide", 3)
    table.tick_clue("muffled")
    table.do(tb.start_fight, initiative={emeka: 40, verger: 30, dagny: 20})
    table.do(tb.next_turn)
    table.do(tb.use, emeka, "Kiln Glass", on=[dagny], check=9)
    table.do(tb.next_turn)
    table.do(tb.attack, verger, noor, "Last Peal", to_hit=9, damage=[4, 7, 2, 1, 3], preserve=1)
    table.do(tb.next_turn)
    expect(gm.up).to_have_attribute("aria-label", dagny)
    gm.click("Hammerhand")
    gm.pick(verger)
    gm.line("4 3 / 9 6 2 1 8 3")
    gm.key("i")
    gm.page.wait_for_timeout(1000)
    shoot(gm.page, "fight")
    shoot(players, "players")
    gm.tab("NPCs")
    gm.click("veteran bruiser")
    shoot(gm.page, "npcs")
    gm.tab("Prep")
    gm.click("Bell foundry", gm.region("Cast"))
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
