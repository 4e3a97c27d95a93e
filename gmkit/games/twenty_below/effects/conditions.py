"""Conditions: how they start and how they end. `book.py` says what each does."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.roster.edits import take_off
from gmkit.core.text.words import counted, match
from gmkit.games.twenty_below import narration  # noqa: F401 (It words the events that this reports.)
from gmkit.games.twenty_below.character.combatant import Combatant, Condition
from gmkit.games.twenty_below.effects import holding
from gmkit.games.twenty_below.effects.book import CONDITIONS, condition_effect, started_by
from gmkit.games.twenty_below.effects.effect import UPKEEP, Duration, Trigger
from gmkit.games.twenty_below.events.conditions import ConditionEnded, ConditionStarted
from gmkit.games.twenty_below.events.effects import EffectEnded, Immune
from gmkit.games.twenty_below.state import Offer, TwentyBelow

Timer = Annotated[int, Field(ge=1, le=999)]


def start(draft: Draft[TwentyBelow], who: Combatant, name: str, **given: object) -> None:
    """Put a condition on someone, with its usual ending unless another is given. It replaces one like it."""
    if spared(draft, who, name):
        return
    condition = Condition.model_validate({"name": name} | _usual_ending(who, name, given) | given)
    if condition.ends == "turn" and not condition.whose:
        condition = condition.but(whose=who.id)
    others = [
        each
        for each in draft.state.find(who.id).conditions
        if each.running or (each.name, each.by) != (name, condition.by)
    ]
    who = draft.update(who, conditions=[*others, condition])
    started = ConditionStarted(target=who.mention, using=name, secret=condition.secret)
    timed = "left" in given and condition.whose in ("", who.id)
    draft.report(started.but(amount=condition.left, unit=condition.ends) if timed else started)


def _usual_ending(who: Combatant, name: str, given: dict[str, object]) -> dict[str, object]:
    duration = None if "ends" in given else holding.usual_duration(who, name)
    return timer(duration, who, who) if duration else {"ends": condition_effect(name).ends}


def timer(duration: Duration, holder: Combatant, bearer: Combatant) -> dict[str, object]:
    """The fields of a condition that lasts so long. `until next turn` counts the holder's turns."""
    whose = {"turn start": holder.id, "turn": bearer.id}.get(duration.ends, "")
    return {"ends": duration.ends, "whose": whose} | ({"left": duration.left} if duration.ends == "round" else {})


def spared(draft: Draft[TwentyBelow], who: Combatant, name: str) -> bool:
    """Whether something keeps this condition off them, which is then reported."""
    who = draft.state.find(who.id)
    shield = next((held for held in who.effects if match(name, held.effect.prevents)), None)
    if shield:
        draft.report(Immune(target=who.mention, condition=name, using=shield.name))
    return shield is not None


def trigger(
    draft: Draft[TwentyBelow], who: Combatant, cause: Trigger, *, secret: bool = False, afresh: bool = False
) -> None:
    """Start the conditions that this cause brings. One that they have already is left, or started `afresh`."""
    for name in started_by(cause):
        if afresh or not draft.state.find(who.id).has(name):
            start(draft, who, name, secret=secret)


def end(draft: Draft[TwentyBelow], ending: Callable[[Combatant, Condition], bool]) -> None:
    """End every condition, on anyone, of which `ending` is true."""
    for who in draft.state.with_conditions:
        if over := [each for each in who.conditions if ending(who, each)]:
            draft.update(who, conditions=[each for each in who.conditions if each not in over])
            for each in over:
                ended = EffectEnded if each.running else ConditionEnded
                draft.report(ended(target=who.mention, using=each.name, secret=each.secret))


def owner(bearer: Combatant, condition: Condition) -> str:
    """The id of whoever used the ability that is running."""
    return condition.by or bearer.id


def tidy_up(draft: Draft[TwentyBelow]) -> None:
    """End the upkeep of whoever is out or gone, send away those whose summons has ended, and forget dead offers.

    It takes people off the roster, so call it between the steps of an action and not within one.
    """
    if draft.state.with_conditions or draft.state.has_summoned:
        _end_lapsed(draft)
    if (offers := draft.state.offers) and (live := [e for e in offers if _still_valid(draft.state, e)]) != list(offers):
        draft.change(offers=live)


