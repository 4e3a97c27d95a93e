"""Greenland's seats, as the table knows them: what a seat is offered, and what waits for the GM."""

from collections.abc import Iterator
from typing import Any

from gmkit.core.modifiers import net
from gmkit.core.player_view import PublicDie
from gmkit.core.seats import calls
from gmkit.core.seats.seating import Seat, Seating
from gmkit.core.seats.view import Dice, Option, Options, Prompt, across, picking
from gmkit.core.text.words import percent
from gmkit.games.greenland.attacks.actions import build_riposte, current_step
from gmkit.games.greenland.attacks.damage import pools_to_roll
from gmkit.games.greenland.attacks.defenses import defense_options
from gmkit.games.greenland.attacks.modifiers import modifiers_against, odds_against
from gmkit.games.greenland.attacks.weapons import build_attack, weapon_choices
from gmkit.games.greenland.character import abilities, stamina
from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.checks.actions import pool_for
from gmkit.games.greenland.house_rules import HouseRules
from gmkit.games.greenland.rolls.odds import damage_working
from gmkit.games.greenland.seats.actions import waiting
from gmkit.games.greenland.state import Attack, Greenland
from gmkit.games.greenland.tables import DIFFICULTIES, WOUNDS

Own = Seat[Greenland, Combatant]
_DAMAGE_STEP = 6


def _known(pc: Combatant) -> Combatant:
    return pc.but(conditions=[each for each in pc.conditions if not each.secret])


def _open_attack(state: Greenland) -> Attack | None:
    """The one on top, if players may know of it."""
    attack = state.stack[-1] if state.stack else None
    if not isinstance(attack, Attack) or attack.secret:
        return None
    return attack if not attack.by or state.find(attack.by).seen else None


def _prompts(seat: Own) -> Iterator[Prompt]:
    state, pc, rules = seat.state, seat.pc, seat.rules
    attack = _open_attack(state)
    if attack and any(each.id == pc.id for each in attack.targets):
        yield from _as_target(seat, attack)
    for call in calls.calls_to(state, pc):
        if pc.id in call.answers:
            yield calls.answered(call, pc)
        else:
            pool = pool_for(pc, call.what, call.difficulty, rules, {})
            lines = [f"{pool.dice}d6, and the highest needs {pool.difficulty}"]
            yield calls.asking(call, lines, percent(pool.chance), Dice(count=pool.dice, sides=6))
    if attack and attack.by == pc.id and all(state.find(each.id).seen for each in attack.targets):
        yield _as_attacker(seat, attack)
    elif own := [each for each in waiting(state) if each.who == pc.id]:
        yield Prompt(key="waits", heading=own[0].using, lines=("It waits for the GM.",))
    elif seat.is_up and not (attack or pc.out):
        yield Prompt(key=f"turn {state.round}", banner="Your turn", groups=tuple(_attack(seat)))


def _as_target(seat: Own, attack: Attack) -> Iterator[Prompt]:
    state, pc, rules = seat.state, seat.pc, seat.rules
    target, ticket = attack.target(pc.id), attack.ticket
    if target.may_riposte:
        cost = build_riposte(state, attack, pc.id, rules).cost
        able = "" if stamina.cannot_pay(pc, cost, rules) else "seat_riposte"
        strike = Option(label="Riposte", detail=f"{cost} stamina", action=able, arguments={"ticket": ticket})
        yield Prompt(key="riposte", banner="Your Parry held", groups=(Options(options=(strike,)),))
    if target not in attack.undefended:
        return
    defenses = defense_options(pc, attack, rules)
    usable = {each.defense.title(): each for each in defenses if not each.why_not}
    picked = next(iter(seat.picked("defense", usable) or usable), "")
    buttons = []
    for each in defenses:
        name, price = each.defense.title(), f"{each.cost} stamina{', overexerts' * each.overexerts}"
        button = picking("defense", [name], name, name == picked, f"{percent(each.pool.chance)} · {price}")
        buttons.append(button if name in usable else Option(label=name, detail=each.why_not))
    groups = [Options(options=tuple(buttons), note="To take it undefended, tell the GM." * bool(usable))]
    if chosen := usable.get(picked):
        roll = Option(label="Roll", action="seat_defense", primary=True, dice=(Dice(count=chosen.pool.dice, sides=6),))
        groups.append(across(roll.but(arguments={"ticket": ticket, "defense": chosen.defense})))
    heading = f"{state.find(attack.by).public_name} attacks you" if attack.by else "Danger"
    yield Prompt(key="defense", banner="Defend?" * bool(usable), heading=heading, groups=tuple(groups))


