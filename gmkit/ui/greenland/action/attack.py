"""An attack from its reactions to its damage.

One that is only set up is drawn like one under way, with an empty ticket. Its first roll declares it too,
as one action, which is what lets an undefended attack take three inputs.
"""

import re
from typing import Any

from gmkit.core.actions import ActionFunction
from gmkit.core.modifiers import net
from gmkit.core.text.words import match
from gmkit.games.greenland.attacks import actions as attack_actions
from gmkit.games.greenland.attacks import damage, defenses, stack
from gmkit.games.greenland.attacks.modifiers import modifiers_against, odds_against
from gmkit.games.greenland.attacks.setup import ReactionChoices, ReactionSetup
from gmkit.games.greenland.attacks.weapons import too_heavy
from gmkit.games.greenland.character import stamina
from gmkit.games.greenland.narration.rolls import effect, pool_working
from gmkit.games.greenland.rolls.odds import by_name, damage_working
from gmkit.games.greenland.state import Attack, Greenland
from gmkit.games.greenland.tables import DEFENSE_COSTS, RESULTS
from gmkit.ui.greenland.action.attack_form import AttackForm
from gmkit.ui.greenland.selecting import SelectingPart, typed_number
from gmkit.ui.part import Window, intent

_OUTCOMES = {"held": True, "holds": True, "failed": False, "fails": False}
_FUNCTIONS = (net, by_name, effect, pool_working, damage_working, modifiers_against, odds_against, too_heavy)
_FOR_THE_TEMPLATE = {each.__name__: each for each in _FUNCTIONS} | {
    "attack_actions": attack_actions,
    "damage": damage,
    "defenses": defenses,
    "stamina": stamina,
    "at_no_cost": ReactionChoices(cost=0),
    "results": {each: each for each in RESULTS},
}


class AttackSteps(SelectingPart):
    template = "attack.html"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.form = AttackForm(window)

    def _attack(self, state: Greenland) -> Attack | None:
        if not state.stack:
            return self.form.preview(state)
        return top if isinstance(top := state.stack[-1], Attack) else None

    def _reactions(self, state: Greenland | None = None) -> ReactionSetup:
        return self.setup(ReactionSetup).now(state or self.table.state)

    def context(self, state: Greenland) -> dict[str, Any]:
        attack = self._attack(state)
        return {"attack": attack, "reactions": attack and self._reactions(state), **_FOR_THE_TEMPLATE}

    def _attack_of(self, ticket: str) -> Attack | None:
        """The attack that a click was meant for, unless that step is over."""
        state = self.table.state
        return None if stack.is_stale(state, ticket) else self._attack(state)

    def _roll(self, ticket: str, roll: ActionFunction, settled: list[str], /, **choices: Any) -> None:
        """`settled` are the targets whose reaction this uses up or passes over."""
        reactions = self._reactions().without(*settled)
        if ticket:
            self.roll_with(roll, ticket=ticket, leaving=[reactions], **choices)
        else:
            name, arguments, leaving = self.form.declaration(self.table.state)
            steps = (name, arguments, roll.__name__, choices)
            self.roll_with(attack_actions.declare_and_roll, *steps, leaving=[*leaving, reactions])

    def _defend(self, ticket: str, who: str, defense: str, **outcome: Any) -> None:
        if self._attack_of(ticket):
            chosen = self._reactions().of(who).model_dump()
            self._roll(ticket, defenses.defend, [who], who=who, defense=defense, **chosen, **outcome)

    @intent
    def declare(self) -> None:
        if self._attack_of(""):
            name, arguments, leaving = self.form.declaration(self.table.state)
            self.roll_with(self.table.game.actions[name].function, leaving=leaving, **arguments)

    @intent
    def set_reaction(self, who: str, **typed: str) -> None:
        """The GM's call on any of `cost`, `reactions` and `modifier`. A blank is the book's."""
        setup, book = self._reactions(), ReactionChoices().model_dump()
        numbers = {name: typed_number(text) for name, text in typed.items()}
        changes = {name: book.get(name) if number is None else number for name, number in numbers.items()}
        if changes:
            self.set_up(setup.with_choices(who, setup.of(who).but(**changes)))

    @intent
    def roll_defense(
        self, ticket: str, who: str, defense: str, line: str = "", held: bool | None = None, **typed: str
    ) -> None:
        if self._attack_of(ticket):
            self.set_reaction(who, **typed)
            self._defend(ticket, who, defense, held=held, dice=line.strip() or None)

    @intent
    def roll(self, ticket: str, line: str = "") -> None:
        """`line` is blank to roll the damage, or its dice, or its result, or a defense with its dice or outcome."""
        if (attack := self._attack_of(ticket)) is None:
            return
        word, rest = re.sub(r"^([^\W\d]*)\s*", r"\1\n", line.strip().casefold()).split("\n", 1)
        if defense := match(word, DEFENSE_COSTS):
            target = defenses.first_to_defend(self.table.state, attack, defense, self.table.rules, self._reactions())
            outcome = {"held": _OUTCOMES[rest]} if rest in _OUTCOMES else {"dice": rest or None}
            self._defend(ticket, target.id, defense, **outcome)
        elif word:
            self.enter_result(ticket, match(f"{line} wound", RESULTS) or line.strip())
        else:
            self._roll(ticket, damage.roll_damage, [each.id for each in attack.landing], dice=rest or None)

    @intent
    def enter_result(self, ticket: str, value: str) -> None:
        if attack := self._attack_of(ticket):
            self._roll(ticket, damage.roll_damage, [each.id for each in attack.landing], result=value)

    @intent
    def add_dice(self, ticket: str, by: int) -> None:
        if ticket:
            self.act(attack_actions.set_dice, by, ticket=ticket)
        else:
            self.form.add_dice(by)

    @intent
    def share(self, ticket: str, value: bool) -> None:
        if ticket:
            self.act(attack_actions.set_dice, shared=value, ticket=ticket)
        else:
            self.form.share(value)

    @intent
    def strike_back(self, ticket: str, who: str, **typed: str) -> None:
        if self._attack_of(ticket):
            self.set_reaction(who, **typed)
            self._roll(ticket, attack_actions.riposte, [who], who=who, cost=self._reactions().of(who).cost)

    @intent
    def drop_attack(self, ticket: str) -> None:
        if attack := self._attack_of(ticket):
            self._roll(ticket, attack_actions.call_off, [each.id for each in attack.targets])

    @intent
    def finish(self, ticket: str, death: bool | None = None, **locations: str) -> None:
        if attack := self._attack_of(ticket):
            self._roll(ticket, damage.apply, [each.id for each in attack.targets], death=death, location=locations)
