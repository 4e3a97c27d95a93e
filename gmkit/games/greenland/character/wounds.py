"""Wounds, wear and standing: what a blow leaves, and the GM's own hand on each."""

from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import match, one_of
from gmkit.games.greenland.character.combatant import Combatant, Standing
from gmkit.games.greenland.character.gear import Wound, one_item, read_wound
from gmkit.games.greenland.state import Greenland
from gmkit.games.greenland.tables import BROKEN, SEVERITIES, WEAR

STANDINGS: dict[Standing, str] = {
    "in": "is back in.",
    "down": "is out of the fight.",
    "fled": "flees.",
    "surrendered": "surrenders.",
    "sitting out": "sits this one out.",
    "dead": "is dead.",
}


def inflict(draft: Draft[Greenland], who: Combatant, wound: Wound) -> None:
    draft.update(who, wounds=[*draft.state.find(who.id).wounds, wound])
    where = f" ({wound.location})" if wound.location else ""
    draft.tell(who, f"takes a {wound.severity} wound{where}.", secret=not who.is_pc)


def wound(state: Greenland, who: str, severity: str, location: str = "") -> Outcome[Greenland]:
    """Give a "light", "medium" or "heavy" wound by hand."""
    draft, given = Draft(state), read_wound(str(severity))
    inflict(draft, state.find(who), given.but(location=one_item(location) or given.location))
    return draft.done()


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
        left[place] = was.but(severity=SEVERITIES[step - 1]) if step else None
        draft.tell(member, f"heals: {was} → {left[place] or 'gone'}.", secret=not member.is_pc)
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
    text = f"{who.name}, {piece}: {WEAR[gear_of(who)[piece]]} → {WEAR[wear]}."
    draft.log(text, text.replace(who.name, who.public_name, 1) if who.is_pc and who.seen else "")


def wear_down(draft: Draft[Greenland], who: Combatant, piece: str, steps: int = 1) -> None:
    _set_wear(draft, who, piece, min(BROKEN, gear_of(draft.state.find(who.id))[piece] + steps))


def set_wear(state: Greenland, who: str, piece: str, wear: str) -> Outcome[Greenland]:
    """Put a weapon, "armor" or "shield" in any state from "sound" to "broken", whatever the rules say."""
    draft, member = Draft(state), state.find(who)
    chosen = one_of(piece, gear_of(member), f"gear of {member.name}")
    _set_wear(draft, member, chosen, WEAR.index(match(f"{wear} damage", WEAR) or one_of(wear, WEAR, "a state of gear")))
    return draft.done()


def repair(state: Greenland, who: str, piece: str | None = None) -> Outcome[Greenland]:
    """Repair a weapon, "armor" or "shield", or all that can be repaired. What is broken cannot."""
    draft, member = Draft(state), state.find(who)
    gear = gear_of(member)
    asked = list(gear) if piece is None else [one_of(piece, gear, f"gear of {member.name}")]
    for name in asked:
        if 0 < gear[name] < BROKEN:
            _set_wear(draft, member, name, 0)
    if not draft.events:
        broken = next((name for name in asked if gear[name] == BROKEN), None)
        raise RuleError(
            f"The {broken} is broken for good." if broken else f"{member.name} has nothing there to repair."
        )
    return draft.done()


def stand(draft: Draft[Greenland], who: Combatant, standing: Standing) -> None:
    if standing != who.standing:
        draft.tell(draft.update(who, standing=standing), STANDINGS[standing])


def set_standing(state: Greenland, who: str, standing: str) -> Outcome[Greenland]:
    """Mark someone "down", "fled", "surrendered", "sitting out" or "dead", which skips their turns; or back "in"."""
    draft = Draft(state)
    stand(draft, state.find(who), one_of(standing, STANDINGS, "a standing"))
    return draft.done()
