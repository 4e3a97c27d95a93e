"""The actions on abilities: using one, dropping one, answering an offer and switching a chip."""

from collections.abc import Mapping, Sequence
from typing import Any

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import listed, match, one_of
from gmkit.games.twenty_below.attacks.pending import check_table_is_clear, put_on_table
from gmkit.games.twenty_below.attacks.results import Usage
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import conditions, costs, holding, playing
from gmkit.games.twenty_below.effects.effect import MOMENTS, UPKEEP, Ability
from gmkit.games.twenty_below.effects.playing import Play
from gmkit.games.twenty_below.events.effects import ChipSwitched, OfferPassed
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.rolls.core_roll import Typed
from gmkit.games.twenty_below.state import Offer, TwentyBelow


@action
def use(
    state: TwentyBelow,
    who: str,
    name: str,
    on: Sequence[str] | None = None,
    *,
    check: Typed = None,
    to_hit: Typed = None,
    damage: Sequence[int] | None = None,
    switch: Sequence[str] = (),
    saves: Mapping[str, Typed] | None = None,
    part: str | None = None,
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Use a Gift, or anything else with an effect, `on` its targets, and pay for it. Dice left out are rolled.

    `check` is its Gift Check, and `saves` the roll of each target who may pass one to be spared. If it is on
    offer, as a trigger, an option after a hit or an upkeep, this takes that offer, unless `on` names targets and it
    can also be used afresh. `part` picks one of several buttons.
    """
    play, holder = Play(Draft(state), rules, roller, secret, saves=_by_id(state, saves)), state.find(who)
    ability = holding.held(holder, name)
    offer = next((each for each in state.offers if (each.who, each.name) == (holder.id, ability.name)), None)
    if offer and part is None and not (on and ability.buttons):
        _take(play, offer, on, check=check, to_hit=to_hit, damage=damage, switch=switch)
        return play.draft.done()
    usage = Usage(who=holder.id, name=ability.name, part=_part(ability, part), secret=secret)
    usage = usage.but(reaction=usage.part in MOMENTS)
    targets = _targets(state, holder, ability, usage.part, on)
    if rolled := playing.perform(play, usage, targets, check=check, to_hit=to_hit, damage=damage, switch=switch):
        playing.land(play, rolled[1], rolled[0], since=0)
    elif not usage.reaction:
        playing.react(play)
    conditions.tidy_up(play.draft)
    return play.draft.done()


def _by_id(state: TwentyBelow, saves: Mapping[str, Typed] | None) -> dict[str, Typed]:
    return {state.find(who).id: dice for who, dice in (saves or {}).items()}


def _part(ability: Ability, asked: str | None) -> str:
    """The GM outranks the tool, and may set a trigger off by hand."""
    usable = ability.buttons or ability.always.moments
    if any(each.with_weapon for each in ability.parts.values()) and not usable:
        raise RuleError(f"{ability.name} is a weapon. Attack with it instead.")
    if not usable:
        raise RuleError(f"{ability.name} is always on, so there is nothing to use.")
    return usable[0] if asked is None else one_of(asked, usable, f"a part of {ability.name}")


def _targets(
    state: TwentyBelow, holder: Combatant, ability: Ability, part: str, on: Sequence[str] | None
) -> list[Combatant]:
    costs.refuse_unless_able(state, holder, ability.name, ability.parts[part])
    if not on and ability.parts[part].on != "self":
        raise RuleError(f"{ability.name} needs a target. Pick one first.")
    if on and ability.parts[part].on == "self" and state.find_all(on) != [holder]:
        raise RuleError(f"{ability.name} works on {holder.name} alone.")
    return state.find_all(on) if on else [holder]


def _take(play: Play, offer: Offer, on: Sequence[str] | None, **typed: Any) -> None:
    play.draft.change(offers=[each for each in play.state.offers if each != offer])
    if offer.part == UPKEEP:
        playing.keep_up(play, offer, typed.get("check"))
        return
    holder = play.state.find(offer.who)
    if (part := playing.part_offered(play.state, offer)) is None:
        raise RuleError(f"The line of {offer.name} has changed, and no longer offers that. Pass on it.")
    if part.strike and play.waits:
        check_table_is_clear(play.state)
    usage = Usage(who=holder.id, name=offer.name, part=offer.part, reaction=True, secret=play.secret or offer.secret)
    ability = holding.held(holder, offer.name)
    targets = (
        play.state.find_all(offer.on) if offer.on and not on else _targets(play.state, holder, ability, offer.part, on)
    )
    if rolled := playing.perform(play, usage, targets, **typed):
        if play.waits:
            put_on_table(play, rolled[1], rolled[0])
        else:
            playing.land(play, rolled[1], rolled[0])
    conditions.tidy_up(play.draft)


def _offered(state: TwentyBelow, ticket: str) -> Offer | None:
    return next((each for each in state.offers if each.ticket == ticket), None)


@action
def accept(
    state: TwentyBelow,
    ticket: str,
    on: Sequence[str] | None = None,
    *,
    check: Typed = None,
    to_hit: Typed = None,
    damage: Sequence[int] | None = None,
    saves: Mapping[str, Typed] | None = None,
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Take an offer. An attack's dice wait on the table. A stale or doubled `ticket` does nothing."""
    play = Play(Draft(state), rules, roller, secret, waits=True, saves=_by_id(state, saves))
    if offer := _offered(state, ticket):
        _take(play, offer, on, check=check, to_hit=to_hit, damage=damage)
    return play.draft.done()


@action
def decline(state: TwentyBelow, ticket: str) -> Outcome[TwentyBelow]:
    """Pass on an offer. To pass on an upkeep is to drop what it keeps up."""
    draft = Draft(state)
    if offer := _offered(state, ticket):
        holder = state.find(offer.who)
        draft.change(offers=[each for each in state.offers if each != offer])
        if offer.part == UPKEEP:
            playing.stop(draft, holder, offer.name)
        else:
            draft.report(OfferPassed(actor=holder.mention, using=offer.name))
    return draft.done()


@action(player="who")
def drop(state: TwentyBelow, who: str, name: str) -> Outcome[TwentyBelow]:
    """End something that they have running, on themselves or on others. Those whom it summoned leave."""
    draft, holder = Draft(state), state.find(who)
    running = conditions.running(state, holder)
    if (found := match(name, (each.name for each in running))) is None:
        known = listed(dict.fromkeys(each.name for each in running if not each.secret))
        raise RuleError(f"{holder.name} has no {name} running" + (f", only {known}." if known else "."))
    playing.stop(draft, holder, found)
    return draft.done()


@action
def set_chip(state: TwentyBelow, who: str, words: str, on: bool = True) -> Outcome[TwentyBelow]:
    """Say whether something that their effects wait for is so, such as "in darkness". It stays until changed."""
    draft, holder = Draft(state), state.find(who)
    chips = holding.chips(holder)
    found = match(f"while {words}", chips) or one_of(
        words, chips, f"something that an effect of {holder.name} waits for"
    )
    if on != (found in holder.chips):
        draft.update(holder, chips=sorted({*holder.chips} ^ {found}))
        draft.report(ChipSwitched(target=holder.mention, using=found, on=on))
    return draft.done()
