import pytest

from tests.games.kult.play import Ward
from tests.ui.driver import Driver


class KultDriver(Driver):
    def card(self, name):
        return self.group(name, "Cast")

    def pick(self, name):
        self.click(name, self.card(name), exact=True)

    def move(self, name):
        self.click(name, self.group("Moves", "Move"), exact=True)

    @property
    def lined_up(self):
        """Who rolls, which Move, and with what modifier."""
        move = self.page.select_one(".moves [aria-pressed=true]")
        modifier = self.page.select_one(".lineup .big")
        who = self.page.select_one(".pc-card.rolling")["aria-label"]
        return who, move["aria-label"] if move else "", modifier.text if modifier else ""


@pytest.fixture
def gm():
    driver = KultDriver(Ward().table)
    yield driver
    driver.close()
