"""A seat's Ki choices on dice that wait, the GM's or a seat's: Infusion and Preserve, and what each Ki buys."""

from collections.abc import Iterator
from functools import partial

from pydantic import NonNegativeInt

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.games.twenty_below.attacks import pending
from gmkit.games.twenty_below.attacks.damage import resolve
from gmkit.games.twenty_below.attacks.resolution import preview
from gmkit.games.twenty_below.attacks.results import Pending, RolledAttack
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.narration.attacks import public_roll
from gmkit.games.twenty_below.seats import proposals
from gmkit.games.twenty_below.state import TwentyBelow


def dice_waiting(state: TwentyBelow) -> Iterator[Pending]:
    yield from filter(None, [state.pending, *(each.dice for each in proposals.waiting(state))])


def ki_free(state: TwentyBelow, dice: Pending) -> int:
    """The attacker's Ki, less what they have chosen to spend on their other dice."""
    attacker = state.find(dice.attacks[0].attack.attacker)
    others = (each for other in dice_waiting(state) if other.ticket != dice.ticket for each in other.attacks)
    chosen = sum(len(each.infused) for each in others if each.attack.attacker == attacker.id)
    return max(0, attacker.ki - chosen * attacker.ki_price)


def infusable(state: TwentyBelow, dice: Pending, rules: HouseRules) -> list[tuple[int, int]]:
    """The target's place and the die, of each that Infusion would carry over and that they can pay for."""
    near = [
        (place, die)
        for place, rolled in enumerate(dice.attacks)
        for die, each in enumerate(resolve(state, rolled.but(infused=()), rules).dice)
        if each.outcome == "near"
    ]
    return near[: ki_free(state, dice) // state.find(dice.attacks[0].attack.attacker).ki_price]


def with_infusions(state: TwentyBelow, dice: Pending, count: int, rules: HouseRules) -> Pending:
    chosen = infusable(state, dice, rules)[:count]
    attacks = [e.but(infused=[die for at, die in chosen if at == place]) for place, e in enumerate(dice.attacks)]
    return dice.but(attacks=attacks)


def is_open(state: TwentyBelow, rolled: RolledAttack, rules: HouseRules) -> bool:
    """Whether it is a hit whose dice the players' screen may show."""
    return rolled.hit and not rolled.report and bool(public_roll(preview(state, rolled, rules)[1]))


def hits_on(state: TwentyBelow, dice: Pending, who: str, rules: HouseRules) -> list[int]:
    """The places of the open hits on them. A seat counts among these alone, so that no gap shows."""
    return [at for at, each in enumerate(dice.attacks) if each.attack.target == who and is_open(state, each, rules)]


def _by_ticket(state: TwentyBelow, ticket: str) -> Pending | None:
    return next((each for each in dice_waiting(state) if each.ticket == ticket), None)


def _keep(draft: Draft[TwentyBelow], dice: Pending | None, rules: HouseRules) -> None:
    assert dice
    if proposal := next((each for each in draft.state.proposals if each.ticket == dice.ticket), None):
        proposals.put(draft, proposal.but(dice=dice))
    else:
        draft.change(pending=dice)
    draft.change(shown=public_roll(preview(draft.state, dice.attacks[0], rules)[1]) or draft.state.shown)


@action(player="who")
def choose_infusion(
    state: TwentyBelow, who: str, ticket: str, count: NonNegativeInt, *, rules: HouseRules = BOOK
) -> Outcome[TwentyBelow]:
    """Infuse this many of their own dice. The Ki is paid when the attack is applied."""
    draft, pc = Draft(state), state.find(who)
    if (dice := _by_ticket(state, ticket)) and dice.attacks[0].attack.attacker == pc.id:
        _keep(draft, with_infusions(state, dice, count, rules), rules)
    return draft.done(f"{pc.name}: a choice of Infusion")


@action(player="who")
def done_choosing(state: TwentyBelow, who: str, ticket: str) -> Outcome[TwentyBelow]:
    """Hand their dice to the GM."""
    draft, pc = Draft(state), state.find(who)
    for each in proposals.waiting(state):
        if (each.ticket, each.who) == (ticket, pc.id):
            proposals.put(draft, each.but(choosing=False))
    return draft.done(f"{pc.name}: done with Infusion")


@action(player="who")
def choose_preserve(
    state: TwentyBelow,
    who: str,
    ticket: str,
    levels: NonNegativeInt,
    keep_sanity: bool = False,
    hit: NonNegativeInt = 0,
    *,
    rules: HouseRules = BOOK,
) -> Outcome[TwentyBelow]:
    """Preserve this many Levels against dice that are about to land on them."""
    draft, pc = Draft(state), state.find(who)
    if dice := _by_ticket(state, ticket):
        if (place := next(iter(hits_on(state, dice, pc.id, rules)[hit:]), None)) is None:
            raise RuleError(f"Those dice are not against {pc.name}.")
        result = resolve(state, dice.attacks[place], rules)
        by = levels - result.preserve_chosen
        chosen = proposals.with_dice(
            draft, dice, partial(pending.preserve, ticket=ticket, by=by, place=place, rules=rules)
        )
        keep = partial(pending.keep_sanity, ticket=ticket, keep=keep_sanity, place=place, rules=rules)
        _keep(draft, proposals.with_dice(draft, chosen, keep), rules)
    return draft.done(f"{pc.name}: a choice of Preserve")
