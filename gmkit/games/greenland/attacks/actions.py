"""Declaring an attack, a riposte or a hazard, and what can happen to it before the damage."""

from collections.abc import Mapping, Sequence
from typing import Any

from gmkit.core.actions import ActionFunction
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import listed
from gmkit.games.greenland.attacks import stack
from gmkit.games.greenland.attacks.defenses import undecided
from gmkit.games.greenland.attacks.setup import line_up, line_up_hazard, read_modifier, up_close
from gmkit.games.greenland.character import stamina
from gmkit.games.greenland.checks.actions import members
from gmkit.games.greenland.house_rules import DEFAULTS, HouseRules
from gmkit.games.greenland.state import Aim, Attack, Greenland
from gmkit.games.greenland.tables import MELEE

STEPS = ("Pay", "Targets", "Reactions", "Resolve", "Still on?", "Dice", "Effects", "Damage")
_VERBS = {"attack": "attacks", "riposte": "ripostes against", "reach": "cuts in against"}


def step(state: Greenland, attack: Attack, rules: HouseRules) -> int:
    """The first of the eight steps that has something to decide. Other effects can be added at any."""
    if attack.rolled:
        return 8
    if attack.landing and attack.interrupted:
        return 5
    if undecided(state, attack, rules):
        return 3
    if any(blow.may_riposte for blow in attack.blows):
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


def declare(state: Greenland, attack: Attack, *, rules: HouseRules = DEFAULTS, roller: Roller) -> Outcome[Greenland]:
    """Steps 1 and 2: pay for an attack that is lined up, and put it on the stack."""
    draft, by = Draft(state), state.get(attack.by)
    targets = [state.find(blow.target) for blow in attack.blows]
    names, seen = listed(each.name for each in targets), listed(each.public_name for each in targets if each.seen)
    if by is None or attack.style is None:
        draft.log(f"{attack.name} threatens {names}.", f"{attack.name} threatens {seen}." if seen else "")
    else:
        how = "; ".join(filter(None, [attack.weapon, attack.style, str(attack.aim) and f"aimed: {attack.aim}"]))
        verb = _VERBS[attack.kind]
        draft.log(f"{by.name} {verb} {names} ({how}).", f"{by.public_name} {verb} {seen}." if seen else "")
    if by:
        stamina.pay(draft, by, attack.cost, rules, reactions=int(attack.kind == "reach"))
    stack.push(draft, attack, roller)
    return draft.done()


def declare_then(
    state: Greenland, attack: Attack, step: ActionFunction, given: dict[str, Any], rules: HouseRules, roller: Roller
) -> Outcome[Greenland]:
    """Declare an attack and take its first `step`, with the arguments `given`, as one action to undo."""
    declared = declare(state, attack, rules=rules, roller=roller)
    stepped = step(declared.state, rules=rules, roller=roller, **given)
    return Outcome(stepped.state, declared.events + stepped.events)


def attack(
    state: Greenland,
    who: str,
    targets: str | Sequence[str],
    *,
    using: str | None = None,
    style: str | None = None,
    cost: int | None = None,
    modifier: int = 0,
    aim: Mapping[str, Any] | None = None,
    on_reach: bool = False,
    rules: HouseRules = DEFAULTS,
    roller: Roller,
) -> Outcome[Greenland]:
    """Declare an attack on one target or several, and pay for it. `defend`, `roll_damage` and `apply` follow.

    `using` is a weapon or "unarmed"; `style` is "unarmed", "armed melee", "shot" or "thrown". `modifier` adds
    damage dice. `aim` has any of `location`, `past_armor`, `piece` and `guarded`. An attack `on_reach`, made as
    the target comes close, is in melee and takes a reaction.
    """
    by = state.find(who)
    if on_reach and using is None and style is None:
        using, style = up_close(by)
    lined = line_up(by, members(state, targets), rules, using, style, cost, modifier, Aim.model_validate(aim or {}))
    if on_reach and lined.style not in MELEE:
        raise RuleError("An attack on someone who enters reach is made in melee.")
    return declare(state, lined.but(kind="reach") if on_reach else lined, rules=rules, roller=roller)


