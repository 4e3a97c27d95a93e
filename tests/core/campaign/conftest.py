import pytest

import gmkit
from gmkit.api import GAME_TITLES


@pytest.fixture(params=GAME_TITLES)
def table(request):
    """A table of each game, with its party."""
    table = gmkit.scratch_table(request.param, seed=1)
    table.load("party.csv")
    return table
