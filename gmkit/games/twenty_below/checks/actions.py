"""The check actions: Skills alone, opposed and in groups; Gifts; Resources."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import Field

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.games.twenty_below.character import vitals
from gmkit.games.twenty_below.checks.odds import wins
from gmkit.games.twenty_below.checks.prepare import (
    gift_name,
    party_that_rolls,
    prepare_check,
    prepare_group,
    prepare_resource,
)
from gmkit.games.twenty_below.checks.resolution import (
    conclude,
    group_rolled,
    recover,
    roll_check,
    roll_gift_check,
    would_reveal,
)
from gmkit.games.twenty_below.checks.results import CheckResult
from gmkit.games.twenty_below.events.checks import GiftUsed, OpposedRollWon, ResourceLowered
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.narration.checks import group_verdict, opposed_verdict, resource_verdict
from gmkit.games.twenty_below.rolls.core_roll import Ki, Typed, read_roll
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import MODERATE

Difficulty = Annotated[int, Field(ge=0, le=10)]


def read_rolls(line: str, most: int) -> list[Typed]:
    """Real dice for so many rolls, as `4 7 / 11`. One that is left out is rolled."""
    parts = [read_roll(part) for part in line.split("/")]
    if len(parts) > most:
        raise RuleError(f"That is {len(parts)} rolls, and this check takes {most}. A slash starts the next roll.")
    return parts + [None] * (most - len(parts))


@action
def check(
    state: TwentyBelow,
    who: str,
    what: str,
    difficulty: Difficulty = MODERATE,
    *,
    dice: Typed = None,
    reroll: Typed = None,
    element: str | None = None,
    edge: str | None = None,
    switch: Sequence[str] = (),
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Roll a Skill, an Element or a sub-stat. `dice` may be a total, and `reroll` is for a Master's 20."""
    draft, member = Draft(state), state.find(who)
    prepared = prepare_check(member, what, difficulty, element=element, edge=edge, switch=switch, rules=rules)
    secret = secret or would_reveal(member, prepared)
    rolled = roll_check(draft, prepared, roller, dice, secret, reroll)
    recover(draft, member, rolled)
    return conclude(draft, CheckResult(rolls=(rolled,), secret=secret))


@action
def opposed_check(
    state: TwentyBelow,
    who: str,
    what: str,
    resister: str,
    against: str,
    difficulty: Difficulty = MODERATE,
    *,
    dice: Typed = None,
    resisting_dice: Typed = None,
    element: str | None = None,
    edge: str | None = None,
    switch: Sequence[str] = (),
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Both roll at one Difficulty. The pass further under its TN wins; a tie or two failures go to the resister."""
    draft, one, other = Draft(state), state.find(who), state.find(resister)
    if one.id == other.id:
        raise RuleError("An opposed roll takes two people.")
    ours = prepare_check(one, what, difficulty, element=element, edge=edge, switch=switch, rules=rules)
    theirs = prepare_check(other, against, difficulty, rules=rules)
    secret = secret or would_reveal(one, ours) or would_reveal(other, theirs)
    rolls = (roll_check(draft, ours, roller, dice, secret), roll_check(draft, theirs, roller, resisting_dice, secret))
    winner, loser = (one, other) if wins(rolls[0].margin, rolls[1].margin) else (other, one)
    draft.report(OpposedRollWon(actor=winner.mention, target=loser.mention, secret=secret))
    result = CheckResult(rolls=rolls, verdict=opposed_verdict(winner.name), secret=secret)
    return conclude(draft, result, opposed_verdict(winner.public_name))


@action
def group_check(
    state: TwentyBelow,
    what: str,
    difficulty: Difficulty = MODERATE,
    who: Sequence[str] | None = None,
    *,
    dice: Mapping[str, Typed] | None = None,
    element: str | None = None,
    edge: str | None = None,
    switch: Sequence[str] = (),
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """The PCs, or those named, all roll. It passes when at least half pass and nobody rolls a 20."""
    draft, group = Draft(state), party_that_rolls(state) if who is None else state.find_all(who)
    if not group:
        raise RuleError("No PC is here to roll.")
    typed = {state.find(name).id: faces for name, faces in (dice or {}).items()}
    checks = prepare_group(group, what, difficulty, element=element, edge=edge, switch=switch, rules=rules)
    secret = secret or any(map(would_reveal, group, checks))
    rolls = [roll_check(draft, prepared, roller, typed.get(prepared.who), secret) for prepared in checks]
    event = group_rolled(checks[0].name, rolls, secret)
    draft.report(event)
    verdict = group_verdict(event)
    return conclude(draft, CheckResult(rolls=tuple(rolls), verdict=verdict, secret=secret), verdict)


@action(player="who")
def use_gift(state: TwentyBelow, who: str, gift: str, ki: Ki = 1, *, secret: bool = False) -> Outcome[TwentyBelow]:
    """Use a Gift that costs Ki, and pay it."""
    draft, member = Draft(state), state.find(who)
    draft.report(GiftUsed(actor=member.mention, using=gift_name(member, gift), secret=secret or not member.is_pc))
    vitals.pay_ki(draft, member, min(ki, 1), "check", secret, each=ki)
    return draft.done()


@action(player="who")
def gift_check(
    state: TwentyBelow, who: str, gift: str = "", *, dice: Typed = None, secret: bool = False, roller: Roller
) -> Outcome[TwentyBelow]:
    """Use a Gift that takes a Check: 2d10 at or under current Ki. A failure costs 1 Ki."""
    draft, member = Draft(state), state.find(who)
    result = roll_gift_check(draft, member, gift, roller, dice, secret or not member.is_pc)
    return conclude(draft, result, result.verdict)


@action
def resource_check(
    state: TwentyBelow,
    who: str,
    resource: str,
    difficulty: Difficulty = MODERATE,
    *,
    dice: Typed = None,
    secret: bool = False,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Lean on a Resource. They get what they were after; a failure lowers it a Level, not below 1, for a Month."""
    draft, member = Draft(state), state.find(who)
    secret = secret or not member.is_pc
    rolled = roll_check(draft, prepare_resource(member, resource, difficulty), roller, dice, secret)
    name = rolled.check.name
    lowered = not rolled.passed and member.resource_level(name) > 1
    if lowered:
        member = draft.update(member, lowered=member.lowered | {name: member.lowered.get(name, 0) + 1})
        draft.report(
            ResourceLowered(actor=member.mention, using=name, level=member.resource_level(name), secret=secret)
        )
    verdict = resource_verdict(name, member.resource_level(name), lowered)
    return conclude(draft, CheckResult(rolls=(rolled,), verdict=verdict, secret=secret), verdict)
