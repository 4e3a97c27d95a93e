"""The attack actions. `attack` and `hazard` take one step; the others leave dice on the table for `pending.py`.

A `line` is real dice, typed as `4 7 / 9 6 2 3` or `11 / 9 6 2 3`. A part left out is rolled.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from gmkit.core import limits
from gmkit.core.actions import action
from gmkit.core.dice import Roller, read_dice
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import whole
from gmkit.games.twenty_below.attacks.damage import with_best_ki
from gmkit.games.twenty_below.attacks.hazards import prepare_hazard
from gmkit.games.twenty_below.attacks.items import can_break, find_item, prepare_on_item, wear_item
from gmkit.games.twenty_below.attacks.pending import put_on_table
from gmkit.games.twenty_below.attacks.prepare import prepare_attack, prepare_numbers
from gmkit.games.twenty_below.attacks.resolution import apply_all, roll_dice
from gmkit.games.twenty_below.attacks.results import PreparedAttack, Report, RolledAttack
from gmkit.games.twenty_below.events.attacks import ItemBroken
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.rolls.core_roll import Ki, Typed, read_roll
from gmkit.games.twenty_below.state import TwentyBelow

HazardDice = Annotated[int, Field(ge=1, le=limits.DICE)]


@action
def attack(
    state: TwentyBelow,
    attacker: str,
    target: str,
    using: str | None = None,
    *,
    to_hit: Typed = None,
    damage: Sequence[int] | None = None,
    infuse: Ki = 0,
    preserve: Ki = 0,
    element: str | None = None,
    edge: str | None = None,
    switch: Sequence[str] = (),
    zone: str | None = None,
    sure: bool = False,
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """All nine steps of an attack. Dice left out are rolled, and `to_hit` may be a total.

    `infuse` and `preserve` are the most Ki to spend: only Ki that helps is paid. `edge` adds a source of
    Advantage or Disadvantage, and `switch` turns named ones on or off. `zone` is for a Called Shot, declared or
    not, and a `sure` attack skips the roll to hit. Players see no dice of a `secret` one. After a declared
    Bulldoze, the attack is that push, and `damage` is its Potence dice.
    """
    choices: dict[str, Any] = {"element": element, "edge": edge, "switch": switch, "zone": zone, "sure": sure}
    prepared = prepare_attack(state, attacker, target, using, **choices, rules=rules).but(secret=secret)
    draft, rolled = Draft(state), roll_dice(prepared, roller, to_hit, damage)
    apply_all(draft, [with_best_ki(state, rolled, infuse, preserve, rules)], rules)
    return draft.done()


@action
def roll_attack(
    state: TwentyBelow,
    attacker: str,
    target: str,
    using: str | None = None,
    *,
    line: str = "",
    element: str | None = None,
    edge: str | None = None,
    switch: Sequence[str] = (),
    zone: str | None = None,
    sure: bool = False,
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Roll what `attack` would, and wait for the Ki choices."""
    choices: dict[str, Any] = {"element": element, "edge": edge, "switch": switch, "zone": zone, "sure": sure}
    prepared = prepare_attack(state, attacker, target, using, **choices, rules=rules)
    return _roll(state, [prepared], line, secret, rules, roller)


