import pytest

from tests.games.twenty_below.play import Play


@pytest.fixture
def dock():
    """The sample party facing the dock ambush, before the fight starts."""
    return Play("party.csv", "dock-ambush.csv")
