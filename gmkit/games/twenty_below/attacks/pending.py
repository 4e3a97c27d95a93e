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
from gmkit.games.twenty_below.attacks.resolution import preview, preview_all
from gmkit.games.twenty_below.attacks.results import (
    AttackResult,
    Pending,
    PreparedAttack,
    RolledAttack,
    Usage,
    rolls_to_hit,
)
from gmkit.games.twenty_below.effects import costs, holding
from gmkit.games.twenty_below.effects.playing import Play, apply_pending, land, react
from gmkit.games.twenty_below.effects.results import saving_check
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.narration.attacks import public_roll
from gmkit.games.twenty_below.rolls.core_roll import core_roll
from gmkit.games.twenty_below.state import TwentyBelow


def check_table_is_clear(state: TwentyBelow) -> None:
    if state.dice_wait:
        raise RuleError("There are dice on the table. Apply or discard them first.")


def put_on_table(play: Play, attacks: Sequence[RolledAttack], usage: Usage | None = None) -> Outcome[TwentyBelow]:
    """Leave these waiting for choices. A rolled miss has none, and is applied at once."""
    check_table_is_clear(play.state)
    if not any(each.hit or each.report for each in attacks):
        land(play, attacks, usage, since=0)
        return play.draft.done()
    pending = Pending(ticket=play.roller.ticket(), attacks=tuple(attacks), usage=usage, saves=_saves(play, attacks))
    waiting = _waiting(play.state, pending, play.rules, "Report" if attacks[0].report else "Roll")
    play.draft.state = waiting.state
    if usage and usage.vitals and not usage.reaction:
        react(play)
    return play.draft.done(waiting.label)


def _saves(play: Play, attacks: Sequence[RolledAttack]) -> dict[str, int | tuple[int, ...]]:
    """The typed saves that these attacks may call for. Wrong dice are refused now, while they can be typed again."""
    saves: dict[str, int | tuple[int, ...]] = {}
    for attack in (each.attack for each in attacks if each.hit):
        for rider in attack.riders:
            victim = attack.attacker if rider.on_self else attack.target
            if rider.save and (typed := play.saves.get(victim)) is not None:
                check = saving_check(rider, play.state.find(victim), play.rules)
                roll = core_roll(play.roller, check.tn, check.edge, typed)
                saves[victim] = roll.dice or roll.total
    return saves


def toggle_infusion(result: AttackResult, infused: Sequence[int], die: int) -> list[int]:
    """The places of the infused dice, with this one added or taken back."""
    if die in infused:
        return [each for each in infused if each != die]
    if not 0 <= die < len(result.dice) or result.dice[die].outcome != "near":
        raise RuleError("Infusion is only for a die that it would carry over the Wall.")
    if not result.infusions_left:
        raise RuleError(f"{result.attacker or 'The attacker'} has no Ki left for another die.")
    return [*infused, die]


def step_preserve(result: AttackResult, by: int) -> int:
    """The Levels to preserve, so many more or fewer than were chosen."""
    levels = result.preserve_chosen + by
    if not 0 <= levels <= result.most_preserve:
        raise RuleError(f"{result.target} can preserve from 0 to {counted(result.most_preserve, 'Level')} here.")
    return levels


@action
def infuse(
    state: TwentyBelow, ticket: str, die: int, place: NonNegativeInt = 0, *, rules: HouseRules = BOOK
) -> Outcome[TwentyBelow]:
    """Choose Infusion for a die against the target at this `place`, or take the choice back."""
    if (pending := _by_ticket(state, ticket, place)) is None:
        return Outcome(state)
    rolled, result = pending.attacks[place], preview_all(state, pending.attacks, rules)[place]
    return _amended(state, pending, place, rules, infused=toggle_infusion(result, rolled.infused, die))


@action
def preserve(
    state: TwentyBelow, ticket: str, by: int, place: NonNegativeInt = 0, *, rules: HouseRules = BOOK
) -> Outcome[TwentyBelow]:
    """Have the target at this `place` pay for so many more Preserves, or fewer."""
    if (pending := _by_ticket(state, ticket, place)) is None:
        return Outcome(state)
    levels = step_preserve(resolve(state, pending.attacks[place], rules), by)
    return _amended(state, pending, place, rules, preserve=levels, keep_sanity=False)


@action
def keep_sanity(
    state: TwentyBelow, ticket: str, keep: bool, place: NonNegativeInt = 0, *, rules: HouseRules = BOOK
) -> Outcome[TwentyBelow]:
    """Choose whether the target at this `place` pays Ki for the Sanity that the far end of Poise would cost."""
    pending = _by_ticket(state, ticket, place)
    return _amended(state, pending, place, rules, keep_sanity=keep) if pending else Outcome(state)


def check_can_miss(attacks: Sequence[PreparedAttack]) -> None:
    if not rolls_to_hit(attacks):
        raise RuleError(f"{attacks[0].name} takes no roll to hit here, so it cannot miss.")


@action
def mark_report(
    state: TwentyBelow,
    ticket: str,
    place: NonNegativeInt = 0,
    *,
    more_through: int = 0,
    more_infused: int = 0,
    hit: bool | None = None,
    lucky: bool | None = None,
    twenty: bool | None = None,
    rules: HouseRules = BOOK,
) -> Outcome[TwentyBelow]:
    """Amend a player's report on the target at this `place`. The Lucky Number and a 20 go with the first roll."""
    if (pending := _by_ticket(state, ticket, place)) is None or (report := pending.attacks[place].report) is None:
        return Outcome(state)
    attack = pending.attacks[place].attack
    if hit is False:
        check_can_miss([attack])
    hit = report.hit if hit is None else hit
    through = max(0, min(attack.dice, report.through + more_through)) if hit else 0
    report = report.but(
        hit=hit,
        through=through,
        infused=max(0, min(report.infused, through) + more_infused),
        lucky=report.lucky if lucky is None else lucky,
        twenty=report.twenty if twenty is None else twenty,
    )
    elsewhere = sum(each.report.infused for at, each in enumerate(pending.attacks) if each.report and at != place)
    if report.infused > min(report.through, infusions_available(state, attack) - elsewhere):
        raise RuleError("They cannot infuse more dice than got through, or than they have Ki for.")
    return _amended(state, pending, place, rules, report=report)


@action
def apply(state: TwentyBelow, ticket: str, *, rules: HouseRules = BOOK, roller: Roller) -> Outcome[TwentyBelow]:
    """Apply the pending dice, and pay the Ki chosen."""
    draft = Draft(state)
    if pending := _by_ticket(state, ticket):
        apply_pending(Play(draft, rules, roller, pending.attacks[0].attack.secret, waits=True))
    return draft.done()


@action
def discard(state: TwentyBelow, ticket: str, *, rules: HouseRules = BOOK) -> Outcome[TwentyBelow]:
    """Take the pending dice off the table, unapplied, and give back what the attack cost."""
    if (pending := _by_ticket(state, ticket)) is None:
        return Outcome(state)
    draft, (_, event) = Draft(state), preview(state, pending.attacks[0], rules)
    draft.change(pending=None, applied=(), shown=None if public_roll(event) else state.shown)
    if pending.usage:
        costs.refund(draft, pending.usage, holding.ability(state.find(pending.usage.who), pending.usage.name))
    return draft.done("Discard the roll")


def _by_ticket(state: TwentyBelow, ticket: str, place: int = 0) -> Pending | None:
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
