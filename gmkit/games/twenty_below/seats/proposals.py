"""What waits for the GM: keeping it, applying it and sending it back.

A seat's dice wait apart from the GM's own, so that neither blocks the other.
"""

from collections.abc import Callable, Sequence
from functools import partial

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.seats.events import SentBack
from gmkit.core.seats.seating import note_rolled, rolled_by
from gmkit.games.twenty_below.attacks import pending
from gmkit.games.twenty_below.attacks.results import Pending
from gmkit.games.twenty_below.effects import actions as effect_actions
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.seats.stored import SeatProposal
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.turns.rounds import next_turn

TO_HIT, DAMAGE, GIFT_CHECK = "To hit", "Damage", "Gift Check"
Step = Callable[[TwentyBelow], Outcome[TwentyBelow]]


def occasion(state: TwentyBelow) -> str:
    return f"{state.fights}/{state.round}"


def waiting(state: TwentyBelow) -> list[SeatProposal]:
    """Less those whose PC, targets, offer or turn have gone."""

    def holds(each: SeatProposal) -> bool:
        if (who := state.get(each.who)) is None:
            return False
        if each.ends_turn:
            return each.occasion == occasion(state) and not who.acted
        offered = not each.offer or any(offer.ticket == each.offer for offer in state.offers)
        return offered and any(map(state.get, each.on))

    return list(filter(holds, state.proposals))


def put(draft: Draft[TwentyBelow], proposal: SeatProposal) -> None:
    """In the place of its old self, or else last."""
    proposals = {each.ticket: each for each in waiting(draft.state)} | {proposal.ticket: proposal}
    draft.change(proposals=list(proposals.values()))


def with_dice(draft: Draft[TwentyBelow], dice: Pending | None, step: Step) -> Pending | None:
    """Take a step as if these were the dice on the table, put the GM's back, and return what the step left there."""
    gms = draft.state.pending
    draft.follow(step(draft.state.but(pending=dice)))
    left = draft.state.pending
    draft.change(pending=gms)
    return left


def leave_to_gm(draft: Draft[TwentyBelow], dice: Pending | None, rules: HouseRules, roller: Roller) -> None:
    """A trigger's dice go on the GM's table. If that is taken, they are applied as they stand."""
    while dice and draft.state.pending:
        dice = with_dice(draft, dice, partial(pending.apply, ticket=dice.ticket, rules=rules, roller=roller))
    if dice:
        draft.change(pending=dice)


def appliable(state: TwentyBelow, proposal: SeatProposal) -> bool:
    """During a hidden turn, the next player is told that it is theirs. They cannot end it before it comes."""
    return not proposal.ends_turn or state.active == proposal.who


@action
def apply_proposals(
    state: TwentyBelow, tickets: Sequence[str], *, rules: HouseRules = BOOK, roller: Roller
) -> Outcome[TwentyBelow]:
    """Apply these, oldest first. A stale or doubled ticket does nothing."""
    draft = Draft(state)
    for each in waiting(state):
        if each.ticket in tickets and each in waiting(draft.state) and appliable(draft.state, each):
            draft.change(proposals=[other for other in waiting(draft.state) if other != each])
            if each.ends_turn:
                draft.follow(next_turn(draft.state, secret=each.secret, rules=rules, roller=roller))
            else:
                step = _apply_step(draft.state, each, rules, roller)
                leave_to_gm(draft, with_dice(draft, _still_aimed(draft.state, each), step), rules, roller)
    return draft.done()


def _still_aimed(state: TwentyBelow, proposal: SeatProposal) -> Pending | None:
    dice = proposal.dice
    return dice and dice.but(attacks=[each for each in dice.attacks if state.get(each.attack.target)])


def _apply_step(state: TwentyBelow, proposal: SeatProposal, rules: HouseRules, roller: Roller) -> Step:
    on, check = [each for each in proposal.on if state.get(each)], proposal.check or None
    if proposal.dice:
        return partial(pending.apply, ticket=proposal.ticket, rules=rules, roller=roller)
    if proposal.offer:
        return partial(effect_actions.accept, ticket=proposal.offer, check=check, rules=rules, roller=roller)
    use = partial(effect_actions.use, who=proposal.who, name=proposal.name, on=on, part=proposal.part)
    return partial(use, check=check, rules=rules, roller=roller)


@action
def send_back(state: TwentyBelow, ticket: str, *, rules: HouseRules = BOOK) -> Outcome[TwentyBelow]:
    """Give the player back their action and its cost. Their next attack in this round keeps these dice."""
    if (sent := next((each for each in waiting(state) if each.ticket == ticket), None)) is None:
        return Outcome(state)
    draft, who = Draft(state), state.find(sent.who)
    draft.change(proposals=[e for e in waiting(state) if e != sent and not (e.ends_turn and e.who == who.id)])
    draft.report(SentBack(actor=who.mention, using=sent.name))
    rolled = rolled_by(state, who, occasion(state))
    names = list(rolled.names)
    if sent.name in names and sent.occasion == rolled.occasion and not sent.offer:
        names.remove(sent.name)
    if dice := _still_aimed(state, sent):
        with_dice(draft, dice, partial(pending.discard, ticket=ticket, rules=rules))
        first = max(dice.attacks, key=lambda each: len(each.faces))
        rolled = rolled.but(kept={TO_HIT: first.to_hit.dice if first.to_hit else (), DAMAGE: first.faces})
    note_rolled(draft, who, rolled.but(names=names))
    return draft.done()
