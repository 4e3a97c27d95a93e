"""Fate Tokens: earning them, the flat triggers, Corruption and the GM's pool."""

from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import counted, match, one_of, whole
from gmkit.games.twenty_below.character import vitals
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import MOST_CORRUPTION

REASONS = ("their Nature", "a Flaw", "taking Disadvantage", "the Lucky Number", "the GM's award")
TRIGGERS = ("automatic success", "shrug off", "overcome a Flaw", "refill Ki", "get back up")
TWISTS = {1: "a small Twist", 3: "a real Twist", 5: "a great Twist"}


def earn(draft: Draft[TwentyBelow], who: Combatant, reason: str, secret: bool = False) -> None:
    """Anything over the cap is lost."""
    who = draft.state.find(who.id)
    secret = secret or not who.is_pc
    if who.fate == who.figures.most_fate:
        draft.tell(who, f"would earn a Fate Token for {reason}, but holds the most: {who.fate}.", secret=secret)
    else:
        draft.update(who, tokens=who.fate + 1)
        draft.tell(
            who, f"earns a Fate Token for {reason}.", vitals.change("Fate", who.fate, who.fate + 1), secret=secret
        )


def spend(draft: Draft[TwentyBelow], who: Combatant, tokens: int, purpose: str, counted_spends: int = 0) -> None:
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
    spent = f"spends {counted(tokens, 'Fate Token')}{purpose and ' '}{purpose}."
    draft.tell(who, spent, vitals.change("Fate", who.fate, who.fate - tokens), secret=not who.is_pc)


def give_token(state: TwentyBelow, who: str, reason: str = REASONS[-1]) -> Outcome[TwentyBelow]:
    """Give a Fate Token, unless they are at their cap."""
    draft = Draft(state)
    earn(draft, state.find(who), reason)
    return draft.done()


def spend_token(state: TwentyBelow, who: str, trigger: str | None = None, on: str = "") -> Outcome[TwentyBelow]:
    """Spend a Token on a flat trigger, which is not a counted spend; with none, on whatever the GM rules.

    `on` names the condition to shrug off or the Flaw to overcome.
    """
    draft, member = Draft(state), state.find(who)
    trigger = trigger and one_of(trigger, TRIGGERS, "a Fate trigger")
    if trigger == "get back up":
        if not member.can_get_up:
            raise RuleError(f"{member.name} is {'dead' if member.dead else 'not Dying'}.")
        spend(draft, member, 1, "to get back up")
        vitals.shift(draft, member, "health", 1 - member.now("health"))
    elif trigger == "refill Ki":
        if not member.ki_spent:
            raise RuleError(f"The Ki of {member.name} is full.")
        spend(draft, member, 1, "to refill Ki")
        vitals.shift_ki(draft, member, member.ki_spent)
    elif trigger == "shrug off":
        _shrug_off(draft, member, on)
    elif trigger == "automatic success":
        _not_twice(member, conditions.AUTOMATIC)
        spend(draft, member, 1, "on an automatic success")
        conditions.start(draft, member, conditions.AUTOMATIC, ends="roll", secret=not member.is_pc)
    elif trigger:
        spend(draft, member, 1, "to overcome a Flaw")
        conditions.start(draft, member, f"{on or 'a Flaw'} overcome", ends="scene", secret=not member.is_pc)
    else:
        spend(draft, member, 1, "")
    return draft.done()


def _not_twice(who: Combatant, bought: str) -> None:
    if who.has(bought):
        raise RuleError(f"{who.name} has already paid for that, and has yet to roll.")


def shruggable(who: Combatant) -> list[str]:
    """The conditions that weigh on their rolls, as their sources of Disadvantage are named."""
    rules = conditions.CONDITIONS
    names = [each.name for each in who.conditions if each.name in rules and rules[each.name].own < 0]
    following = {
        "Flustered": who.at_most("poise", -1),
        "Overwhelmed": who.at_most("sanity", 0),
        "Exhausted": who.exhausted,
    }
    return list(dict.fromkeys(names + [name for name, present in following.items() if present]))


def _shrug_off(draft: Draft[TwentyBelow], who: Combatant, condition: str) -> None:
    name = match(condition, shruggable(who))
    if name is None:
        raise RuleError(f"{who.name} has no condition called “{condition}” that weighs on a roll.")
    _not_twice(who, conditions.SHRUGGING + name)
    borne = who.has(name)
    spend(draft, who, 1, "to shrug off a condition")
    if name == "Off Balance":
        conditions.end_on(draft, who, name)
    else:
        secret = not who.is_pc or bool(borne and borne.secret)
        conditions.start(draft, who, conditions.SHRUGGING + name, ends="roll", secret=secret)


def burn_corruption(state: TwentyBelow, who: str) -> Outcome[TwentyBelow]:
    """Burn off a level of Corruption: 1 Token, and a counted spend."""
    draft, member = Draft(state), state.find(who)
    if member.corruption == MOST_CORRUPTION:
        raise RuleError(f"Corruption {MOST_CORRUPTION} cannot be burned off. It takes a pooled Kotodama of 6 or more.")
    if not member.corruption:
        raise RuleError(f"{member.name} has no Corruption.")
    spend(draft, member, 1, "to burn off Corruption", counted_spends=1)
    draft.update(member, corruption=member.corruption - 1)
    draft.log(f"{member.name}: {vitals.change('Corruption', member.corruption, member.corruption - 1)}")
    return draft.done()


def from_pool(draft: Draft[TwentyBelow], tokens: int, purpose: str) -> None:
    pool = draft.state.pool
    if tokens > pool:
        raise RuleError(f"The GM's pool has {counted(pool, 'Fate Token')}, and {purpose} costs {tokens}.")
    draft.change(pool=pool - tokens)
    draft.announce(
        f"The GM spends {counted(tokens, 'Fate Token')} on {purpose}. {vitals.change('Pool', pool, pool - tokens)}"
    )


def twist(state: TwentyBelow, tokens: int, words: str = "") -> Outcome[TwentyBelow]:
    """Buy a Twist from the GM's pool, for 1, 3, or 5 and more. Its `words` stay in the GM's log."""
    draft, tokens = Draft(state), whole(tokens, "A Twist's price", 1, 999)
    if tokens < max(TWISTS) and tokens not in TWISTS:
        raise RuleError(f"A Twist costs 1, 3, or 5 and more, not {tokens}.")
    from_pool(draft, tokens, "a Twist")
    if words.strip():
        draft.log(f"The Twist: {words.strip()}")
    return draft.done()


def harden(state: TwentyBelow, points: int = 1) -> Outcome[TwentyBelow]:
    """Buy Hardening from the GM's pool: the players' next Kotodama in this Scene costs that much more."""
    draft, points = Draft(state), whole(points, "Hardening", 1, 99)
    from_pool(draft, points, "Hardening")
    draft.change(hardening=state.hardening + points)
    return draft.done()


def set_pool(state: TwentyBelow, tokens: int) -> Outcome[TwentyBelow]:
    """Set the GM's pool by hand."""
    draft = Draft(state)
    draft.change(pool=whole(tokens, "The GM's pool", 0, 999))
    if draft.state.pool != state.pool:
        draft.announce(vitals.change("The GM's pool:", state.pool, draft.state.pool))
    return draft.done()
