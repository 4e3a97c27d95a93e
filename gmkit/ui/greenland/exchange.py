"""An attack from its reactions to its damage.

One that is only lined up is drawn like one under way, with an empty ticket. Its first step declares it too,
as one action, which is what lets an undefended attack take three inputs.
"""

import re
from typing import Any

from gmkit.core.actions import ActionFunction
from gmkit.core.dice import read_dice
from gmkit.core.errors import RuleError
from gmkit.core.text.words import match
from gmkit.games.greenland.attacks import actions, damage, defenses, setup, stack
from gmkit.games.greenland.character import edits, stamina
from gmkit.games.greenland.rolls import odds
from gmkit.games.greenland.state import Attack, Greenland
from gmkit.games.greenland.tables import DEFENSE_COSTS, RESULTS
from gmkit.ui.greenland.focus import Focused
from gmkit.ui.greenland.lineup import Lineup
from gmkit.ui.part import Window, intent

_OUTCOMES = {"held": True, "holds": True, "failed": False, "fails": False}


def typed_cost(text: str) -> int | None:
    """The stamina that the GM asks for, or None for the book's cost."""
    if (text := text.strip()) and not text.isdecimal():
        raise RuleError("Type the stamina as a whole number, or leave it blank for the book's cost.")
    return int(text) if text else None


class Exchange(Focused):
    template = "exchange.html"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.lineup = Lineup(window)

    def context(self, state: Greenland) -> dict[str, Any]:
        attack = stack.top(state, Attack) if state.stack else self.lineup.attack(state)
        modules = {"attacks": actions, "damage": damage, "defenses": defenses, "lineups": setup, "odds": odds}
        return {"attack": attack, "stamina": stamina, "results": {each: each for each in RESULTS}, **modules}

    def _step(self, ticket: str, step: ActionFunction | None, /, **given: Any) -> None:
        state = self.table.state
        if ticket and step:
            self.act(step, ticket=ticket, **given)
        elif not state.stack and (attack := self.lineup.attack(state)):
            if step:
                self.act(actions.declare_then, attack, step, given)
            else:
                self.act(actions.declare, attack)
            self.lineup.declared(attack)

    @intent
    def declare(self) -> None:
        self._step("", None)

    @intent
    def defend(self, ticket: str, who: str, defense: str) -> None:
        self._step(ticket, defenses.defend, who=who, defense=defense)

    @intent
    def judge(
        self,
        ticket: str,
        who: str,
        defense: str,
        cost: str,
        reactions: int,
        modifier: int,
        line: str,
        held: bool | None = None,
    ) -> None:
        """A defense on the GM's terms."""
        terms = {"cost": typed_cost(cost), "reactions": reactions, "modifier": modifier}
        self._step(ticket, defenses.defend, who=who, defense=defense, held=held, dice=read_dice(line) or None, **terms)

    @intent
    def roll(self, ticket: str, line: str = "") -> None:
        """`line` is blank to roll the damage, or its dice, or its result, or a defense with its dice or outcome."""
        word, rest = re.sub(r"^([^\W\d]*)\s*", r"\1\n", line.strip().casefold()).split("\n", 1)
        if defense := match(word, DEFENSE_COSTS):
            told = {"held": _OUTCOMES[rest]} if rest in _OUTCOMES else {"dice": read_dice(rest) or None}
            self._step(ticket, defenses.defend, who=None, defense=defense, **told)
        elif word:
            self.enter(ticket, match(f"{line} wound", RESULTS) or line.strip())
        else:
            self._step(ticket, damage.roll_damage, dice=rest or None)

    @intent
    def enter(self, ticket: str, value: str) -> None:
        self._step(ticket, damage.roll_damage, result=value)

    @intent
    def add_dice(self, ticket: str, by: int, who: str | None = None) -> None:
        if ticket:
            self.act(actions.set_dice, by, who, ticket=ticket)
        else:
            self.lineup.add_dice(by)

    @intent
    def share(self, ticket: str, value: bool) -> None:
        if ticket:
            self.act(actions.set_dice, shared=value, ticket=ticket)
        else:
            self.lineup.chosen.shared = value

    @intent
    def riposte(self, ticket: str, who: str, cost: str = "") -> None:
        self.act(actions.riposte, who, cost=typed_cost(cost), ticket=ticket)

    @intent
    def go_on(self, ticket: str) -> None:
        self.act(actions.go_on, ticket=ticket)

    @intent
    def call_off(self, ticket: str) -> None:
        self.act(actions.call_off, ticket=ticket)

    @intent
    def overrule(self, ticket: str, who: str, value: str) -> None:
        self.act(damage.overrule, who, result=value, ticket=ticket)

    @intent
    def further(self, ticket: str, name: str, dice: int, who: str, armor: bool) -> None:
        self.act(
            actions.further_damage, name.strip() or "A fall", dice, who or None, past_armor=not armor, ticket=ticket
        )

    @intent
    def affect(self, who: str, name: str) -> None:
        self.act(edits.add_condition, who, name)

    @intent
    def apply(self, ticket: str, death: bool | None = None, **locations: str) -> None:
        self.act(damage.apply, death=death, location=locations, ticket=ticket)
