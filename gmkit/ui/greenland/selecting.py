"""What the panels of the Encounter tab share."""

from gmkit.core.errors import RuleError
from gmkit.games.greenland.selection import Selection
from gmkit.games.greenland.state import Greenland
from gmkit.ui.part import intent
from gmkit.ui.parts.rolling import RollingPart


class SelectingPart(RollingPart):
    """A part that works on whoever is selected."""

    def selection(self, state: Greenland | None = None) -> Selection:
        return self.setup(Selection).now(state or self.table.state)

    @intent
    def set_actor(self, who: str) -> None:
        self.set_up(self.selection().with_actor(who))


def stepped(number: int, by: int, least: int, most: int) -> int:
    return max(least, min(most, number + by))


def typed_number(text: str) -> int | None:
    """None while the field is blank, or holds only a sign."""
    text = text.strip().replace("−", "-")
    try:
        return None if text in ("", "+", "-") else int(text)
    except ValueError:
        raise RuleError(f"“{text[:20]}” is not a whole number. Leave the field blank for the book's.") from None
