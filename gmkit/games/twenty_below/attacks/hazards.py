"""Strikes that are not attacks on someone: hazards, blows to items, and a Bulldoze."""

from gmkit.core import limits
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import one_of, whole
from gmkit.games.twenty_below.attacks.setup import pick_attack, swing, wall_of
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.state import Item, Strike, TwentyBelow
from gmkit.games.twenty_below.tables import KINDS, MATERIALS


def line_up_hazard(state: TwentyBelow, target: str, name: str, dice: int, kind: str = "physical") -> Strike:
    """A hazard needs no roll to hit, and ignores armor."""
    on, against = state.find(target), one_of(kind, KINDS, "a kind of attack")
    wall, wall_name = wall_of(on, against)
    dice = whole(dice, "A hazard's dice", 1, limits.DICE)
    return Strike(
        name=name.strip() or "A hazard", kind=against, target=on.id, dice=dice, wall=wall, wall_name=wall_name
    )


def exposed(state: TwentyBelow, party: bool) -> list[str]:
    """The ids of the party, or of everyone else, whom a hazard on all of them strikes: those up, with a track."""
    return [each.id for each in state.roster if each.in_party == party and each.takes_turns and each.figures.vitals]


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


def line_up_on_item(
    state: TwentyBelow, attacker: str, item: Item, using: str | None = None, *, rules: HouseRules = BOOK
) -> Strike:
    """An item keeps still, so there is no roll to hit. It loses a Level for every die over its Hardness."""
    by = state.find(attacker)
    attack = pick_attack(by, using)
    if attack.kind != "physical":
        raise RuleError("Only a Physical attack harms an item.")
    return swing(by, attack, None, sure=True, rules=rules).but(item=item, wall=item.hardness, wall_name="Hardness")


def wear_item(draft: Draft[TwentyBelow], item: Item, left: int) -> None:
    """A broken item is forgotten, so that the next of its name is whole."""
    others = [each for each in draft.state.items if each.name != item.name]
    draft.change(items=[*others, item.but(wear=item.levels - left)] if 0 < left < item.levels else others)


def can_break(state: TwentyBelow, who: str, item: Item) -> bool:
    return state.find(who).figures["potence"] >= item.hardness


def break_item(state: TwentyBelow, who: str, item: Item) -> Outcome[TwentyBelow]:
    """Potence at or above Hardness breaks an item without a roll."""
    draft, member = Draft(state), state.find(who)
    working = f"Potence {member.figures['potence']} against Hardness {item.hardness}."
    if not can_break(state, who, item):
        raise RuleError(f"{member.name} is not strong enough: {working}")
    draft.tell(member, f"breaks {item.name}.", working)
    wear_item(draft, item, 0)
    return draft.done()


def line_up_bulldoze(state: TwentyBelow, attacker: str, target: str) -> Strike:
    """Potence dice against Soak. Each die over pushes 1 m, and none does harm."""
    by, on = state.find(attacker), state.find(target)
    if on.braced:
        raise RuleError(f"{on.name} is Braced, and cannot be pushed.")
    wall, wall_name = wall_of(on, "physical")
    dice = by.figures["potence"]
    return Strike(name="Bulldoze", attacker=by.id, target=on.id, dice=dice, wall=wall, wall_name=wall_name, pushes=True)
