"""The Wall check's Item mode: an attack on a door, a rope or a wall."""

from typing import Any

from gmkit.games.twenty_below.attacks.actions import break_item, roll_on_item
from gmkit.games.twenty_below.attacks.items import can_break, find_item, prepare_on_item
from gmkit.games.twenty_below.attacks.results import PreparedAttack
from gmkit.games.twenty_below.attacks.setup import ItemSetup
from gmkit.games.twenty_below.selection import Selection
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import MATERIALS
from gmkit.ui.part import intent
from gmkit.ui.twenty_below.wall_check.mode import DamageMode


class ItemMode(DamageMode[ItemSetup]):
    template = "item.html"
    action = roll_on_item

    def read(self, state: TwentyBelow, selection: Selection) -> ItemSetup:
        return self.setup(ItemSetup)

    def arguments(self, state: TwentyBelow, selection: Selection, setup: ItemSetup) -> dict[str, Any]:
        return setup.arguments(state, selection)

    def prepare(self, state: TwentyBelow, arguments: dict[str, Any]) -> list[PreparedAttack]:
        return [prepare_on_item(state, **arguments, rules=self.table.rules)]

    def names(self, state: TwentyBelow, selection: Selection, setup: ItemSetup) -> dict[str, Any]:
        actor, item = selection.actor(state), setup.item(state)
        return {
            "actor": actor,
            "item": item,
            "weapons": setup.weapons(actor) if actor else [],
            "materials": MATERIALS,
            "breaks": actor and can_break(actor, item),
        }

    @intent
    def set_material(self, value: str) -> None:
        self.set_up(self.chosen.but(material=value, hardness=None, levels=None))

    @intent
    def set_weapon(self, value: str) -> None:
        self.set_up(self.chosen.but(using=value))

    @intent
    def step(self, hardness: int = 0, levels: int = 0) -> None:
        state, _, setup = self.current()
        item = setup.item(state)
        item = find_item(state, item.name, item.hardness + hardness, item.levels + levels)
        self.set_up(setup.but(hardness=item.hardness, levels=item.levels))

    @intent
    def break_it(self, who: str) -> None:
        setup = self.chosen
        self.roll_as_set_up(break_item, who=who, item=setup.material, hardness=setup.hardness, levels=setup.levels)
