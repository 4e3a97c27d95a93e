"""Dice on the table: the Ki choices, then Apply or Discard. A stale or doubled `ticket` does nothing."""

from collections.abc import Sequence

from pydantic import NonNegativeInt

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import counted
from gmkit.games.twenty_below.attacks.damage import resolve
from gmkit.games.twenty_below.attacks.prepare import infusions_available
from gmkit.games.twenty_below.attacks.resolution import apply_all, apply_pending, preview
from gmkit.games.twenty_below.attacks.results import Pending, RolledAttack
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.narration.attacks import public_roll
from gmkit.games.twenty_below.state import TwentyBelow


def put_on_table(
    state: TwentyBelow, attacks: Sequence[RolledAttack], rules: HouseRules, roller: Roller
) -> Outcome[TwentyBelow]:
    """Leave these waiting for choices. A rolled miss has none, and is applied at once."""
    if state.pending:
        raise RuleError("There are dice on the table. Apply or discard them first.")
    if any(each.hit or each.report for each in attacks):
        pending = Pending(ticket=roller.ticket(), attacks=tuple(attacks))
        return _waiting(state, pending, rules, "Report" if attacks[0].report else "Roll")
    draft = Draft(state)
    apply_all(draft, attacks, rules)
    return draft.done()


@action
def infuse(state: TwentyBelow, ticket: str, die: int, *, rules: HouseRules = BOOK) -> Outcome[TwentyBelow]:
    """Choose Infusion for a die of the pending attack, or take the choice back."""
    if (pending := _held(state, ticket)) is None:
        return Outcome(state)
    rolled = pending.attacks[0]
    result = resolve(state, rolled, rules)
    if die in rolled.infused:
        return _amended(state, pending, 0, rules, infused=[place for place in rolled.infused if place != die])
    if not 0 <= die < len(result.dice) or result.dice[die].outcome != "near":
        raise RuleError("Infusion is only for a die that it would carry over the Wall.")
    if not result.infusions_left:
        raise RuleError(f"{result.attacker or 'The attacker'} has no Ki left for another die.")
    return _amended(state, pending, 0, rules, infused=[*rolled.infused, die])


@action
def preserve(
    state: TwentyBelow, ticket: str, by: int, place: NonNegativeInt = 0, *, rules: HouseRules = BOOK
) -> Outcome[TwentyBelow]:
    """Have the target at this `place` pay for so many more Preserves, or fewer."""
    if (pending := _held(state, ticket, place)) is None:
        return Outcome(state)
    result = resolve(state, pending.attacks[place], rules)
    levels = min(result.rolled.preserve, result.most_preserve) + by
    if not 0 <= levels <= result.most_preserve:
        raise RuleError(f"{result.target} can preserve from 0 to {counted(result.most_preserve, 'Level')} here.")
    return _amended(state, pending, place, rules, preserve=levels, keep_sanity=False)


@action
def keep_sanity(
    state: TwentyBelow, ticket: str, keep: bool, place: NonNegativeInt = 0, *, rules: HouseRules = BOOK
) -> Outcome[TwentyBelow]:
    """Choose whether the target at this `place` pays Ki for the Sanity that the far end of Poise would cost."""
    pending = _held(state, ticket, place)
    return _amended(state, pending, place, rules, keep_sanity=keep) if pending else Outcome(state)


@action
def mark_report(
    state: TwentyBelow,
    ticket: str,
    *,
    more_infused: int = 0,
    lucky: bool | None = None,
    twenty: bool | None = None,
    rules: HouseRules = BOOK,
) -> Outcome[TwentyBelow]:
    """Add to a player's report: more dice infused, or fewer; the Lucky Number; or a 20."""
    if (pending := _held(state, ticket)) is None or (report := pending.attacks[0].report) is None:
        return Outcome(state)
    report = report.but(
        infused=max(0, report.infused + more_infused),
        lucky=report.lucky if lucky is None else lucky,
        twenty=report.twenty if twenty is None else twenty,
    )
    if report.infused > min(report.through, infusions_available(state, pending.attacks[0].attack)):
        raise RuleError("They cannot infuse more dice than got through, or than they have Ki for.")
    return _amended(state, pending, 0, rules, report=report)


@action
def apply(state: TwentyBelow, ticket: str, *, rules: HouseRules = BOOK) -> Outcome[TwentyBelow]:
    """Apply the pending dice, and pay the Ki chosen."""
    draft = Draft(state)
    if _held(state, ticket):
        apply_pending(draft, rules)
    return draft.done()


@action
def discard(state: TwentyBelow, ticket: str, *, rules: HouseRules = BOOK) -> Outcome[TwentyBelow]:
    """Take the pending dice off the table, unapplied."""
    if (pending := _held(state, ticket)) is None:
        return Outcome(state)
    _, event = preview(state, pending.attacks[0], rules)
    shown = None if public_roll(event) else state.shown
    return Outcome(state.but(pending=None, applied=(), shown=shown), label="Discard the roll")


def _held(state: TwentyBelow, ticket: str, place: int = 0) -> Pending | None:
    pending = state.pending
    return pending if pending and pending.ticket == ticket and place < len(pending.attacks) else None


def _amended(
    state: TwentyBelow, pending: Pending, place: int, rules: HouseRules, **choices: object
) -> Outcome[TwentyBelow]:
    attacks = [each.but(**choices) if index == place else each for index, each in enumerate(pending.attacks)]
    return _waiting(state, pending.but(attacks=attacks), rules, "A choice for")


def _waiting(state: TwentyBelow, pending: Pending, rules: HouseRules, verb: str) -> Outcome[TwentyBelow]:
    first, event = preview(state, pending.attacks[0], rules)
    label = f"{verb} {event.using}{first.target and ' on '}{first.target}"
    return Outcome(state.but(pending=pending, shown=public_roll(event) or state.shown), label=label)
