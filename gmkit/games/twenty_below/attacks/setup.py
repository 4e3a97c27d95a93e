"""What the GM has set up for an attack, a hazard, an item or typed numbers.

Each set-up's `arguments` are those of its action. They raise a RuleError that says what is still missing.
"""

from typing import Any, ClassVar, Self

from gmkit.core import limits
from gmkit.core.errors import RuleError
from gmkit.core.roster.columns import read_number
from gmkit.games.twenty_below.attacks.hazards import prepare_hazard
from gmkit.games.twenty_below.attacks.items import find_item
from gmkit.games.twenty_below.attacks.prepare import attacks_with_abilities, elements_for, prepare_attacks
from gmkit.games.twenty_below.attacks.results import Item
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.gear import Attack
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.rolls.setup import RollSetup
from gmkit.games.twenty_below.selection import Selection
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import Kind, Zone


class AttackSetup(RollSetup):
    key = "attack"
    zone: Zone | None = None
    sure: bool = False
    check: str = ""
    """The dice of a Gift Check, as typed."""
    weapons: dict[str, str] = {}
    """What each attacker last chose, by id."""
    elements: dict[str, dict[str, str]] = {}
    """The same, for each of their attacks."""

    def after_roll(self) -> Self:
        return super().after_roll().but(zone=None, sure=False, check="")

    def weapon(self, who: Combatant) -> Attack:
        """The attack that they last chose, if they still have it."""
        options, chosen = attacks_with_abilities(who), self.weapons.get(who.id)
        return next((each for each in options if chosen and str(each) == chosen), options[0])

    def element(self, who: Combatant, weapon: Attack) -> str:
        allowed = elements_for(who, weapon)
        chosen = self.elements.get(who.id, {}).get(str(weapon), "")
        return chosen if chosen in allowed else next(iter(allowed))

    def with_weapon(self, who: str, using: str) -> Self:
        return self.but(weapons=self.weapons | {who: using})

    def with_element(self, who: str, using: str, element: str) -> Self:
        return self.but(elements=self.elements | {who: self.elements.get(who, {}) | {using: element}})

    def arguments(self, state: TwentyBelow, selection: Selection, rules: HouseRules) -> dict[str, Any]:
        actor, targets = selection.actor(state), selection.struck(state)
        if actor is None or not targets:
            raise RuleError(f"Click a row to pick the {'target' if actor else 'attacker'}.")
        weapon = self.weapon(actor)
        plain: dict[str, Any] = {
            "attacker": actor.id,
            "target": [each.id for each in targets],
            "using": str(weapon),
            "element": self.element(actor, weapon),
            "zone": self.zone if actor.slow_action.picks_zone else None,
            "sure": self.sure,
            "extra_dice": self.extra_dice,
        }
        if self.switched:
            attacks = prepare_attacks(state, **plain, switch=self.switched, stale_switches=True, rules=rules)
            plain["switch"] = self.switch_among(line for each in attacks for line in each.modifiers)
        return plain | {"edge": self.edge}


class HazardSetup(RollSetup):
    """A hazard of the GM's own. `dice` is as typed."""

    key = "hazard"
    name: str = ""
    dice: str = "2"
    kind: Kind = "physical"

    def arguments(self, state: TwentyBelow, selection: Selection) -> dict[str, Any]:
        dice = read_number(self.dice, 1, limits.DICE)
        if not (targets := [who for who in selection.marked if state.get(who)]):
            raise RuleError("Click the rows of those whom it strikes.")
        plain: dict[str, Any] = {"name": self.name, "targets": targets, "dice": dice, "kind": self.kind}
        if self.switched:
            hazards = prepare_hazard(state, **plain, switch=self.switched, stale_switches=True)
            plain["switch"] = self.switch_among(line for each in hazards for line in each.modifiers)
        return plain


class ItemSetup(RollSetup):
    key = "item"
    material: str = "Interior door"
    hardness: int | None = None
    levels: int | None = None
    """With `hardness`, once the GM has changed the material's."""
    using: str = ""

    def item(self, state: TwentyBelow) -> Item:
        return find_item(state, self.material, self.hardness, self.levels)

    @staticmethod
    def weapons(who: Combatant) -> list[Attack]:
        return [each for each in attacks_with_abilities(who) if each.kind == "physical"]

    def arguments(self, state: TwentyBelow, selection: Selection) -> dict[str, Any]:
        if (actor := selection.actor(state)) is None:
            raise RuleError("Click a row to pick who strikes it.")
        weapons = list(map(str, self.weapons(actor)))
        return {
            "attacker": actor.id,
            "item": self.material,
            "using": self.using if self.using in weapons else weapons[0],
            "hardness": self.hardness,
            "levels": self.levels,
            "extra_dice": self.extra_dice,
        }


class FreeSetup(RollSetup):
    key = "free"
    labels: ClassVar[dict[str, str]] = {
        "attribute": "Element",
        "defense": "Defense",
        "dice": "Dice",
        "wall": "Wall",
        "bonus": "Free bonus",
        "klotho": "Klotho",
        "infusion": "Infusion",
        "ki": "Ki",
    }
    typed: dict[str, str] = {"attribute": "6", "defense": "7", "dice": "4", "wall": "4", "infusion": "2", "ki": "3"}

    def arguments(self) -> dict[str, Any]:
        """A blank is 0, but a blank Element means no roll to hit."""
        texts = {name: self.typed.get(name, "").strip() for name in self.labels}
        if wrong := [self.labels[name] for name, text in texts.items() if text and not text.isdecimal()]:
            raise RuleError(f"{wrong[0]} must be a whole number, 0 or more.")
        numbers: dict[str, Any] = {name: int(text or 0) for name, text in texts.items()}
        return numbers | {"attribute": numbers["attribute"] if texts["attribute"] else None, "edge": self.edge}
