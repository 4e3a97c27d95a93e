"""The Wall check's modes that end in damage dice: each lines up strikes, shows their odds and rolls them."""

from abc import ABC, abstractmethod
from typing import Any

from gmkit.core.errors import RuleError
from gmkit.games.twenty_below import attacks, strikes
from gmkit.games.twenty_below.blows import tn_working
from gmkit.games.twenty_below.state import Strike, TwentyBelow
from gmkit.games.twenty_below.tables import ZONES
from gmkit.ui.part import Desk, intent
from gmkit.ui.twenty_below.selection import Selecting


class Lineup(Selecting, ABC):
    edge = ""

    @abstractmethod
    def line_up(self, state: TwentyBelow) -> list[Strike]:
        """What Roll would roll, or a RuleError that says what is missing."""

    def rolled(self) -> None:
        """Forget the choices that were for one roll."""

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        try:
            lined_up = self.line_up(state)
        except RuleError as error:
            return {"strike": None, "missing": str(error)}
        return {
            "strike": lined_up[0],
            "odds": [(strike, strikes.prospects(state, strike)) for strike in lined_up],
            "tn_working": tn_working,
        }

    @intent
    def set_edge(self, value: str) -> None:
        self.edge = value

    @intent
    def roll(self, line: str = "") -> None:
        self.act(attacks.roll_strikes, self.line_up(self.table.state), line)
        self.rolled()

    @intent
    def report(self, through: int | None) -> None:
        self.act(attacks.report_strike, self.line_up(self.table.state)[0], through)
        self.rolled()


class AttackLineup(Lineup):
    template = "attack.html"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.weapons: dict[str, str] = {}
        self.elements: dict[tuple[str, str], str] = {}
        self._for: object = None
        self.rolled()

    def rolled(self) -> None:
        self.edge, self.zone, self.sure = "", "", False
        self.switched: set[str] = set()

    def _choices(self, state: TwentyBelow) -> dict[str, Any]:
        """The attacker with their remembered weapon and Element, as far as those still exist."""
        actor = self.selection.actor(state)
        if actor is None:
            return {"actor": None}
        if actor.id != self._for:
            self._for = actor.id
            self.rolled()
        options = {str(each): each for each in strikes.attacks_of(actor)}
        using = self.weapons[actor.id] if self.weapons.get(actor.id) in options else next(iter(options))
        carriers = strikes.elements_for(actor, options[using])
        element = self.elements.get((actor.id, using), "")
        element = element if element in carriers else next(iter(carriers))
        return {"actor": actor, "attacks": options, "using": using, "carriers": carriers, "element": element}

    def line_up(self, state: TwentyBelow) -> list[Strike]:
        chosen, target = self._choices(state), self.selection.target(state)
        if chosen["actor"] is None or target is None:
            raise RuleError(f"Click a row to pick the {'target' if chosen['actor'] else 'attacker'}.")
        who = (state, chosen["actor"].id, target.id, chosen["using"])
        zone = self.zone if chosen["actor"].benefit == "Called Shot" else None
        how = {"element": chosen["element"], "zone": zone, "sure": self.sure, "rules": self.table.rules}
        offered = {source.name for source in strikes.line_up(*who, **how).sources}
        return [strikes.line_up(*who, **how, edge=self.edge, switch=self.switched & offered)]

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        chosen = self._choices(state)
        cautions = strikes.cautions(chosen["actor"]) if chosen["actor"] else []
        more = {"target": self.selection.target(state), "cautions": cautions, "zones": {zone: zone for zone in ZONES}}
        return super().context(state) | chosen | more

    @intent
    def set_attacker(self, value: str) -> None:
        self.selection.lead(self.table.state, value)

    @intent
    def set_target(self, value: str) -> None:
        self.selection.aim(self.table.state, value)

    @intent
    def set_weapon(self, who: str, value: str) -> None:
        self.weapons[who] = value

    @intent
    def set_element(self, who: str, using: str, value: str) -> None:
        self.elements[who, using] = value

    @intent
    def set_zone(self, value: str) -> None:
        self.zone = value

    @intent
    def switch(self, source: str) -> None:
        self.switched ^= {source}

    @intent
    def toggle_sure(self) -> None:
        self.sure = not self.sure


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

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.typed = {"attribute": "6", "defense": "7", "dice": "4", "wall": "4", "infusion": "2", "ki": "3"}

    def line_up(self, state: TwentyBelow) -> list[Strike]:
        texts = {name: self.typed.get(name, "").strip() for name in self.labels}
        if wrong := [self.labels[name] for name, text in texts.items() if text and not text.isdecimal()]:
            raise RuleError(f"{wrong[0]} must be a whole number, 0 or more.")
        numbers = {name: int(text or 0) for name, text in texts.items()}
        attribute = numbers.pop("attribute")
        return [strikes.line_up_numbers(attribute if texts["attribute"] else None, edge=self.edge, **numbers)]

    @intent
    def set_numbers(self, **typed: str) -> None:
        self.typed = typed
