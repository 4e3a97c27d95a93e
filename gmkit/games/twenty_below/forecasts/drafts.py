"""A draft for fights that are never stored: it skips the checks and the words that only a real table needs."""

from collections.abc import Container
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel

from gmkit.core.events import Event
from gmkit.core.model import Frozen
from gmkit.core.outcome import Draft
from gmkit.core.roster.state import M, Member
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.state import TwentyBelow

F = TypeVar("F", bound=Frozen)
_UNFELT = frozenset({"ki_spent", "acted", "tokens", "uses"})
"""Fields on which nothing that a combatant caches depends."""
_OF_THE_SHEET = frozenset({"figures", "holdings", "listed_skills", "mention", "in_party", "precedence"})
"""What they cache that a wound or a condition leaves as it was."""
_OF_THE_ORDER = frozenset({"acts_in", "turn_rank"})
"""What a wound leaves too."""
_OF_EFFECTS = frozenset({"effects", "abilities", "bonuses", "barriers"})
"""What losing Health leaves too, for someone with no effects."""
_set_values, _set_given, _set_extra, _set_private = (
    vars(BaseModel)[name].__set__
    for name in ("__dict__", "__pydantic_fields_set__", "__pydantic_extra__", "__pydantic_private__")
)


def _copy(model: F, values: dict[str, Any]) -> F:
    copy = object.__new__(type(model))
    _set_values(copy, values)
    _set_given(copy, model.__pydantic_fields_set__)
    _set_extra(copy, None)
    _set_private(copy, None)
    return copy


def altered(member: M, fields: dict[str, Any], also_kept: Container[str] = ()) -> M:
    """As `but`, unchecked, and with what they have cached that still holds."""
    old, changed = member.__dict__, {}
    for name, value in fields.items():
        if value is not old[name] and (name == "sheet" or value != old[name]):
            changed[name] = tuple(value) if type(value) is list else value
    if not changed:
        return member
    values = old.copy()
    values.update(changed)
    if not _UNFELT.issuperset(changed):
        kept = _kept(old, changed)
        for name in list(values)[len(member.__pydantic_fields__) :]:  # What is cached comes after the fields.
            if name not in kept and name not in also_kept:
                del values[name]
    return _copy(member, values)


def _kept(old: dict[str, Any], changed: dict[str, Any]) -> frozenset[str]:
    if changed.keys() == {"lost"}:
        only_health = old.get("effects") == () and {*changed["lost"], *old["lost"]} == {"health"}
        return _OF_THE_SHEET | _OF_THE_ORDER | _OF_EFFECTS if only_health else _OF_THE_SHEET | _OF_THE_ORDER
    if changed.keys() <= {"initiative", "tie_rank"}:
        return frozenset(old) - {"precedence", "turn_rank"}
    return _OF_THE_SHEET if changed.keys() <= {"lost", "conditions"} else frozenset()


class QuickDraft(Draft[TwentyBelow]):
    """Without `reports`, it has no events for a trigger to answer."""

    def __init__(self, state: TwentyBelow, reports: bool) -> None:
        super().__init__(state)
        self.reports = reports

    def change(self, **fields: Any) -> None:
        if "roster" in fields:
            super().change(**fields)
            return
        values = self.state.__dict__.copy()
        for name, value in fields.items():
            values[name] = tuple(value) if type(value) is list else value
        self.state = _copy(self.state, values)

    def put(self, *members: Member) -> None:
        state = self.state
        roster: list[Member] = list(state.roster)
        values = state.__dict__.copy()
        for each in members:
            place = state._places[each.id]  # noqa: SLF001
            if each.__dict__["conditions"] or roster[place].__dict__["conditions"]:
                values.pop("with_conditions", None)
            roster[place] = each
        values["roster"] = tuple(roster)
        self.state = _copy(state, values)

    def altered(self, member: M, **fields: Any) -> M:
        return altered(member, fields)

    def update(self, member: M, **fields: Any) -> M:
        old: M = self.state.find(member.id)  # type: ignore[assignment]
        if (new := altered(old, fields)) is not old:
            self.put(new)
        return new

    def update_all(self, **fields: Any) -> None:
        self.put(*[new for old in self.state.roster if (new := altered(old, fields)) is not old])

    def report(self, event: Event) -> None:
        if self.reports:
            self.events.append(event)


def draft_of(*members: Combatant) -> QuickDraft:
    """A first round with only these in it, in which to see what some rule does to them."""
    roster = tuple({each.id: each for each in members}.values())
    return QuickDraft(_copy(_no_one(), vars(_no_one()) | {"roster": roster}), reports=False)


@cache
def _no_one() -> TwentyBelow:
    return TwentyBelow(round=1)
