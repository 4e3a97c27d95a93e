"""Who is at the table: the part of a combatant, and of a game's state, that all games share."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from pydantic import Field, model_validator

from gmkit.core import limits
from gmkit.core.errors import RuleError, did_you_mean
from gmkit.core.events import Mention
from gmkit.core.model import Frozen
from gmkit.core.player_view import Handout
from gmkit.core.scenes.state import Story
from gmkit.core.seats.stored import Call, Rolled

Cells = dict[str, str]
EXPORT = "export"


def uncopied(origin: str) -> str:
    """`party (1)`, as a browser names a second download, as `party`."""
    return re.sub(r" ?\(\d+\)$", "", origin)


class Version(Frozen):
    """Someone's row as one file gave it, or as it was exported."""

    origin: str
    source: str | None = None
    """The file's path from the campaign, `EXPORT`, empty for an upload or the like, or None if it was not recorded."""
    entry: str = ""
    """Which row of the file: its name in lower case, and its place among any others of that name."""
    count: int = 1
    cells: Cells


class Cast(Frozen):
    """How many of each entry an encounter had when it was loaded."""

    title: str = ""
    counts: dict[str, int] = {}


class Sighting(Frozen):
    """The evening and the place at which the party met someone, or last saw them."""

    day: date
    where: str = ""
    how: str = ""
    """The game's word for someone who was left out of action, such as Fled."""
    known_as: str = ""


class Member(Frozen):
    """One combatant. Everything refers to them by `id`, which never changes."""

    id: str = ""
    name: str = Field(min_length=1)
    side: str = "foe"
    hidden: bool = False
    alias: str = ""
    arrives: int | None = None
    notes: str = ""
    extra: Cells = {}
    """Columns of their file that gmkit does not know."""
    portrait: str = ""
    """The id of a picture in the campaign. Their `portrait` column stays in `extra`, as it was written."""
    portrait_alias: str = ""
    """The alias under which the GM lets players see the portrait."""
    counters: dict[str, int] = {}
    waiting: bool = False
    """Not here yet: they have an `arrives` and have not been brought in."""
    row: str = ""
    """The name on their row, which a count numbers."""
    batch: str = ""
    """Shared by those who came from one row in one load."""
    origin: str = ""
    """The file, or the like, that they came from."""
    known_as: str = ""
    """The name that players know them by, numbered as players met them. Empty until then."""
    keeps_number: bool = False
    """Whether the number in their row's name is part of it, as in `Subject 13`, and counts nobody."""
    was_pc: bool = False
    """A PC who is on another side for now. They keep a PC's figures, and stay when the foes are cleared."""
    first_seen: Sighting | None = None
    last_seen: Sighting | None = None
    recast_on_load: bool = False
    """Offstage only to be remembered: loading their row brings someone new."""
    versions: tuple[Version, ...] = ()
    """Their rows as loaded and exported, the latest last, so that a load can tell what is new in a file."""
    loaded: dict[str, Cells] = {}
    exported: Cells = {}
    """With `loaded`, what format 1 kept in place of `versions`. Read them through `history`."""

    @property
    def history(self) -> tuple[Version, ...]:
        stored: list[tuple[str, str | None, dict[str, str]]]
        stored = [(origin, None, cells) for origin, cells in self.loaded.items()]
        stored += [("party", EXPORT, self.exported)] if self.exported else []
        return self.versions or tuple(
            Version(origin=origin, source=source, entry=cells.get("name", "").casefold(), cells=cells)
            for origin, source, cells in stored
        )

    @property
    def entry(self) -> str:
        """The row that they came from, whatever they are called now."""
        loads = (each.entry for each in reversed(self.history) if each.source != EXPORT)
        return next(loads, self.row.casefold())

    @property
    def one_of_a_kind(self) -> bool:
        """Whether they had a row to themselves."""
        return any(each.count == 1 for each in self.history)

    @property
    def has_name(self) -> bool:
        """Whether they are somebody: `Widow Halloran` and `Grim the bold` are, `Wolf 2` and `Rooftop sniper` not."""
        renamed = self.name == self.row and self.row.casefold() != self.entry
        if not (self.one_of_a_kind or renamed) or (self.name != self.row and split_label(self.name)[1]):
            return False
        *first, last = re.split(r",| the | of | \(", self.name)[0].split() or [""]
        return self.side in ("ally", "neutral") or getattr(self, "named", False) or not (first and last.islower())

    @property
    def was_met(self) -> bool:
        """Whether they are someone for the campaign to remember."""
        return not self.is_pc and bool(self.first_seen or (self.known_as and self.has_name))

    @property
    def out(self) -> str:
        """The game's word for why they take no part, or nothing if they do."""
        return ""

    @property
    def is_extra(self) -> bool:
        """Whether a load makes them afresh, unless their game's own rule brings them back."""
        return self.side not in ("ally", "neutral") or bool(self.out)

    @property
    def stays(self) -> bool:
        """Whether they stay on the table from one fight to the next."""
        return self.in_party or self.was_pc

    @property
    def is_pc(self) -> bool:
        return self.side == "pc"

    @cached_property
    def in_party(self) -> bool:
        return self.side in ("pc", "ally")

    @property
    def seen(self) -> bool:
        """Whether players may know that they exist."""
        return not (self.hidden or self.waiting)

    @property
    def public_name(self) -> str:
        return (self.known_as or "Someone") if self.seen else "Someone"

    @property
    def public_portrait(self) -> str:
        return self.portrait if self.seen and self.alias in ("", self.portrait_alias) else ""

    @cached_property
    def mention(self) -> Mention:
        """How an event names them."""
        return Mention(id=self.id, name=self.name, known_as=self.public_name if self.seen else "", is_pc=self.is_pc)


