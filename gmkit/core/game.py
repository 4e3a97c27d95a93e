"""The record by which the table and the panels know a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic

from gmkit.core.actions import Action, ActionFunction
from gmkit.core.campaign.experience import Experience
from gmkit.core.campaign.recap import Moments
from gmkit.core.dice import Roller
from gmkit.core.errors import Problem
from gmkit.core.outcome import Draft, S
from gmkit.core.player_view import PlayerView
from gmkit.core.scenes.rules import SceneRules
from gmkit.core.sheets import DEFAULT_GAME as DEFAULT_GAME
from gmkit.core.sheets import Sheets
from gmkit.core.text.topics import Topic

if TYPE_CHECKING:
    from gmkit.core.seats.seating import Seating

Migration = Callable[[dict[str, Any]], dict[str, Any]]


@dataclass(frozen=True)
class Library:
    """Many of a tool's objects in one file: those to pick from, and the members of each saved encounter."""

    entries: Sequence[Mapping[str, Any]]
    encounters: Sequence[tuple[str, Sequence[Mapping[str, Any]]]]


@dataclass(frozen=True)
class Importer:
    """Reads the JSON objects that a game's own tools save."""

    knows: Callable[[Mapping[str, Any]], bool]
    row: Callable[[Mapping[str, Any]], tuple[Mapping[str, object], Sequence[Problem]]]
    """One object as values of the game's columns, and what was left out of them. May raise a CellError."""
    library: Callable[[Mapping[str, Any]], Library | None] = lambda data: None
    """What a file holds, if it is a library. May raise a CellError."""


@dataclass(frozen=True, repr=False, kw_only=True)
class Game(Sheets, Generic[S]):
    """A game's sheets, and how it is played."""

    state: type[S]
    actions: Mapping[str, Action]
    """By name, from `actions_in`."""
    player_view: Callable[..., PlayerView]
    """`player_view(state)`. Like an action, it gets the house rules if it names `rules`."""
    standings: Callable[[S], Iterable[tuple[Any, Mapping[str, object]]]]
    """Everyone in acting order, each with the columns that the table's `stats()` adds, `active` among them."""
    edit: ActionFunction
    """`edit(state, who, **columns)`."""
    remove: ActionFunction
    """`remove(state, who)`."""
    rested: Callable[[Any], Any]
    """A combatant as after a long rest."""
    welcome: Callable[[Draft[S], Sequence[Any], Any, Roller], None] | None = None
    """Called with a load's newcomers, the house rules and the dice, once they are on the roster."""
    scenes: SceneRules = field(default=SceneRules())
    topics: Callable[[Any], Sequence[Topic]] = lambda rules: ()
    """What the Rules tab shows, given the table's house rules."""
    experience: Experience = field(default=Experience())
    moments: Moments = lambda event: None
    """What one of its own events adds to a recap."""
    importer: Importer | None = None
    seating: "Seating | None" = None
    advice_on_rules: Callable[[Iterable[Any], Any], Iterable[str]] = lambda members, rules: ()
    """What to say of a file's combatants, given the table's house rules."""
    migrations: Sequence[Migration] = field(default=())
    """The first turns a snapshot of format 1 into format 2, and so on."""

    @property
    def format(self) -> int:
        """The format version of the snapshots that it writes."""
        return len(self.migrations) + 1

    def __repr__(self) -> str:
        return f"Game({self.id!r})"