def hazard(
    state: Greenland,
    name: str,
    targets: str | Sequence[str],
    dice: int = 0,
    *,
    size: int | None = None,
    past_armor: bool = False,
    rules: HouseRules = DEFAULTS,
    roller: Roller,
) -> Outcome[Greenland]:
    """Declare a damage roll with no fighting style, for a spell or a hazard, with `dice` added or subtracted.

    `size` is that of its source, if size counts. It can be deflected or dodged.
    """
    lined = line_up_hazard(name, members(state, targets), dice, size, past_armor)
    return declare(state, lined, rules=rules, roller=roller)


def line_up_riposte(state: Greenland, parried: Attack, who: str, rules: HouseRules, cost: int | None = None) -> Attack:
    by = state.find(who)
    return line_up(by, [state.find(parried.by)], rules, *up_close(by), cost).but(kind="riposte")


def riposte(
    state: Greenland,
    who: str | None = None,
    *,
    cost: int | None = None,
    ticket: str | None = None,
    rules: HouseRules = DEFAULTS,
    roller: Roller,
) -> Outcome[Greenland]:
    """Strike back after a Parry that held. It takes stamina but no reaction, and can be parried in turn."""
    if stack.is_stale(state, ticket):
        return Outcome(state)
    draft, parried = Draft(state), stack.top(state, Attack)
    earned = (blow for blow in parried.blows if blow.may_riposte)
    blow = stack.blow_on(state, parried, who, earned, "has no Parry to riposte from")
    stack.replace_top(draft, parried.with_blow(blow.but(answered=True)), roller)
    return declare(draft.state, line_up_riposte(state, parried, blow.target, rules, cost), rules=rules, roller=roller)


def go_on(state: Greenland, *, ticket: str | None = None, roller: Roller) -> Outcome[Greenland]:
    """Step 5: the GM says that an interrupted attack still happens."""
    if stack.is_stale(state, ticket):
        return Outcome(state)
    draft = Draft(state)
    stack.replace_top(draft, stack.top(state, Attack).but(interrupted=False), roller)
    return draft.done("The attack goes on")


def call_off(state: Greenland, *, ticket: str | None = None) -> Outcome[Greenland]:
    """Drop whatever is on top of the stack. What was paid stays paid."""
    if stack.is_stale(state, ticket):
        return Outcome(state)
    if not state.stack:
        raise RuleError("Nothing is under way.")
    draft, dropped = Draft(state), state.stack[-1]
    draft.log(f"{dropped.name if isinstance(dropped, Attack) else 'Help'}: called off.")
    stack.pop(draft)
    return draft.done()


def set_dice(
    state: Greenland, by: int = 0, who: str | None = None, *, shared: bool | None = None, ticket: str | None = None
) -> Outcome[Greenland]:
    """Step 6: add or subtract damage dice, against one target or all; or have one roll `shared` by them all."""
    if stack.is_stale(state, ticket):
        return Outcome(state)
    draft, pending = Draft(state), stack.top(state, Attack)
    if pending.rolled:
        raise RuleError("The damage is already rolled. Undo that to change its dice.")
    if who is None:
        pending = pending.but(modifier=read_modifier(pending.modifier + read_modifier(by)))
    else:
        blow = stack.blow_on(state, pending, who, pending.landing, "has stopped this attack")
        pending = pending.with_blow(blow.but(modifier=read_modifier(blow.modifier + read_modifier(by))))
    stack.replace_top(draft, pending if shared is None else pending.but(shared=shared))
    return draft.done("Set the damage dice")


def further_damage(
    state: Greenland,
    name: str,
    dice: int = 0,
    who: str | None = None,
    *,
    past_armor: bool = False,
    ticket: str | None = None,
    roller: Roller,
) -> Outcome[Greenland]:
    """Step 7: another damage roll from the same action, such as a fall. It comes up once this one is applied."""
    if stack.is_stale(state, ticket):
        return Outcome(state)
    draft, pending = Draft(state), stack.top(state, Attack)
    targets = members(state, who or [blow.target for blow in pending.blows])
    further = line_up_hazard(name, targets, dice, None, past_armor).but(kind="further", ticket=roller.ticket())
    draft.change(stack=[*state.stack[:-1], further, pending])
    draft.log(f"To follow: {further.name}, for {listed(each.name for each in targets)}.")
    return draft.done()
