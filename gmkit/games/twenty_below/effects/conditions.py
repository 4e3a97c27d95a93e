"""Conditions: how they start and how they end. `book.py` says what each does."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import counted, match
from gmkit.games.twenty_below.character.combatant import Combatant, Condition
from gmkit.games.twenty_below.effects.book import CONDITIONS, condition_effect, started_by
from gmkit.games.twenty_below.effects.effect import Trigger
from gmkit.games.twenty_below.events.conditions import ConditionEnded, ConditionStarted
from gmkit.games.twenty_below.state import TwentyBelow

Timer = Annotated[int, Field(ge=1, le=999)]


def start(draft: Draft[TwentyBelow], who: Combatant, name: str, **given: object) -> None:
    """Put a condition on someone, with its usual ending unless another is given. It replaces one like it."""
    condition = Condition.model_validate({"name": name, "ends": condition_effect(name).ends} | given)
    if condition.ends == "turn" and not condition.whose:
        condition = condition.but(whose=who.id)
    others = [each for each in draft.state.find(who.id).conditions if each.name != name]
    who = draft.update(who, conditions=[*others, condition])
    started = ConditionStarted(target=who.mention, using=name, secret=condition.secret)
    timed = "left" in given and condition.whose in ("", who.id)
    draft.report(started.but(amount=condition.left, unit=condition.ends) if timed else started)


def trigger(
    draft: Draft[TwentyBelow], who: Combatant, cause: Trigger, *, secret: bool = False, afresh: bool = False
) -> None:
    """Start the conditions that this cause brings. One that they have already is left, or started `afresh`."""
    for name in started_by(cause):
        if afresh or not draft.state.find(who.id).has(name):
            start(draft, who, name, secret=secret)


def refuse_if_prevented(who: Combatant, what: str) -> None:
    for held in who.effects:
        if refusal := held.effect.prevents.get(what):
            raise RuleError(f"{who.name} {refusal}.")


def end(draft: Draft[TwentyBelow], ending: Callable[[Combatant, Condition], bool]) -> None:
    """End every condition, on anyone, of which `ending` is true."""
    for who in draft.state.roster:
        if over := [each for each in who.conditions if ending(who, each)]:
            draft.update(who, conditions=[each for each in who.conditions if each not in over])
            for each in over:
                draft.report(ConditionEnded(target=who.mention, using=each.name, secret=each.secret))


def end_on(draft: Draft[TwentyBelow], who: Combatant, *names: str) -> None:
    end(draft, lambda bearer, each: bearer.id == who.id and each.name in names)


def count_down(draft: Draft[TwentyBelow], ticking: Callable[[Combatant, Condition], bool]) -> None:
    """Take one off every timer of which `ticking` is true, and end those that run out."""
    end(draft, lambda who, each: each.left == 1 and ticking(who, each))
    revise(draft, lambda who, each: each.but(left=each.left - 1, counting=False) if ticking(who, each) else each)


def revise(draft: Draft[TwentyBelow], revision: Callable[[Combatant, Condition], Condition]) -> None:
    for who in draft.state.roster:
        if who.conditions and (revised := tuple(revision(who, each) for each in who.conditions)) != who.conditions:
            draft.update(who, conditions=revised)


def lasting(state: TwentyBelow, who: Combatant, condition: Condition) -> str:
    """How long it has left, in a few words, or nothing if no timer runs."""
    if condition.ends == "round":
        return counted(condition.left, "round")
    if condition.ends == "turn":
        other = state.get(condition.whose) if condition.whose != who.id else None
        return counted(condition.left, "turn") + (f" of {other.name}" if other else "")
    return "next roll" if condition.ends == "roll" else ""


@action
def add_condition(
    state: TwentyBelow,
    who: str,
    name: str,
    *,
    rounds: Timer | None = None,
    turns: Timer | None = None,
    whose: str | None = None,
    scene: bool = False,
    about: str | None = None,
    secret: bool = False,
) -> Outcome[TwentyBelow]:
    """Give someone one of the book's conditions, or one of the GM's own.

    It lasts as the book says, or for `rounds` (this one counts), or for `turns` of theirs or of `whose`, or for
    the `scene`. `about` names the grabber or the source of fright. Players never learn of a `secret` one.
    """
    draft, bearer = Draft(state), state.find(who)
    name = match(name, CONDITIONS) or name.strip()
    if not name:
        raise RuleError("Name the condition.")
    if follows := match(name, ("Humiliated", "Overwhelmed", "Shattered", "Dying", "Exhausted")):
        raise RuleError(f"{follows} follows from a track. Change the track instead.")
    refuse_if_prevented(bearer, name)
    source = state.find(about).id if about and condition_effect(name).has_source else ""
    given: dict[str, object] = {"secret": secret, "about": source}
    if rounds is not None:
        given |= {"ends": "round", "left": rounds}
    elif turns is not None or whose:
        given |= {"ends": "turn", "left": turns or 1, "whose": state.find(whose or who).id}
    elif scene:
        given |= {"ends": "scene"}
    start(draft, bearer, name, **given)
    return draft.done()


@action
def clear_condition(state: TwentyBelow, who: str, name: str) -> Outcome[TwentyBelow]:
    """End a condition now."""
    draft, bearer = Draft(state), state.find(who)
    found = match(name, (each.name for each in bearer.conditions))
    if found is None:
        raise RuleError(f"{bearer.name} is not {name}.")
    end_on(draft, bearer, found)
    return draft.done()
