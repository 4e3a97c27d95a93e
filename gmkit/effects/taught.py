"""A combatant who knows the lines of the campaign that they are in."""

from typing import TypeVar

from pydantic import Field, InstanceOf

from gmkit.core.roster.state import Member
from gmkit.effects.lines import NO_LINES, Lines

M = TypeVar("M", bound=Member)


class TaughtMember(Member):
    taught: InstanceOf[Lines] = Field(default_factory=lambda: NO_LINES, exclude=True, repr=False)
    """Never stored: a table or an encounter fills it in, so an edit to `effects.csv` holds at once."""


def teach(member: M, lines: Lines) -> M:
    """The same combatant with these lines, if their game has effects."""
    if isinstance(member, TaughtMember) and member.taught is not lines:
        return member.model_copy(update={"taught": lines})
    return member
