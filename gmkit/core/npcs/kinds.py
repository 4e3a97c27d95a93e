"""What a game supplies so that the NPC tab, the shelf and `gmkit npc` can make its NPCs."""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.npcs.names import LANGUAGES, person_name
from gmkit.core.roster.state import Cells
from gmkit.core.text.words import listed, match, one_of

T = TypeVar("T")
_TRIES = 30
ANY = "any"
STORY = ("look", "manner", "want")
"""Columns that no rule reads. A card opens with them."""


@dataclass(frozen=True)
class Option:
    """A choice that the GM makes before the roll, such as a tier. The choice `any` leaves it to the dice."""

    name: str
    choices: tuple[str, ...]
    default: str = ANY
    column: str = ""
    """Where a row records the choice, if not under the option's own name."""

    @property
    def recorded_in(self) -> str:
        return self.column or self.name


LANGUAGE = Option("language", LANGUAGES)


@cache
def word_lists(package: str, file: str = "words.toml") -> dict[str, Any]:
    """A TOML file of word lists that ships in this package."""
    return tomllib.loads(files(package).joinpath(file).read_text("utf-8"))


@dataclass
class Order:
    """What was asked for, with the dice to roll it. One order serves a whole batch."""

    options: Mapping[str, str]
    roller: Roller
    squad: bool = False
    """The row will stand for several alike, so it wants a name such as `Bouncer` and nothing personal."""
    locked: Any = None
    """On a reroll, the combatant as they were. Their `kept` columns will stay, so the rest should suit those."""
    kept: Cells = field(default_factory=dict)
    _dealt: set[object] = field(default_factory=set)

    def deal(self, deck: Sequence[T]) -> T:
        """One of these hashable things, and not one that this batch has had until it has had them all."""
        left = [each for each in deck if each not in self._dealt]
        if not left:
            self._dealt.difference_update(deck)
        chosen = self.roller.choice(left or deck)
        self._dealt.add(chosen)
        return chosen

    def fresh(self, make: Callable[[], T]) -> T:
        """Something from `make` that this batch has not had, if a few tries can find one."""
        for _ in range(_TRIES):
            if repr(made := make()) not in self._dealt:
                break
        self._dealt.add(repr(made))
        return made

    def choice(self, option: Option) -> str:
        """What was chosen for an option, with `any` settled by the dice."""
        chosen = self.options[option.name]
        return self.deal([each for each in option.choices if each != ANY]) if chosen == ANY else chosen

    def held(self, option: Option) -> str:
        """On a reroll, the choice that a locked part records, if any."""
        kept = self.kept.get(option.recorded_in, ANY)
        return kept if kept in option.choices and kept != ANY else ""

    def name(self) -> str:
        """A name in the chosen language, new to this batch."""
        return self.fresh(lambda: person_name(self.roller, self.options.get(LANGUAGE.name, ANY)))

    def feature(self) -> str:
        """Something to notice about a person's face or build, in any age of the world."""
        return str(self.deal(word_lists(__package__)["features"]))

    def manner(self) -> str:
        """A way of talking or behaving, in any age of the world."""
        return str(self.deal(word_lists(__package__)["manners"]))


@dataclass(frozen=True)
class NpcKind:
    """One sort of NPC that a game can make: a person, a creature."""

    name: str
    options: tuple[Option, ...]
    roll: Callable[[Order], Mapping[str, object]]
    """One row, as column values. The columns of its options show under the card's name, as does `trade`."""
    parts: Mapping[str, tuple[str, ...]]
    """What can be locked, each with its columns. Columns that must agree with each other belong in one part."""

    def settle(self, given: Mapping[str, object]) -> dict[str, str]:
        """Every option with its choice, or a refusal that lists the choices."""
        options = {option.name: option for option in self.options}
        for name in given.keys() - options.keys():
            raise RuleError(f"A {self.name} has no {name}. Its options are {listed(options)}.")
        return {
            name: one_of(given.get(name, option.default), option.choices, f"a {name} of a {self.name}")
            for name, option in options.items()
        }

    def recorded(self, cells: Cells) -> dict[str, str]:
        """The options that a row says it was made with."""
        found = {option.name: match(cells.get(option.recorded_in, ""), option.choices) for option in self.options}
        return self.settle({name: choice for name, choice in found.items() if choice})

    def fit(self, given: Mapping[str, object]) -> tuple[int, int]:
        """How many of these choices it offers, and how many of these options it has."""
        own = [option for option in self.options if option.name in given]
        return sum(match(str(given[option.name]), option.choices) is not None for option in own), len(own)


@dataclass(frozen=True)
class Npcs:
    """A game's NPCs. The first kind is the usual one."""

    kinds: tuple[NpcKind, ...]
    measure: Callable[[Any, Sequence[Any], Any], str] | None = None
    """`measure(npc, party, rules)`: a line on how the NPC measures up to these PCs, of whom there is at least one."""
    stock: Callable[[], bytes] = bytes
    """A CSV file of ready-made NPCs for the shelf."""

    def kind_for(self, given: Mapping[str, object], name: str | None = None) -> NpcKind:
        """The kind of this name; with none, the first that best suits the options given."""
        if name is None:
            return max(self.kinds, key=lambda kind: kind.fit(given))
        by_name = {kind.name: kind for kind in self.kinds}
        return by_name[one_of(name, by_name, "a kind of NPC")]

    def kind_of(self, cells: Cells) -> NpcKind | None:
        """The kind whose columns a row fills best, or None if it fills few of any, as a name alone does."""

        def share(kind: NpcKind) -> float:
            columns = {column for part in kind.parts.values() for column in part} - {"name", *STORY}
            return len(columns & cells.keys()) / len(columns | cells.keys())

        best = max(self.kinds, key=share, default=None)
        return best if best and share(best) > 0.1 else None
