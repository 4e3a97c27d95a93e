"""The Wall check's Attack mode."""

from typing import Any

from gmkit.games.twenty_below.attacks.actions import report_attack, roll_attack
from gmkit.games.twenty_below.attacks.prepare import attacks_with_abilities, cautions, elements_for, prepare_attack
from gmkit.games.twenty_below.attacks.results import PreparedAttack
from gmkit.games.twenty_below.attacks.setup import AttackSetup
from gmkit.games.twenty_below.narration.attacks import tn_working
from gmkit.games.twenty_below.selection import Selection
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import ZONES, Zone
from gmkit.ui.part import intent
from gmkit.ui.twenty_below.wall_check.mode import DamageMode


class AttackMode(DamageMode[AttackSetup]):
    template = "attack.html"
    action = roll_attack

    def read(self, state: TwentyBelow, selection: Selection) -> AttackSetup:
        actor = selection.actor(state)
        return self.setup(AttackSetup).for_roll(state.turn, actor.id if actor else "")

    def arguments(self, state: TwentyBelow, selection: Selection, setup: AttackSetup) -> dict[str, Any]:
        return setup.arguments(state, selection, self.table.rules)

    def prepare(self, state: TwentyBelow, arguments: dict[str, Any]) -> list[PreparedAttack]:
        return [prepare_attack(state, **arguments, rules=self.table.rules)]

    def names(self, state: TwentyBelow, selection: Selection, setup: AttackSetup) -> dict[str, Any]:
        if (actor := selection.actor(state)) is None:
            return {"actor": None}
        weapon = setup.weapon(actor)
        return {
            "actor": actor,
            "target": selection.target(state),
            "weapons": attacks_with_abilities(actor),
            "weapon": weapon,
            "elements": elements_for(actor, weapon),
            "element": setup.element(actor, weapon),
            "cautions": cautions(actor),
            "zones": {zone: zone for zone in ZONES},
            "tn_working": tn_working,
        }

    @intent
    def set_attacker(self, value: str) -> None:
        self.set_up(self.selection(self.table.state).led_by(value))

    @intent
    def set_target(self, value: str) -> None:
        state = self.table.state
        self.set_up(self.selection(state).aimed_at(state, value))

    @intent
    def set_weapon(self, who: str, value: str) -> None:
        self.set_up(self.chosen.with_weapon(who, value))

    @intent
    def set_element(self, who: str, using: str, value: str) -> None:
        self.set_up(self.chosen.with_element(who, using, value))

    @intent
    def set_zone(self, value: Zone) -> None:
        self.set_up(self.chosen.but(zone=value))

    @intent
    def set_sure(self, value: bool) -> None:
        self.set_up(self.chosen.but(sure=value))

    @intent
    def report(self, through: int | None) -> None:
        self.roll_as_set_up(report_attack, **self.arguments(*self.current()), through=through)
