"""The NPC tab, in Chromium."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import gmkit
from gmkit.games import twenty_below as tb
from tests.browser.hands import Hands


def test_making_changing_keeping_and_sending_npcs(dashboard, served):
    page, table, gm = dashboard, served.table(), Hands(dashboard)
    table.load("party.csv")
    gm.tab("NPCs")
    card, shelf = page.get_by_role("article"), gm.region("Shelf")

    page.get_by_label("Seed").fill("7")
    (made,) = tb.generate_npcs("veteran", "bruiser", seed=7).combatants()
    with gm.at_most(1, done=card.filter(has_text=made.name).is_visible):
        gm.click("veteran bruiser")
    expect(card).to_have_accessible_name(made.name)
    expect(card).to_contain_text("Hits the party")

    # An edit is checked, and then outlasts a reroll, as a locked part does.
    gm.click(card.get_by_text("Soak"))
    expect(page.get_by_label("Soak")).to_be_focused()
    gm.key("ControlOrMeta+a")
    gm.line("14")
    expect(gm.refusal).to_contain_text("soak: 14 is over the maximum of 10")
    page.get_by_label("Soak").fill(str(made.figures["soak"]))
    page.get_by_label("Want").fill("<b>Revenge</b>")
    gm.key("Enter")
    gm.click("Name", gm.group("Locks"), exact=True)
    gm.click("Reroll as")
    gm.choose("Tier", "boss")
    expect(card).to_contain_text("boss bruiser")
    expect(card).to_contain_text("<b>Revenge</b>")
    expect(card).to_have_accessible_name(made.name)

    page.reload()
    gm.tab("NPCs")
    expect(card).to_contain_text("<b>Revenge</b>")
    with gm.at_most(1, done=lambda: len(table.shelf.kept) == 1):
        gm.click("Keep", card)
    assert table.shelf.get(made.name).rows[0].cells["tier"] == "boss"
    page.get_by_label("Hidden", exact=True).check()
    gm.settle()
    gm.button("Send into the fight").dblclick()
    expect(card).to_contain_text("On the table")
    assert [(each.name, each.hidden) for each in table.state.roster if not each.is_pc] == [(made.name, True)]
    assert made.name not in table.player_view().model_dump_json()

    for label, holds in {"A page to print": "&lt;b&gt;Revenge", "Markdown": r"\<b\>Revenge", "CSV": "<b>Rev"}.items():
        gm.click("Export")
        with page.expect_download() as download:
            gm.click(label)
        assert holds in Path(download.value.path()).read_text("utf-8")
    assert gmkit.read_encounter(download.value.path()).rows[0].member.name == made.name

    # The shelf: search, send copies, open a card, and go back to the one before.
    gm.key("/")
    gm.line("guard dog creature", enter=False)
    expect(shelf).not_to_contain_text(made.name)
    gm.click("Send Guard dog")
    gm.click("Send Guard dog")
    gm.click("Guard dog", shelf)
    expect(card).to_contain_text("Bite: 3 dice")
    gm.click("Earlier")
    gm.click(made.name, page.locator(":popover-open"))
    expect(card).to_have_accessible_name(made.name)

    page.get_by_label("A squad").check()
    gm.click("Creature", exact=True)
    gm.choose("Variant", "dire")
    gm.click("large predator")
    gm.key("Enter")
    names = [each.name for each in table.state.roster if not each.is_pc]
    assert names[1:3] == ["Guard dog", "Guard dog 2"]
    assert [(name[:5], name[-1]) for name in names[3:]] == [("Dire ", number) for number in "1234"]
    page.get_by_label("Search the shelf").fill("")
    gm.click("In play")
    expect(shelf.get_by_role("button", name="Send Dire")).to_have_count(1)
    gm.click("Show all as cards")
    expect(card).to_have_count(7)  # Four PCs, the boss, the dogs and the squad.
    gm.click("Send all")
    assert len(table.state.roster) == 11

    table.shelf.path.write_text("name,soak\nAda,14\n")
    gm.click("All", shelf, exact=True)
    expect(shelf.get_by_role("alert")).to_contain_text("row 2, soak")
    gm.click("Keep all")
    expect(gm.refusal).to_contain_text("row 2, soak")


def test_a_gang_that_suits_the_party_and_someone_asked_for_in_words(dashboard, served):
    page, table, gm = dashboard, served.table(), Hands(dashboard)
    table.load("party.csv")
    expect(page.get_by_text("Mara Okafor").first).to_be_visible()
    with gm.at_most(3, done=lambda: len(table.state.roster) > 5):
        gm.tab("NPCs")
        gm.click("Gang", exact=True)
        gm.click("Send all")
    expect(gm.group("The group")).to_contain_text(table.state.title)
    assert tb.forecast(table, 1000, 1, "spend").cost == pytest.approx(0.3, abs=0.1)

    gm.key("w")
    gm.line("sleepy veteran bartender")
    expect(gm.region("Cards")).to_contain_text("gmkit does not know “sleepy”")
    gm.button("Bring into the scene").dblclick()
    expect(page.get_by_role("article")).to_contain_text("On the table")
    assert [each.extra["trade"] for each in table.state.roster if each.side == "neutral"] == ["Bartender"]


def test_prep_takes_a_group_with_its_name(dashboard):
    gm = Hands(dashboard)
    gm.tab("Prep")
    gm.click("Generator")
    gm.click("Cult", exact=True)
    expect(dashboard.get_by_placeholder("Name this encounter")).to_have_value(re.compile("^The "))
