"""A combatant: their abilities and gear, and what play has done to them."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from gmkit.core.model import Frozen
from gmkit.core.roster.state import Member
from gmkit.games.greenland.character.abilities import house_tier, rank_of
from gmkit.games.greenland.character.gear import Weapon, Wound
from gmkit.games.greenland.house_rules import HouseRules
from gmkit.games.greenland.tables import BROKEN, SEVERITIES, UNUSABLE, Severity

Standing = Literal["in", "down", "fled", "surrendered", "sitting out", "dead"]
Help = Literal["dice", "difficulty"]
Wear = Annotated[int, Field(ge=0, le=BROKEN)]
PARTY = "pc"


class Condition(Frozen):
    """The GM's own label. It lasts until cleared, or for `rounds` more ends of a round."""

    name: str = Field(min_length=1)
    secret: bool = False
    rounds: int | None = Field(default=None, ge=1)


class Aid(Frozen):
    """Help that waits for their next roll."""

    helper: str
    how: Help = "dice"


class Combatant(Member):
    """None, for stamina and reactions, is the house default or a full measure, so both follow the house rules."""

    named: bool = False
    size: int = 0
    abilities: dict[str, str] = {}
    """Each listed ability, and its tier in the words of a file."""
    weapons: tuple[Weapon, ...] = ()
    armor: NonNegativeInt = 0
    armor_wear: Wear = 0
    shield: bool = False
    shield_wear: Wear = 0
    own_pool: NonNegativeInt | None = None
    own_reactions: NonNegativeInt | None = None

    stamina_left: int | None = None
    reactions_left: NonNegativeInt | None = None
    shortfall: NonNegativeInt = 0
    winded: bool = False
    overexerted: bool = False
    """In this round."""
    asleep: NonNegativeInt = 0
    """Rounds of Fatigue left, this one included."""
    wounds: tuple[Wound, ...] = ()
    conditions: tuple[Condition, ...] = ()
    aid: tuple[Aid, ...] = ()
    aware: bool = True
    cramped: bool = False
    """They have no room to Dodge."""
    standing: Standing = "in"
    refreshed: bool = False
    """Their turn in this round has begun once, so beginning it again refreshes nothing."""
    acted: bool = False

    @property
    def turn_side(self) -> str:
        """The side that they take turns with. Allies go with the PCs."""
        return PARTY if self.in_party else self.side

    def pool(self, rules: HouseRules) -> int:
        return rules.stamina.pool if self.own_pool is None else self.own_pool

    def stamina(self, rules: HouseRules) -> int:
        return self.pool(rules) if self.stamina_left is None else min(self.stamina_left, self.pool(rules))

    def most_reactions(self, rules: HouseRules) -> int:
        return rules.turns.reactions if self.own_reactions is None else self.own_reactions

    def reactions(self, rules: HouseRules) -> int:
        most = self.most_reactions(rules)
        return most if self.reactions_left is None else min(self.reactions_left, most)

    def rank(self, ability: str, rules: HouseRules) -> int:
        return rank_of(self.abilities[ability]) if ability in self.abilities else rules.abilities.unlisted

    def tier(self, ability: str, rules: HouseRules) -> str:
        return house_tier(ability, self.abilities.get(ability, str(rules.abilities.unlisted)), rules)

    @property
    def protection(self) -> int:
        """The dice that their armor takes off."""
        return self.armor if self.armor_wear < UNUSABLE else 0

    @property
    def shielded(self) -> bool:
        return self.shield and self.shield_wear < UNUSABLE

    @property
    def in_hand(self) -> Weapon | None:
        """What they parry and riposte with: their first usable melee weapon, else a thrown one, else a shot one."""
        usable = (each for each in self.weapons if each.usable)
        return min(usable, key=lambda each: (None, "thrown", "shot").index(each.ranged), default=None)

    @property
    def worst_wound(self) -> Severity | None:
        return max((each.severity for each in self.wounds), key=SEVERITIES.index, default=None)

    @property
    def out(self) -> str:
        """Why they take no turns, or nothing if they do."""
        return self.standing.capitalize() if self.standing != "in" else "Fatigued" if self.asleep else ""

    @property
    def takes_turns(self) -> bool:
        return not (self.waiting or self.out)

    @property
    def to_act(self) -> bool:
        return self.takes_turns and not self.acted
