import pytest

from tests.games.kult.play import Ward


@pytest.fixture
def ward():
    return Ward()
