"""The Campaign tab and Ctrl K, from the screen."""

from datetime import date

import pytest

import gmkit
from gmkit.api import GAME_TITLES, check_games
from gmkit.core.campaign.experience import xp_of
from gmkit.ui.stranded import stranded
from tests.evenings import at, clear, do, meet, others, stand
from tests.ui.driver import Driver

WIDOW = {"name": "Widow Halloran", "side": "neutral", "notes": "Keeps the <b>second</b> key"}


def played(game="twenty-below"):
    table = gmkit.scratch_table(game, seed=1)
    table.load("party.csv")
    meet(table, "The wake", WIDOW, "Grim")
    stand(table, "Grim", "fled")
    clear(table)
    clear(table)
    return table


def xp(table):
    return [xp_of(each) for each in table.state.roster if each.is_pc]


@pytest.mark.parametrize("game", GAME_TITLES)
def test_an_evening_is_closed_and_shown_next_week_with_one_click(game):
    with at("2031-03-07T22:00"):
        gm = Driver(played(game))
        gm.tab("Campaign")
        gm.fill("XP for everyone", "2")
        assert gm.value("Recap") == "You met Widow Halloran and Grim.\nGrim fled."
        gm.fill("Recap", "Grim got *away*.")
        table = gm.reload()
        gm.tab("Campaign")
        gm.click("Close the evening")
        assert xp(table) == [3 if game == "twenty-below" else 2] * 4
        assert not gm.has("Close the evening")
        gm.key("z")
        assert (xp(table), gm.value("Recap")) == ([0] * 4, "Grim got *away*.")
        gm.click("Close the evening")
        gm.reload()
        assert not gm.has("Show the recap")
    with at("2031-03-14T19:00"):
        table = gm.reload()
        gm.click("Show the recap")
        assert table.store.published().showing.text == r"Grim got \*away\*."
        table = gm.reload()
        assert not gm.has("Show the recap")
        gm.tab("Campaign")
        assert not gm.has("Close the evening")
        do(table, "note", "Only talk tonight.")
        gm.tab("Campaign")
        assert (gm.chosen("Evening"), gm.has("Close the evening")) == ("Friday 14 March 2031", True)


def test_what_is_typed_for_tonight_outlasts_the_rewriting_of_an_earlier_recap():
    with at("2031-03-07T22:00"):
        gm = Driver(played())
        gm.tab("Campaign")
        gm.click("Close the evening")
    with at("2031-03-14T22:00"):
        do(gm.table, "note", "Only talk tonight.")
        gm.tab("Campaign")
        gm.fill("XP for everyone", "2")
        gm.fill("Recap", "We talked.")
        gm.choose("Evening", "2031-03-07")
        gm.fill("Recap", "All quiet.")
        gm.click("Save the recap")
        gm.choose("Evening", "2031-03-14")
        gm.click("Close the evening")
    assert gm.table.recaps.written() == {date(2031, 3, 7): "All quiet.", date(2031, 3, 14): "We talked."}
    assert xp(gm.table) == [4] * 4


def test_the_log_stops_offering_a_recap_that_was_shown_from_the_campaign_tab():
    with at("2031-03-07T22:00"):
        gm = Driver(played())
        gm.tab("Campaign")
        gm.click("Close the evening")
    with at("2031-03-14T19:00"):
        gm.reload()
        first = gm.widget.tab
        assert gm.has("Show the recap")
        gm.tab("Campaign")
        gm.click("Show on the TV")
        gm.tab(first)
        assert not gm.has("Show the recap")


def test_a_person_s_card_follows_the_house_rules():
    table = played("greenland")
    (table.folder / "greenland.toml").write_text("stamina.pool = 7\n")
    gm = Driver(table)
    gm.tab("Campaign")
    gm.fill("Search the people", "halloran")
    assert "Stamina 7" in gm.text("Widow Halloran")


def test_a_page_that_opened_on_an_error_later_offers_the_campaign_s_own_backups():
    table = played()
    table.campaign.backups.make("by-hand", check_games)
    gm = Driver(table, lambda table: stranded(table.campaign, "It is locked.", ()), expects_trouble=True)
    gm.click("Try again")
    table.store.path.write_bytes(b"Not a database" * 100)
    gm.tab("Rules")
    gm.click("Restore")
    assert gm.table.state.find("Mara Okafor").is_pc


