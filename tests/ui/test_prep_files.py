"""Prep beside other pages and other programs, in every game."""

import pytest

import gmkit
from tests.ui.driver import Driver


@pytest.fixture(params=["twenty-below", "kult", "greenland"])
def gm(request):
    table = gmkit.scratch_table(request.param)
    (table.campaign.encounters / "den.csv").write_text("name,count\nWolf,2\nRat,1\n")
    gm = Driver(table, gmkit.PrepPanel)
    gm.click("Den", "Cast", exact=True)
    return gm


def cast(gm):
    return [gm.value("name", row) for row in gm.page.select("tr.line")]


def test_a_title_comes_back_and_a_replaced_file_is_kept(gm):
    title = "Act 2: the hit-and-run on McGregor's HQ"
    gm.fill("The encounter's name", title)
    gm.click("Save")
    gm.reload()
    assert gm.value("The encounter's name") == title and "unsaved" not in gm.text("Encounter")
    gm.click(title, gm.menu("Open"), exact=True)
    assert gm.value("The encounter's name") == title
    gm.click("Remove the row", gm.row("Rat"))
    gm.fill("The encounter's name", "Den")
    gm.click("Save")
    gm.click("Replace it")
    assert "kept as den.csv.bak" in gm.toast and "Rat" in (gm.table.campaign.encounters / "den.csv.bak").read_text()


def test_a_changed_file_is_followed_unless_there_is_unsaved_work(gm):
    path = gm.table.campaign.encounters / "den.csv"
    path.write_text("name,count\nBear,1\nWolf,2\n")
    gm.click("Main")
    assert cast(gm) == ["Bear", "Wolf"] and "✓ den.csv" in gm.text()
    gm.fill("name", "Cub", gm.row("Bear"))
    path.write_text("name\nBat\n")
    gm.click("Main")
    assert cast(gm) == ["Cub", "Wolf"] and "den.csv has changed since you opened it" in gm.text()
    gm.click("Show the file instead")
    assert cast(gm) == ["Bat"]
    path.unlink()
    gm.click("Main")
    assert cast(gm) == ["Bat"] and "no longer in the campaign" in gm.text() and "✓ den" not in gm.text()


def test_undo_leaves_what_another_page_did(gm):
    gm.fill("count", "5", gm.row("Wolf"))
    other = Driver(gm.table, gmkit.PrepPanel)
    other.fill("name", "Dire wolf", other.row("Wolf"))
    other.fill("The encounter's notes", "Dark")
    gm.click("Undo in Prep")
    assert (cast(gm), gm.field("count", gm.row("Dire wolf"))["value"]) == (["Dire wolf", "Rat"], "2")
    assert gm.value("The encounter's notes").strip() == "Dark"
    gm.fill("count", "3", gm.row("Rat"))
    other.fill("count", "4", other.row("Rat"))
    gm.click("Undo in Prep")
    assert "changed elsewhere" in gm.refusal and gm.value("count", gm.row("Rat")) == "4"


def test_a_file_with_a_wrong_cell_opens_to_be_mended(gm):
    gm.upload("lair.csv", b"name,count\nWolf,lots\nRat,1\n", within=gm.menu("Open"))
    assert cast(gm) == ["Wolf", "Rat"] and "“lots” is not a whole number" in gm.text("Cast")
    gm.fill("count", "3", gm.row("Wolf"))
    gm.click("Save")
    assert len(gm.table.read("lair.csv")) == 4
