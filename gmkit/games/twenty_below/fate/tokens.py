"""Fate Tokens: earning them, the flat triggers, Corruption and the GM's pool."""

from typing import Annotated

from pydantic import Field

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import counted, match, one_of
from gmkit.games.twenty_below.character import vitals
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.effects.book import AUTOMATIC, SHRUGGING
from gmkit.games.twenty_below.events.fate import (
    CorruptionBurned,
    PoolSet,
    PoolSpent,
    PoolUse,
    TokenEarned,
    TokensSpent,
    TokenUse,
    TwistNoted,
)
from gmkit.games.twenty_below.narration.fate import POOL_USES
from gmkit.games.twenty_below.rolls.modifiers import hindrances
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import MOST_CORRUPTION

MOST_TOKENS = 999
REASONS = ("their Nature", "a Flaw", "taking Disadvantage", "the Lucky Number", "the GM's award")
TRIGGERS = ("automatic success", "shrug off", "overcome a Flaw", "refill Ki", "get back up")
TWISTS = {1: "a small Twist", 3: "a real Twist", 5: "a great Twist"}


def earn(draft: Draft[TwentyBelow], who: Combatant, reason: str, secret: bool = False) -> None:
    """Anything over the cap is lost."""
    who = draft.state.find(who.id)
    earned = int(who.fate < who.figures.most_fate)
    if earned:
        draft.update(who, tokens=who.fate + earned)
    draft.report(TokenEarned(actor=who.mention, reason=reason, before=who.fate, amount=earned, secret=secret))


def spend(draft: Draft[TwentyBelow], who: Combatant, tokens: int, using: TokenUse, counted_spends: int = 0) -> None:
    """A player's Tokens go to the GM's pool. An NPC's are gone."""
    who = draft.state.find(who.id)
    if tokens > who.fate:
        raise RuleError(f"{who.name} has {counted(who.fate, 'Fate Token')} and needs {tokens}.")
    if counted_spends > who.spends_left:
        left = counted(who.spends_left, "counted spend")
        raise RuleError(f"{who.name} has {left} left in this Scene, of {who.figures.counted_spends} (Stamina + 1).")
    draft.update(who, tokens=who.fate - tokens, spends=who.spends + counted_spends)
    if who.is_pc:
        draft.change(pool=draft.state.pool + tokens)
    draft.report(TokensSpent(actor=who.mention, using=using, before=who.fate, amount=tokens))


@action
def give_token(state: TwentyBelow, who: str, reason: str = REASONS[-1]) -> Outcome[TwentyBelow]:
    """Give a Fate Token, unless they are at their cap."""
    draft = Draft(state)
    earn(draft, state.find(who), reason)
    return draft.done()


@action(player="who")
def spend_token(state: TwentyBelow, who: str, trigger: str | None = None, on: str = "") -> Outcome[TwentyBelow]:
    """Spend a Token on a flat trigger, which is not a counted spend; with none, on whatever the GM rules.

    `on` names the condition to shrug off or the Flaw to overcome.
    """
    draft, member = Draft(state), state.find(who)
    trigger = trigger and one_of(trigger, TRIGGERS, "a Fate trigger")
    if trigger == "get back up":
        if not member.can_get_up:
            raise RuleError(f"{member.name} is {'dead' if member.dead else 'not Dying'}.")
        spend(draft, member, 1, "get back up")
        vitals.shift(draft, member, "health", 1 - member.now("health"))
    elif trigger == "refill Ki":
        if not member.ki_spent:
            raise RuleError(f"The Ki of {member.name} is full.")
        spend(draft, member, 1, "refill Ki")
        vitals.shift_ki(draft, member, member.ki_spent)
    elif trigger == "shrug off":
        _shrug_off(draft, member, on)
    elif trigger == "automatic success":
        _not_twice(member, AUTOMATIC)
        spend(draft, member, 1, "automatic success")
        conditions.start(draft, member, AUTOMATIC, ends="roll", secret=not member.is_pc)
    elif trigger:
        spend(draft, member, 1, "overcome a Flaw")
        conditions.start(draft, member, f"{on or 'a Flaw'} overcome", ends="scene", secret=not member.is_pc)
    else:
        spend(draft, member, 1, "")
    return draft.done()


