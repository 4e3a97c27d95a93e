"""The GM outranks the tool: changing anyone's numbers, status and presence by hand."""

from gmkit.core.actions import action
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.roster.edits import adjusted, edit_columns, number_changes, number_now, take_off
from gmkit.core.text.words import one_of
from gmkit.games.kult import events
from gmkit.games.kult.character import harm, wounds
from gmkit.games.kult.character.sheet import STATUSES, Character, Status
from gmkit.games.kult.character.stability import shift_stability
from gmkit.games.kult.files.columns import ROWS
from gmkit.games.kult.state import Kult


def drop_loose_ends(draft: Draft[Kult]) -> None:
    """Rolls, threats and the spotlight belong to PCs on the table, and go when their PC does."""
    state = draft.state
    pcs = {each.id for each in state.pcs}
    for pc in state.pcs:
        if any(each.against and not state.get(each.against) for each in pc.modifiers):
            draft.update(pc, modifiers=[each for each in pc.modifiers if not each.against or state.get(each.against)])
    draft.change(
        rolls=[each for each in state.rolls if each.lineup.who in pcs],
        threats=[each for each in state.threats if each.target in pcs],
        spotlight=state.spotlight if state.spotlight in pcs else None,
    )


@action
def edit(state: Kult, who: str, /, **columns: object) -> Outcome[Kult]:
    """Set any columns of an encounter file to new values. None blanks one.

    A new number of Wounds for an opponent leaves those marked as they were.
    """
    draft = Draft(state)
    edit_columns(draft, who, ROWS, columns)
    drop_loose_ends(draft)
    return draft.done()


@action
def adjust(state: Kult, who: str, /, **changes: int) -> Outcome[Kult]:
    """Change number columns by so much, as in `stability=-2` or `wounds_marked=1`. A track stops at its ends."""
    draft, member = Draft(state), state.find(who)
    for column, by in number_changes(ROWS, changes).items():
        _adjust(draft, draft.state.find(member.id), column, by)
    return adjusted(draft, member)


def _adjust(draft: Draft[Kult], member: Character, column: str, by: int) -> None:
    now = number_now(member, ROWS, column)
    if column == "stability":
        shift_stability(draft, member, by)
    elif column == "wounds_marked":
        harm.mark(draft, member, by)
    elif column == "serious_wounds":
        for _ in range(by if by > 0 else min(now, -by)):
            if by < 0 or not wounds.why_no_serious(member):
                (wounds.take_serious if by > 0 else wounds.heal_serious)(draft, member)
                member = draft.state.find(member.id)
    else:
        edit_columns(draft, member.id, ROWS, {column: now + by})


@action
def remove(state: Kult, who: str) -> Outcome[Kult]:
    """Take someone off the table, with any choice of theirs and any Harm on its way to them."""
    draft = Draft(state)
    take_off(draft, who)
    drop_loose_ends(draft)
    return draft.done(f"Remove {state.find(who).name}")


def change_status(draft: Draft[Kult], who: Character, status: Status) -> None:
    draft.report(events.StatusChanged(target=draft.update(who, status=status).mention, status=status))


@action
def set_status(state: Kult, who: str, status: str) -> Outcome[Kult]:
    """Mark someone as "knocked out", "dead", "fled", "surrendered" or "sitting out", or as back "in"."""
    draft, chosen = Draft(state), one_of(status, STATUSES, "a status")
    if (member := state.find(who)).status != chosen:
        change_status(draft, member, chosen)
    return draft.done()
