"""The attack actions: all in one step, or rolled first and applied once the Ki is chosen."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from gmkit.core import limits
from gmkit.core.dice import Roller, read_dice
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import counted, whole
from gmkit.games.twenty_below.attacks.damage import reckon, with_best_ki
from gmkit.games.twenty_below.attacks.hazards import line_up_bulldoze, line_up_hazard
from gmkit.games.twenty_below.attacks.resolution import land, public_roll, roll_blow
from gmkit.games.twenty_below.attacks.setup import infusions_available, line_up
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.rolls.core_roll import Typed
from gmkit.games.twenty_below.state import Blow, Pending, Report, Strike, TwentyBelow


def attack(
    state: TwentyBelow,
    attacker: str,
    target: str,
    using: str | None = None,
    *,
    to_hit: Typed = None,
    damage: Sequence[int] | None = None,
    infuse: int = 0,
    preserve: int = 0,
    element: str | None = None,
    edge: str | None = None,
    switch: Iterable[str] = (),
    zone: str | None = None,
    sure: bool = False,
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """All nine steps of an attack. Dice left out are rolled, and `to_hit` may be a total.

    `infuse` and `preserve` are the most Ki to spend: only Ki that helps is paid. `edge` adds a source of
    Advantage or Disadvantage, and `switch` turns named ones on or off. `zone` is for a Called Shot, and a
    `sure` attack skips the roll to hit. Players see no dice of a `secret` one.
    """
    choices: dict[str, Any] = {"element": element, "edge": edge, "switch": switch, "zone": zone, "sure": sure}
    strike = line_up(state, attacker, target, using, **choices, rules=rules).but(secret=secret)
    blow = roll_blow(strike, roller, to_hit, damage)
    most = (whole(infuse, "Ki to infuse", 0, limits.LEVELS), whole(preserve, "Ki to preserve", 0, limits.LEVELS))
    return _landed(Draft(state), [with_best_ki(state, blow, *most, rules)], rules)


def hazard(
    state: TwentyBelow,
    name: str,
    targets: Iterable[str],
    dice: int,
    kind: str = "physical",
    *,
    damage: Sequence[int] | None = None,
    preserve: Mapping[str, int] | None = None,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """A fall, a fire or a horror. Each target gets a roll of their own, unless one `damage` is typed for all."""
    most = {state.find(who).id: whole(ki, "Ki to preserve", 0, limits.LEVELS) for who, ki in (preserve or {}).items()}
    strikes = [line_up_hazard(state, each.id, name, dice, kind) for each in state.find_all(targets)]
    blows = [
        with_best_ki(state, b, 0, most.get(b.strike.target, 0), rules) for b in _rolled(strikes, roller, None, damage)
    ]
    return _landed(Draft(state), blows, rules)


def line_up_as_declared(
    state: TwentyBelow, attacker: str, target: str, using: str | None = None, *, zone: str | None = None, **choices: Any
) -> Strike:
    """The attack that their Slow action allows: a Bulldoze takes its place, and only a Called Shot picks a `zone`."""
    benefit = state.find(attacker).benefit
    if benefit == "Bulldoze":
        return line_up_bulldoze(state, attacker, target)
    return line_up(state, attacker, target, using, zone=zone if benefit == "Called Shot" else None, **choices)


def read_line(line: str, strike: Strike) -> tuple[Typed, list[int] | None]:
    """Real dice typed as `4 7 / 9 6 2 3` or `11 / 9 6 2 3`. A part left out is rolled."""
    parts = [read_dice(part) for part in line.split("/")]
    if strike.attribute is None and len(parts) == 1:
        return None, parts[0] or None
    if len(parts) > 2:
        raise RuleError("Use one slash: the roll to hit, then the damage dice, as in 4 7 / 9 6 2.")
    to_hit, damage = parts[0], parts[1] if len(parts) == 2 else []
    if len(parts) == 1 and len(to_hit) > 3:
        raise RuleError("Put a slash between the roll to hit and the damage dice, as in 4 7 / 9 6 2.")
    return to_hit[0] if len(to_hit) == 1 else to_hit or None, damage or None


def roll_strikes(
    state: TwentyBelow, strikes: Sequence[Strike], line: str = "", *, rules: HouseRules = BOOK, roller: Roller
) -> Outcome[TwentyBelow]:
    """Put dice on the table, rolled or from a typed `line`. A miss leaves nothing to choose, and lands at once."""
    blows = _rolled(strikes, roller, *read_line(line, strikes[0])) if strikes else _rolled(strikes, roller)
    if not any(blow.hit for blow in blows):
        return _landed(_clear_table(state), blows, rules)
    return _pending(_clear_table(state), Pending(ticket=roller.ticket(), blows=tuple(blows)), rules, "Roll")


def report_strike(
    state: TwentyBelow, strike: Strike, through: int | None, *, rules: HouseRules = BOOK, roller: Roller
) -> Outcome[TwentyBelow]:
    """Take a player's word for it: so many dice `through`, or None for a miss."""
    report = Report(hit=through is not None, through=whole(through or 0, "Dice through", 0, strike.dice))
    pending = Pending(ticket=roller.ticket(), blows=(Blow(strike=strike, report=report),))
    return _pending(_clear_table(state), pending, rules, "Report")