def _end_lapsed(draft: Draft[TwentyBelow]) -> None:
    def unkept(bearer: Combatant, each: Condition) -> bool:
        if not (each.running and each.running.upkeep):
            return False
        keeper = draft.state.get(owner(bearer, each))
        return keeper is None or bool(keeper.out)

    def untied(bearer: Combatant, each: Condition) -> bool:
        keeper = draft.state.get(owner(bearer, each)) if each.tied_to else bearer
        return bool(each.tied_to) and not (keeper and any(e.name == each.tied_to for e in running(draft.state, keeper)))

    if any(each.running or each.tied_to for who in draft.state.with_conditions for each in who.conditions):
        end(draft, unkept)
        end(draft, untied)
    while leaving := next(
        (each for each in draft.state.roster if each.summoner and _summons_ended(draft.state, each)), None
    ):
        _dismiss(draft, leaving)


def _summons_ended(state: TwentyBelow, summoned: Combatant) -> bool:
    summoner = state.get(summoned.summoner)
    return summoner is None or not any(e.running and e.name == summoned.summoned_with for e in summoner.conditions)


def _dismiss(draft: Draft[TwentyBelow], who: Combatant) -> None:
    """If it was their turn, it falls back to their summoner, so that Next turn goes on from there."""
    if draft.state.active == who.id and draft.state.get(who.summoner):
        draft.change(active=who.summoner)
    take_away(draft, who)


def take_away(draft: Draft[TwentyBelow], who: Combatant) -> None:
    """Take someone off the table, with the conditions and the waiting dice that depend on them."""
    take_off(draft, who.id)
    end(draft, lambda _, each: who.id in (each.whose, each.about))
    if pending := draft.state.pending:
        left = [each for each in pending.attacks if who.id not in (each.attack.attacker, each.attack.target)]
        draft.change(pending=pending.but(attacks=left) if left else None)


def running(state: TwentyBelow, who: Combatant) -> list[Condition]:
    """What they have used that is still running, on anyone."""
    return [e for on in state.with_conditions for e in on.conditions if e.running and owner(on, e) == who.id]


def _still_valid(state: TwentyBelow, offer: Offer) -> bool:
    if (who := state.get(offer.who)) is None or not all(map(state.get, offer.on)):
        return False
    return offer.part != UPKEEP or any(each.name == offer.name for each in running(state, who))


def end_on(draft: Draft[TwentyBelow], who: Combatant, *names: str) -> None:
    end(draft, lambda bearer, each: bearer.id == who.id and each.name in names)


def count_down(draft: Draft[TwentyBelow], ticking: Callable[[Combatant, Condition], bool]) -> None:
    """Take one off every timer of which `ticking` is true, and end those that run out."""
    end(draft, lambda who, each: each.left == 1 and ticking(who, each))
    revise(draft, lambda who, each: each.but(left=each.left - 1, counting=False) if ticking(who, each) else each)


def revise(draft: Draft[TwentyBelow], revision: Callable[[Combatant, Condition], Condition]) -> None:
    for who in draft.state.with_conditions:
        if (revised := tuple(revision(who, each) for each in who.conditions)) != who.conditions:
            draft.update(who, conditions=revised)


def lasting(state: TwentyBelow, who: Combatant, condition: Condition) -> str:
    """How long it has left, in a few words, or nothing if no timer runs."""
    if condition.ends == "round":
        return counted(condition.left, "round")
    if condition.ends == "turn":
        other = state.get(condition.whose) if condition.whose != who.id else None
        return counted(condition.left, "turn") + (f" of {other.name}" if other else "")
    words = {
        "roll": "next roll",
        "attack": "next attack",
        "attacked": "until attacked",
        "turn start": "until next turn",
    }
    return words.get(condition.ends, "")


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
    holding.refuse_if_prevented(bearer, name)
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
    tidy_up(draft)
    return draft.done()
