"""Settling the counts that are dice, as an encounter is loaded."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from gmkit.core.dice import Roller
from gmkit.core.events import Event
from gmkit.core.roster.counts import UNROLLED, roll_count
from gmkit.core.roster.events import CountRolled
from gmkit.core.roster.state import State
from gmkit.files.encounter import Encounter, Row
from gmkit.table.loads.load_plan import plan_load


def roll_counts(state: State[Any], encounter: Encounter, again: bool, roller: Roller) -> tuple[Encounter, list[Event]]:
    """The encounter with its dice rolled, and an event for each roll."""
    rolls: list[Event] = []

    def roll(row: Row) -> int:
        count = roll_count(row.dice, roller)
        rolls.append(CountRolled(row=row.member.name, dice_written=row.dice, amount=count))
        return count

    return _settled(state, encounter, again, roll), rolls


def as_rolled(state: State[Any], encounter: Encounter, again: bool, events: Iterable[Event]) -> Encounter:
    """The encounter as it was loaded onto this state, by the load that had these events."""
    counts = (each.amount for each in events if isinstance(each, CountRolled))
    return _settled(state, encounter, again, lambda _: next(counts))


def _settled(state: State[Any], encounter: Encounter, again: bool, roll: Callable[[Row], int]) -> Encounter:
    """A row of an encounter that is still on the table keeps the count that it rolled then."""
    if not any(row.dice for row in encounter.rows):
        return encounter
    plan, rows = plan_load(state, encounter, again), []
    for line in plan.lines:
        origin, entry, row = line.version.origin, line.version.entry, line.row
        before = state.casts[origin].counts if origin in plan.standing and origin in state.casts else {}
        rows.append(replace(row, count=before[entry] if entry in before else roll(row)) if row.dice else row)
    return replace(encounter, rows=tuple(rows), warnings=[each for each in encounter.warnings if UNROLLED not in each])
