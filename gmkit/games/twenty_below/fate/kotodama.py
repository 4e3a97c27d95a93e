"""Paying for a Kotodama, alone or pooled, and the GM's Claim."""

from collections.abc import Iterable, Mapping, Sequence

from pydantic import InstanceOf

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import whole
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.events.fate import Claimed, Cleansed, KotodamaSpoken
from gmkit.games.twenty_below.fate import tokens
from gmkit.games.twenty_below.fate.prices import POOLED_FROM, Price, PriceChoices
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.narration.fate import spoken_by
from gmkit.games.twenty_below.state import Spoken, TwentyBelow
from gmkit.games.twenty_below.tables import MOST_CORRUPTION
from gmkit.games.twenty_below.turns.initiative import distract

CLEANSING_PRICE = 6
Asked = InstanceOf[Price] | PriceChoices
"""What `kotodama_cost` returned, or its arguments. Either way, the action works out what it costs."""


def who_can_pay(state: TwentyBelow) -> list[Combatant]:
    return [each for each in state.roster if each.keeps_fate and not each.dead]


def price_at(state: TwentyBelow, price: Price, payers: Iterable[Combatant], rules: HouseRules) -> Price:
    """Hardening falls on the players' Kotodama, and not on an NPC's."""
    sides = {payer.is_pc for payer in payers}
    return price.again(0 if sides == {False} else state.hardening, rules)


def _priced(asked: Asked, rules: HouseRules) -> Price:
    return asked if isinstance(asked, Price) else asked.priced(rules)


def shortfall(price: Price, shares: Iterable[int]) -> str:
    """Why these shares do not pay this price, or nothing if they do."""
    paid = [share for share in shares if share]
    if (missing := price.total - sum(paid)) != 0:
        return f"{abs(missing)} {'short' if missing > 0 else 'too many'}"
    if price.magnitude >= POOLED_FROM and len(paid) < 2:
        return f"Magnitude {price.magnitude} needs two or more payers"
    return ""


def can_pay_alone(who: Combatant, price: Price) -> bool:
    return who.fate >= price.total and who.spends_left > 0 and not shortfall(price, [price.total])


@action
def kotodama(
    state: TwentyBelow,
    words: str,
    price: Asked,
    paid_by: Mapping[str, int],
    *,
    catches: Sequence[str] = (),
    cleanses: str | None = None,
    rules: HouseRules = BOOK,
) -> Outcome[TwentyBelow]:
    """Speak a Kotodama. The price is worked out again with the table's house rules and Hardening.

    Each share, whatever its size, is one counted spend. Anyone whom it `catches` in a Slow action is
    Distracted. Pooled at 6 or more, it `cleanses` someone of their Corruption.
    """
    draft, shares = Draft(state), dict[str, int]()
    for name, offered in paid_by.items():
        payer = state.find(name)
        if share := whole(offered, f"The share of {payer.name}", 0, tokens.MOST_TOKENS):
            shares[payer.id] = shares.get(payer.id, 0) + share
    payers = [state.find(who) for who in shares]
    price = price_at(state, _priced(price, rules), payers, rules)
    if reason := shortfall(price, shares.values()):
        raise RuleError(f"This Kotodama costs {price.total} and {sum(shares.values())} is offered: {reason}.")
    words = words.strip()
    mentions = tuple(payer.mention for payer in payers)
    draft.report(KotodamaSpoken(payers=mentions, words=words, amount=price.total, parts=price.parts))
    for payer in payers:
        tokens.spend(draft, payer, shares[payer.id], "Kotodama", counted_spends=1)
    if any(payer.is_pc for payer in payers):
        draft.change(hardening=0)
    if seen := [payer for payer in payers if payer.seen]:
        by = spoken_by((payer.public_name for payer in seen), sum(shares[payer.id] for payer in seen))
        draft.change(spoken=Spoken(words=words, by=by))
    for who in state.find_all(catches):
        distract(draft, who)
    if cleanses:
        _cleanse(draft, state.find(cleanses), price, len(payers))
    return draft.done()


def _cleanse(draft: Draft[TwentyBelow], who: Combatant, price: Price, payers: int) -> None:
    if price.total < CLEANSING_PRICE or payers < 2:
        raise RuleError(f"Lifting Corruption {MOST_CORRUPTION} takes a pooled Kotodama of {CLEANSING_PRICE} or more.")
    if not who.corruption:
        raise RuleError(f"{who.name} has no Corruption.")
    draft.update(who, corruption=0)
    draft.report(Cleansed(target=who.mention))


@action
def claim(state: TwentyBelow, words: str, price: Asked, *, rules: HouseRules = BOOK) -> Outcome[TwentyBelow]:
    """The GM states something true, priced like a Kotodama and paid from the pool."""
    draft, total = Draft(state), _priced(price, rules).again(0, rules).total
    tokens.from_pool(draft, total, "Claim")
    if words.strip():
        draft.report(Claimed(words=words.strip()))
    draft.change(spoken=Spoken(words=words.strip(), by=spoken_by(["the GM"], total)))
    return draft.done()
