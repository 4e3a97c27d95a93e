"""What the GM can say about the next roll, in any mode of the Wall check."""

from collections.abc import Iterable
from typing import Literal, Self

from pydantic import Field

from gmkit.core import limits
from gmkit.core.modifiers import Modifier
from gmkit.core.setups import Setup
from gmkit.games.twenty_below.tables import Edge


class RollSetup(Setup):
    made_for: str = ""
    """The turn and the roller that the choices for one roll were made for. For any other they are blank."""
    edge: Edge | Literal[""] = ""
    switched: tuple[str, ...] = ()
    """The names of the modifiers that are turned the other way."""
    extra_dice: int = Field(default=0, ge=-limits.DICE, le=limits.DICE)

    def after_roll(self) -> Self:
        """Without the choices that were for one roll."""
        return self.but(edge="", switched=(), extra_dice=0)

    def for_roll(self, *occasion: str) -> Self:
        made_for = " ".join(occasion)
        return self if made_for == self.made_for else self.after_roll().but(made_for=made_for)

    def switching(self, name: str) -> Self:
        return self.but(switched=sorted({*self.switched} ^ {name}))

    def switch_among(self, modifiers: Iterable[Modifier]) -> list[str]:
        """Those switched that are still on offer."""
        return list(dict.fromkeys(each.name for each in modifiers if each.optional and each.name in self.switched))