M = TypeVar("M", bound=Member)


class State(Frozen, Generic[M]):
    """What every game's state holds. A game subclasses it and adds its own turns and damage."""

    roster: tuple[M, ...] = ()
    offstage: tuple[M, ...] = ()
    """Those who left with a past: loading their row brings the same person back."""
    casts: dict[str, Cast] = {}
    """The encounters loaded in this fight, by origin."""
    title: str = ""
    notes: str = ""
    story: Story = Story()
    serial: int = 0
    """How many ids have been given out."""
    labels: dict[str, int] = {}
    """The highest number given to each name in this fight, so that none is reused."""
    met: dict[str, int] = {}
    """The same, for the names that players know."""
    exposed: tuple[str, ...] = ()
    """The ids of the hidden who have attacked in the open, until the GM reveals them or keeps them hidden."""
    calls: tuple[Call, ...] = ()
    rolled: dict[str, Rolled] = {}
    """By the id of the seat's PC."""
    showing: Handout | None = None
    """On the players' screen."""
    handed: dict[str, tuple[Handout, ...]] = {}
    """By the id of the PC whose player has them, the newest last."""
    public_note: str = ""
    """The newest, while it is on the players' screen."""

    @model_validator(mode="after")
    def _within_limit(self) -> Self:
        if len(self.roster) > limits.COMBATANTS:
            raise ValueError(f"A table holds at most {limits.COMBATANTS} combatants, not {len(self.roster)}.")
        return self

    @cached_property
    def _places(self) -> dict[str, int]:
        return {member.id: place for place, member in enumerate(self.roster)}

    @property
    def round_now(self) -> int:
        """The game's `round`, or 0 if it has no rounds."""
        return getattr(self, "round", 0)

    @property
    def under_way(self) -> bool:
        """Whether play has begun, or the GM is still setting the stage. A game with no `round` says for itself."""
        return bool(self.round_now)

    @property
    def spares_neutrals(self) -> bool:
        """Whether clearing the foes leaves the neutrals. Once only they are left, it clears them."""
        return bool(self.round_now) or any(not each.stays and each.side != "neutral" for each in self.roster)

    @property
    def to_reveal(self) -> list[M]:
        return [who for each in self.exposed if (who := self.get(each)) and who.hidden]

    def get(self, member_id: str | None) -> M | None:
        """The combatant with this id, if they are still here."""
        place = self._places.get(member_id or "")
        return None if place is None else self.roster[place]

    def find(self, who: str) -> M:
        """The combatant with this id or name, in any letter case."""
        if (place := self._places.get(who or "")) is not None:
            return self.roster[place]
        key = str(who).strip().casefold()
        found = next((each for each in self.roster if each.name.casefold() == key), None)
        if found is not None:
            return found
        if not key or re.fullmatch(r"#\d+", key):
            raise RuleError("They are no longer on the table." if key else "Pick someone first.")
        raise RuleError(f"Nobody on the table is called “{who}”.{did_you_mean(key, (m.name for m in self.roster))}")

    def but(self, **changes: Any) -> Self:
        """As for any model, but hundreds may be offstage, and those who stay there are not validated again."""
        if "offstage" in changes or not self.offstage:
            return super().but(**changes)
        return super().but(**changes, offstage=()).with_offstage(self.offstage)

    def with_offstage(self, members: tuple[M, ...]) -> Self:
        return self.model_copy(update={"offstage": members}) if members or self.offstage else self

    def with_members(self, members: Iterable[M]) -> Self:
        """This state with these combatants in place of their old selves."""
        roster = list(self.roster)
        for member in members:
            roster[self._places[member.id]] = member
        changed = self.model_copy(update={"roster": tuple(roster)})
        changed.__dict__["_places"] = self._places
        return changed


def split_label(name: str) -> tuple[str, int | None]:
    """`Wolf 2` as `("Wolf", 2)`."""
    numbered = re.fullmatch(r"(.*\S) ([1-9]\d{0,5})", name, re.DOTALL)
    return (numbered[1], int(numbered[2])) if numbered else (name, None)


class Labels:
    """Gives out names so that none clashes or is reused: `Wolf`, then `Wolf 2`; or `Wolf 1` to `Wolf 3`."""

    def __init__(self, highest: Mapping[str, int] | None = None, taken: Iterable[str] = ()) -> None:
        self.highest = dict(highest or {})
        self._given: set[str] = set()
        self._before = dict(self.highest)
        for name in taken:
            self._take(name)

    def _take(self, name: str) -> str:
        stem, number = split_label(name.casefold())
        self.highest[stem] = max(self.highest.get(stem, 0), number or 1)
        self._given.add(name.casefold())
        return name

    def give(self, name: str, count: int = 1) -> list[str]:
        """Names for `count` newcomers from one row."""
        if count == 1:
            stem, number = split_label(name)
            key = stem.casefold()
            reused = number <= self._before.get(key, 0) if number else key in self.highest
            if not reused and name.casefold() not in self._given:
                return [self._take(name)]
            name = stem
        first = self.highest.get(name.casefold(), 0) + 1
        return [self._take(f"{name} {number}") for number in range(first, first + count)]
