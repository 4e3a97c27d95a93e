"""What the GM has set up for an attack, a hazard or a reaction. The fields are the arguments of those actions."""

from typing import Self

from gmkit.core.model import Frozen
from gmkit.core.setups import Setup
from gmkit.games.greenland.attacks.weapons import weapon_choices
from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.state import Aim, Greenland
from gmkit.games.greenland.tables import Cost, DiceAdded, Reactions, Size, Style


class AttackChoices(Frozen):
    using: str | None = None
    style: Style | None = None
    cost: Cost | None = None
    modifier: DiceAdded = 0
    aim: Aim = Aim()
    shared: bool = False

    def once_declared(self) -> Self:
        """The weapon stays in hand for the next attack. The rest was for this one."""
        return self.but(cost=None, modifier=0, aim=Aim())


class AttackSetup(Setup):
    key = "attack"
    by_attacker: dict[str, AttackChoices] = {}

    def of(self, who: Combatant) -> AttackChoices:
        """Their choices, less a weapon that they can no longer use."""
        chosen = self.by_attacker.get(who.id, AttackChoices())
        return chosen if chosen.using in (None, *weapon_choices(who)) else chosen.but(using=None, style=None)

    def with_choices(self, state: Greenland, who: Combatant, choices: AttackChoices) -> Self:
        here = {by: each for by, each in self.by_attacker.items() if state.get(by)}
        return self.but(by_attacker=here | {who.id: choices})


class HazardSetup(Setup):
    key = "hazard"
    name: str = ""
    dice: DiceAdded = 0
    size: Size | None = None
    past_armor: bool = False
    shared: bool = False


class ReactionChoices(Frozen):
    """The GM's call on one target's defense, and then on their riposte."""

    cost: Cost | None = None
    reactions: Reactions = 1
    modifier: DiceAdded = 0

    @property
    def by_the_book(self) -> bool:
        return self == ReactionChoices()


class ReactionSetup(Setup):
    """Each choice lasts until it is used, or its attack or the turn ends."""

    key = "reaction"
    turn: str = ""
    by_target: dict[str, ReactionChoices] = {}

    def now(self, state: Greenland) -> "ReactionSetup":
        return self if self.turn == state.turn else ReactionSetup(turn=state.turn)

    def of(self, who: str) -> ReactionChoices:
        return self.by_target.get(who, ReactionChoices())

    def with_choices(self, who: str, choices: ReactionChoices) -> Self:
        return self.but(by_target=self.by_target | {who: choices})

    def without(self, *ids: str) -> Self:
        return self.but(by_target={who: each for who, each in self.by_target.items() if who not in ids})


class ReachSetup(Setup):
    """The stamina that the GM asks for an attack on someone who enters reach."""

    key = "reach"
    cost: Cost | None = None