def test_awards_are_ticked_and_xp_is_spent():
    gm = Driver(played())
    gm.tab("Campaign")
    gm.click("Everyone: Ran a risk")
    gm.click("Mara Okafor: Standout moment")
    gm.click("Yuki Harada: Took part")
    gm.fill("XP for Mara Okafor", "lots")
    assert "not a whole number" in gm.refusal
    gm.click("Close the evening")
    assert xp(gm.table) == [3, 2, 2, 1]
    gm.menu("Spend the XP of Mara Okafor")
    gm.choose("What to buy", "Occult, Untrained → Trained: 3 XP")
    gm.click("Buy", exact=True)
    assert (xp(gm.table)[0], gm.table.state.find("Mara Okafor").sheet.skills["Occult"]) == (0, "Trained")


def test_a_closed_recap_is_rewritten_drafted_again_and_exported():
    with at("2031-03-07T22:00"):
        gm = Driver(played())
        gm.tab("Campaign")
        gm.click("Close the evening")
        gm.fill("Recap", "All quiet.")
        gm.click("Save the recap")
        assert gm.table.recaps.written() == {date(2031, 3, 7): "All quiet."}
        gm.click("Export")
        assert gm.downloads["twenty-below-recap-2031-03-07.md"].decode() == gm.table.recap()
        gm.reload()
        gm.tab("Campaign")
        gm.click("Draft again")
        assert "Grim fled." in gm.value("Recap")


@pytest.mark.parametrize("game", GAME_TITLES)
def test_someone_is_found_noted_and_brought_back(game):
    gm = Driver(played(game))
    gm.tab("NPCs")
    gm.fill("Search the shelf", "halloran")
    assert "Widow Halloran offstage" in gm.text("Shelf")
    gm.key("Control+k")
    gm.line("second key")
    assert "Met The wake" in gm.text("Widow Halloran")
    gm.fill("Your notes", "Owes Mara")
    gm.click("Bring back", exact=True)
    assert (others(gm.table), gm.table.state.find("Widow Halloran").notes) == (["Widow Halloran"], "Owes Mara")
    assert "On the table" in gm.text("Widow Halloran")
    gm.fill("Search the people", "fled")
    gm.click("Forget")
    assert gm.table.state.offstage == ()


def test_one_search_reaches_effects_rules_the_shelf_and_the_log():
    table = played()
    table.effects.set("Lantern Ward", "", "Only by lantern light")
    do(table, "note", "They left a lantern burning")
    gm = Driver(table)
    gm.key("Control+k")
    gm.line("lantern", enter=False)
    assert "Only by lantern light" in gm.text("Found in Effects")
    assert "They left a lantern burning" in gm.text("Found in Log")
    gm.line("armour")
    assert (gm.widget.tab, gm.page.select(".topics article")[0]["aria-label"]) == ("Rules", "Armor")
    gm.key("Control+k")
    gm.line(stock := table.shelf.stock.rows[0].member.name)
    assert gm.widget.tab == "NPCs"
    assert gm.page.select(".npcs .gk-card-name")[0].get_text(strip=True).startswith(stock)
    gm.key("Control+k")
    gm.line("xyzzy")
    assert gm.refusal == "Nothing is found."


@pytest.mark.parametrize("game", GAME_TITLES)
def test_the_rules_are_found_by_a_word_s_relatives(game):
    gm = Driver(gmkit.scratch_table(game))
    gm.tab("Rules")
    for typed, title in {"armour": "armor", "flee": "fleeing", "retreat": "fleeing", "run away": "fleeing"}.items():
        gm.fill("Search the rules", typed)
        assert title in gm.page.select(".topics article")[0]["aria-label"].lower()


def test_a_scene_is_found_by_its_words_and_a_gift_by_its_name():
    gm = Driver(gmkit.scratch_table())
    gm.table.load("gifted-party.csv")
    gm.tab("Rules")
    gm.key("Control+k")
    gm.line("burnt rope", enter=False)
    assert "His palms are burnt by a new rope" in gm.text("Found in Scenes")
    gm.key("Enter")
    assert "His lungs are full of sea water" in gm.text("Scene")
    assert not gm.table.state.notes
    holder = gm.table.state.roster[0]
    gm.key("Control+k")
    gm.line(gift := next(iter(holder.sheet.gifts)), enter=False)
    assert holder.name in gm.text("Found in Effects")
    gm.key("Enter")
    assert gift in gm.text(gm.on_top())
