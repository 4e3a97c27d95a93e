"""The NPCs tab's cards, with no browser."""

import pytest

import gmkit
from gmkit.ui.npcs.cards import NpcCards
from gmkit.ui.npcs.generator import Generator
from gmkit.ui.part import Window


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
