"""The attack actions. `attack` and `hazard` take one step; the others leave dice on the table for `pending.py`.

A `line` is real dice, typed as `4 7 / 9 6 2 3` or `11 / 9 6 2 3`. A part left out is rolled.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from gmkit.core import limits
from gmkit.core.actions import action
from gmkit.core.dice import Roller, read_dice
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.roster.secrecy import expose
from gmkit.core.text.words import whole
from gmkit.games.twenty_below.attacks.damage import resolve, with_best_ki
from gmkit.games.twenty_below.attacks.hazards import prepare_hazard
from gmkit.games.twenty_below.attacks.items import can_break, find_item, prepare_on_item, wear_item
from gmkit.games.twenty_below.attacks.pending import check_can_miss, check_table_is_clear, put_on_table
from gmkit.games.twenty_below.attacks.prepare import ability_used, pick_attack, prepare_attacks, prepare_numbers
from gmkit.games.twenty_below.attacks.resolution import roll_all
from gmkit.games.twenty_below.attacks.results import PreparedAttack, Report, RolledAttack, Usage, rolls_to_hit
from gmkit.games.twenty_below.effects.playing import Play, begin, land
from gmkit.games.twenty_below.events.attacks import ItemBroken
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.rolls.core_roll import Ki, Typed, read_roll
from gmkit.games.twenty_below.state import TwentyBelow

HazardDice = Annotated[int, Field(ge=1, le=limits.DICE)]
ExtraDice = Annotated[int, Field(ge=-limits.DICE, le=limits.DICE)]


@action
def attack(
    state: TwentyBelow,
    attacker: str,
    target: Sequence[str],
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
    extra_dice: ExtraDice = 0,
    check: Typed = None,
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """All nine steps of an attack. Dice left out are rolled, and `to_hit` may be a total.

    `infuse` and `preserve` are the most Ki to spend: only Ki that helps is paid. `edge` adds a source of
    Advantage or Disadvantage, and `switch` turns named ones on or off. `zone` is for a Called Shot, declared or
    not, and a `sure` attack skips the roll to hit. Players see no dice of a `secret` one. After a declared
    Bulldoze, the attack is that push, and `damage` is its Potence dice.

    `using` may be a Gift, whose cost is paid once, hit or miss; `check` is its Gift Check. `extra_dice` adds or
    takes away damage dice. `target` may be a list: one roll to hit is then read against each of them.
    """
    choices: dict[str, Any] = {"element": element, "edge": edge, "switch": switch, "zone": zone, "sure": sure}
    prepared = prepare_attacks(state, attacker, target, using, **choices, extra_dice=extra_dice, rules=rules)
    play = Play(Draft(state), rules, roller, secret)
    usage, chosen = begin_attack(play, prepared, using, check), []
    payer = play.state.find(attacker)
    infuse = min(infuse, payer.ki)
    for rolled in roll_all([each.but(secret=secret) for each in prepared], roller, to_hit, damage):
        chosen.append(with_best_ki(play.state, rolled, infuse, preserve, rules))
        infuse -= resolve(play.state, chosen[-1], rules).infusions * payer.ki_price
    land(play, chosen, usage, since=0)
    unused: dict[str, object] = {} if usage else {"check": check}
    if not rolls_to_hit(prepared):
        unused |= {"to_hit": to_hit, "edge": edge}
    if prepared[0].pushes:
        unused |= {"using": using, "element": element, "switch": switch, "zone": zone}
    given = ", ".join(name for name, value in unused.items() if value)
    return replace(play.draft.done(), advice=(f"Not used by {prepared[0].name}: {given}.",) if given else ())


def begin_attack(play: Play, attacks: Sequence[PreparedAttack], using: str | None, check: Typed = None) -> Usage | None:
    """Give away a hidden attacker, and pay for the ability behind the attack, if there is one."""
    state, first = play.state, attacks[0]
    by = state.get(first.attacker)
    if by and by.hidden and not play.secret:
        expose(play.draft, by, state.find_all(each.target for each in attacks if each.target))
    if by is None or first.pushes or (used := ability_used(by, pick_attack(by, using))) is None:
        return None
    usage = Usage(who=by.id, name=used[0].name, part=used[1], secret=play.secret)
    return begin(play, usage, used[0], state.find_all(each.target for each in attacks if each.target), check)


@action
def roll_attack(
    state: TwentyBelow,
    attacker: str,
    target: Sequence[str],
    using: str | None = None,
    *,
    line: str = "",
    element: str | None = None,
    edge: str | None = None,
    switch: Sequence[str] = (),
    zone: str | None = None,
    sure: bool = False,
    extra_dice: ExtraDice = 0,
    check: Typed = None,
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Roll what `attack` would, and wait for the Ki choices."""
    choices: dict[str, Any] = {"element": element, "edge": edge, "switch": switch, "zone": zone, "sure": sure}
    prepared = prepare_attacks(state, attacker, target, using, **choices, extra_dice=extra_dice, rules=rules)
    return _roll(Play(Draft(state), rules, roller, secret, waits=True), prepared, line, using, check)


