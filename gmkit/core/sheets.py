"""The part of a game that makes and shows combatants. It loads in far less time than the rules of play."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from gmkit.core.card import Card
from gmkit.core.model import Settings
from gmkit.core.npcs.kinds import Npcs
from gmkit.core.roster.row_format import RowFormat

if TYPE_CHECKING:
    from gmkit.effects.lessons import Teaching
    from gmkit.effects.parser import Language

DEFAULT_GAME = "twenty-below"


@dataclass(frozen=True, repr=False)
class Sheets:
    id: str
    title: str
    rows: RowFormat[Any]
    tracks: tuple[str, ...] = ()
    """The columns that play moves, which a load on screen never changes unasked."""
    card: Callable[[Any, Any], Card] | None = None
    """`card(combatant, rules)`: the game's own part of a stat card."""
    npcs: Npcs = field(default=Npcs(()))
    has_rounds: bool = True
    """Without them, the shared screens speak of the scene and not of the fight."""
    house_rules: type[Settings] = Settings
    """The model of its house rules, whose defaults are the book."""
    house_rules_file: str = ""
    """Their file in the campaign folder, if the game has any."""
    house_rules_text: Callable[[], str] = str
    """That file, commented, as a new campaign gets it."""
    effects: "Language | None" = None
    """What its effects may say, if it has any."""
    teaching: "Teaching | None" = None
    """What the effect editor needs of it."""
    example_rows: str = "name,count\nWolf,3"
    """A small CSV file, shown where rows are pasted."""
