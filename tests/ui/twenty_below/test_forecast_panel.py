"""The forecast in Prep, from the screen."""

import pytest

import gmkit
from gmkit.games import twenty_below as tb
from gmkit.ui.twenty_below.prep import estimates
from tests.games.twenty_below.forecasts.encounters import beast, encounter_of
from tests.servers import until
from tests.ui.driver import Driver

HERO = beast("Hero", "pc", attack=9, health_levels=9, ki=6)


@pytest.fixture
def prep(monkeypatch):
    monkeypatch.setattr(estimates, "fights_for", lambda combatants: 30)
    table = gmkit.scratch_table()
    return lambda *rows: Driver(table, lambda table: gmkit.PrepPanel(table, value=encounter_of(HERO, *rows)))


def test_what_is_not_counted_is_a_click_from_being_taught_and_then_counts(prep):
    gm = prep(beast("Ghost", attack=2, traits="**Misty** - Blades pass through it."))
    assert "Misty (Ghost) has no effect taught." in gm.text("Not counted") and "wins" not in gm.text("Forecast")
    gm.click("Teach Misty")
    assert "Misty" in gm.text(gm.on_top())
    gm.key("Escape")
    gm.table.effects.set("Misty", "immune to physical attacks")
    until(lambda: "The party wins 0% of the time." in gm.text("Forecast"))
    assert "Not counted" not in gm.text("Forecast")


def test_a_cast_that_only_the_rules_can_play_is_narrowed_and_can_be_watched(prep):
    gm = prep(beast("Bramble", attack=0, health_levels=5, effects="Thorns: when hit: attack 1; no roll to hit"))
    assert "30 played by the table's own rules" in gm.text("Forecast")
    gm.click("Watch one")
    first = gm.text("One fight")
    assert "The party wins in" in first and "Thorns" in first
    gm.click("Watch another")
    assert gm.text("One fight") != first
    gm.click("Back to the forecast")
    gm.click("Gang up")
    gm.click("Print")
    (sheet,) = gm.downloads.values()
    assert b"the foes ganging up. Costs about" in sheet


def test_a_lone_boss_is_fitted_by_its_health_levels_and_undo_takes_that_back(prep):
    gm = prep(beast("Ogre", named=True, health_levels=2))
    gm.click("Fit to Heavy")
    assert "Health Levels for Ogre, in place of 2." in gm.text("Fit")
    assert tb.forecast(gm.widget.value, 500, 2).verdict == "Heavy"
    gm.key("z")
    assert gm.widget.value.rows[-1].member.now("health") == 2
