"""End fight logs a forecast that was played while the fight went on."""

from threading import Timer

import gmkit
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.forecasts import forecasting
from gmkit.ui.twenty_below.initiative import forecast_ahead
from tests.ui.driver import Driver


def test_the_forecast_is_played_once_and_not_by_the_click(monkeypatch):
    timers = []
    monkeypatch.setattr(forecast_ahead, "get_ipython", object)
    monkeypatch.setattr(forecast_ahead, "DELAY_SECONDS", 0)
    monkeypatch.setattr(forecast_ahead, "Timer", lambda *args: timers.append(Timer(*args)) or timers[-1])
    with gmkit.scratch_table(seed=1) as table:
        table.load(table.read("party.csv", "dock-ambush.csv"))
        gm = Driver(table)
        table.do(tb.start_fight)
        gm.click("Next turn")
        table.do(tb.adjust, "Mara Okafor", health_now=-2)
        (timer,) = timers
        timer.join()
        monkeypatch.delattr(forecasting, "forecast")
        gm.click("End fight")
        assert any(each.text.startswith("The fight cost 0 Ki and 2 Health") for each in table.log())
        gm.close()
