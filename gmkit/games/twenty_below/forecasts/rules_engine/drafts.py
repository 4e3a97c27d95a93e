"""A draft for fights that are never stored: it skips the checks and the words that only a real table needs."""

from typing import Any, TypeVar

from gmkit.core.events import Event
from gmkit.core.model import Frozen
from gmkit.core.outcome import Draft
from gmkit.core.roster.state import M, Member
from gmkit.games.twenty_below.state import TwentyBelow

F = TypeVar("F", bound=Frozen)
_UNFELT = frozenset({"ki_spent", "acted", "tokens", "uses"})
"""Fields on which nothing that a combatant caches depends."""
_OF_THE_SHEET = frozenset({"figures", "holdings", "listed_skills", "mention", "precedence"})
"""What they cache that a wound or a condition leaves as it was."""


_OF_EFFECTS = frozenset({"effects", "abilities", "bonuses", "barriers", "acts_in"})
"""What losing Health leaves as it was, for someone with no effects."""


def _copy(model: F, values: dict[str, Any]) -> F:
    copy = object.__new__(type(model))
    object.__setattr__(copy, "__dict__", values)
    object.__setattr__(copy, "__pydantic_fields_set__", model.__pydantic_fields_set__)
    object.__setattr__(copy, "__pydantic_extra__", None)
    object.__setattr__(copy, "__pydantic_private__", None)
    return copy


def altered(member: M, fields: dict[str, Any]) -> M:
    """As `but`, unchecked, and with what they have cached that still holds."""
    values = member.__dict__
    changed = {name: tuple(it) if type(it) is list else it for name, it in fields.items() if it != values[name]}
    if not changed:
        return member
    values = values | changed
    if not changed.keys() <= _UNFELT:
        kept = _OF_THE_SHEET if changed.keys() <= {"lost", "conditions"} else frozenset()
        only_health = changed.keys() == {"lost"} and {*changed["lost"], *member.__dict__["lost"]} == {"health"}
        if only_health and values.get("effects") == ():
            kept |= _OF_EFFECTS
        for name in (values.keys() - type(member).__pydantic_fields__.keys()).difference(kept):
            del values[name]
    return _copy(member, values)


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
        for each in members:
            roster[state._places[each.id]] = each  # noqa: SLF001
        self.state = _copy(state, state.__dict__ | {"roster": tuple(roster)})

    def update(self, member: M, **fields: Any) -> M:
        old: M = self.state.find(member.id)  # type: ignore[assignment]
        if (new := altered(old, fields)) is not old:
            self.put(new)
        return new

    def update_all(self, **fields: Any) -> None:
        for each in self.state.roster:
            self.update(each, **fields)

    def report(self, event: Event) -> None:
        if self.reports:
            self.events.append(event)
