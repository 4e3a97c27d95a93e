"""The Prep tab, in Chromium."""

import re

from playwright.sync_api import expect

import gmkit
from gmkit.display.sheet import sheet
from gmkit.games import twenty_below as tb
from tests.browser.hands import FightHands
from tests.games.twenty_below.forecasts.encounters import against_the_party, beast, example


def test_an_encounter_is_prepared_saved_and_then_played(dashboard, served):
    gm, table = FightHands(dashboard), served.table()
    table.load("party.csv")
    untouched = table.state, table.status()
    gm.tab("Prep")
    forecast, cast = gm.region("Forecast"), gm.region("Cast")

    def cell(row, column):
        return cast.get_by_role("row", name=row, exact=True).get_by_label(column, exact=True)

    gm.click("Dock ambush", cast)
    expect(forecast).to_contain_text("Costs about 11 Ki and 21 Health, a third of what they have.")
    forecast.get_by_text("Other Ki settings").click()
    expect(forecast).to_contain_text("By the book: Standard, 0.74")
    expect(gm.group("By the Ki spent")).to_contain_text(re.compile(r"needed\s*Trivial.*Standard.*No Ki\s*Hard", re.S))
    expect(gm.button("Remove the row", cast)).to_be_in_viewport(ratio=1)
    cell("Dock thug", "count").fill("6")
    expect(forecast.locator(".gk-verdict")).to_contain_text("Severe")
    expect(cell("Dock thug", "count")).to_be_focused()
    cell("Dock thug", "soak").fill("14")
    expect(cast).to_contain_text("Row 1, soak: 14 is over the maximum of 10")
    gm.click("Save")
    expect(gm.refusal).to_contain_text("14 is over the maximum")
    gm.key("z")
    expect(cell("Dock thug", "soak")).to_have_value("2")

    gm.click("+ Row")
    gm.line("Swinging crane")
    gm.click("Shelf")
    gm.root.get_by_label("Search the shelf").fill("street thug")
    gm.click("Street thug", gm.region("Shelf"))
    cell("Street thug", "side").select_option("ally")
    gm.click("Notes", gm.region("Notes and newcomers"))
    gm.root.get_by_label("The encounter's notes").fill("Fog <b>rolls</b> in.")
    gm.root.get_by_label("The encounter's name").fill("Pier nine")
    gm.settle()

    dashboard.reload()
    gm.tab("Prep")
    expect(cell("Swinging crane", "name")).to_be_visible()
    gm.click("Fit to Heavy")
    expect(gm.group("Fit")).to_contain_text("Dock thug 6 →")
    gm.key("s")
    expect(gm.region("Encounter")).to_contain_text("✓ pier-nine.csv")
    saved = table.read(table.party(), "pier-nine.csv")
    expect(forecast).to_contain_text(headline := tb.forecast(saved, seed=1).headline)
    assert (tb.forecast(saved, seed=2).verdict, saved.notes) == ("Heavy", "Fog <b>rolls</b> in.")
    assert table.read("dock-ambush.csv") == example("dock-ambush")

    gm.click("Print")
    printed = dashboard.frame_locator("iframe.gmkit-print").locator("main")
    expect(printed).to_contain_text("Fog <b>rolls</b> in.")
    expect(printed).to_contain_text(headline)
    gm.click(gm.root.locator("[data-print] + [data-menu]"))
    with dashboard.expect_download() as download:
        gm.click("Download the sheet")
    assert headline in download.value.path().read_text("utf-8")
    gm.click("Ladder")
    expect(gm.group("Ladder")).to_contain_text("Heavy")
    gm.click("Evening")
    gm.choose("Then", "short rest")
    gm.choose("Then", "toll-bridge.csv")
    expect(gm.group("Evening")).to_contain_text(re.compile("Pier nine.*A Short Rest.*Toll bridge", re.S))
    assert (table.state, table.status()) == untouched

    gm.click("Send to the table")
    gm.click("Start fight")
    gm.click("Start Enter")
    gm.turn_of("Tobias Renn")
    gm.pick("Crane sniper")
    gm.click("4 through")
    gm.click("Apply")
    assert len(table.state.roster) == len(saved) and table.state.find("Crane sniper").now("health") == 3
    gm.tab("Prep")
    gm.click("Table now")
    expect(forecast).to_contain_text(f"From round 1: {tb.forecast(table, seed=1).verdict}")
    gm.click("Watch one")
    expect(gm.group("One fight")).to_contain_text(re.compile("The party wins in .*Round 2", re.S))
    expect(dashboard.locator(".trouble")).to_have_count(0)


def test_a_sheet_prints_on_one_page(page):
    crowd = against_the_party(*(beast(f"Kind {letter}", count=2, notes="Wary. " * 20) for letter in "ABCDEFGHIJ"))
    for encounter in (example("party", "last-tram"), gmkit.read_encounter(crowd, example("toll-bridge"))):
        page.goto("about:blank")
        page.set_content(sheet(encounter, tb.HouseRules(), ["A headline"] * 4))
        expect(page.locator("main")).to_contain_text(
            "Service pistol: 3 dice, Air 7 (20/50 m, ammunition 15, reload: action)"
        )
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
