"""A seat's turn: attacking, using an ability, answering an offer, and ending it. Targets go by their public names."""

from collections.abc import Sequence
from functools import partial

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.seats.events import Proposed
from gmkit.core.seats.seating import in_sight, note_rolled, rolled_by
from gmkit.core.seats.view import RealDice
from gmkit.games.twenty_below.attacks.actions import roll_attack
from gmkit.games.twenty_below.attacks.results import Pending
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import actions as effect_actions
from gmkit.games.twenty_below.effects import costs, holding
from gmkit.games.twenty_below.effects.playing import part_offered
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.seats import proposals
from gmkit.games.twenty_below.seats.ki import infusable
from gmkit.games.twenty_below.seats.proposals import DAMAGE, GIFT_CHECK, TO_HIT, occasion
from gmkit.games.twenty_below.seats.stored import SeatProposal
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.turns.initiative import study
from gmkit.games.twenty_below.turns.rounds import next_turn


def actions_left(state: TwentyBelow, who: Combatant) -> int:
    """Two for a Normal action, bumped or not, else one; and one more for each extra action."""

    def extra(name: str) -> bool:
        ability = holding.ability(who, name)
        return bool(ability and any(part.extra_action for part in ability.parts.values()))

    declared = 2 if not (who.empowered or who.slow_used) and (who.bracket == "normal" or who.bumped) else 1
    taken = sum(-1 if extra(name) else 1 for name in rolled_by(state, who, occasion(state)).names)
    return declared + sum(held.effect.extra_action for held in who.effects) - taken


def _count(draft: Draft[TwentyBelow], who: Combatant, name: str) -> None:
    if draft.state.round:
        rolled = rolled_by(draft.state, who, occasion(draft.state))
        note_rolled(draft, who, rolled.but(names=[*rolled.names, name]))


