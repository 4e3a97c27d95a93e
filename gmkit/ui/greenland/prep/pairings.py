"""Prep for Greenland: the damage odds of any pairing in the plan."""

from itertools import count
from typing import Any

from gmkit.core.modifiers import net
from gmkit.core.text.words import percent
from gmkit.games.greenland.attacks.defenses import defense_options
from gmkit.games.greenland.attacks.modifiers import damage_modifiers, odds_against
from gmkit.games.greenland.attacks.pairings import rested_and_aware, serious
from gmkit.games.greenland.attacks.weapons import build_attack, weapon_choices
from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.rolls.odds import damage_working
from gmkit.ui.part import intent
from gmkit.ui.prep.analysis import Analysis
from gmkit.ui.prep.tab import PrepTab

MOST_IN_THE_GRID = 12


class Pairings(Analysis):
    template = "pairings.html"
    by = on = using = ""

    def _everyone(self) -> dict[str, Combatant]:
        """One of each row, fresh, under their name, which is numbered if rows share it. The party is first."""
        members = sorted((row.member for row in self.encounter.rows if row.count), key=lambda each: not each.in_party)
        everyone: dict[str, Combatant] = {}
        for each in members:
            names = (each.name if number == 1 else f"{each.name} ({number})" for number in count(1))
            name = next(name for name in names if name not in everyone)
            everyone[name] = rested_and_aware(each).but(id=name, name=name)
        return everyone

    def context(self, state: Any) -> dict[str, Any]:
        everyone, rules = self._everyone(), self.table.rules
        if not everyone:
            return {"by": None}
        by = everyone.get(self.by) or next(iter(everyone.values()))
        opponents = [each for each in everyone.values() if each.turn_side != by.turn_side]
        if not opponents:
            return {"by": None}
        on = everyone.get(self.on) or opponents[0]
        weapons = weapon_choices(by)
        attack = build_attack(by, [on], rules, self.using if self.using in weapons else None)
        modifiers = damage_modifiers(by, attack, on, rules)
        return {
            "by": by,
            "on": on,
            "everyone": list(everyone.values()),
            "shown": list(everyone.values())[:MOST_IN_THE_GRID],
            "weapons": {name: name for name in weapons},
            "attack": attack,
            "defenses": defense_options(on, attack, rules),
            "modifiers": modifiers,
            "roll": damage_working(net(modifiers, "dice")),
            "results": odds_against(by, attack, on, rules),
            "serious": serious,
        }

    def for_sheet(self) -> list[str]:
        everyone, rules = list(self._everyone().values())[:MOST_IN_THE_GRID], self.table.rules
        lines = []
        for by in everyone:
            if odds := [
                f"{on.name} {percent(serious(by, on, rules))}" for on in everyone if on.turn_side != by.turn_side
            ]:
                lines.append(f"{by.name} on: {', '.join(odds)}")
        return ["The chance of a medium wound or worse, undefended, by the house table.", *lines] if lines else []

    @intent
    def attacker(self, value: str) -> None:
        self.by, self.using = value, ""

    @intent
    def target(self, value: str) -> None:
        self.on = value

    @intent
    def weapon(self, value: str) -> None:
        self.using = value

    @intent
    def pair(self, by: str, on: str) -> None:
        self.by, self.on, self.using = by, on, ""


class Prep(PrepTab):
    analysis = Pairings
    columns = ("size", "weapon", "armor", "shield", "abilities", "hidden")
