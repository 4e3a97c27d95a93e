import pytest

import gmkit
from gmkit.games import greenland
from tests.ui.driver import Driver


@pytest.fixture
def gm():
    """The dashboard at the ice bridge, on Sigrun's turn in round 1."""
    table = gmkit.scratch_table("greenland", seed=1)
    table.load("ice-bridge.csv")
    table.do(greenland.start_encounter, first="pc")
    table.do(greenland.take_turn, "Sigrun")
    driver = Driver(table)
    yield driver
    driver.close()