@action
def report_attack(
    state: TwentyBelow,
    attacker: str,
    target: str,
    using: str | None = None,
    *,
    through: int | None,
    element: str | None = None,
    edge: str | None = None,
    switch: Sequence[str] = (),
    zone: str | None = None,
    sure: bool = False,
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Take a player's word for it: so many dice `through`, or None for a miss."""
    choices: dict[str, Any] = {"element": element, "edge": edge, "switch": switch, "zone": zone, "sure": sure}
    prepared = prepare_attack(state, attacker, target, using, **choices, rules=rules).but(secret=secret)
    report = Report(hit=through is not None, through=whole(through or 0, "Dice through", 0, prepared.dice))
    return put_on_table(state, [RolledAttack(attack=prepared, report=report)], rules, roller)


@action
def hazard(
    state: TwentyBelow,
    name: str,
    targets: Sequence[str],
    dice: HazardDice,
    kind: str = "physical",
    *,
    damage: Sequence[int] | None = None,
    preserve: Mapping[str, Ki] | None = None,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """A fall, a fire or a horror. Each target gets a roll of their own, unless one `damage` is typed for all."""
    draft, most = Draft(state), {state.find(who).id: ki for who, ki in (preserve or {}).items()}
    rolled = [roll_dice(each, roller, None, damage) for each in prepare_hazard(state, name, targets, dice, kind)]
    apply_all(draft, [with_best_ki(state, each, 0, most.get(each.attack.target, 0), rules) for each in rolled], rules)
    return draft.done()


@action
def roll_hazard(
    state: TwentyBelow,
    name: str,
    targets: Sequence[str],
    dice: HazardDice,
    kind: str = "physical",
    *,
    line: str = "",
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Roll what `hazard` would, and wait for each target's Preserve."""
    return _roll(state, prepare_hazard(state, name, targets, dice, kind), line, secret, rules, roller)


@action
def roll_on_item(
    state: TwentyBelow,
    attacker: str,
    item: str,
    using: str | None = None,
    *,
    hardness: int | None = None,
    levels: int | None = None,
    line: str = "",
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Attack a material by its name, or any item with its `hardness` and `levels`."""
    prepared = prepare_on_item(state, attacker, item, using, hardness=hardness, levels=levels, rules=rules)
    return _roll(state, [prepared], line, secret, rules, roller)


@action
def break_item(
    state: TwentyBelow,
    who: str,
    item: str,
    *,
    hardness: int | None = None,
    levels: int | None = None,
    secret: bool = False,
) -> Outcome[TwentyBelow]:
    """Break an item by Potence alone."""
    draft, member, found = Draft(state), state.find(who), find_item(state, item, hardness, levels)
    potence = member.figures["potence"]
    if not can_break(member, found):
        raise RuleError(f"{member.name} is not strong enough: Potence {potence} against Hardness {found.hardness}.")
    broken = ItemBroken(actor=member.mention, item=found.name, potence=potence, hardness=found.hardness, secret=secret)
    draft.report(broken)
    wear_item(draft, found, 0)
    return draft.done()


@action
def roll_numbers(
    state: TwentyBelow,
    attribute: int | None,
    defense: int,
    dice: int,
    wall: int,
    *,
    edge: str | None = None,
    bonus: int = 0,
    klotho: int = 0,
    infusion: int = 0,
    ki: Ki = 0,
    line: str = "",
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """An attack on the numbers of `attack_odds`, with no combatants. With no `attribute` there is no roll to hit."""
    more = {"bonus": bonus, "klotho": klotho, "infusion": infusion, "ki": ki}
    return _roll(state, [prepare_numbers(attribute, defense, dice, wall, edge, **more)], line, secret, rules, roller)


def _roll(
    state: TwentyBelow, attacks: Sequence[PreparedAttack], line: str, secret: bool, rules: HouseRules, roller: Roller
) -> Outcome[TwentyBelow]:
    to_hit, damage = _read_line(line, attacks[0])
    rolled = [roll_dice(each.but(secret=secret), roller, to_hit, damage) for each in attacks]
    return put_on_table(state, rolled, rules, roller)


def _read_line(line: str, prepared: PreparedAttack) -> tuple[Typed, list[int] | None]:
    first, slash, damage = line.partition("/")
    if prepared.attribute is None and not slash:
        return None, read_dice(first) or None
    if "/" in damage:
        raise RuleError("Use one slash: the roll to hit, then the damage dice, as in 4 7 / 9 6 2.")
    if not slash and len(read_dice(first)) > 3:
        raise RuleError("Put a slash between the roll to hit and the damage dice, as in 4 7 / 9 6 2.")
    return read_roll(first), read_dice(damage) or None
