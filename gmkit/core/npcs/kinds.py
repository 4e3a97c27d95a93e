"""What a game supplies so that the NPC tab, the shelf and `gmkit npc` can make its NPCs."""

import tomllib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.model import Frozen
from gmkit.core.npcs.lists import NO_LISTS, OwnLists, OwnTrade
from gmkit.core.npcs.names import LANGUAGES, person_name
from gmkit.core.roster.columns import cell_text
from gmkit.core.roster.state import Cells
from gmkit.core.text.words import capitalized, listed, match, one_of

T = TypeVar("T")
_TRIES = 30
ANY = "any"
STORY = ("look", "manner", "want")
"""Columns that no rule reads. A card opens with them."""
SECRETS = ("knows", "sells", "hides")
"""What someone made for talk has to offer."""
LEADING = (*STORY, *SECRETS, "sign", "weakness", "breaks")
"""All that a card puts before the numbers."""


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


@dataclass(frozen=True)
class Subject:
    """What can be asked for by name, such as a trade or a kind of beast, and the options that it implies."""

    name: str
    options: Mapping[str, str] = field(default_factory=dict)
    only: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The choices that it can have, for each option in which it cannot have any."""
    is_trade: bool = False
    talks: bool = False
    """Whether they are made for talk unless the GM asks for a foe."""


class Wish(Frozen):
    """What words can ask for that no option holds. It outlasts a reroll."""

    subject: str = ""
    gender: str = ""
    talk: bool = False
    in_words: bool = False
    """It may then be one of those that the lists keep for asking, which a seed alone never gives."""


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
    wish: Wish = field(default_factory=Wish)
    lists: OwnLists = NO_LISTS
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

    def own(self, name: str) -> str:
        """A line from the GM's list of this name, or nothing when it is the turn of gmkit's."""
        lines = self.lists.lines.get(name, ())
        return self.deal(lines) if self._draws_own(name, lines) else ""

    def own_trade(self, role: str) -> OwnTrade | None:
        """The GM's trade that was asked for or locked, or one for this role when it is the turn of their list."""
        if wanted := self.kept.get("trade") or self.wish.subject:
            return self.lists.trade(wanted)
        trades = self.lists.trades
        fitting = [each for each in trades if role in (ANY, each.role)] or [each for each in trades if not each.role]
        fitting = fitting or (list(trades) if "trades" in self.lists.replace else [])
        return self.deal(fitting) if self._draws_own("trades", fitting) else None

    def _draws_own(self, name: str, lines: Sequence[object]) -> bool:
        """A list that only adds gives each line once to a batch."""
        if name in self.lists.replace:
            return bool(lines)
        return not self._dealt.issuperset(lines) and self.roller.random() < 0.5

    def name(self) -> str:
        """A name that is new to this batch: in the chosen language, or with none perhaps one of the GM's."""
        language = self.options.get(LANGUAGE.name, ANY)

        def make() -> str:
            if language == ANY and (given := self.own("names")):
                families = self.lists.lines.get("family_names")
                return f"{given} {self.deal(families)}" if families else given
            return person_name(self.roller, language, self.wish.gender)

        return self.fresh(make)

    def feature(self) -> str:
        """Something to notice about a person's face or build, in any age of the world."""
        return str(self.deal(word_lists(__package__)["features"]))

    def look(self, wears: str, is_ours: bool = True) -> str:
        """A feature and these clothes, or for a squad the clothes. A GM's own look goes with no clothes of ours."""
        if own := self.own("looks"):
            parts = [own, "" if is_ours else wears]
        else:
            parts = ["" if self.squad else self.feature(), wears]
        return capitalized("; ".join(filter(None, parts)))

    def own_story(self, trade: OwnTrade | None) -> dict[str, str]:
        """The look, manner and want that the GM's lists give someone, to go over gmkit's."""
        story = {column: self.own(f"{column}s") for column in STORY if column != "manner" or self.squad}
        if trade and trade.wears:
            story["look"] = f"{story['look'] or self.feature()}; {trade.wears}"
        return {column: line for column, line in story.items() if line}

    def manner(self) -> str:
        """A way of talking or behaving, in any age of the world."""
        return self.own("manners") or str(self.deal(word_lists(__package__)["manners"]))


@dataclass(frozen=True)
class NpcKind:
    """One sort of NPC that a game can make: a person, a creature."""

    name: str
    options: tuple[Option, ...]
    roll: Callable[[Order], Mapping[str, object]]
    """One row, as column values. The columns of its options show under the card's name, as does `trade`."""
    parts: Mapping[str, tuple[str, ...]]
    """What can be locked, each with its columns. Columns that must agree with each other belong in one part."""
    subjects: Callable[[], Iterable[Subject]] = tuple
    gear: Mapping[str, str] = field(default_factory=dict)
    """The columns that take the `weapons` and `armor` of a GM's own trade. Only a kind of people has any."""
    known_by: str = "name"
    """A column without which a row is not of this kind."""

    def roll_cells(self, order: Order) -> Cells:
        return {name: cell_text(value) for name, value in self.roll(order).items()}

    def for_talk(self, words: Mapping[str, Any]) -> "NpcKind":
        """The same people, each with something that they know, sell or hide, from the game's `asking.toml`."""

        def roll(order: Order) -> Mapping[str, object]:
            row = dict(self.roll(order))
            if wares := words["wares"].get(order.kept.get("trade", row.get("trade"))):
                row["sells"] = order.own("sells") or order.deal(wares)
            secret = order.roller.choice(["knows", "hides"] * 3 + ["sells"] * (not wares))
            return row | {secret: order.own(secret) or order.deal(words[secret])}

        return replace(self, roll=roll, parts={**self.parts, "Secret": SECRETS})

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


@dataclass(frozen=True, eq=False)
class Npcs:
    """A game's NPCs. The first kind is the usual one."""

    kinds: tuple[NpcKind, ...]
    measure: Callable[[Any, Sequence[Any], Any], str] | None = None
    """`measure(npc, party, rules)`: a line on how the NPC measures up to these PCs, of whom there is at least one."""
    stock: Callable[[], bytes] = bytes
    """A CSV file of ready-made NPCs for the shelf."""
    package: str = ""
    """The one that holds its `asking.toml` and `groups.toml`."""
    fit: Callable[..., Any] | None = None
    """`fit(group, cast, target, keep_size)`: the group at the strength nearest the target, a sentence on its cost,
    and whether that is near enough. `cast(group)` is its Encounter."""

    @property
    def words(self) -> dict[str, Any]:
        return word_lists(self.package, "asking.toml")

    @property
    def groups(self) -> dict[str, Any]:
        return word_lists(self.package, "groups.toml") if self.package else {}

    def kind_wished(self, name: str, wish: Wish) -> NpcKind:
        kind = self.kind_for({}, name)
        return kind.for_talk(self.words) if wish.talk else kind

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

        best = max((kind for kind in self.kinds if kind.known_by in cells), key=share, default=None)
        return best if best and share(best) > 0.1 else None