def infuse(state: TwentyBelow, ticket: str, die: int, *, rules: HouseRules = BOOK) -> Outcome[TwentyBelow]:
    """Choose Infusion for a die of the pending attack, or take the choice back."""
    if (pending := _held(state, ticket)) is None:
        return Outcome(state)
    blow = pending.blows[0]
    result = reckon(state, blow, rules)
    if die in blow.infused:
        return _amended(state, pending, 0, rules, infused=[place for place in blow.infused if place != die])
    if not 0 <= die < len(result.dice) or result.dice[die].fate != "near":
        raise RuleError("Infusion is only for a die that it would carry over the Wall.")
    if not result.infusions_left:
        raise RuleError(f"{result.attacker or 'The attacker'} has no Ki left for another die.")
    return _amended(state, pending, 0, rules, infused=[*blow.infused, die])


def preserve(
    state: TwentyBelow, ticket: str, levels: int, blow: int = 0, keep_sanity: bool = False, *, rules: HouseRules = BOOK
) -> Outcome[TwentyBelow]:
    """Choose how many Preserves the target of a pending blow pays for."""
    if (pending := _held(state, ticket)) is None:
        return Outcome(state)
    result = reckon(state, pending.blows[blow], rules)
    if not 0 <= levels <= result.most_preserve:
        raise RuleError(f"{result.target} can preserve from 0 to {counted(result.most_preserve, 'Level')} here.")
    return _amended(state, pending, blow, rules, preserve=levels, keep_sanity=keep_sanity)


def mark_report(
    state: TwentyBelow, ticket: str, marks: Mapping[str, object], *, rules: HouseRules = BOOK
) -> Outcome[TwentyBelow]:
    """Add to a player's report: dice `infused`, the `lucky` number, or a `twenty`."""
    if (pending := _held(state, ticket)) is None or pending.blows[0].report is None:
        return Outcome(state)
    blow, report = pending.blows[0], pending.blows[0].report.but(**marks)
    if report.infused > min(report.through, infusions_available(state, blow.strike)):
        raise RuleError("They cannot infuse more dice than got through, or than they have Ki for.")
    return _amended(state, pending, 0, rules, report=report)


def apply(state: TwentyBelow, ticket: str, *, rules: HouseRules = BOOK) -> Outcome[TwentyBelow]:
    """Land the pending blows. A stale or doubled `ticket` does nothing."""
    draft = Draft(state)
    if _held(state, ticket):
        land_pending(draft, rules)
    return draft.done()


def discard(state: TwentyBelow, ticket: str, *, rules: HouseRules = BOOK) -> Outcome[TwentyBelow]:
    """Take the pending dice off the table, unapplied."""
    if (pending := _held(state, ticket)) is None:
        return Outcome(state)
    shown = None if public_roll(state, reckon(state, pending.blows[0], rules)) else state.shown
    return Outcome(state.but(pending=None, applied=(), shown=shown), label="Discard the roll")


def _rolled(
    strikes: Sequence[Strike], roller: Roller, to_hit: Typed = None, damage: Sequence[int] | None = None
) -> list[Blow]:
    if not strikes:
        raise RuleError("Pick a target first.")
    return [roll_blow(strike, roller, to_hit, damage) for strike in strikes]


def _clear_table(state: TwentyBelow) -> Draft[TwentyBelow]:
    if state.pending:
        raise RuleError("There are dice on the table. Apply or discard them first.")
    return Draft(state)


def _held(state: TwentyBelow, ticket: str) -> Pending | None:
    return state.pending if state.pending and state.pending.ticket == ticket else None


def _pending(draft: Draft[TwentyBelow], pending: Pending, rules: HouseRules, verb: str) -> Outcome[TwentyBelow]:
    first = reckon(draft.state, pending.blows[0], rules)
    draft.change(pending=pending, shown=public_roll(draft.state, first) or draft.state.shown)
    return draft.done(f"{verb} {first.blow.strike.name}{first.target and ' on '}{first.target}")


def _amended(
    state: TwentyBelow, pending: Pending, place: int, rules: HouseRules, **choices: object
) -> Outcome[TwentyBelow]:
    blows = [blow.but(**choices) if index == place else blow for index, blow in enumerate(pending.blows)]
    return _pending(Draft(state), pending.but(blows=blows), rules, "A choice for")


def _landed(draft: Draft[TwentyBelow], blows: Sequence[Blow], rules: HouseRules) -> Outcome[TwentyBelow]:
    land_all(draft, blows, rules)
    return draft.done()


def land_all(draft: Draft[TwentyBelow], blows: Sequence[Blow], rules: HouseRules) -> None:
    results = [land(draft, blow, rules) for blow in blows]
    draft.change(applied=results, checked=None)


def land_pending(draft: Draft[TwentyBelow], rules: HouseRules) -> None:
    """Dice left on the table are applied as they stand when play moves on, so that no hit is lost."""
    if pending := draft.state.pending:
        draft.change(pending=None)
        land_all(draft, pending.blows, rules)
