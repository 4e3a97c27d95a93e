"""Uploads, pastes and bestiaries on the served dashboard."""

import json

from playwright.sync_api import expect

import gmkit
from tests.browser.hands import FightHands
from tests.files.imports import CHARACTER, bestiary


def upload(gm, files):
    gm.key("Escape")
    gm.key("l")
    given = [{"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in files.items()]
    gm.root.locator(":popover-open input[type=file]").set_input_files(given)


def test_every_way_in_and_out(dashboard, served):
    gm, table = FightHands(dashboard), served.table()
    rows = "name;soak\n" + "".join(f"{name};1\n" for name in "ABCDE")
    upload(gm, {"dock.csv": rows + "F;14"})
    expect(gm.refusal).to_have_text("dock.csv, row 7, soak: 14 is over the maximum of 10")
    assert table.state.roster == ()
    upload(gm, {"dock.csv": rows + "F;4"})
    expect(gm.row("F")).to_be_visible()
    assert len(table.state.roster) == 6

    (served.folder / "encounters" / "saved-just-now.csv").write_text("name\nEel")
    gm.key("l")
    expect(gm.button("Saved just now", gm.root.locator(":popover-open"))).to_be_visible()
    gm.click("Paste rows")
    gm.root.get_by_label("Rows", exact=True).fill("Name\tCount\tHP\n<i>Rat</i>\tx2\t1\n")
    gm.click("Add", gm.root.get_by_role("dialog"), exact=True)
    expect(gm.row("<i>Rat</i> 2")).to_be_visible()

    gm.key("l")
    gm.click(gm.root.locator(":popover-open").get_by_label("Hidden from the players"))
    upload(gm, {"a.csv": "name\nLurker", "a.md": "Fog.", "bea.json": json.dumps(CHARACTER), "b.csv": "name\nSpy"})
    expect(gm.row("Spy")).to_be_visible()
    assert ([each.name for each in table.state.roster if each.hidden], table.state.notes) == (["Lurker", "Spy"], "Fog.")

    gm.pick("Béa Tull")
    gm.key("m")
    gm.root.get_by_label("Its dice").fill("2")
    gm.click("Make it an attack")
    assert str(table.state.find("Béa Tull").sheet.attacks[-1]) == "Boathook (damage special) 2"

    upload(gm, {"beasts.json": json.dumps(bestiary(300))})
    picker = gm.region("Bestiary")
    expect(picker.get_by_role("status")).to_have_text("300 of 300")
    assert len(table.state.roster) == 11
    picker.get_by_label("Sort and limit by").select_option("health_levels")
    picker.get_by_label("At most").fill("3")
    expect(picker.get_by_role("status")).to_have_text("4 of 300")
    picker.get_by_label("Pack").select_option("Marsh")
    expect(picker.get_by_role("status")).to_have_text("3 of 300")
    picker.get_by_label("Pack").select_option("")
    picker.get_by_label("Search the bestiary").fill("slick")
    expect(picker.get_by_role("article")).to_contain_text("<b>Cold</b>")
    picker.get_by_label("How many Bilge Eel").fill("2")
    gm.click("Add Bilge Eel")
    gm.key("Escape")
    expect(gm.row("Bilge Eel 2")).to_contain_text("hidden")

    gm.click("Scene and rests")
    with dashboard.expect_download() as download:
        gm.click("Export the party")
    assert gmkit.read_encounter(download.value.path()) == table.party()

    gm.tab("Prep")
    gm.click("Bestiary", exact=True)
    gm.click("beasts.json")
    gm.click("Add Bilge Eel")
    with dashboard.expect_download() as download:
        gm.click("More", gm.region("Encounter"), exact=True)
        gm.click("Download the CSV")
    assert gmkit.read_encounter(download.value.path()).rows[0].member.extra["family"] == "Fish"


def test_several_uploads_each_have_their_say_and_differences_are_asked(dashboard, served):
    gm, table = FightHands(dashboard), served.table()
    table.load("party.csv")
    table.do(table.game.edit, "Mara Okafor", health_now=2)
    frame = table.party().frame().assign(notes="Owes a favour", health_now=1).head(2)
    files = {"bad.csv": "name,soak\nA,14", "sums.csv": "name,hp\nTotal,5", "levelled.csv": frame.to_csv(index=False)}
    upload(gm, files)
    asked = gm.root.get_by_role("form", name="Differences")
    expect(asked.get_by_label("Mara Okafor: Notes")).to_be_checked()
    expect(gm.root).to_contain_text("bad.csv, row 2, soak")
    expect(gm.root).to_contain_text("was read as a combatant")
    asked.get_by_role("button", name="Bring the table up to date").dblclick()
    expect(asked).to_have_count(0)
    mara = table.state.find("Mara Okafor")
    assert (mara.notes, mara.now("health")) == ("Owes a favour", 2)

    gm.root.get_by_role("tab", name="NPCs").click()
    gm.click("In play")
    gm.click(gm.root.get_by_role("button", name="Total").first)
    gm.root.locator("[data-do=edit][data-args*=health_levels]").first.click()
    field = gm.root.locator("input[name=health_levels]")
    expect(field).to_be_focused()
    gm.root.page.keyboard.type("6")
    expect(field).to_have_value("6")
