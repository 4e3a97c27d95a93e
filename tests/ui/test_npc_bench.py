"""The NPCs tab's cards, with no browser."""

import pytest

import gmkit
from gmkit.ui.npcs.bench import Bench
from gmkit.ui.npcs.maker import Maker
from gmkit.ui.part import Window


@pytest.mark.parametrize("game", ["twenty-below", "kult", "greenland"])
def test_hidden_carries_over_to_the_next_npc_until_it_is_unticked(game):
    bench = Bench(Window(gmkit.scratch_table(game)))
    maker = Maker(bench.window, bench.show_made)
    for tick in (None, True, None, False, None):
        maker.make()
        if tick is not None:
            bench.set_cell(bench.candidates.shown[0].key, "hidden", tick)
        bench.send_all()
    assert [each.hidden for each in bench.table.state.roster] == [False, True, True, False, False]
