import pytest

import gmkit
from gmkit.games import greenland


@pytest.fixture
def table():
    """The ice bridge, with no encounter started."""
    table = gmkit.scratch_table("greenland", seed=1)
    table.load("ice-bridge.csv")
    return table


@pytest.fixture
def fight(table):
    """The same on Sigrun's turn in round 1."""
    table.do(greenland.start_encounter, first="pc")
    table.do(greenland.take_turn, "Sigrun")
    return table