def _as_attacker(seat: Own, attack: Attack) -> Prompt:
    state, rules = seat.state, seat.rules
    if attack.rolled:
        dice = tuple(PublicDie(face=str(face), square=True) for each in attack.landing for face in each.faces)
        return Prompt(key="waits", heading=attack.name, lines=("It waits for the GM.",), dice=dice)
    ready = attack.landing and (attack.ticket == state.undefended or current_step(state, attack, rules) == _DAMAGE_STEP)
    if not ready or len(pools := pools_to_roll(state, attack, rules)) > 1:
        return Prompt(key="waits", heading=attack.name, lines=("It waits for the GM.",))
    roll = Option(label="Roll", action="seat_damage", arguments={"ticket": attack.ticket}, primary=True)
    working = damage_working(net(modifiers_against(state, attack, attack.landing[0], rules), "dice"))
    groups = (across(roll.but(dice=[Dice(count=pools[0], sides=6)])),)
    return Prompt(key="damage", banner="Roll the damage", heading=attack.name, lines=(working,), groups=groups)


def _attack(seat: Own) -> Iterator[Options]:
    state, pc, rules = seat.state, seat.pc, seat.rules
    names = weapon_choices(pc)
    using = next(iter(seat.picked("with", names)), names[0])
    costs = {name: build_attack(pc, [pc], rules, name).cost for name in names}
    yield Options(
        heading="With", options=tuple(picking("with", [e], e, e == using, f"{costs[e]} stamina") for e in names)
    )
    targets, at = seat.targets(each for each in state.roster if each.id != pc.id and not each.out)
    yield from at
    if stamina.cannot_pay(pc, costs[using], rules) or not targets:
        yield across(Option(label="Too little stamina" if targets else "Pick a target"))
        return
    notes = ["That overexerts you." * (stamina.lacking(pc, costs[using], rules) > 0)]
    if seat.odds:
        odds = odds_against(pc, build_attack(pc, targets, rules, using), targets[0], rules)
        wounding = sum(chance for result, chance in odds.items() if result in (*WOUNDS, "death"))
        notes.append(f"{percent(wounding)} to wound, if undefended.")
    arguments: dict[str, Any] = {"using": using, "at": targets[0].public_name}
    yield across(
        Option(label="Attack", action="seat_attack", arguments=arguments, primary=True), note=" ".join(notes).strip()
    )


def _requests(state: Greenland, _: HouseRules) -> Iterator[Prompt]:
    for each in waiting(state):
        arguments: dict[str, Any] = {"ticket": each.ticket}
        buttons = across(
            Option(label="Send back", action="send_back", arguments=arguments),
            Option(label="Apply, to defend", action="apply_proposal", arguments=arguments | {"defended": True}),
            Option(label="Apply, undefended", action="apply_proposal", arguments=arguments, primary=True),
        )
        heading = f"{state.find(each.who).name} attacks {state.find(each.target).name}: {each.using}"
        yield Prompt(key=each.ticket, banner="Ready", heading=heading, groups=(buttons,))


def _rollable(state: Greenland, rules: HouseRules) -> list[str]:
    own = (name for each in state.roster if each.is_pc for name in each.abilities)
    return list(dict.fromkeys(["Awareness", *sorted([*abilities.offered(rules), *own])]))


SEATING = Seating(
    known=_known,
    prompts=_prompts,
    requests=_requests,
    rollable=_rollable,
    difficulties={name: name.title() for name in DIFFICULTIES},
    usual_difficulty="standard",
)