@action(player="who")
def seat_attack(
    state: TwentyBelow,
    who: str,
    using: str,
    at: Sequence[str],
    zone: str | None = None,
    *,
    dice: RealDice | None = None,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Roll an attack. A miss is applied at once, and a hit waits for Infusion and then for the GM."""
    draft, pc, targets = Draft(state), state.find(who), [each.id for each in in_sight(state, at)]
    rolled = rolled_by(state, pc, occasion(state))
    typed = {**(dice or {}), **rolled.kept}
    line = " / ".join(" ".join(map(str, typed.get(name, ()))) for name in (TO_HIT, DAMAGE))
    note_rolled(draft, pc, rolled.but(kept={}))
    roll = partial(roll_attack, attacker=pc.id, target=targets, using=using, line=line, zone=zone)
    left = proposals.with_dice(draft, None, partial(roll, check=typed.get(GIFT_CHECK), rules=rules, roller=roller))
    name = _propose_dice(draft, pc, left, rules, roller)
    _count(draft, pc, name or using)
    return draft.done(f"{pc.name}: {name or using}")


def _propose_dice(
    draft: Draft[TwentyBelow], pc: Combatant, dice: Pending | None, rules: HouseRules, roller: Roller
) -> str:
    """Return the attack's name, if these are their own dice and not those of a trigger that they set off."""
    if dice is None or dice.attacks[0].attack.attacker != pc.id:
        proposals.leave_to_gm(draft, dice, rules, roller)
        return ""
    first, targets = dice.attacks[0], draft.state.find_all(each.attack.target for each in dice.attacks)
    proposal = SeatProposal(
        ticket=dice.ticket,
        who=pc.id,
        name=first.attack.name,
        dice=dice,
        on=tuple(each.id for each in targets),
        choosing=bool(infusable(draft.state, dice, rules)),
        occasion=occasion(draft.state),
    )
    proposals.put(draft, proposal)
    to_hit, mentions = first.to_hit.dice if first.to_hit else (), tuple(each.mention for each in targets)
    draft.report(Proposed(actor=pc.mention, using=proposal.name, targets=mentions, dice=to_hit, damage=first.faces))
    return proposal.name


def _propose_use(draft: Draft[TwentyBelow], pc: Combatant, proposal: SeatProposal) -> None:
    proposals.put(draft, proposal.but(occasion=occasion(draft.state)))
    targets = tuple(each.mention for each in draft.state.find_all(proposal.on) if each.id != pc.id)
    draft.report(Proposed(actor=pc.mention, using=proposal.name, targets=targets, dice=proposal.check))


@action(player="who")
def seat_use(
    state: TwentyBelow,
    who: str,
    name: str,
    part: str,
    at: Sequence[str] = (),
    *,
    dice: RealDice | None = None,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Use an ability that makes no attack: at once on themselves, and on anyone else once the GM applies it."""
    draft, pc = Draft(state), state.find(who)
    used, check = holding.held(pc, name).parts[part], tuple((dice or {}).get(GIFT_CHECK, ()))
    on = tuple(each.id for each in in_sight(state, at)) or (pc.id,)
    costs.refuse_unless_able(state, pc, name, used)
    if on == (pc.id,) and not (used.summons or used.strike):
        draft.follow(
            effect_actions.use(state, pc.id, name, on, check=check or None, part=part, rules=rules, roller=roller)
        )
    else:
        _propose_use(
            draft, pc, SeatProposal(ticket=roller.ticket(), who=pc.id, name=name, part=part, on=on, check=check)
        )
    if not used.guard:
        _count(draft, pc, name)
    return draft.done()


@action(player="who")
def answer_offer(
    state: TwentyBelow,
    who: str,
    ticket: str,
    take: bool,
    *,
    dice: RealDice | None = None,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Take or pass a trigger, an option after a hit, or an upkeep of their own."""
    draft, pc = Draft(state), state.find(who)
    if (offer := next((e for e in state.offers if (e.ticket, e.who) == (ticket, pc.id)), None)) is None:
        return draft.done()
    if not take:
        return effect_actions.decline(state, ticket)
    part, check = part_offered(state, offer), tuple((dice or {}).get(GIFT_CHECK, ()))
    if part is None or part.strike or (offer.on == (pc.id,) and not part.summons):
        accept = partial(effect_actions.accept, ticket=ticket, check=check or None, rules=rules, roller=roller)
        _propose_dice(draft, pc, proposals.with_dice(draft, None, accept), rules, roller)
    else:
        taking = SeatProposal(ticket=roller.ticket(), who=pc.id, name=offer.name, part=offer.part, on=offer.on)
        _propose_use(draft, pc, taking.but(offer=ticket, check=check))
    return draft.done()


@action(player="who")
def seat_study(state: TwentyBelow, who: str, at: str) -> Outcome[TwentyBelow]:
    """Study a Target, as the one action of their turn."""
    draft, pc = Draft(state), state.find(who)
    draft.follow(study(state, pc.id, in_sight(state, [at])[0].id))
    _count(draft, pc, pc.empowered)
    return draft.done()


@action(player="who")
def end_turn(
    state: TwentyBelow, who: str, *, secret: bool = False, rules: HouseRules = BOOK, roller: Roller
) -> Outcome[TwentyBelow]:
    """Pass the turn on. While anything waits that moving on would settle, the GM's Apply does that instead."""
    draft, pc, waiting = Draft(state), state.find(who), proposals.waiting(state)
    if not state.active or pc.acted:
        raise RuleError(f"It is not the turn of {pc.name}.")
    own = [each for each in waiting if each.who == pc.id]
    if state.active == pc.id and not (own or state.dice_wait or any(each.who != pc.id for each in state.offers)):
        return next_turn(state, secret=secret, rules=rules, roller=roller)
    if not any(each.ends_turn for each in own):
        ending = SeatProposal(ticket=roller.ticket(), who=pc.id, name="End turn", occasion=occasion(state))
        proposals.put(draft, ending.but(secret=secret))
    return draft.done(f"{pc.name}: End turn")
