"""The NPCs tab's cards, with no browser."""

import pytest

import gmkit
from gmkit.files.names import stem_keeping
from gmkit.games import twenty_below as tb
from gmkit.ui.npcs.cards import NpcCards
from gmkit.ui.npcs.generator import Generator
from gmkit.ui.part import Window
from tests.ui.driver import Driver


@pytest.mark.parametrize("game", ["twenty-below", "kult", "greenland"])
def test_hidden_carries_over_to_the_next_npc_until_it_is_unticked(game):
    cards = NpcCards(Window(gmkit.scratch_table(game)))
    generator = Generator(cards.window, cards.show_made)
    for tick in (None, True, None, False, None):
        generator.make()
        if tick is not None:
            cards.set_cell(cards.candidates.shown[0].key, "hidden", tick)
        cards.send_all()
    assert [each.hidden for each in cards.table.state.roster] == [False, True, True, False, False]


@pytest.mark.parametrize(("game", "words"), [("twenty-below", "bartender"), ("kult", "nurse"), ("greenland", "smith")])
def test_someone_asked_for_keeps_their_trade_through_a_reroll_and_is_brought_into_the_scene(game, words):
    gm = Driver(gmkit.scratch_table(game), gmkit.NpcPanel)
    gm.enter("Ask in words", f"sleepy {words}")
    assert "gmkit does not know “sleepy”." in gm.text()
    before = gm.widget.value.rows[0].cells
    gm.click("Secret")
    gm.key("r")
    after = gm.widget.value.rows[0].cells
    assert after != before and all(after.get(name) == before.get(name) for name in ("trade", "knows", "sells", "hides"))
    gm.click("Bring into the scene")
    assert [(each.name, each.side) for each in gm.table.state.roster] == [(after["name"], "neutral")]


def test_a_group_outlasts_a_reload_follows_its_leaders_name_and_is_sent_once():
    gm = Driver(gmkit.scratch_table(), gmkit.NpcPanel)
    gm.click("Gang")
    assert "No PC is there to fit them to." in gm.text()
    gm.table.load("party.csv")
    gm.click("Gang")
    gm.reload()
    gm.click("Hide all")
    assert "of the party's Health and Ki" in gm.text("The group")
    gm.click("Reroll")
    gang = gm.widget.value
    assert f"Leader: {gang.rows[0].member.name}," in gm.text("The group") and "Costs" not in gm.text("The group")
    assert len({row.cells["want"] for row in gang.rows}) == 1
    gm.click("Send all")
    gm.click("Send all")
    assert [each.hidden for each in gm.table.state.roster] == [False] * 4 + [True] * len(gang)
    assert gang.rows[0].member.name in gm.table.state.notes and gm.table.state.title in gm.text("The group")


def test_prep_saves_a_fitted_group_under_its_name():
    gm = Driver(gmkit.scratch_table(), gmkit.PrepPanel)
    gm.click("Generator")
    gm.fill("Seed", "1")
    gm.click("Gang")
    gm.click("Save")
    gang = tb.generate_group("gang", gm.table.read("party.csv"), seed=1)
    saved = gm.table.read(next(gm.table.campaign.encounters.rglob(f"{stem_keeping(gang.title)}.csv")))
    assert saved == gang and saved.notes == gang.notes
