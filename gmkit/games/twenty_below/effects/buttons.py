"""What someone can use now, and what is on offer, as the facts for a button each."""

from collections.abc import Iterator
from dataclasses import dataclass

from gmkit.core.text.words import counted
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import costs, holding
from gmkit.games.twenty_below.effects.effect import UPKEEP, USE, Ability, Cost, Part, cost_in_words
from gmkit.games.twenty_below.state import Offer, TwentyBelow

_UPKEEP = Part(cost=Cost(gift_check=True))


@dataclass(frozen=True)
class Button:
    who: Combatant
    ability: Ability
    name: str
    """That of its part."""
    part: Part
    dice: int | None
    """Those of its attack, before any bonus."""
    uses_left: int | None
    why_not: str
    offer: Offer | None = None

    @property
    def attacks(self) -> bool:
        """Whether it is one of their attacks, to be set up like any other."""
        return self.name == USE and self.part.strike is not None

    @property
    def needs_targets(self) -> bool:
        return self.part.on != "self" and not (self.offer and self.offer.on)

    @property
    def gift_check_tn(self) -> int:
        """Their Ki once its cost is paid, which comes first."""
        return self.who.ki - costs.ki_cost(self.who, self.part)

    @property
    def price(self) -> str:
        """`1 Ki · 2 left`."""
        cost = cost_in_words(self.part.cost, costs.ki_cost(self.who, self.part))
        return " · ".join(filter(None, [cost, "" if self.uses_left is None else f"{self.uses_left} left"]))

    @property
    def facts(self) -> str:
        """`6 dice · 1 Ki · 2 left`."""
        dice = "" if self.dice is None else counted(self.dice, "die", "dice")
        return " · ".join(filter(None, [self.part.label, dice, self.price]))


def button(state: TwentyBelow, who: Combatant, ability: Ability, name: str, offer: Offer | None = None) -> Button:
    part = ability.parts[name]
    left, why_not = costs.uses_left(state, who, ability.name, part), costs.why_not(state, who, ability.name, part)
    return Button(who, ability, name, part, part.strike.dice if part.strike else None, left, why_not, offer)


def buttons(state: TwentyBelow, who: Combatant) -> list[Button]:
    return [button(state, who, ability, name) for ability in who.abilities.values() for name in ability.buttons]


def offered(state: TwentyBelow) -> Iterator[Button]:
    """An offer whose line has since lost that part has no button, and lapses with the turn."""
    for offer in state.offers:
        who = state.find(offer.who)
        ability = holding.ability(who, offer.name)
        if offer.part == UPKEEP:
            yield Button(who, ability or Ability(offer.name), UPKEEP, _UPKEEP, None, None, "", offer)
        elif ability and offer.part in ability.parts:
            yield button(state, who, ability, offer.part, offer)
