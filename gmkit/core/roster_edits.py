"""Changes to the roster that are the same in every game."""

from collections.abc import Callable, Mapping
from typing import Any

from gmkit.core import limits
from gmkit.core.columns import cell_text
from gmkit.core.errors import RuleError, did_you_mean
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.roster import Cells, Labels, M, Member
from gmkit.core.row_format import ROW_ONLY, RowFormat
from gmkit.core.secrecy import introduce, met_among, recast
from gmkit.core.words import whole


def rewrite(draft: Draft[Any], member: M, rows: RowFormat[M], cells: Cells) -> list[str]:
    """Put new cells on a combatant, and return a phrase for each column that changed."""
    changed = rows.amended(member, cells)
    if changed.name != member.name:
        others = [each.name for each in draft.state.roster if each.id != member.id]
        if changed.name.casefold() in map(str.casefold, others):
            raise RuleError(f"Someone on the table is already called {changed.name}.")
        draft.change(labels=Labels(draft.state.labels, [changed.name]).highest)
    else:
        changed = changed.but(row=member.row)
    recast(draft, member, changed)
    old, new = rows.cells(member), rows.cells(changed)
    return [
        f"{name.replace('_', ' ')} {old.get(name, 'blank')} → {new.get(name, 'blank')}"
        for name in cells
        if old.get(name) != new.get(name)
    ]


def edit_columns(draft: Draft[Any], who: str, rows: RowFormat[M], columns: Mapping[str, object]) -> M:
    """Set columns of a combatant's row by hand, log what changed, and return them. None blanks a column."""
    member: M = draft.state.find(who)
    cells = {}
    for header, value in columns.items():
        column = None if header in member.extra else rows.column(header)
        if (column is None and header not in member.extra) or (column and column.name in ROW_ONLY):
            raise RuleError(f"“{header}” is not a combatant's column.{did_you_mean(header, rows.by_name)}")
        missing = not isinstance(value, str) and str(value) in ("nan", "<NA>")  # A DataFrame's blanks.
        cells[column.name if column else header] = "" if missing else cell_text(value)
    if changes := rewrite(draft, member, rows, cells):
        draft.log(f"{member.name} is edited: {'; '.join(changes)}.")
    edited: M = draft.state.find(member.id)
    return edited


def number_changes(rows: RowFormat[Any], changes: Mapping[str, object]) -> dict[str, int]:
    """What an `adjust` was asked for: how much to change each number column by, under the column's own name."""
    checked: dict[str, int] = {}
    for header, amount in changes.items():
        column = rows.column(header)
        if column is None or column.kind != "number":
            numbers = (each.name for each in rows.columns if each.kind == "number")
            raise RuleError(f"“{header}” is not a number to adjust.{did_you_mean(header, numbers)}")
        by = whole(amount, f"The change to {column.name}", -2 * limits.LEVELS, 2 * limits.LEVELS)
        checked[column.name] = checked.get(column.name, 0) + by
    return checked


def number_now(member: M, rows: RowFormat[M], column: str, rules: Any = None) -> int:
    """The figure that an `adjust` starts from, or a refusal if they have none."""
    now = rows.stats(member, rules).get(column)
    if not isinstance(now, int):
        raise RuleError(f"{member.name} has no {column.replace('_', ' ')} to adjust.")
    return now


def adjusted(draft: Draft[S], member: Member) -> Outcome[S]:
    """The outcome of an `adjust`, which says so if nothing moved."""
    return draft.done("" if draft.entries else f"{member.name} is already at the end of that track.")


def take_off(draft: Draft[Any], who: str) -> None:
    """Take a combatant off the roster. Their label is not given out again in this fight."""
    member = draft.state.find(who)
    draft.tell(member, "leaves the table.")
    draft.change(roster=[each for each in draft.state.roster if each.id != member.id])


def clear_stage(draft: Draft[Any], remembered: Callable[[Any], bool]) -> None:
    """Keep the party and its allies, move the `remembered` offstage, and clear the rest."""
    stay = tuple(each for each in draft.state.roster if each.in_party)
    leave = [each for each in draft.state.roster if not each.in_party and remembered(each)]
    names = {each.name.casefold() for each in leave}
    offstage = [each for each in draft.state.offstage if each.name.casefold() not in names]
    draft.change(
        roster=stay,
        offstage=[*offstage, *(each.but(known_as="") for each in leave)],
        labels=Labels(taken=(each.name for each in stay)).highest,
        met=met_among(stay),
        title="",
        notes="",
    )
    introduce(draft)


def rest_fully(state: S, rested: Callable[[Any], Any], *who: str) -> Outcome[S]:
    """Have these combatants be as the game's `rested` leaves them."""
    draft = Draft(state)
    for member in map(state.find, who):
        draft.put(rested(member))
        draft.log(f"{member.name} is fully rested.")
    return draft.done()


def set_counter(state: S, who: str, counter: str, value: int | None) -> Outcome[S]:
    """Set a named counter, such as shells or doses. None takes it away."""
    draft, member, counter = Draft(state), state.find(who), counter.strip()
    if not counter:
        raise RuleError("Give the counter a name.")
    counters = dict(member.counters)
    if value is None:
        counters.pop(counter, None)
    else:
        counters[counter] = whole(value, counter, 0, 9999)
    draft.update(member, counters=counters)
    draft.log(f"{member.name}: {counter} {member.counters.get(counter, 'new')} → {counters.get(counter, 'gone')}.")
    return draft.done()


def note(state: S, text: str, public: bool = False) -> Outcome[S]:
    """Write the GM's own line in the log."""
    draft, text = Draft(state), text.strip()
    if not text:
        raise RuleError("The note is empty.")
    draft.log(text, text if public else "", "note")
    return draft.done()
