"""The stack of actions under way. Each step gives the top one a new ticket, so a stale click does nothing."""

from collections.abc import Iterable
from typing import TypeVar

from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft
from gmkit.games.greenland.state import Attack, Greenland, Helping, Target

Step = TypeVar("Step", Attack, Helping)


def is_stale(state: Greenland, ticket: str | None) -> bool:
    """Whether a click was meant for a step that is over. With no ticket, it is meant for whatever is on top."""
    return ticket is not None and ticket != (state.stack[-1].ticket if state.stack else "")


def top(state: Greenland, kind: type[Step]) -> Step:
    if not state.stack or not isinstance(found := state.stack[-1], kind):
        raise RuleError("No attack is waiting for that." if kind is Attack else "Nobody is stepping in to help.")
    return found


def top_attack(state: Greenland, secret: bool = False) -> Attack:
    """The attack under way. From a step that is `secret`, the rest of it is too."""
    attack = top(state, Attack)
    return attack.but(secret=True) if secret else attack


def find_target(state: Greenland, attack: Attack, who: str | None, among: Iterable[Target], why_not: str) -> Target:
    """This target, or the first, if they are `among` those that the step suits."""
    named = None if who is None else state.find(who)
    found = next((each for each in among if named is None or each.id == named.id), None)
    if found is None:
        if named and all(each.id != named.id for each in attack.targets):
            why_not = "is not a target of this attack"
        raise RuleError(f"{(named or state.find(attack.targets[0].id)).name} {why_not}.")
    return found


def push(draft: Draft[Greenland], action: Attack | Helping, roller: Roller) -> None:
    """An attack that cuts in leaves the GM to say whether the attacks under it still happen."""
    under = list(draft.state.stack)
    for place, each in enumerate(under):
        if isinstance(action, Attack) and isinstance(each, Attack) and each.kind != "further" and not each.rolled:
            under[place] = each.but(interrupted=True)
    draft.change(stack=[*under, action.but(ticket=roller.ticket())])


def replace_top(draft: Draft[Greenland], action: Attack, roller: Roller | None = None) -> None:
    """With a `roller`, this is a new step. Without, it is a change within one, and quick clicks all count."""
    draft.change(stack=[*draft.state.stack[:-1], action.but(ticket=roller.ticket()) if roller else action])


def pop(draft: Draft[Greenland]) -> None:
    """Return to what was interrupted, past any attack that has nothing left in it."""
    left = list(draft.state.stack[:-1])
    while left and isinstance(left[-1], Attack) and left[-1].spent:
        left.pop()
    draft.change(stack=left)


def without(state: Greenland, member_id: str) -> list[Attack | Helping]:
    """The stack once someone has left the table."""
    left: list[Attack | Helping] = []
    for each in state.stack:
        if isinstance(each, Helping):
            left += [each] if member_id not in (each.by, each.helped) else []
        elif each.by != member_id and (targets := [target for target in each.targets if target.id != member_id]):
            left.append(each.but(targets=targets))
    return left
