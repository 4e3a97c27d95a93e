"""The Wall check's Attack mode."""

from typing import Any

from gmkit.core.errors import RuleError
from gmkit.games.twenty_below.attacks import setup
from gmkit.games.twenty_below.attacks.actions import line_up_as_declared
from gmkit.games.twenty_below.state import Strike, TwentyBelow
from gmkit.games.twenty_below.tables import ZONES
from gmkit.games.twenty_below.turns import initiative
from gmkit.ui.part import Window, intent
from gmkit.ui.twenty_below.wall_check.damage import Lineup


class AttackLineup(Lineup):
    template = "attack.html"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.weapons: dict[str, str] = {}
        self.elements: dict[tuple[str, str], str] = {}
        self._for: object = None

    def rolled(self) -> None:
        super().rolled()
        self.zone, self.sure = "", False

    def _choices(self, state: TwentyBelow) -> dict[str, Any]:
        """The attacker with their remembered weapon and Element, as far as those still exist."""
        actor = self.selection.actor(state)
        if actor is None:
            return {"actor": None}
        if actor.id != self._for:
            self._for = actor.id
            self.rolled()
        options = {str(each): each for each in setup.attacks_of(actor)}
        using = self.weapons[actor.id] if self.weapons.get(actor.id) in options else next(iter(options))
        carriers = setup.elements_for(actor, options[using])
        element = self.elements.get((actor.id, using), "")
        element = element if element in carriers else next(iter(carriers))
        return {"actor": actor, "attacks": options, "using": using, "carriers": carriers, "element": element}

    def line_up(self, state: TwentyBelow) -> list[Strike]:
        chosen, target = self._choices(state), self.selection.target(state)
        if chosen["actor"] is None or target is None:
            raise RuleError(f"Click a row to pick the {'target' if chosen['actor'] else 'attacker'}.")
        who = (state, chosen["actor"].id, target.id, chosen["using"])
        how = {"element": chosen["element"], "zone": self.zone, "sure": self.sure, "rules": self.table.rules}
        offered = {source.name for source in line_up_as_declared(*who, **how).sources}
        return [line_up_as_declared(*who, **how, edge=self.edge, switch=self.switched & offered)]

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        chosen = self._choices(state)
        cautions = setup.cautions(chosen["actor"]) if chosen["actor"] else []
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
    def study(self, who: str, target: str) -> None:
        self.act(initiative.study, who, target)

    @intent
    def toggle_sure(self) -> None:
        self.sure = not self.sure
