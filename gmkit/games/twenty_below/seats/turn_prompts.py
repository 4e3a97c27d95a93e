"""A seat's prompts for its turn: declaring, bumping, picking what to do and at whom, and ending it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from gmkit.core.errors import RuleError
from gmkit.core.seats.seating import Seat, rolled_by
from gmkit.core.seats.view import Dice, Option, Options, Prompt, across, picking
from gmkit.core.text.words import counted, percent
from gmkit.games.twenty_below.attacks.odds import target_odds
from gmkit.games.twenty_below.attacks.prepare import (
    AbilityAttack,
    ability_used,
    attackers_half,
    attacks_with_abilities,
    prepare_attacks,
)
from gmkit.games.twenty_below.attacks.results import PreparedAttack
from gmkit.games.twenty_below.character.combatant import Combatant, Condition
from gmkit.games.twenty_below.character.gear import Attack
from gmkit.games.twenty_below.effects import costs
from gmkit.games.twenty_below.effects.book import SLOW_ACTIONS
from gmkit.games.twenty_below.effects.effect import Part, amounts_in_words
from gmkit.games.twenty_below.rolls.modifiers import in_force
from gmkit.games.twenty_below.rolls.odds import roll_odds
from gmkit.games.twenty_below.seats import proposals
from gmkit.games.twenty_below.seats.actions import actions_left
from gmkit.games.twenty_below.seats.proposals import DAMAGE, GIFT_CHECK, TO_HIT, occasion
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import BODY, BRACKETS, SLOWED_FROM, ZONES
from gmkit.games.twenty_below.view import as_seen

Own = Seat[TwentyBelow, Combatant]
_GETS = {
    "fast": "One action, before everyone else.",
    "normal": "Two actions, after everyone who is Fast.",
    "slow": "One empowered action, last of all.",
}


def price_of(who: Combatant, part: Part) -> list[str]:
    amounts = amounts_in_words(part.cost, costs.ki_cost(who, part))
    return [*amounts, GIFT_CHECK] if part.cost.gift_check else amounts


def check_dice(part: Part) -> tuple[Dice, ...]:
    return (Dice(name=GIFT_CHECK, count=2),) if part.cost.gift_check else ()


@dataclass(frozen=True)
class _Choice:
    """An attack, or a part of an ability that makes none."""

    label: str
    name: str
    attack: Attack | None = None
    part_name: str = ""
    part: Part = field(default_factory=Part)

    @property
    def usual(self) -> bool:
        return not self.attack or self.attack.kind != "social" or isinstance(self.attack, AbilityAttack)


def prompts(seat: Own) -> Iterator[Prompt]:
    """Whose turn it is follows the public marker, so that a hidden turn does not show."""
    state, pc = seat.state, seat.pc
    own = [each for each in proposals.waiting(state) if each.who == pc.id]
    if any(each.choosing for each in own) or not (pc.takes_turns or seat.is_up):
        return
    if state.round and seat.is_up:
        if pc.acted or any(each.ends_turn for each in own):
            yield Prompt(key="ended", lines=("You have ended your turn.",))
        else:
            yield _turn(seat)
        return
    if state.declaring:
        yield _declare(seat)
    elif state.round and pc.can_bump:
        yield Prompt(key=f"bump {state.round}", groups=(_bump(pc),))
    if (choices := [each for each in _uses(pc) if each.part.guard or not state.round]) and not own:
        yield Prompt(key="use", groups=_picker(seat, choices, "Use", first=False))


def _declare(seat: Own) -> Prompt:
    pc, state = seat.pc, seat.state
    brackets = (
        Option(
            label=each.title(),
            action="" if each == "fast" and pc.exhausted >= SLOWED_FROM else "declare",
            arguments={"bracket": each},
            chosen=each == pc.bracket,
        )
        for each in BRACKETS
    )
    groups = [across(*brackets, note=_GETS["slow" if pc.empowered else pc.bracket] if not pc.bumped else "Bumped.")]
    if pc.empowered:
        slow = (
            Option(label=name, action="empower", arguments={"action": name}, chosen=name == pc.empowered)
            for name in SLOW_ACTIONS
        )
        groups.append(across(*slow, heading="Slow action", note=SLOW_ACTIONS[pc.empowered].text))
    groups += [_bump(pc)] if pc.can_bump else []
    return Prompt(key=f"declare {state.round}", banner=f"Round {state.round}: declare", groups=tuple(groups))


def _bump(pc: Combatant) -> Options:
    sooner = BRACKETS[BRACKETS.index(pc.bracket) - 1]
    able = sooner != "fast" or pc.exhausted < SLOWED_FROM
    return Options(
        options=(Option(label=f"Bump to {sooner.title()}", detail=f"{pc.ki_price} Ki", action="bump" * able),)
    )


def _turn(seat: Own) -> Prompt:
    state, pc = seat.state, seat.pc
    left, end = actions_left(state, pc), Option(label="End turn", action="end_turn")
    key = f"turn {state.round}"
    if left <= 0 or pc.out:
        return Prompt(key=key, banner="Your turn: no action left", groups=(across(end.but(primary=True)),))
    choices = [*_attacks(pc), *_uses(pc)]
    picker = _study(seat) if pc.slow_action.studies else _picker(seat, choices, "With", first=True)
    groups = (across(end), *picker) if rolled_by(state, pc, occasion(state)).names else (*picker, across(end))
    return Prompt(key=key, banner=f"Your turn: {counted(left, 'action')}", groups=groups)


def _study(seat: Own) -> tuple[Options, ...]:
    targets, at = seat.targets(_others(seat))
    arguments: dict[str, Any] = {"at": targets[0].public_name} if targets else {}
    return *at, across(Option(label="Study", action="seat_study" * bool(targets), arguments=arguments, primary=True))


def _attacks(pc: Combatant) -> Iterator[_Choice]:
    if any(held.effect.no_attacks for held in pc.effects):
        return
    if pc.slow_action.pushes:
        yield _Choice(pc.benefit, pc.benefit, Attack(name="Fists"))
        return
    for attack in attacks_with_abilities(pc):
        used = ability_used(pc, attack)
        yield _Choice(str(attack), attack.name, attack, part=used[0].parts[used[1]] if used else Part())


def _uses(pc: Combatant) -> Iterator[_Choice]:
    for name, ability in pc.abilities.items():
        for button in ability.buttons:
            if not (part := ability.parts[button]).strike:
                label = name if len(ability.buttons) == 1 else f"{name}: {part.label or button}"
                yield _Choice(label, name, part_name=button, part=part)


def _others(seat: Own) -> list[Combatant]:
    return [each for each in seat.state.roster if each.id != seat.pc.id and not (each.out and not each.in_party)]


def _picker(seat: Own, choices: Sequence[_Choice], heading: str, first: bool) -> tuple[Options, ...]:
    """With `first`, the first choice is picked until another is."""
    state, pc = seat.state, seat.pc
    able = {each.label: each for each in choices if not costs.why_not(state, pc, each.name, each.part)}
    picked = next(iter(seat.picked("with", able) or (able if first else ())), "")

    def button(choice: _Choice) -> Option:
        dice = [counted(_half(seat, choice, None).dice, "die", "dice")] if choice.attack else []
        uses = costs.uses_left(state, pc, choice.name, choice.part)
        detail = " · ".join([*dice, *price_of(pc, choice.part), *([] if uses is None else [f"{uses} left"])])
        option = picking(
            "with", [choice.label], choice.name if choice.attack else choice.label, choice.label == picked, detail
        )
        return option if choice.label in able else option.but(action="")

    usual = [each for each in choices if each.usual or each.label == picked]
    groups = (
        Options(heading=heading, options=tuple(map(button, usual))),
        Options(heading="Social attacks", options=tuple(button(e) for e in choices if e not in usual), folded=True),
    )
    if not picked:
        return groups
    return (*groups, *(_attack(seat, able[picked]) if able[picked].attack else _use(seat, able[picked])))


def _use(seat: Own, choice: _Choice) -> Iterator[Options]:
    names: list[Any] = []
    if aimed := choice.part.on != "self":
        among = [*_others(seat), seat.pc]
        fits = (each for each in among if choice.part.on == "anyone" or each.in_party == (choice.part.on == "ally"))
        targets, at = seat.targets(fits, choice.part.most_targets)
        names = [each.public_name for each in targets]
        yield from at
    use = Option(label="Use", arguments={"name": choice.name, "part": choice.part_name, "at": names}, primary=True)
    ready = use.but(action="seat_use", dice=check_dice(choice.part))
    yield across(use.but(label="Pick a target") if aimed and not names else ready)


def _half(seat: Own, choice: _Choice, target: Combatant | None) -> PreparedAttack:
    """The attack as its player can work it out: of the target, only open conditions count."""
    pc = seat.pc
    assert choice.attack
    if pc.slow_action.pushes:
        return PreparedAttack(name=choice.name, dice=pc.score("potence"), wall=0)
    if target:
        shown = tuple(Condition(name=e.name, by=e.by) for e in target.conditions if not (e.secret or e.running))
        target = Combatant(id=target.id, name=target.public_name, side=target.side, conditions=shown)
    return attackers_half(pc, choice.attack, target, rules=seat.rules)


def _attack(seat: Own, choice: _Choice) -> Iterator[Options]:
    pc = seat.pc
    targets, at = seat.targets(
        _others(seat), choice.part.most_targets if isinstance(choice.attack, AbilityAttack) else 1
    )
    yield from at
    zone = next(iter(seat.picked("zone", ZONES)), BODY) if pc.slow_action.picks_zone else None
    if zone:
        yield across(*(picking("zone", [each], each, each == zone) for each in ZONES), heading="Where")
    if not targets:
        yield across(Option(label="Pick a target"))
        return
    half = _half(seat, choice, targets[0])
    dice = (
        Dice(name=TO_HIT, count=0 if half.attribute is None else 3 if half.edge else 2),
        Dice(name=DAMAGE, count=half.dice),
        *check_dice(choice.part),
    )
    kept = bool(rolled_by(seat.state, pc, occasion(seat.state)).kept)
    roll = Option(
        label="Roll the same dice" if kept else "Roll",
        action="seat_attack",
        arguments={"using": str(choice.attack), "at": [each.public_name for each in targets], "zone": zone},
        primary=True,
        dice=() if kept else tuple(each for each in dice if each.count),
    )
    notes = [*(_odds(seat, choice, targets[0], zone) if seat.odds else ()), *map(str, in_force(half.modifiers))]
    yield across(roll, note=" · ".join(notes))


def _odds(seat: Own, choice: _Choice, target: Combatant, zone: str | None) -> list[str]:
    """With the foe's true numbers, and still with no secret condition."""
    state = seat.state.with_members([seat.pc, as_seen(target)])
    with suppress(RuleError):
        (attack,) = prepare_attacks(state, seat.pc.id, target.id, str(choice.attack), zone=zone, rules=seat.rules)
        hit = (
            []
            if attack.attribute is None
            else [f"{percent(roll_odds(min(attack.tn, 20), attack.edge).success)} to hit"]
        )
        return [*hit, f"{percent(target_odds(state, attack).plain.at_least(1))} for a die through"]
    return []
