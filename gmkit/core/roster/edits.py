"""Changes to the roster that are the same in every game."""

from collections.abc import Callable, Container, Mapping
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from gmkit.core import limits
from gmkit.core.actions import action
from gmkit.core.errors import RuleError, did_you_mean
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.pictures.showing import clear_old_news
from gmkit.core.roster import events
from gmkit.core.roster.columns import cell_text
from gmkit.core.roster.row_format import ROW_ONLY, RowFormat
from gmkit.core.roster.secrecy import introduce, met_among, recast
from gmkit.core.roster.state import Cells, Labels, M, Member, State
from gmkit.core.text.words import match, whole

if TYPE_CHECKING:
    from gmkit.core.game import Game


def rewrite(draft: Draft[Any], member: M, rows: RowFormat[M], cells: Cells) -> tuple[events.CellChange, ...]:
    """Put new cells on a combatant, and return the columns that changed."""
    changed = rows.amended(member.but(was_pc=True) if member.is_pc and "side" in cells else member, cells)
    changed = changed.but(was_pc=False) if changed.is_pc and changed.was_pc else changed
    if changed.name != member.name:
        others = [each.name for each in draft.state.roster if each.id != member.id]
        if changed.name.casefold() in map(str.casefold, others):
            raise RuleError(f"Someone on the table is already called {changed.name}.")
        draft.change(labels=Labels(draft.state.labels, [changed.name]).highest)
    else:
        changed = changed.but(row=member.row)
    recast(draft, member, changed)
    old, new = rows.cells(member), rows.cells(changed)
    return tuple(
        events.CellChange(column=name, before=old.get(name, ""), after=new.get(name, ""))
        for name in cells
        if old.get(name) != new.get(name)
    )


def edit_columns(draft: Draft[Any], who: str, rows: RowFormat[M], columns: Mapping[str, object]) -> M:
    """Set columns of a combatant's row by hand, log what changed, and return them. None blanks a column."""
    member: M = draft.state.find(who)
    cells = {}
    for header, value in columns.items():
        if kept := match(header, (*rows.kept, "portrait")):
            header = header if header in member.extra else match(kept, member.extra) or kept
        column = None if header in member.extra else rows.column(header)
        if not (column or kept or header in member.extra) or (column and column.name in ROW_ONLY):
            raise RuleError(f"“{header}” is not a combatant's column.{did_you_mean(header, rows.by_name)}")
        missing = not isinstance(value, str) and str(value) in ("nan", "<NA>")  # A DataFrame's blanks.
        cells[column.name if column else header] = "" if missing else cell_text(value)
    if changes := rewrite(draft, member, rows, cells):
        draft.report(events.Edited(target=member.mention, changes=changes))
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
    return draft.done("" if draft.events else f"{member.name} is already at the end of that track.")


def take_off(draft: Draft[Any], who: str) -> None:
    """Take a combatant off the roster. Their label is not given out again in this fight."""
    member = draft.state.find(who)
    draft.report(events.Removed(target=member.mention))
    draft.change(roster=[each for each in draft.state.roster if each.id != member.id])


def spared(state: State[Any]) -> set[str]:
    """The ids of the neutrals who stay when the foes are cleared."""
    neutrals = (each for each in state.roster if each.side == "neutral" and not each.waiting and each.out != "Fled")
    return {each.id for each in neutrals} if state.spares_neutrals else set()


def clear_stage(draft: Draft[Any], remembered: Callable[[Any], bool], spare: Container[str] = ()) -> None:
    """Keep the party, its allies and those to `spare`, and clear the rest.

    The `remembered` go offstage until a load brings them back. So does anyone else with a name whom the party met.
    """
    stay = tuple(each for each in draft.state.roster if each.stays or each.id in spare)
    leave = [
        each if remembered(each) else each.but(recast_on_load=each.is_extra)
        for each in draft.state.roster
        if not (each.stays or each.id in spare) and (remembered(each) or each.was_met)
    ]
    names = {(each.name.casefold(), each.origin) for each in leave}
    offstage = [each for each in draft.state.offstage if (each.name.casefold(), each.origin) not in names]
    draft.change(
        roster=stay,
        offstage=[*offstage, *(each.but(known_as="") for each in leave)],
        labels=Labels(taken=(each.name for each in stay)).highest,
        met=met_among(stay),
        casts={},
        exposed=(),
    )
    if not (story := draft.state.story).scene:
        ticks = {path: its for path, its in story.ticks.items() if path}
        draft.change(title="", notes="", story=story.but(sources=(), ticks=ticks))
    clear_old_news(draft)
    introduce(draft)


@action
def rest_fully(state: S, *who: str, game: "Game[S]") -> Outcome[S]:
    """Have these combatants be as after a long rest."""
    draft = Draft(state)
    for member in map(state.find, who):
        draft.put(game.rested(member))
        draft.report(events.FullyRested(target=member.mention))
    return draft.done()


@action
def set_counter(state: S, who: str, counter: str, value: Annotated[int, Field(ge=0, le=9999)] | None) -> Outcome[S]:
    """Set a named counter, such as shells or doses. None takes it away."""
    draft, member, counter = Draft(state), state.find(who), counter.strip()
    if not counter:
        raise RuleError("Give the counter a name.")
    counters = dict(member.counters)
    if value is None:
        counters.pop(counter, None)
    else:
        counters[counter] = value
    draft.update(member, counters=counters)
    draft.report(
        events.CounterSet(target=member.mention, using=counter, before=member.counters.get(counter), amount=value)
    )
    return draft.done()


@action
def step_counter(state: S, who: str, counter: str, by: Annotated[int, Field(ge=-1, le=1)]) -> Outcome[S]:
    """Count up or down by one. Counting down from 0 takes the counter away."""
    value = state.find(who).counters.get(counter, 0) + by
    return set_counter(state, who, counter, None if value < 0 else min(value, 9999))


@action
def note(state: S, text: str, public: bool = False) -> Outcome[S]:
    """Write the GM's own line in the log. A public one shows on the players' screen too."""
    if not text.strip():
        raise RuleError("The note is empty.")
    noted = events.Noted(text=text.strip(), secret=not public, round=state.round_now)
    return Outcome(state.but(public_note=noted.text) if public else state, (noted,))
