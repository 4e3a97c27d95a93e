"""Declaring an attack, a riposte or a hazard, and what can happen to it before the damage."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from gmkit.core.actions import ActionFunction, action, action_of
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.roster.secrecy import expose
from gmkit.games.greenland import events
from gmkit.games.greenland.attacks import stack
from gmkit.games.greenland.attacks.damage import roll_damage
from gmkit.games.greenland.attacks.defenses import defend, undecided
from gmkit.games.greenland.attacks.weapons import build_attack, build_hazard, melee_weapon
from gmkit.games.greenland.character import stamina
from gmkit.games.greenland.house_rules import DEFAULTS, HouseRules
from gmkit.games.greenland.state import Aim, Attack, Greenland
from gmkit.games.greenland.tables import MELEE, Cost, DiceAdded, Size

STEPS = ("Pay", "Targets", "Reactions", "Resolve", "Still on?", "Dice", "Effects", "Damage")


def current_step(state: Greenland, attack: Attack, rules: HouseRules) -> int:
    """The first of the eight steps that has something to decide. Other effects can be added at any."""
    if attack.rolled:
        return 8
    if attack.landing and attack.interrupted:
        return 5
    if undecided(state, attack, rules):
        return 3
    if any(each.may_riposte for each in attack.targets):
        return 4
    return 6 if attack.landing else 7


def hindrance(state: Greenland, attack: Attack) -> str:
    """What has happened to the attacker that could stop the attack."""
    by = state.get(attack.by)
    if by is None or attack.style is None:
        return ""
    if by.out:
        return f"{by.name} is out ({by.out})."
    ruined = any(each.name == attack.weapon and not each.usable for each in by.weapons)
    return f"The {attack.weapon} is unusable." if ruined else ""


def _declare(state: Greenland, attack: Attack, rules: HouseRules, roller: Roller) -> Outcome[Greenland]:
    """Steps 1 and 2: pay for an attack, and put it on the stack."""
    draft, by = Draft(state), state.get(attack.by)
    draft.report(
        events.Declared(
            actor=by.mention if by else None,
            targets=tuple(state.find(each.id).mention for each in attack.targets),
            using=attack.weapon if by else attack.name,
            style=attack.style,
            aim=attack.aim,
            reaction=attack.kind if attack.kind in ("riposte", "reach") else None,
        )
    )
    if by and not attack.secret:
        expose(draft, by, (state.find(each.id) for each in attack.targets))
    if by:
        stamina.warn_if_out(draft, by)
        stamina.pay(draft, by, attack.cost, rules, reactions=int(attack.kind == "reach"))
    stack.push(draft, attack, roller)
    return events.kept_secret(draft.done(), attack.secret)


@action
def attack(
    state: Greenland,
    who: str,
    targets: str | Sequence[str],
    *,
    using: str | None = None,
    style: str | None = None,
    cost: Cost | None = None,
    modifier: DiceAdded = 0,
    aim: Mapping[str, Any] | None = None,
    on_reach: bool = False,
    shared: bool = False,
    secret: bool = False,
    rules: HouseRules = DEFAULTS,
    roller: Roller,
) -> Outcome[Greenland]:
    """Declare an attack on one target or several, and pay for it. `defend`, `roll_damage` and `apply` follow.

    `using` is a weapon or "unarmed"; `style` is "unarmed", "armed melee", "shot" or "thrown". `modifier` adds
    damage dice. `aim` has any of `location`, `past_armor`, `piece` and `guarded`. An attack `on_reach`, made as
    the target comes close, is in melee and takes a reaction. One damage roll can be `shared` by all the targets.
    Players are told nothing of a `secret` attack, or of its defenses, ripostes and damage rolls.
    """
    by = state.find(who)
    if on_reach and using is None and style is None:
        using, style = melee_weapon(by)
    aimed = Aim.model_validate(aim or {})
    built = build_attack(by, state.find_all(targets), rules, using, style, cost, modifier, aimed, shared)
    if on_reach and built.style not in MELEE:
        raise RuleError("An attack on someone who enters reach is made in melee.")
    return _declare(state, built.but(kind="reach" if on_reach else "attack", secret=secret), rules, roller)


@action
def hazard(
    state: Greenland,
    name: str,
    targets: str | Sequence[str],
    dice: DiceAdded = 0,
    *,
    size: Size | None = None,
    past_armor: bool = False,
    shared: bool = False,
    secret: bool = False,
    rules: HouseRules = DEFAULTS,
    roller: Roller,
) -> Outcome[Greenland]:
    """Declare a damage roll with no fighting style, for a spell or a hazard, with `dice` added or subtracted.

    `size` is that of its source, if size counts. It can be deflected or dodged.
    `shared` and `secret` are as in `attack`.
    """
    built = build_hazard(name, state.find_all(targets), dice, size, past_armor, shared)
    return _declare(state, built.but(secret=secret), rules, roller)


@action
def declare_and_roll(
    state: Greenland,
    declare: Literal["attack", "hazard"],
    choices: Mapping[str, Any],
    roll: Literal["defend", "roll_damage"],
    roll_choices: Mapping[str, Any],
    *,
    secret: bool = False,
    rules: HouseRules = DEFAULTS,
    roller: Roller,
) -> Outcome[Greenland]:
    """Two actions, each by its name and with its arguments, as one step to undo."""
    actions: dict[str, ActionFunction] = {each.__name__: each for each in (attack, hazard, defend, roll_damage)}
    shared = {"secret": secret, "rules": rules, "roller": roller}
    declared = action_of(actions[declare]).bind(**{**choices, **shared})(state)
    rolled = action_of(actions[roll]).bind(**{**roll_choices, **shared})(declared.state)
    return Outcome(rolled.state, declared.events + rolled.events)


def build_riposte(state: Greenland, parried: Attack, who: str, rules: HouseRules, cost: int | None = None) -> Attack:
    by = state.find(who)
    built = build_attack(by, [state.find(parried.by)], rules, *melee_weapon(by), cost)
    return built.but(kind="riposte", secret=parried.secret)


@action
def riposte(
    state: Greenland,
    who: str | None = None,
    *,
    cost: Cost | None = None,
    secret: bool = False,
    ticket: str | None = None,
    rules: HouseRules = DEFAULTS,
    roller: Roller,
) -> Outcome[Greenland]:
    """Strike back after a Parry that held. It takes stamina but no reaction, and can be parried in turn."""
    if stack.is_stale(state, ticket):
        return Outcome(state)
    draft, parried = Draft(state), stack.top_attack(state, secret)
    earned = (each for each in parried.targets if each.may_riposte)
    target = stack.find_target(state, parried, who, earned, "has no Parry to riposte from")
    stack.replace_top(draft, parried.with_target(target.but(answered=True)), roller)
    return _declare(draft.state, build_riposte(state, parried, target.id, rules, cost), rules, roller)


@action
def go_on(state: Greenland, *, ticket: str | None = None, roller: Roller) -> Outcome[Greenland]:
    """Step 5: the GM says that an interrupted attack still happens."""
    if stack.is_stale(state, ticket):
        return Outcome(state)
    draft = Draft(state)
    stack.replace_top(draft, stack.top_attack(state).but(interrupted=False), roller)
    return draft.done("The attack goes on")


@action
def call_off(state: Greenland, *, ticket: str | None = None) -> Outcome[Greenland]:
    """Drop whatever is on top of the stack. What was paid stays paid."""
    if stack.is_stale(state, ticket):
        return Outcome(state)
    if not state.stack:
        raise RuleError("Nothing is under way.")
    draft, dropped = Draft(state), state.stack[-1]
    draft.report(events.CalledOff(using=dropped.name if isinstance(dropped, Attack) else "Help"))
    stack.pop(draft)
    return draft.done()


@action
def set_dice(
    state: Greenland,
    by: DiceAdded = 0,
    who: str | None = None,
    *,
    shared: bool | None = None,
    ticket: str | None = None,
) -> Outcome[Greenland]:
    """Step 6: add or subtract damage dice, against one target or all; or have one roll `shared` by them all."""
    if stack.is_stale(state, ticket):
        return Outcome(state)
    draft, pending = Draft(state), stack.top_attack(state)
    if pending.rolled:
        raise RuleError("The damage is already rolled. Undo that to change its dice.")
    if who is None:
        pending = pending.but(modifier=pending.modifier + by)
    else:
        target = stack.find_target(state, pending, who, pending.landing, "has stopped this attack")
        pending = pending.with_target(target.but(modifier=target.modifier + by))
    stack.replace_top(draft, pending if shared is None else pending.but(shared=shared))
    return draft.done("Set the damage dice")


@action
def further_damage(
    state: Greenland,
    name: str = "A fall",
    dice: DiceAdded = 0,
    who: str | None = None,
    *,
    armor_counts: bool = True,
    ticket: str | None = None,
    roller: Roller,
) -> Outcome[Greenland]:
    """Step 7: another damage roll from the same action, such as a fall. It comes up once this one is applied."""
    if stack.is_stale(state, ticket):
        return Outcome(state)
    draft, pending = Draft(state), stack.top_attack(state)
    targets = state.find_all(who or [each.id for each in pending.targets])
    further = build_hazard(name, targets, dice, past_armor=not armor_counts)
    further = further.but(kind="further", ticket=roller.ticket(), secret=pending.secret)
    draft.change(stack=[*state.stack[:-1], further, pending])
    draft.report(events.DamageQueued(using=further.name, targets=tuple(each.mention for each in targets)))
    return draft.done()