def _not_twice(who: Combatant, bought: str) -> None:
    if who.has(bought):
        raise RuleError(f"{who.name} has already paid for that, and has yet to roll.")


def _shrug_off(draft: Draft[TwentyBelow], who: Combatant, condition: str) -> None:
    name = match(condition, hindrances(who))
    if name is None:
        raise RuleError(f"{who.name} has no condition called “{condition}” that weighs on a roll.")
    _not_twice(who, SHRUGGING + name)
    borne = who.has(name)
    spend(draft, who, 1, "shrug off")
    if borne and borne.effect.ends_by_shrug:
        conditions.end_on(draft, who, name)
    else:
        secret = not who.is_pc or bool(borne and borne.secret)
        conditions.start(draft, who, SHRUGGING + name, ends="roll", secret=secret)


@action(player="who")
def burn_corruption(state: TwentyBelow, who: str) -> Outcome[TwentyBelow]:
    """Burn off a level of Corruption: 1 Token, and a counted spend."""
    draft, member = Draft(state), state.find(who)
    if member.corruption == MOST_CORRUPTION:
        raise RuleError(f"Corruption {MOST_CORRUPTION} cannot be burned off. It takes a pooled Kotodama of 6 or more.")
    if not member.corruption:
        raise RuleError(f"{member.name} has no Corruption.")
    spend(draft, member, 1, "Corruption", counted_spends=1)
    draft.update(member, corruption=member.corruption - 1)
    draft.report(CorruptionBurned(actor=member.mention, before=member.corruption))
    return draft.done()


def from_pool(draft: Draft[TwentyBelow], tokens: int, using: PoolUse) -> None:
    pool = draft.state.pool
    if tokens > pool:
        raise RuleError(f"The GM's pool has {counted(pool, 'Fate Token')}, and {POOL_USES[using]} costs {tokens}.")
    draft.change(pool=pool - tokens)
    draft.report(PoolSpent(using=using, before=pool, amount=tokens))


@action
def twist(
    state: TwentyBelow, tokens: Annotated[int, Field(ge=1, le=MOST_TOKENS)], words: str = ""
) -> Outcome[TwentyBelow]:
    """Buy a Twist from the GM's pool, for 1, 3, or 5 and more. Its `words` stay in the GM's log."""
    draft = Draft(state)
    if tokens < max(TWISTS) and tokens not in TWISTS:
        raise RuleError(f"A Twist costs 1, 3, or 5 and more, not {tokens}.")
    from_pool(draft, tokens, "Twist")
    if words.strip():
        draft.report(TwistNoted(words=words.strip()))
    return draft.done()


@action
def harden(state: TwentyBelow, points: Annotated[int, Field(ge=1, le=99)] = 1) -> Outcome[TwentyBelow]:
    """Buy Hardening from the GM's pool: the players' next Kotodama in this Scene costs that much more."""
    draft = Draft(state)
    from_pool(draft, points, "Hardening")
    draft.change(hardening=state.hardening + points)
    return draft.done()


@action
def set_pool(state: TwentyBelow, tokens: Annotated[int, Field(ge=0, le=MOST_TOKENS)]) -> Outcome[TwentyBelow]:
    """Set the GM's pool by hand."""
    draft = Draft(state)
    if tokens != state.pool:
        draft.change(pool=tokens)
        draft.report(PoolSet(before=state.pool, amount=tokens))
    return draft.done()


@action
def step_pool(state: TwentyBelow, by: Annotated[int, Field(ge=-1, le=1)]) -> Outcome[TwentyBelow]:
    """One Token more or less in the GM's pool."""
    return set_pool(state, max(0, state.pool + by))
