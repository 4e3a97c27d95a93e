"""What the modes of the Wall check share."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, Literal, TypeVar

from gmkit.core.actions import ActionFunction
from gmkit.core.errors import RuleError
from gmkit.games.twenty_below.attacks.odds import target_odds
from gmkit.games.twenty_below.attacks.results import PreparedAttack
from gmkit.games.twenty_below.effects.costs import ki_cost
from gmkit.games.twenty_below.rolls.setup import RollSetup
from gmkit.games.twenty_below.selection import Selection
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import Edge
from gmkit.ui.part import intent
from gmkit.ui.parts.rolling import RollingPart
from gmkit.ui.twenty_below.selection import Selecting

T = TypeVar("T", bound=RollSetup)


class Mode(Selecting, RollingPart, ABC, Generic[T]):
    @abstractmethod
    def read(self, state: TwentyBelow, selection: Selection) -> T:
        """Its set-up, as it holds for this state."""

    def current(self) -> tuple[TwentyBelow, Selection, T]:
        state = self.table.state
        selection = self.selection(state)
        return state, selection, self.read(state, selection)

    @property
    def chosen(self) -> T:
        return self.current()[2]

    def roll_as_set_up(self, action: ActionFunction, /, **arguments: Any) -> None:
        """Undoing the roll brings back its set-up, its mode and whoever was selected."""
        _, selection, setup = self.current()
        self.roll_with(action, leaving=[selection, setup.after_roll()], **arguments)

    @intent
    def set_edge(self, value: Edge | Literal[""]) -> None:
        self.set_up(self.chosen.but(edge=value))

    @intent
    def switch(self, name: str) -> None:
        self.set_up(self.chosen.switching(name))


class DamageMode(Mode[T]):
    """A mode that ends in damage dice. The odds shown and the roll made come from the same arguments."""

    action: ClassVar[ActionFunction]

    @abstractmethod
    def arguments(self, state: TwentyBelow, selection: Selection, setup: T) -> dict[str, Any]:
        """Those of its action, or a RuleError that says what is missing."""

    @abstractmethod
    def prepare(self, state: TwentyBelow, arguments: dict[str, Any]) -> list[PreparedAttack]:
        """What its action would roll."""

    def names(self, state: TwentyBelow, selection: Selection, setup: T) -> dict[str, Any]:
        """More names for the template. `cost` is the button of an ability that the roll pays for."""
        return {}

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        selection = self.selection(state)
        setup = self.read(state, selection)
        names: dict[str, Any] = {"setup": setup} | self.names(state, selection, setup)
        try:
            attacks = self.prepare(state, self.arguments(state, selection, setup))
        except RuleError as error:
            return names | {"attack": None, "missing": str(error)}
        cost = names.get("cost")
        reserved = ki_cost(cost.who, cost.part) if cost else 0
        lines = list(attacks[0].modifiers)
        for each in attacks[1:]:
            lines += [line for line in each.modifiers if all(line.name != other.name for other in lines)]
        odds = [(each, target_odds(state, each, reserved)) for each in attacks]
        return names | {"attack": attacks[0], "odds": odds, "lines": lines}

    @intent
    def step_dice(self, by: int) -> None:
        setup = self.chosen
        self.set_up(setup.but(extra_dice=setup.extra_dice + by))

    @intent
    def roll(self, line: str = "") -> None:
        self.roll_as_set_up(type(self).action, **self.arguments(*self.current()), line=line)
