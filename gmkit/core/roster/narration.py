"""The words for the events that every game shares."""

from gmkit.core.events import Wording, narrate, tell
from gmkit.core.roster import events
from gmkit.core.roster.columns import split_list
from gmkit.core.text.words import listed


@narrate.register
def _(event: events.Joined) -> Wording:
    def joining(names: list[str]) -> str:
        return f"{listed(names)} {'joins' if len(names) == 1 else 'join'} the table." if names else ""

    everyone = event.newcomers
    return Wording(joining([each.name for each in everyone]), joining([e.public_name for e in everyone if e.seen]))


@narrate.register
def _(event: events.Returned) -> Wording:
    return Wording(f"{event.target.name} comes back {'rested' if event.rested else 'as they left'}.")


@narrate.register
def _(event: events.Namesake) -> Wording:
    return Wording(f"{event.target.name} is someone new. The earlier one of that name stays offstage.")


@narrate.register
def _(event: events.Kept) -> Wording:
    cells = (f"{e.column.replace('_', ' ')} {e.before or 'blank'} (file: {e.after or 'blank'})" for e in event.changes)
    return Wording(f"{event.target.name} is kept as on the table: {'; '.join(cells)}.")


@narrate.register
def _(event: events.CastKept) -> Wording:
    lacking = f"In the file but not added: {listed(event.lacking)}." if event.lacking else ""
    surplus = f"Kept, though no longer in the file: {listed(e.name for e in event.surplus)}." if event.surplus else ""
    return Wording(f"{lacking} {surplus}".strip())


@narrate.register
def _(event: events.CountRolled) -> Wording:
    return Wording(f"{event.row}: {event.dice_written} rolls {event.amount}.")


@narrate.register
def _(event: events.Arrived) -> Wording:
    return tell(event.actor, "arrives.")


@narrate.register
def _(event: events.Delayed) -> Wording:
    return Wording(f"{event.target.name} will arrive in round {event.until}.")


@narrate.register
def _(event: events.Removed) -> Wording:
    return tell(event.target, "leaves the table.")


@narrate.register
def _(event: events.Revealed) -> Wording:
    return tell(event.target, "is revealed.")


@narrate.register
def _(event: events.Hidden) -> Wording:
    return Wording(f"{event.target.name} is hidden.")


def _change(cell: events.CellChange) -> str:
    """Of a list or a long text, only what came and went."""
    column, old, new = cell.column.replace("_", " "), split_list(cell.before), split_list(cell.after)
    if not (old and new):
        return f"{column} set to {cell.after}" if new else f"{column} cleared (was {cell.before})"
    gone, come = ("; ".join(each for each in one if each not in other) for one, other in ((old, new), (new, old)))
    if bool(gone) != bool(come):
        return f"{column}, {f'with {come}' if come else f'without {gone}'}"
    return f"{column} {gone or cell.before} → {come or cell.after}"


@narrate.register
def _(event: events.Edited) -> Wording:
    changes = map(_change, event.changes)
    how = "updated from the file" if event.from_file else "edited"
    return Wording(f"{event.target.name} is {how}: {'; '.join(changes)}.")


@narrate.register
def _(event: events.FullyRested) -> Wording:
    return Wording(f"{event.target.name} is fully rested.")


@narrate.register
def _(event: events.CounterSet) -> Wording:
    whose = f"{event.target.name}'s {event.using}"
    if event.amount is None:
        return Wording(f"{whose} is no longer counted.")
    return Wording(f"{whose}: {'' if event.before is None else f'{event.before} → '}{event.amount}.")


@narrate.register
def _(event: events.Noted) -> Wording:
    return Wording(event.text, "" if event.secret else event.text, "note")
