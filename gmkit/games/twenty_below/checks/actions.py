"""The check actions: Skills alone, opposed and in groups; Gifts; Resources."""

from collections.abc import Iterable, Mapping, Sequence

from gmkit.core import limits
from gmkit.core.dice import Roller, read_dice
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.player_view import PublicDie, PublicRoll
from gmkit.core.text.words import match, whole
from gmkit.games.twenty_below.character import vitals
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.checks import setup
from gmkit.games.twenty_below.checks.results import Attempt, Checked, Tried
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.rolls.core_roll import Typed, core_roll
from gmkit.games.twenty_below.rolls.modifiers import VOLUNTARY, after_roll, edge_working, is_lucky
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import MODERATE


def read_rolls(line: str, most: int) -> list[Typed]:
    """Real dice for so many rolls, as `4 7 / 11`. One that is left out is rolled."""
    parts = [read_dice(part) for part in line.split("/")]
    if len(parts) > most:
        raise RuleError(f"That is {len(parts)} rolls, and this check takes {most}. A slash starts the next roll.")
    parts += [[]] * (most - len(parts))
    return [part[0] if len(part) == 1 else part or None for part in parts]


def check(
    state: TwentyBelow,
    who: str,
    what: str,
    difficulty: int = MODERATE,
    *,
    dice: Typed = None,
    reroll: Typed = None,
    element: str | None = None,
    edge: str | None = None,
    switch: Iterable[str] = (),
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Roll a Skill, an Element or a sub-stat. `dice` may be a total, and `reroll` is for a Master's 20."""
    draft, member = Draft(state), state.find(who)
    attempt = setup.line_up_check(member, what, difficulty, element=element, edge=edge, switch=switch, rules=rules)
    secret = secret or _betrays(member, attempt)
    tried = _try(draft, attempt, roller, dice, secret, reroll)
    _recover(draft, member, tried)
    return _concluded(draft, Checked(rolls=(tried,), secret=secret))


def opposed_check(
    state: TwentyBelow,
    who: str,
    what: str,
    resister: str,
    against: str,
    difficulty: int = MODERATE,
    *,
    dice: Typed = None,
    resisting_dice: Typed = None,
    element: str | None = None,
    edge: str | None = None,
    switch: Iterable[str] = (),
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Both roll at one Difficulty. The pass further under its TN wins; a tie or two failures go to the resister."""
    draft, one, other = Draft(state), state.find(who), state.find(resister)
    if one.id == other.id:
        raise RuleError("An opposed roll takes two people.")
    ours = setup.line_up_check(one, what, difficulty, element=element, edge=edge, switch=switch, rules=rules)
    theirs = setup.line_up_check(other, against, difficulty, rules=rules)
    secret = secret or _betrays(one, ours) or _betrays(other, theirs)
    rolls = (_try(draft, ours, roller, dice, secret), _try(draft, theirs, roller, resisting_dice, secret))
    winner = one if setup.wins(rolls[0].margin, rolls[1].margin) else other
    draft.tell(winner, "wins the opposed roll.", secret=secret)
    return _concluded(
        draft, Checked(rolls=rolls, verdict=f"{winner.name} wins", secret=secret), f"{winner.public_name} wins"
    )


def party_that_rolls(state: TwentyBelow) -> list[Combatant]:
    return [each for each in state.roster if each.is_pc and each.takes_turns]


def group_check(
    state: TwentyBelow,
    what: str,
    difficulty: int = MODERATE,
    who: Sequence[str] | None = None,
    *,
    dice: Mapping[str, Typed] | None = None,
    edge: str | None = None,
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """The PCs, or those named, all roll. It passes when at least half pass and nobody rolls a 20."""
    draft, group = Draft(state), party_that_rolls(state) if who is None else state.find_all(who)
    if not group:
        raise RuleError("No PC is here to roll.")
    typed = {state.find(name).id: faces for name, faces in (dice or {}).items()}
    lined_up = [setup.line_up_check(each, what, difficulty, edge=edge, rules=rules) for each in group]
    secret = secret or any(map(_betrays, group, lined_up))
    rolls = [_try(draft, attempt, roller, typed.get(attempt.who), secret) for attempt in lined_up]
    passed, spoiled = sum(each.passed for each in rolls), any(each.catastrophic for each in rolls)
    result = "passes" if setup.enough_pass(passed, len(rolls)) and not spoiled else "fails"
    verdict = f"The group {result}: {passed} of {len(rolls)} pass{', with a 20' if spoiled else ''}"
    draft.log(f"{verdict}.", "" if secret else f"{verdict}.")
    return _concluded(draft, Checked(rolls=tuple(rolls), verdict=verdict, secret=secret), verdict)


def use_gift(state: TwentyBelow, who: str, gift: str, ki: int = 1, *, secret: bool = False) -> Outcome[TwentyBelow]:
    """Use a Gift that costs Ki, and pay it."""
    draft, member = Draft(state), state.find(who)
    name = match(gift, member.sheet.gifts) or gift.strip() or "a Gift"
    cost = whole(ki, "A Gift's Ki", 0, limits.LEVELS)
    draft.tell(member, f"uses {name}.", secret=secret or not member.is_pc)
    vitals.pay_ki(draft, member, min(cost, 1), "check", secret, each=cost)
    return draft.done()


def gift_check(
    state: TwentyBelow, who: str, gift: str = "", *, dice: Typed = None, secret: bool = False, roller: Roller
) -> Outcome[TwentyBelow]:
    """Use a Gift that takes a Check: 2d10 at or under current Ki. A failure costs 1 Ki."""
    draft, member = Draft(state), state.find(who)
    tried = _try(draft, setup.line_up_gift(member, gift), roller, dice, secret or not member.is_pc)
    if not tried.passed:
        vitals.shift_ki(draft, member, -1)
    verdict = "It is free" if tried.passed else "It costs 1 Ki" if member.ki else "It fails, with no Ki left to lose"
    return _concluded(draft, Checked(rolls=(tried,), verdict=verdict, secret=secret or not member.is_pc), verdict)


def resource_check(
    state: TwentyBelow,
    who: str,
    resource: str,
    difficulty: int = MODERATE,
    *,
    dice: Typed = None,
    secret: bool = False,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Lean on a Resource. They get what they were after; a failure lowers it a Level, not below 1, for a Month."""
    draft, member = Draft(state), state.find(who)
    secret = secret or not member.is_pc
    tried = _try(draft, setup.line_up_resource(member, resource, difficulty), roller, dice, secret)
    name = tried.attempt.name
    verdict = f"{name} stays at {member.resource_level(name)}"
    if not tried.passed and member.resource_level(name) > 1:
        member = draft.update(member, lowered=member.lowered | {name: member.lowered.get(name, 0) + 1})
        verdict = f"{name} drops to {member.resource_level(name)} for a Month"
        draft.tell(member, f"strains a Resource: {verdict}.", secret=secret)
    return _concluded(draft, Checked(rolls=(tried,), verdict=verdict, secret=secret), verdict)


def settle_distractions(draft: Draft[TwentyBelow], rules: HouseRules, roller: Roller) -> None:
    """Whoever is still Distracted when the turn moves on rolls to keep focus, at Moderate."""
    for who in draft.state.roster:
        if condition := who.has("Distracted"):
            attempt = setup.line_up_check(who, "Keep focus", MODERATE, rules=rules)
            _recover(draft, who, _try(draft, attempt, roller, None, condition.secret))


def _betrays(who: Combatant, attempt: Attempt) -> bool:
    """Whether an open roll would give away someone unseen, or a secret condition that it is meant to end."""
    condition = who.has(setup.RECOVERIES[attempt.name][0]) if attempt.name in setup.RECOVERIES else None
    return not who.seen or bool(condition and condition.secret)


def _try(
    draft: Draft[TwentyBelow], attempt: Attempt, roller: Roller, typed: Typed, secret: bool, reroll: Typed = None
) -> Tried:
    """Roll one attempt, log it, and let its Tokens and conditions follow."""
    who = draft.state.find(attempt.who)
    tried = Tried(attempt=attempt, name=who.name)
    if not attempt.automatic:
        roll = core_roll(roller, attempt.tn, attempt.edge, typed)
        again = (
            core_roll(roller, attempt.tn, attempt.edge, reroll) if roll.total == 20 and attempt.rerolls_twenty else None
        )
        tried = tried.but(roll=roll, reroll=again, lucky=not attempt.plain and is_lucky(who, roll.total))
    working = ""
    if tried.roll:
        notes = [edge_working(attempt.sources), f"rerolled {tried.reroll.total}" if tried.reroll else ""]
        working = "; ".join(filter(None, [f" {tried.roll.total} against {attempt.working}", *notes])) + "."
    told = f"rolls {attempt.name}: {tried.verdict}."
    draft.log(f"{who.name} {told}{working}", f"{who.public_name} {told}" if who.seen and not secret else "")
    if attempt.plain:
        conditions.end_on(draft, who, conditions.AUTOMATIC)
    else:
        sources = [each for each in attempt.sources if tried.roll or each.name != VOLUNTARY]
        after_roll(draft, who, sources, lucky=tried.lucky, twenty=tried.catastrophic, secret=secret)
    return tried


def _recover(draft: Draft[TwentyBelow], who: Combatant, tried: Tried) -> None:
    condition, _ = setup.RECOVERIES.get(tried.attempt.name, ("", ""))
    if condition == "Distracted" and not tried.passed and who.empowered:
        draft.update(who, empowered="", bracket="normal" if who.bracket == "slow" else who.bracket)
        draft.tell(who, f"loses the benefit of {who.empowered}.", secret=not who.is_pc)
    if condition == "Distracted" or (condition and tried.passed):
        conditions.end_on(draft, who, condition)


def _concluded(draft: Draft[TwentyBelow], checked: Checked, public_verdict: str = "") -> Outcome[TwentyBelow]:
    draft.change(checked=checked, applied=())
    rollers = [draft.state.find(tried.attempt.who) for tried in checked.rolls]
    if checked.secret or not all(each.seen for each in rollers):
        return draft.done()
    first = checked.rolls[0]
    if len(rollers) == 1:
        faces = (first.roll.dice or (first.roll.total,)) if first.roll else ()
        dropped = first.roll.dropped if first.roll else None
        dice = [
            PublicDie(face=str(face), tone="stopped" if at == dropped else "plain") for at, face in enumerate(faces)
        ]
        headline = f"{rollers[0].public_name} rolls {first.attempt.name}"
    else:
        dice = [
            PublicDie(
                face=str(t.roll.total) if t.roll else "★",
                caption=who.public_name,
                tone="plain" if t.passed else "stopped",
            )
            for t, who in zip(checked.rolls, rollers, strict=True)
        ]
        headline = " against ".join(dict.fromkeys(tried.attempt.name for tried in checked.rolls))
    draft.change(
        shown=PublicRoll(headline=headline, dice=tuple(dice), result=public_verdict or first.verdict.capitalize())
    )
    return draft.done()
