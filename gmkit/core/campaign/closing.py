"""Closing an evening, and spending the XP that it brought."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any

from pydantic import Field

from gmkit.core.actions import action
from gmkit.core.campaign.events import RecapWritten, XpEarned, XpSet, XpSpent
from gmkit.core.campaign.experience import EARNED, MOST_XP, Advance, to_spend, with_xp, xp_of
from gmkit.core.errors import RuleError
from gmkit.core.game import Game
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.roster.edits import rewrite

Xp = Annotated[int, Field(ge=0, le=MOST_XP)]
MOST_RECAP = 10_000


@action
def close_evening(state: S, day: date, recap: str, xp: Mapping[str, Xp] | None = None) -> Outcome[S]:
    """Give each PC their XP, and keep the recap of the evening of `day` for the players."""
    draft = Draft(state)
    for who, amount in (xp or {}).items():
        member = draft.state.find(who)
        if amount:
            before, earned = to_spend(member), xp_of(member, EARNED)
            member = with_xp(member, before + amount)
            draft.put(member if earned is None else with_xp(member, max(earned, before) + amount, EARNED))
            draft.report(XpEarned(actor=member.mention, before=before, amount=amount))
    draft.report(RecapWritten(day=day, text=_tidied(recap)))
    return draft.done("Close the evening")


@action
def rewrite_recap(state: S, day: date, recap: str) -> Outcome[S]:
    """Replace the recap of an evening that is closed."""
    draft = Draft(state)
    draft.report(RecapWritten(day=day, text=_tidied(recap), closes=False))
    return draft.done("Rewrite the recap")


def _tidied(recap: str) -> str:
    if len(recap) > MOST_RECAP:
        raise RuleError(f"A recap holds at most {MOST_RECAP:,} characters, not {len(recap):,}.")
    return "\n".join(filter(None, map(str.strip, recap.splitlines())))


@action
def set_xp(state: S, who: str, xp: Xp) -> Outcome[S]:
    """Set by hand what someone has to spend."""
    draft, member = Draft(state), state.find(who)
    if xp != xp_of(member):
        draft.put(with_xp(member, xp))
        draft.report(XpSet(target=member.mention, amount=xp))
    return draft.done()


@action
def spend_xp(
    state: S, who: str, advance: str = "", called: str = "", price: Xp | None = None, *, game: Game[S], rules: Any
) -> Outcome[S]:
    """Buy one of the game's advances, at its price unless the GM gives another. With none, only pay."""
    draft, member, called = Draft(state), state.find(who), called.strip()
    bought = game.experience.advances(member, rules).get(advance) if advance else Advance("", called)
    if bought is None:
        raise RuleError(f"{member.name} can no longer buy that. Pick again.")
    if bought.needs_name and not called:
        raise RuleError("Say what it is called.")
    if (cost := bought.price if price is None else price) is None:
        raise RuleError("Type its price in XP.")
    if cost > (before := to_spend(member)):
        raise RuleError(f"{member.name} has {before} XP, and that costs {cost}.")
    draft.put(member := with_xp(member, before - cost))
    rewrite(draft, member, game.rows, bought.cells(called))
    what = called if bought.needs_name else ", ".join(filter(None, [bought.name, bought.change]))
    draft.report(XpSpent(actor=member.mention, using=what, before=before, amount=cost))
    return draft.done()
