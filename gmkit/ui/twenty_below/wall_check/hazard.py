"""The Wall check's Hazard mode: one hazard on every marked row."""

from typing import Any

from gmkit.core.errors import RuleError
from gmkit.games.twenty_below.attacks.actions import roll_hazard
from gmkit.games.twenty_below.attacks.hazards import exposed, prepare_hazard
from gmkit.games.twenty_below.attacks.odds import TargetOdds, target_odds
from gmkit.games.twenty_below.attacks.results import PreparedAttack
from gmkit.games.twenty_below.attacks.setup import HazardSetup
from gmkit.games.twenty_below.selection import Selection
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import HAZARDS, Kind
from gmkit.ui.part import intent
from gmkit.ui.twenty_below.wall_check.mode import DamageMode


class HazardMode(DamageMode[HazardSetup]):
    template = "hazard.html"
    action = roll_hazard

    def read(self, state: TwentyBelow, selection: Selection) -> HazardSetup:
        return self.setup(HazardSetup)

    def arguments(self, state: TwentyBelow, selection: Selection, setup: HazardSetup) -> dict[str, Any]:
        return setup.arguments(state, selection)

    def prepare(self, state: TwentyBelow, arguments: dict[str, Any]) -> list[PreparedAttack]:
        return prepare_hazard(state, **arguments)

    def names(self, state: TwentyBelow, selection: Selection, setup: HazardSetup) -> dict[str, Any]:
        def odds_of(name: str, dice: int) -> list[tuple[PreparedAttack, TargetOdds]]:
            try:
                attacks = self.prepare(state, _listed(setup, name, dice).arguments(state, selection))
            except RuleError:
                return []
            return [(each, target_odds(state, each)) for each in attacks]

        return {"hazards": HAZARDS, "odds_of": odds_of}

    @intent
    def describe(self, name: str, dice: str, kind: Kind) -> None:
        self.set_up(self.chosen.but(name=name, dice=dice, kind=kind))

    @intent
    def mark(self, party: bool) -> None:
        state = self.table.state
        self.set_up(self.selection(state).but(marked=exposed(state, party)))

    @intent
    def roll(self, line: str = "", name: str = "", dice: int = 0) -> None:
        """With a `name`, the hazard of the book's list becomes the one that is set up, and is rolled."""
        if name:
            self.set_up(_listed(self.chosen, name, dice))
        super().roll(line)


def _listed(setup: HazardSetup, name: str, dice: int) -> HazardSetup:
    return setup.but(name=name, dice=str(dice), kind=HAZARDS[name].kind)
