"""What the GM has set up for a check."""

from typing import Self

from gmkit.core.setups import Setup
from gmkit.games.greenland.character.combatant import Combatant, Help
from gmkit.games.greenland.checks.actions import cannot_help
from gmkit.games.greenland.house_rules import HouseRules
from gmkit.games.greenland.state import Greenland
from gmkit.games.greenland.tables import DiceAdded, Difficulty


class CheckSetup(Setup):
    key = "check"
    ability: str = "Awareness"
    difficulty: Difficulty = "standard"
    modifier: DiceAdded = 0
    party: bool = False
    helpers: tuple[str, ...] = ()
    help_with: Help = "dice"
    counter: str = ""
    surprise: bool = False
    ticket: int = 0
    """Counts the checks rolled, so that a second click on one roll does nothing."""

    def rolling(self, state: Greenland, picked: Combatant | None) -> list[Combatant]:
        if self.party:
            return [each for each in state.roster if each.is_pc and each.takes_turns]
        return [picked] if picked else []

    def helping(self, state: Greenland, rolling: list[Combatant], rules: HouseRules) -> list[Combatant]:
        ticked = (each for each in state.roster if each.id in self.helpers and [each] != rolling)
        return [each for each in ticked if not cannot_help(state, each, rules)]

    def once_rolled(self) -> Self:
        return self.but(helpers=(), modifier=0, party=False, counter="", surprise=False, ticket=self.ticket + 1)
