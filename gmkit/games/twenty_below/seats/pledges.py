"""Pledging Tokens to a Kotodama that the GM has priced. Nothing is spent until the GM has it paid."""

from collections.abc import Iterator, Mapping, Sequence

from pydantic import NonNegativeInt

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.seats.events import Tapped
from gmkit.core.seats.seating import Seat
from gmkit.core.seats.view import Option, Prompt, across
from gmkit.core.text.words import counted, listed
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.fate.kotodama import kotodama, price_at, shortfall, who_can_pay
from gmkit.games.twenty_below.fate.prices import Price, PriceChoices
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.seats.stored import Pledging
from gmkit.games.twenty_below.state import TwentyBelow


def _most(who: Combatant) -> int:
    return who.fate if who.spends_left else 0


def _shares(state: TwentyBelow, pledging: Pledging) -> dict[str, int]:
    """Nobody gives more than they still have."""
    shares = {each.id: min(_most(each), pledging.shares.get(each.id, 0)) for each in who_can_pay(state)}
    return {who: share for who, share in shares.items() if share}


def _price(state: TwentyBelow, pledging: Pledging, rules: HouseRules) -> Price:
    return price_at(state, pledging.price.priced(rules), state.find_all(_shares(state, pledging)), rules)


@action
def ask_for_pledges(
    state: TwentyBelow,
    words: str,
    price: PriceChoices,
    shares: Mapping[str, NonNegativeInt] | None = None,
    *,
    catches: Sequence[str] = (),
    cleanses: str = "",
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Show a Kotodama and its price on the phones."""
    if state.pledging:
        raise RuleError("The seats are pledging to another Kotodama. Pay that one, or call it off.")
    given = {"words": words.strip(), "price": price, "shares": shares or {}, "catches": catches, "cleanses": cleanses}
    return Outcome(state.but(pledging=given | {"ticket": roller.ticket()}), label="Ask for pledges")


@action(player="who")
def pledge(state: TwentyBelow, who: str, ticket: str, tokens: NonNegativeInt) -> Outcome[TwentyBelow]:
    """Set their share."""
    draft, pc, pledging = Draft(state), state.find(who), state.pledging
    if pledging and pledging.ticket == ticket and tokens != pledging.shares.get(pc.id, 0):
        if tokens > _most(pc):
            raise RuleError(f"{pc.name} can give {counted(_most(pc), 'Token')} at most.")
        draft.change(pledging=pledging.but(shares=pledging.shares | {pc.id: tokens}))
        draft.report(Tapped(actor=pc.mention, using=f"a pledge of {counted(tokens, 'Token')}"))
    return draft.done()


@action
def pay_pledges(state: TwentyBelow, ticket: str, *, rules: HouseRules = BOOK) -> Outcome[TwentyBelow]:
    """Speak the Kotodama, paid as pledged."""
    if (it := state.pledging) is None or it.ticket != ticket:
        return Outcome(state)
    catches, cleanses = (
        [each for each in it.catches if state.get(each)],
        it.cleanses if state.get(it.cleanses) else None,
    )
    paid = kotodama(state, it.words, it.price, _shares(state, it), catches=catches, cleanses=cleanses, rules=rules)
    return Outcome(paid.state.but(pledging=None), paid.events)


@action
def call_off_pledges(state: TwentyBelow, ticket: str) -> Outcome[TwentyBelow]:
    """Take the Kotodama off the phones, unpaid."""
    stale = state.pledging is None or state.pledging.ticket != ticket
    return Outcome(state) if stale else Outcome(state.but(pledging=None), label="Call off the Kotodama")


def _heading(pledging: Pledging, price: Price) -> str:
    return f"A Kotodama for {counted(price.total, 'Token')}" + (f": “{pledging.words}”" if pledging.words else "")


def prompts(seat: Seat[TwentyBelow, Combatant]) -> Iterator[Prompt]:
    """What the others have pledged is a prompt apart, so that two can tap at once."""
    state, pc = seat.state, seat.pc
    if (pledging := state.pledging) is None or pc.dead:
        return
    price, shares = _price(state, pledging, seat.rules), _shares(state, pledging)
    options = (
        Option(
            label=str(tokens) if tokens else "None",
            action="pledge",
            arguments={"ticket": pledging.ticket, "tokens": tokens},
            chosen=tokens == shares.get(pc.id, 0),
        )
        for tokens in range(min(_most(pc), price.total) + 1)
    )
    note = f"You have {counted(pc.fate, 'Token')}, and {counted(pc.spends_left, 'counted spend')} left."
    groups = (across(*options, heading="Your pledge", note=note),)
    yield Prompt(key="pledge", banner="Pledge Tokens?", heading=_heading(pledging, price), groups=groups)
    seen = {each.public_name: shares[each.id] for each in state.find_all(shares) if each.seen}
    pledged = listed([f"{name} {share}" for name, share in seen.items()]) or "Nobody has pledged"
    yield Prompt(key="pledged", lines=(f"{pledged}. {shortfall(price, seen.values()) or 'The price is met'}.",))


def requests(state: TwentyBelow, rules: HouseRules) -> Iterator[Prompt]:
    if (pledging := state.pledging) is None:
        return
    price, shares, ticket = _price(state, pledging, rules), _shares(state, pledging), pledging.ticket
    missing = shortfall(price, shares.values())

    def step(who: Combatant, by: int) -> Option:
        tokens = shares.get(who.id, 0) + by
        return Option(
            label="+" if by > 0 else "−",
            detail=f"Pledge of {who.name}: {'more' if by > 0 else 'less'}",
            action="pledge" if 0 <= tokens <= _most(who) else "",
            arguments={"who": who.id, "ticket": ticket, "tokens": tokens},
        )

    payers = (
        across(step(each, -1), step(each, 1), heading=f"{each.name}: {shares.get(each.id, 0)} of {each.fate}")
        for each in who_can_pay(state)
    )
    pay = Option(label="Pay the pledges", action="" if missing else "pay_pledges", arguments={"ticket": ticket})
    call_off = Option(label="Call off", action="call_off_pledges", arguments={"ticket": ticket})
    last = across(call_off, pay.but(primary=not missing), heading=missing or "The price is met")
    yield Prompt(key=ticket, heading=_heading(pledging, price), groups=(*payers, last))
