"""Wounds, wear and standing: what a hit leaves, and the GM's own hand on each."""

from typing import get_args

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import match, one_of
from gmkit.games.greenland import events
from gmkit.games.greenland.character.combatant import Combatant, Standing
from gmkit.games.greenland.character.gear import Wound, one_item, read_wound
from gmkit.games.greenland.state import Greenland
from gmkit.games.greenland.tables import BROKEN, SEVERITIES, WEAR

STANDINGS: tuple[Standing, ...] = get_args(Standing)


def inflict(draft: Draft[Greenland], who: Combatant, wound: Wound) -> None:
    draft.update(who, wounds=[*draft.state.find(who.id).wounds, wound])
    draft.report(events.Wounded(target=who.mention, severity=wound.severity, location=wound.location))


@action
def wound(state: Greenland, who: str, severity: str, location: str = "") -> Outcome[Greenland]:
    """Give a "light", "medium" or "heavy" wound by hand."""
    draft, given = Draft(state), read_wound(severity)
    inflict(draft, state.find(who), given.but(location=one_item(location) or given.location))
    return draft.done()


@action
def heal(state: Greenland, who: str, wound: str | None = None, *, by_a_step: bool = False) -> Outcome[Greenland]:
    """Heal one wound, given as `stats()` writes it or by its location, or all of them; fully, or `by_a_step`."""
    draft, member = Draft(state), state.find(who)
    places = [n for n, each in enumerate(member.wounds) if wound is None or match(wound, [str(each), each.location])]
    if not places:
        raise RuleError(f"{member.name} has no {'such ' if wound else ''}wound.")
    left: list[Wound | None] = list(member.wounds)
    for place in places if wound is None else places[:1]:
        was = member.wounds[place]
        step = SEVERITIES.index(was.severity) if by_a_step else 0
        after = SEVERITIES[step - 1] if step else None
        left[place] = was.but(severity=after) if after else None
        draft.report(events.Healed(target=member.mention, location=was.location, before=was.severity, after=after))
    draft.update(member, wounds=list(filter(None, left)))
    return draft.done()


def gear_of(who: Combatant) -> dict[str, int]:
    """Each piece that they carry, and its wear."""
    worn = {"armor": who.armor_wear} if who.armor else {}
    return {each.name: each.wear for each in who.weapons} | worn | ({"shield": who.shield_wear} if who.shield else {})


def _set_wear(draft: Draft[Greenland], who: Combatant, piece: str, wear: int) -> None:
    who = draft.state.find(who.id)
    if (piece == "armor" and who.armor) or (piece == "shield" and who.shield):
        draft.update(who, **{f"{piece}_wear": wear})
    else:
        draft.update(who, weapons=[each.but(wear=wear) if each.name == piece else each for each in who.weapons])
    draft.report(events.WearChanged(target=who.mention, using=piece, before=gear_of(who)[piece], after=wear))


def wear_down(draft: Draft[Greenland], who: Combatant, piece: str, steps: int = 1) -> None:
    _set_wear(draft, who, piece, min(BROKEN, gear_of(draft.state.find(who.id))[piece] + steps))


@action
def set_wear(state: Greenland, who: str, piece: str, wear: str) -> Outcome[Greenland]:
    """Put a weapon, "armor" or "shield" in any state from "sound" to "broken", whatever the rules say."""
    draft, member = Draft(state), state.find(who)
    chosen = one_of(piece, gear_of(member), f"gear of {member.name}")
    _set_wear(draft, member, chosen, WEAR.index(match(f"{wear} damage", WEAR) or one_of(wear, WEAR, "a state of gear")))
    return draft.done()


def repairable(who: Combatant) -> list[str]:
    return [name for name, wear in gear_of(who).items() if 0 < wear < BROKEN]


@action
def repair(state: Greenland, who: str, piece: str | None = None) -> Outcome[Greenland]:
    """Repair a weapon, "armor" or "shield", or all that can be repaired. What is broken cannot."""
    draft, member = Draft(state), state.find(who)
    gear = gear_of(member)
    asked = list(gear) if piece is None else [one_of(piece, gear, f"gear of {member.name}")]
    for name in asked:
        if name in repairable(member):
            _set_wear(draft, member, name, 0)
    if not draft.events:
        broken = next((name for name in asked if gear[name] == BROKEN), None)
        raise RuleError(
            f"The {broken} is broken for good." if broken else f"{member.name} has nothing there to repair."
        )
    return draft.done()


def change_standing(draft: Draft[Greenland], who: Combatant, standing: Standing) -> None:
    if standing != who.standing:
        draft.update(who, standing=standing)
        draft.report(events.StandingChanged(target=who.mention, standing=standing))


@action
def set_standing(state: Greenland, who: str, standing: str) -> Outcome[Greenland]:
    """Mark someone "down", "fled", "surrendered", "sitting out" or "dead", which skips their turns; or back "in"."""
    draft = Draft(state)
    change_standing(draft, state.find(who), one_of(standing, STANDINGS, "a standing"))
    return draft.done()
