"""Everyone with a name whom the party has met: where and when, how they were left, and bringing them back."""

from collections.abc import Callable
from datetime import date
from typing import Any

from gmkit.core import limits
from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError, did_you_mean
from gmkit.core.game import Game
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.roster import events
from gmkit.core.roster.secrecy import introduce
from gmkit.core.roster.state import Labels, M, Member, Sighting, State


def people(state: State[M]) -> list[M]:
    """Those on the table, then those offstage, the last to leave first."""
    here = (each for each in state.roster if each.was_met)
    return [*here, *reversed(state.offstage)]


def find_person(state: State[M], who: str) -> M:
    """By id or name, on the table or offstage."""
    everyone, key = [*state.roster, *reversed(state.offstage)], who.strip().casefold()
    for each in everyone:
        if key in (each.id, each.name.casefold()):
            return each
    if key.startswith("#"):
        raise RuleError("They have come back or been forgotten since the list was drawn.")
    raise RuleError(f"The party has met nobody called “{who}”.{did_you_mean(key, (e.name for e in everyone))}")


def with_sightings(before: S, after: S, game: Game[S], tonight: Callable[[], date]) -> S:
    """`after`, having noted whom the party met in this step and who left. The table calls it, as it has the clock."""
    offstage = {each.id: each for each in after.offstage}
    gone = [each for each in before.roster if not after.get(each.id) and each.was_met]
    met = [each for each in after.roster if each.first_seen is None and each.was_met]
    if not (gone or met):
        return after
    day, seen = tonight(), []
    for each in met:
        copies = (e for e in offstage.values() if e.name == each.name and e.recast_on_load)
        earlier = next(copies, None)
        if earlier:
            del offstage[earlier.id]
        first = (earlier and earlier.first_seen) or Sighting(day=day, where=after.title)
        seen.append(each.but(first_seen=first, notes=_notes(each, earlier)))
    newcomers = {each.name for each in after.roster if not before.get(each.id)}
    for each in gone:
        if each.name in newcomers and each.id not in offstage:  # They left with one scene and came with the next.
            continue
        kept = offstage.pop(each.id, None) or _removed(each, game)
        where = before.title or (each.first_seen.where if each.first_seen and each.first_seen.day == day else "")
        last = Sighting(day=day, where=where, how=kept.out or each.out, known_as=each.known_as)
        offstage[each.id] = kept.but(first_seen=each.first_seen or last, last_seen=last)
    after = after.with_members(seen)
    changed = gone or len(offstage) != len(after.offstage)
    return after.with_offstage(tuple(offstage.values())) if changed else after


def _notes(member: Member, earlier: Member | None) -> str:
    """A fresh copy of someone keeps what the GM wrote about the last."""
    if earlier is None or any(earlier.notes == each.cells.get("notes", "") for each in earlier.history):
        return member.notes
    return earlier.notes if member.notes in earlier.notes else f"{member.notes}\n{earlier.notes}"


def _removed(member: M, game: Game[Any]) -> M:
    """Someone who was taken off by hand, with what their row says of them and nothing of the turn that was running."""
    rows = game.rows
    kept = {name: getattr(member, name) for name in Member.model_fields if name not in ("known_as", "waiting")}
    fresh: M = rows.new(rows.cells(member)).but(**kept | {"arrives": None, "recast_on_load": member.is_extra})
    return fresh


@action
def bring_back(
    state: S, who: str, *, rested: bool = False, hidden: bool = False, game: Game[S], rules: Any, roller: Roller
) -> Outcome[S]:
    """Put someone who is offstage on the table again, as they were left or `rested`."""
    draft, past = Draft(state), find_person(state, who)
    if any(each.name.casefold() == past.name.casefold() for each in state.roster):
        raise RuleError(f"{past.name} is on the table already.")
    if len(state.roster) >= limits.COMBATANTS:
        raise RuleError(f"A table holds at most {limits.COMBATANTS} combatants.")
    new_id = f"#{state.serial + 1}"
    back = (game.rested(past) if rested else past).but(id=new_id, batch=new_id, hidden=hidden, recast_on_load=False)
    draft.change(
        roster=[*state.roster, back],
        offstage=[each for each in state.offstage if each is not past],
        serial=state.serial + 1,
        labels=Labels(state.labels, [back.name]).highest,
    )
    introduce(draft)
    back = draft.state.find(new_id)
    draft.report(events.Returned(target=back.mention, rested=rested))
    draft.report(events.Joined(newcomers=(back.mention,)))
    if game.welcome:
        game.welcome(draft, [back], rules, roller)
    return draft.done(f"Bring back {back.name}")


@action
def note_person(state: S, who: str, notes: str) -> Outcome[S]:
    """Replace the GM's notes on someone, on the table or offstage."""
    member = find_person(state, who)
    noted, label = member.but(notes=notes.strip()), f"Notes on {member.name}"
    if noted == member:
        return Outcome(state)
    if state.get(member.id):
        return Outcome(state.with_members([noted]), label=label)
    return Outcome(state.with_offstage(tuple(noted if e is member else e for e in state.offstage)), label=label)


@action
def forget(state: S, who: str) -> Outcome[S]:
    """Forget someone who is offstage. Loading their row then brings someone new."""
    member = find_person(state, who)
    if state.get(member.id):
        raise RuleError(f"{member.name} is on the table.")
    others = tuple(each for each in state.offstage if each is not member)
    return Outcome(state.with_offstage(others), label=f"Forget {member.name}")
