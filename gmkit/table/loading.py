"""The actions that bring an encounter to the table, and that note an export of the party."""

from collections.abc import Sequence
from typing import Any

from gmkit.core import limits
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.game import Game
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.roster import events
from gmkit.core.roster.edits import rewrite
from gmkit.core.roster.row_format import ROW_ONLY
from gmkit.core.roster.secrecy import introduce
from gmkit.core.roster.state import Cells, Labels, Member
from gmkit.core.text.words import listed
from gmkit.files.encounter import Encounter, Row

_FILES_REMEMBERED = 5


def load(
    state: S,
    encounter: Encounter,
    *,
    hidden: bool = False,
    again: bool = False,
    rested: bool = False,
    rules: Any,
    roller: Roller,
) -> Outcome[S]:
    """Add an encounter to whoever is there. See `Table.load`."""
    game, draft = encounter.game, Draft(state)
    if encounter.bestiary and (many := sum(not row.member.is_pc for row in encounter.rows)) > limits.UNPICKED:
        fix = f'Pick from it, as in gmkit.read_encounter(path).pick("{encounter.rows[-1].member.name}", count=2)'
        raise RuleError(f"{encounter.title or 'That'} is a bestiary of {many}, not one fight. {fix}.")
    fresh = _new_rows(draft, encounter, again)
    if (total := len(state.roster) + sum(row.count for row in fresh)) > limits.COMBATANTS:
        raise RuleError(f"That would make {total} combatants. A table holds at most {limits.COMBATANTS}.")
    _seat(draft, game, fresh, hidden, rested)
    introduce(draft)
    newcomers = draft.state.roster[len(state.roster) :]
    if newcomers:
        _announce(draft, encounter, newcomers)
        if game.welcome:
            game.welcome(draft, newcomers, rules, roller)
    if draft.events:
        return draft.done(f"Load {encounter.title or listed(row.member.name for row in fresh[:3])}")
    why = "is already on the table" if len(encounter) else "has nobody in it"
    return draft.done(f"{encounter.title or 'That'} {why}: nobody was added.")


def add_notes(state: S, notes: str) -> Outcome[S]:
    """Add to the notes of the encounter that is on the table."""
    return Outcome(state.but(notes=_with_notes(state.notes, notes)), label="Add the encounter's notes")


def _with_notes(old: str, new: str) -> str:
    return old if new in old else f"{old}\n\n{new}".strip()


def note_export(state: S, party: Encounter) -> Outcome[S]:
    """Remember the rows that were exported, so that loading them after more play undoes none of it."""
    members = (state.find(row.member.name).but(exported=row.cells) for row in party.rows)
    return Outcome(state.with_members(members), label="Export the party")


def _new_rows(draft: Draft[Any], encounter: Encounter, again: bool) -> list[Row]:
    """The rows that add someone. Those of PCs already here update them instead."""
    state = draft.state
    by_name = {each.name.casefold(): each for each in state.roster}
    by_row = {each.row.casefold() for each in state.roster if each.is_pc}
    here = {(each.origin, each.row) for each in state.roster if not each.is_pc}
    rows = [row for row in encounter.rows if row.count]
    standing = [row for row in rows if (row.origin, row.member.row) in here]
    on_table = {row.origin for row in standing if not row.member.in_party}
    fresh, pcs = [], set()
    for row in rows:
        key = row.member.name.casefold()
        if not row.member.is_pc:
            if again or not (row.origin in on_table or (row.origin, row.member.row) in here):
                fresh.append(row)
        elif key in pcs:
            raise RuleError(f"Two PCs are called {row.member.name}. Give each a name of their own.")
        elif key in by_name:
            if not (by_name[key].is_pc or by_name[key].loaded):
                raise RuleError(f"{row.member.name} is on the table and is not a PC. Rename one of the two.")
            _catch_up(draft, encounter.game, by_name[key], row)
        elif row.count == 1 or key not in by_row:
            fresh.append(row)
        if row.member.is_pc:
            pcs.add(key)
    return fresh


def _seat(draft: Draft[Any], game: Game[Any], rows: Sequence[Row], hidden: bool, rested: bool) -> None:
    state = draft.state
    labels = Labels(state.labels, (each.name for each in state.roster))
    pcs = {row.member.name for row in rows if row.member.is_pc and row.count == 1}
    labels = Labels(labels.highest, pcs) if pcs else labels
    offstage = {each.name.casefold(): each for each in state.offstage}
    serial, seated, returned = state.serial, [], []
    for row in rows:
        batch, member = f"#{serial + 1}", row.member
        placed = {"batch": batch, "origin": row.origin, "hidden": member.hidden or (hidden and not member.is_pc)}
        for name in [member.name] if member.is_pc and row.count == 1 else labels.give(member.name, row.count):
            serial += 1
            if past := offstage.pop(name.casefold(), None):
                entrance = {"side": member.side, "arrives": member.arrives, "waiting": member.waiting}
                back = (game.rested(past) if rested else past).but(alias=member.alias or past.alias)
                seated.append(back.but(id=f"#{serial}", **placed, **entrance))
                returned.append((f"#{serial}", row))
            else:
                loaded = {row.origin: _filled(row)} if row.count == 1 else {}
                seated.append(member.but(id=f"#{serial}", name=name, loaded=loaded, **placed))
    draft.change(
        roster=[*state.roster, *seated], offstage=list(offstage.values()), serial=serial, labels=labels.highest
    )
    for member_id, row in returned:
        member = draft.state.find(member_id)
        draft.report(events.Returned(target=member.mention, rested=rested))
        if row.count == 1:
            _catch_up(draft, game, member, row, keep=("hidden",))


def _filled(row: Row) -> Cells:
    return {name: text for name, text in row.cells.items() if text and name not in ROW_ONLY}


def _catch_up(draft: Draft[Any], game: Game[Any], member: Member, row: Row, keep: Sequence[str] = ()) -> None:
    """Apply only the cells that changed since the last load. A file new to them blanks nothing."""
    now = _filled(row)
    before = member.loaded.get(row.origin)
    names = [*now, *(before or {})]
    if before is None:
        before = next(reversed(member.loaded.values()), {})

    def differs(name: str, earlier: Cells) -> bool:
        column = game.rows.by_name.get(name)
        old, new = earlier.get(name, ""), now.get(name, "")
        return old != new and (column is None or column.value(old) != column.value(new))

    known = [before, game.rows.cells(member), *filter(None, [member.exported])]
    changed = {name: now.get(name, "") for name in names if name not in keep and all(differs(name, k) for k in known)}
    if changes := rewrite(draft, member, game.rows, changed):
        draft.report(events.Edited(target=member.mention, changes=changes, from_file=True))
    if member.loaded.get(row.origin) != now:
        others = [item for item in member.loaded.items() if item[0] != row.origin]
        draft.update(member, loaded=dict([*others, (row.origin, now)][-_FILES_REMEMBERED:]), exported={})


def _announce(draft: Draft[Any], encounter: Encounter, newcomers: Sequence[Member]) -> None:
    draft.report(events.Joined(newcomers=tuple(each.mention for each in newcomers)))
    if any(not each.in_party for each in newcomers):
        state = draft.state
        draft.change(title=state.title or encounter.title, notes=_with_notes(state.notes, encounter.notes))
