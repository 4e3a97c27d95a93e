"""Late arrivals: who is due, bringing them in, and those who never came."""

from collections.abc import Iterable
from typing import Any

from gmkit.core.actions import action
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.roster import events
from gmkit.core.roster.secrecy import introduce
from gmkit.core.roster.state import M, Member, State


def due(state: State[M]) -> list[M]:
    """Those who are waiting to arrive, and whose round has come."""
    return [each for each in state.roster if each.waiting and (each.arrives or 1) <= state.round_now]


def admit(draft: Draft[Any], arrivals: Iterable[Member]) -> None:
    """Bring in those who were waiting to arrive."""
    here = [draft.update(each, waiting=False) for each in arrivals]
    introduce(draft)
    for each in here:
        draft.report(events.Arrived(actor=draft.state.find(each.id).mention))


@action
def hold_back(state: S) -> Outcome[S]:
    """Have those who are due arrive a round later."""
    draft, later = Draft(state), state.round_now + 1
    for each in due(state):
        draft.report(events.Delayed(target=draft.update(each, arrives=later).mention, until=later))
    return draft.done()


def call_off(draft: Draft[Any]) -> None:
    """Nobody waits past the end of a fight. An ally who never came stays with the party, hidden from the players."""
    for each in draft.state.roster:
        if each.waiting or each.arrives:
            unmet = each.waiting and each.side == "ally"
            draft.update(each, waiting=False, arrives=None, hidden=each.hidden or unmet)
