"""The Wall check's modes that end in damage dice: each lines up strikes, shows their odds and rolls them."""

from abc import ABC, abstractmethod
from typing import Any

from gmkit.core import limits
from gmkit.core.errors import RuleError
from gmkit.core.roster.columns import read_number
from gmkit.games.twenty_below.attacks import actions, hazards, setup
from gmkit.games.twenty_below.attacks.resolution import tn_working
from gmkit.games.twenty_below.character.gear import Attack
from gmkit.games.twenty_below.state import Item, Strike, TwentyBelow
from gmkit.games.twenty_below.tables import HAZARDS, MATERIALS
from gmkit.ui.part import Window, intent
from gmkit.ui.twenty_below.wall_check.mode import Rolling


class Lineup(Rolling, ABC):
    @abstractmethod
    def line_up(self, state: TwentyBelow) -> list[Strike]:
        """What Roll would roll, or a RuleError that says what is missing."""

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        try:
            lined_up = self.line_up(state)
        except RuleError as error:
            return {"strike": None, "missing": str(error)}
        return {
            "strike": lined_up[0],
            "odds": [(strike, setup.prospects(state, strike)) for strike in lined_up],
            "tn_working": tn_working,
        }

    def throw(self, lined_up: list[Strike], line: str = "") -> None:
        self.act(actions.roll_strikes, [strike.but(secret=self.secret) for strike in lined_up], line)
        self.rolled()

    @intent
    def roll(self, line: str = "") -> None:
        self.throw(self.line_up(self.table.state), line)

    @intent
    def report(self, through: int | None) -> None:
        self.act(actions.report_strike, self.line_up(self.table.state)[0].but(secret=self.secret), through)
        self.rolled()


class HazardLineup(Lineup):
    """One hazard on every marked row."""

    template = "hazard.html"
    name, dice, kind = "", "2", "physical"

    def line_up(self, state: TwentyBelow) -> list[Strike]:
        return self._strikes(state, self.name, read_number(self.dice, 1, limits.DICE), self.kind)

    def _strikes(self, state: TwentyBelow, name: str, dice: int, kind: str) -> list[Strike]:
        if not (marked := [who for who in self.selection.marked if state.get(who)]):
            raise RuleError("Click the rows of those whom it strikes.")
        return [hazards.line_up_hazard(state, who, name, dice, kind) for who in marked]

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        return super().context(state) | {"hazards": HAZARDS}

    @intent
    def describe(self, name: str, dice: str, kind: str) -> None:
        self.name, self.dice, self.kind = name, dice, kind

    @intent
    def mark(self, party: bool) -> None:
        self.selection.marked = hazards.exposed(self.table.state, party)

    @intent
    def strike(self, name: str, dice: int) -> None:
        self.throw(self._strikes(self.table.state, name, dice, HAZARDS[name].kind))


class ItemLineup(Lineup):
    """A blow to a door, a rope or a wall."""

    template = "item.html"
    material, using = "Interior door", ""
    own: tuple[int, int] | None = None
    """Hardness and Levels, once the GM has changed the material's."""

    def _item(self, state: TwentyBelow) -> Item:
        return hazards.find_item(state, self.material, *self.own or ())

    def _weapons(self, state: TwentyBelow) -> list[Attack]:
        actor = self.selection.actor(state)
        return [each for each in setup.attacks_of(actor) if each.kind == "physical"] if actor else []

    def line_up(self, state: TwentyBelow) -> list[Strike]:
        if (actor := self.selection.actor(state)) is None:
            raise RuleError("Click a row to pick who strikes it.")
        weapons = list(map(str, self._weapons(state)))
        using = self.using if self.using in weapons else weapons[0]
        return [hazards.line_up_on_item(state, actor.id, self._item(state), using, rules=self.table.rules)]

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        actor, item = self.selection.actor(state), self._item(state)
        breaks = actor and hazards.can_break(state, actor.id, item)
        more = {"actor": actor, "item": item, "weapons": self._weapons(state), "materials": MATERIALS, "breaks": breaks}
        return super().context(state) | more

    @intent
    def set_material(self, value: str) -> None:
        self.material, self.own = value, None

    @intent
    def set_weapon(self, value: str) -> None:
        self.using = value

    @intent
    def step(self, hardness: int, levels: int, by: int) -> None:
        item = self._item(state := self.table.state)
        item = hazards.find_item(state, item.name, item.hardness + hardness * by, item.levels + levels * by)
        self.own = item.hardness, item.levels

    @intent
    def break_it(self, who: str) -> None:
        self.act(hazards.break_item, who, self._item(self.table.state))


class FreeLineup(Lineup):
    """An attack on typed numbers, with no combatants."""

    template = "free.html"
    labels = {
        "attribute": "Element",
        "defense": "Defense",
        "dice": "Dice",
        "wall": "Wall",
        "bonus": "Free bonus",
        "klotho": "Klotho",
        "infusion": "Infusion",
        "ki": "Ki",
    }

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.typed = {"attribute": "6", "defense": "7", "dice": "4", "wall": "4", "infusion": "2", "ki": "3"}

    def line_up(self, state: TwentyBelow) -> list[Strike]:
        texts = {name: self.typed.get(name, "").strip() for name in self.labels}
        if wrong := [self.labels[name] for name, text in texts.items() if text and not text.isdecimal()]:
            raise RuleError(f"{wrong[0]} must be a whole number, 0 or more.")
        numbers = {name: int(text or 0) for name, text in texts.items()}
        attribute = numbers.pop("attribute")
        return [setup.line_up_numbers(attribute if texts["attribute"] else None, edge=self.edge, **numbers)]

    @intent
    def set_numbers(self, **typed: str) -> None:
        self.typed = typed
