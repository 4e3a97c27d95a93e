"""Rolling a prepared check, and all that follows from it."""

from collections.abc import Sequence

from gmkit.core.dice import Roller
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.seats.stored import Answer
from gmkit.games.twenty_below.character import vitals
from gmkit.games.twenty_below.character.combatant import Combatant, Condition
from gmkit.games.twenty_below.checks.odds import enough_pass
from gmkit.games.twenty_below.checks.prepare import prepare_check, prepare_gift
from gmkit.games.twenty_below.checks.results import CheckResult, PreparedCheck, RolledCheck
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.events.checks import CheckRolled, FocusLost, GroupRolled
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.narration.checks import gift_verdict, public_roll
from gmkit.games.twenty_below.rolls.aftermath import after_roll, is_lucky
from gmkit.games.twenty_below.rolls.core_roll import Typed, core_roll
from gmkit.games.twenty_below.rolls.modifiers import VOLUNTARY, edge_names, in_force
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import MODERATE


def roll_check(
    draft: Draft[TwentyBelow], check: PreparedCheck, roller: Roller, typed: Typed, secret: bool, reroll: Typed = None
) -> RolledCheck:
    """Roll one person's check, report it, and let its Tokens and conditions follow."""
    who = draft.state.find(check.who)
    rolled = RolledCheck(check=check.but(modifiers=in_force(check.modifiers)), name=who.name)
    if not check.automatic:
        roll = core_roll(roller, check.tn, check.edge, typed)
        again = core_roll(roller, check.tn, check.edge, reroll) if roll.total == 20 and check.rerolls_twenty else None
        rolled = rolled.but(roll=roll, reroll=again, lucky=not check.plain and is_lucky(who, roll.total))
    draft.report(_event(who, rolled, secret))
    if check.plain:
        conditions.end(draft, lambda bearer, each: bearer.id == who.id and each.effect.automatic)
    else:
        modifiers = [each for each in check.modifiers if rolled.roll or each.name != VOLUNTARY.name]
        after_roll(draft, who, modifiers, lucky=rolled.lucky, twenty=rolled.catastrophic, secret=secret)
    return rolled


def _event(who: Combatant, rolled: RolledCheck, secret: bool) -> CheckRolled:
    check, roll, reroll = rolled.check, rolled.roll, rolled.reroll
    return CheckRolled(
        actor=who.mention,
        using=check.name,
        dice=roll.dice if roll else (),
        total=roll.total if roll else None,
        tn=check.tn,
        base_name=check.base_name,
        base=check.base,
        difficulty=check.difficulty,
        advantages=edge_names(check.modifiers, 1),
        disadvantages=edge_names(check.modifiers, -1),
        reroll_dice=reroll.dice if reroll else (),
        reroll=reroll.total if reroll else None,
        success=rolled.passed,
        verdict=rolled.verdict,
        secret=secret,
    )


def roll_gift_check(
    draft: Draft[TwentyBelow], who: Combatant, gift: str, roller: Roller, typed: Typed, secret: bool
) -> CheckResult:
    """A failure costs 1 Ki."""
    rolled = roll_check(draft, prepare_gift(who, gift), roller, typed, secret)
    if not rolled.passed:
        vitals.shift_ki(draft, who, -1)
    return CheckResult(rolls=(rolled,), verdict=gift_verdict(rolled.passed, who.ki), secret=secret)


def group_rolled(using: str, rolls: Sequence[RolledCheck | Answer], secret: bool) -> GroupRolled:
    """It passes when at least half pass and nobody rolls a 20."""
    passed, twenty = sum(bool(each.passed) for each in rolls), any(each.catastrophic for each in rolls)
    success = enough_pass(passed, len(rolls)) and not twenty
    return GroupRolled(using=using, success=success, passed=passed, rolled=len(rolls), twenty=twenty, secret=secret)


def _ended_by(who: Combatant, check: PreparedCheck) -> Condition | None:
    """The condition that this check is meant to end."""
    return next((c for c in who.conditions if c.effect.recovery and c.effect.recovery.name == check.name), None)


def would_reveal(who: Combatant, check: PreparedCheck) -> bool:
    """Whether an open roll would give away someone unseen, or a secret condition that it is meant to end."""
    condition = _ended_by(who, check)
    return not who.seen or bool(condition and condition.secret)


def recover(draft: Draft[TwentyBelow], who: Combatant, rolled: RolledCheck) -> None:
    """End the condition that the check was for, if it did."""
    if (condition := _ended_by(who, rolled.check)) is None:
        return
    forced = who.recoveries[rolled.check.name].forced
    if forced and not rolled.passed and who.empowered:
        draft.update(who, empowered="", bracket="normal" if who.bracket == "slow" else who.bracket)
        draft.report(FocusLost(actor=who.mention, using=who.empowered, secret=not who.is_pc))
    if forced or rolled.passed:
        conditions.end_on(draft, who, condition.name)


def roll_forced_checks(draft: Draft[TwentyBelow], rules: HouseRules, roller: Roller, secret: bool = False) -> None:
    """Whoever still owes a check when the turn moves on, as the Distracted do, rolls it at Moderate."""
    for who in draft.state.with_conditions:
        if who.forced_check:
            check = prepare_check(who, who.forced_check, MODERATE, rules=rules)
            recover(draft, who, roll_check(draft, check, roller, None, secret or would_reveal(who, check)))


def conclude(draft: Draft[TwentyBelow], result: CheckResult, public_verdict: str = "") -> Outcome[TwentyBelow]:
    """Keep the result for the GM's screen and, if it is open, for the players'."""
    draft.change(checked=result, applied=())
    rollers = [draft.state.find(each.check.who).mention for each in result.rolls]
    if not result.secret and all(each.seen for each in rollers):
        draft.change(shown=public_roll(result.rolls, rollers, public_verdict))
    return draft.done()
