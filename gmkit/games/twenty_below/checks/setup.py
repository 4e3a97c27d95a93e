"""What the GM has set up for a check."""

from collections.abc import Sequence
from typing import Any, Literal, Self

from pydantic import Field

from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.checks.prepare import (
    gifts_of,
    party_that_rolls,
    prepare_check,
    prepare_gift,
    prepare_group,
    prepare_resource,
    rollable,
)
from gmkit.games.twenty_below.checks.results import PreparedCheck
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.rolls.setup import RollSetup
from gmkit.games.twenty_below.selection import Selection
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import MODERATE

CheckOf = Literal["skill", "gift", "resource"]
"""`skill` stands for any core roll."""
USUAL = "Perception"


def who_rolls(state: TwentyBelow, selection: Selection) -> Combatant | None:
    return selection.actor(state) or next(iter(party_that_rolls(state)), None)


class CheckSetup(RollSetup):
    key = "check"
    of: CheckOf = "skill"
    what: str = USUAL
    element: str = ""
    difficulty: int = Field(default=MODERATE, ge=0, le=10)
    against: str = USUAL
    """What an opposed roll is resisted with."""

    def at(self, state: TwentyBelow, who: Combatant) -> Self:
        """The last choice is kept for the next one who rolls, if they can roll it. A forced check comes first."""
        setup = self.for_roll(state.turn, who.id, who.forced_check)
        if setup is not self:
            setup = setup.choosing("skill", who.forced_check) if who.forced_check else setup.but(element="")
        own = {"skill": rollable(who), "gift": gifts_of(who) if who.figures.ki else [], "resource": who.sheet.resources}
        return setup if setup.what in own[setup.of] else setup.choosing("skill", USUAL)

    def choosing(self, of: CheckOf, what: str) -> Self:
        return self.but(of=of, what=what, element="")

    def resisted_with(self, resister: Combatant) -> str:
        return self.against if self.against in rollable(resister) else USUAL

    def choices(self, who: Combatant, rules: HouseRules) -> dict[str, Any]:
        """The keywords of a core roll, for `prepare_check` and the actions."""
        plain = prepare_check(who, self.what, self.difficulty, element=self.element, rules=rules)
        return {"element": self.element, "edge": self.edge, "switch": self.switch_among(plain.modifiers)}

    def group_choices(self, who: Combatant, group: Sequence[Combatant], rules: HouseRules) -> dict[str, Any]:
        """The same for a group's roll, less the modifiers of `who` that none of them has."""
        plain = prepare_group(group, self.what, self.difficulty, element=self.element, rules=rules)
        choices, offered = self.choices(who, rules), {line.name for each in plain for line in each.modifiers}
        return choices | {"switch": [name for name in choices["switch"] if name in offered]}

    def at_difficulties(self, who: Combatant, difficulties: range, rules: HouseRules) -> list[PreparedCheck]:
        if self.of == "gift":
            return [prepare_gift(who, self.what)] * len(difficulties)
        if self.of == "resource":
            return [prepare_resource(who, self.what, each) for each in difficulties]
        choices = self.choices(who, rules)
        return [prepare_check(who, self.what, each, **choices, rules=rules) for each in difficulties]
