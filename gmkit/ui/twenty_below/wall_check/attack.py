"""The Wall check's Attack mode."""

from typing import Any

from gmkit.core.actions import ActionFunction
from gmkit.core.text.words import counted
from gmkit.games.twenty_below.attacks.actions import report_attack, roll_attack
from gmkit.games.twenty_below.attacks.prepare import (
    ability_used,
    attacks_with_abilities,
    cautions,
    elements_for,
    prepare_attacks,
)
from gmkit.games.twenty_below.attacks.results import PreparedAttack, rolls_to_hit
from gmkit.games.twenty_below.attacks.setup import AttackSetup
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.crowds.rows import can_fold
from gmkit.games.twenty_below.effects.buttons import button
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.narration.attacks import tn_working
from gmkit.games.twenty_below.rolls.core_roll import read_roll
from gmkit.games.twenty_below.selection import Selection
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import ZONES, Zone
from gmkit.ui.part import intent
from gmkit.ui.twenty_below.wall_check.mode import DamageMode


def _weapon_labels(who: Combatant, rules: HouseRules) -> dict[str, str]:
    return {
        str(each): f"{each.name}, {counted(who.sheet.dice(each, rules), 'die', 'dice')}"
        + ("" if each.kind == "physical" else f", {each.kind.title()}")
        for each in attacks_with_abilities(who)
    }


class AttackMode(DamageMode[AttackSetup]):
    template = "attack.html"
    action = roll_attack

    def read(self, state: TwentyBelow, selection: Selection) -> AttackSetup:
        actor = selection.actor(state)
        return self.setup(AttackSetup).for_roll(state.turn, actor.id if actor else "")

    def arguments(self, state: TwentyBelow, selection: Selection, setup: AttackSetup) -> dict[str, Any]:
        return setup.arguments(state, selection, self.table.rules)

    def prepare(self, state: TwentyBelow, arguments: dict[str, Any]) -> list[PreparedAttack]:
        return prepare_attacks(state, **arguments, rules=self.table.rules)

    def names(self, state: TwentyBelow, selection: Selection, setup: AttackSetup) -> dict[str, Any]:
        if (actor := selection.actor(state)) is None:
            return {"actor": None, "several": False}
        weapon = setup.weapon(actor)
        used = None if actor.slow_action.pushes else ability_used(actor, weapon)
        return {
            "actor": actor,
            "target": next(iter(selection.struck(state)), None),
            "several": selection.several,
            "foldable": can_fold(state, actor),
            "cost": button(state, actor, *used) if used else None,
            "weapons": _weapon_labels(actor, self.table.rules),
            "weapon": str(weapon),
            "elements": {name: f"{name.title()} {score}" for name, score in elements_for(actor, weapon).items()},
            "element": setup.element(actor, weapon),
            "cautions": cautions(actor),
            "zones": {zone: zone for zone in ZONES},
            "rolls_to_hit": rolls_to_hit,
            "tn_working": tn_working,
        }

    @intent
    def set_attacker(self, value: str) -> None:
        self.set_up(self.selection(self.table.state).led_by(value))

    @intent
    def set_target(self, value: str) -> None:
        state = self.table.state
        self.set_up(self.selection(state).on_several(state, False).aimed_at(state, value))

    @intent
    def set_several(self, value: bool) -> None:
        state = self.table.state
        self.set_up(self.selection(state).on_several(state, value))

    @intent
    def set_check(self, value: str) -> None:
        self.set_up(self.chosen.but(check=value))

    @intent
    def set_weapon(self, who: str, value: str) -> None:
        state, selection, setup = self.current()
        setup, actor = setup.with_weapon(who, value), state.find(who)
        if (used := ability_used(actor, setup.weapon(actor))) and (part := used[0].parts[used[1]]).strike:
            selection = selection.attacking_with(state, who, part.most_targets)
        self.set_up(selection, setup)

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
    def roll(self, line: str = "") -> None:
        self._roll(roll_attack, line=line)

    @intent
    def report(self, through: int | None) -> None:
        self._roll(report_attack, through=through)

    def _roll(self, action: ActionFunction, **more: Any) -> None:
        state, selection, setup = self.current()
        self.roll_as_set_up(action, **self.arguments(state, selection, setup), check=read_roll(setup.check), **more)
