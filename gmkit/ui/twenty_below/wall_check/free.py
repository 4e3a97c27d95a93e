"""The Wall check's Free mode: an attack on typed numbers, with no combatants."""

from typing import Any

from gmkit.games.twenty_below.attacks.actions import roll_numbers
from gmkit.games.twenty_below.attacks.prepare import prepare_numbers
from gmkit.games.twenty_below.attacks.results import PreparedAttack
from gmkit.games.twenty_below.attacks.setup import FreeSetup
from gmkit.games.twenty_below.selection import Selection
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.ui.part import intent
from gmkit.ui.twenty_below.wall_check.mode import DamageMode


class FreeMode(DamageMode[FreeSetup]):
    template = "free.html"
    action = roll_numbers

    def read(self, state: TwentyBelow, selection: Selection) -> FreeSetup:
        return self.setup(FreeSetup)

    def arguments(self, state: TwentyBelow, selection: Selection, setup: FreeSetup) -> dict[str, Any]:
        return setup.arguments()

    def prepare(self, state: TwentyBelow, arguments: dict[str, Any]) -> list[PreparedAttack]:
        return [prepare_numbers(**arguments)]

    @intent
    def set_numbers(self, **typed: str) -> None:
        self.set_up(self.chosen.but(typed=typed))