@action
def report_attack(
    state: TwentyBelow,
    attacker: str,
    target: Sequence[str],
    using: str | None = None,
    *,
    through: int | None,
    element: str | None = None,
    edge: str | None = None,
    switch: Sequence[str] = (),
    zone: str | None = None,
    sure: bool = False,
    extra_dice: ExtraDice = 0,
    check: Typed = None,
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Take a player's word for it: so many dice `through`, or None for a miss."""
    choices: dict[str, Any] = {"element": element, "edge": edge, "switch": switch, "zone": zone, "sure": sure}
    prepared = prepare_attacks(state, attacker, target, using, **choices, extra_dice=extra_dice, rules=rules)
    if through is None:
        check_can_miss(prepared)
    count = whole(through or 0, "Dice through", 0, max(each.dice for each in prepared))
    reports = [
        RolledAttack(
            attack=each.but(secret=secret),
            report=Report(hit=through is not None or each.attribute is None, through=min(count, each.dice)),
        )
        for each in prepared
    ]
    check_table_is_clear(state)
    play = Play(Draft(state), rules, roller, secret, waits=True)
    return put_on_table(play, reports, begin_attack(play, prepared, using, check))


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
    switch: Sequence[str] = (),
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """A fall, a fire or a horror. Each target gets a roll of their own, unless one `damage` is typed for all."""
    draft, most = Draft(state), {state.find(who).id: ki for who, ki in (preserve or {}).items()}
    rolled = roll_all(prepare_hazard(state, name, targets, dice, kind, switch), roller, None, damage)
    chosen = [with_best_ki(state, each, 0, most.get(each.attack.target, 0), rules) for each in rolled]
    land(Play(draft, rules, roller), chosen)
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
    switch: Sequence[str] = (),
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Roll what `hazard` would, and wait for each target's Preserve."""
    return _roll(
        Play(Draft(state), rules, roller, secret), prepare_hazard(state, name, targets, dice, kind, switch), line
    )


@action
def roll_on_item(
    state: TwentyBelow,
    attacker: str,
    item: str,
    using: str | None = None,
    *,
    hardness: int | None = None,
    levels: int | None = None,
    extra_dice: ExtraDice = 0,
    line: str = "",
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Attack a material by its name, or any item with its `hardness` and `levels`."""
    choices: dict[str, Any] = {"hardness": hardness, "levels": levels, "extra_dice": extra_dice}
    prepared = prepare_on_item(state, attacker, item, using, **choices, rules=rules)
    return _roll(Play(Draft(state), rules, roller, secret), [prepared], line, using)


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
    potence = member.score("potence")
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
    prepared = prepare_numbers(attribute, defense, dice, wall, edge, **more)
    return _roll(Play(Draft(state), rules, roller, secret), [prepared], line)


def _roll(
    play: Play, attacks: Sequence[PreparedAttack], line: str, using: str | None = None, check: Typed = None
) -> Outcome[TwentyBelow]:
    check_table_is_clear(play.state)
    to_hit, damage = read_line(line, rolls_to_hit(attacks))
    usage = begin_attack(play, attacks, using, check)
    rolled = roll_all([each.but(secret=play.secret) for each in attacks], play.roller, to_hit, damage)
    outcome = put_on_table(play, rolled, usage)
    if to_hit and not rolls_to_hit(attacks):
        return replace(outcome, advice=(f"{attacks[0].name} takes no roll to hit here, so yours was not used.",))
    return outcome


def read_line(line: str, has_roll: bool) -> tuple[Typed, list[int] | None]:
    first, slash, damage = line.partition("/")
    if not (has_roll or slash):
        return None, read_dice(first) or None
    if "/" in damage:
        raise RuleError("Use one slash: the roll to hit, then the damage dice, as in 4 7 / 9 6 2.")
    if not slash and len(read_dice(first)) > 3:
        raise RuleError("Put a slash between the roll to hit and the damage dice, as in 4 7 / 9 6 2.")
    return read_roll(first), read_dice(damage) or None
