"""The Show menu, and the portrait items of a card."""

import pytest

import gmkit
from gmkit.table.seats.phones import Seats
from tests.pictures import picture
from tests.ui.driver import Driver


@pytest.fixture(params=["twenty-below", "kult", "greenland"])
def gm(request):
    table = gmkit.scratch_table(request.param)
    table.load([{"name": "Ada", "side": "pc"}, {"name": "The heir", "alias": "A stranger"}])
    return Driver(table)


def test_a_picture_is_shown_handed_and_taken_back(gm):
    gm.click("Show", exact=True)
    gm.upload("map.png", picture(), "A picture…")
    assert gm.table.player_view().showing.picture
    gm.click("On show")
    assert "phone" not in gm.text()
    gm.table.setups.put(Seats().ask("ab" * 16, gm.table.state.find("Ada")).let_in("ab" * 16, gm.table.state))
    gm.reload()
    gm.click("On show")
    assert "To one player's phone" in gm.text()
    gm.enter("A passage for Ada", "Trust nobody.")
    assert [each.text for (each,) in gm.table.state.handed.values()] == ["Trust nobody."]
    gm.click("On show")
    gm.click("Take back")
    gm.click("Take down")
    assert (gm.table.state.showing, gm.table.state.handed) == (None, {})


def test_the_gm_says_whether_a_masked_portrait_is_seen(gm):
    def choose(item):
        gm.key("m")
        gm.click(item)
        return gm.table.player_view().pictures

    gm.click("The heir")
    gm.key("m")
    gm.upload("heir.png", picture(), "Portrait…")
    portrait = gm.table.state.find("The heir").portrait
    assert gm.table.player_view().pictures == set()
    assert choose("Let players see the portrait") == {portrait}
    assert choose("No portrait") == set()
