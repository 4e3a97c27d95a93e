"""Items: finding one, attacking it, and its wear."""

from gmkit.core import limits
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft
from gmkit.core.text.words import one_of, whole
from gmkit.games.twenty_below.attacks.prepare import attackers_half, pick_attack
from gmkit.games.twenty_below.attacks.results import Item, PreparedAttack
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import MATERIALS


def find_item(state: TwentyBelow, name: str, hardness: int | None = None, levels: int | None = None) -> Item:
    """The item of this name that is already damaged in this Scene, or a whole one, of a material by default."""
    if hardness is None or levels is None:
        name = one_of(name, [*MATERIALS, *(item.name for item in state.items)], "a material")
    worn = next((item for item in state.items if item.name == name), None)
    usual = (worn.hardness, worn.levels) if worn else MATERIALS.get(name, (0, 1))
    return Item(
        name=name.strip() or "The item",
        hardness=usual[0] if hardness is None else whole(hardness, "Hardness", 0, 10),
        levels=(most := usual[1] if levels is None else whole(levels, "An item's Levels", 1, limits.LEVELS)),
        wear=min(worn.wear, most - 1) if worn else 0,
    )


def prepare_on_item(
    state: TwentyBelow,
    attacker: str,
    item: str,
    using: str | None = None,
    *,
    hardness: int | None = None,
    levels: int | None = None,
    extra_dice: int = 0,
    rules: HouseRules = BOOK,
) -> PreparedAttack:
    """An item keeps still, so there is no roll to hit. It loses a Level for every die over its Hardness."""
    by, found = state.find(attacker), find_item(state, item, hardness, levels)
    attack = pick_attack(by, using)
    if attack.kind != "physical":
        raise RuleError("Only a Physical attack harms an item.")
    half = attackers_half(by, attack, None, sure=True, extra_dice=extra_dice, rules=rules)
    return half.but(item=found, wall=found.hardness, wall_name="Hardness")


def wear_item(draft: Draft[TwentyBelow], item: Item, left: int) -> None:
    """A broken item is forgotten, so that the next of its name is whole."""
    others = [each for each in draft.state.items if each.name != item.name]
    draft.change(items=[*others, item.but(wear=item.levels - left)] if 0 < left < item.levels else others)


def can_break(who: Combatant, item: Item) -> bool:
    """Potence at or above Hardness breaks an item without a roll."""
    return who.score("potence") >= item.hardness
