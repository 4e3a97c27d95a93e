"""The dashboard, worked with no browser."""

import pytest

import gmkit
from tests.ui.driver import Driver


@pytest.fixture
def gm():
    driver = Driver(gmkit.scratch_table(seed=1))
    yield driver
    driver.close()


def test_keys_menus_forms_and_files_reach_the_table_and_outlast_a_reload(gm):
    gm.key("l")
    gm.click("Party", exact=True)
    gm.key("l")
    gm.upload("wolves.csv", b"name,count,hp,attack,attacks\nWolf,2,4,7,Bite 3\n")
    gm.key("Escape")
    gm.click("Wolf 2", "Initiative")
    gm.key("h")
    gm.line("3")
    assert gm.table.state.find("Wolf 2").now("health") == 1

    gm.key("e")
    gm.enter("Soak", "14")
    assert "over the maximum" in gm.refusal
    assert gm.value("Soak") == "14"
    gm.fill("Soak", "2")
    gm.enter("Name", "Old wolf")
    gm.menu("More")
    gm.click("Hide from the players")
    assert not gm.has("Remove")

    before = gm.table
    assert gm.reload() is not before
    assert "hidden" in gm.text("Old wolf")
    gm.key("/")
    gm.click("Export all")
    assert b"Old wolf" in next(iter(gm.downloads.values()))
    gm.key("Escape")

    gm.tab("Rules")
    gm.line("shout", enter=False)
    assert "Shout" in gm.text() and "Old wolf" not in gm.text()
    gm.choose("Game", "KULT")
    assert gm.table.game.id == "kult"


def test_trouble_on_the_page_fails_a_test(gm):
    (gm.table.folder / "gmkit.toml").write_text("kotodama.shuot = 7")
    with pytest.raises(AssertionError, match="shuot"):
        gm.tab("Rules")
