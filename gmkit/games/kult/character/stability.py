"""Stability, and the Relations that restore it or cost it."""

from typing import Annotated

from pydantic import Field

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import match, one_of
from gmkit.games.kult import events
from gmkit.games.kult.character.sheet import Character, Relation
from gmkit.games.kult.files.notation import plain_name
from gmkit.games.kult.scenes.spotlight import find_pc
from gmkit.games.kult.state import Kult
from gmkit.games.kult.tables import BROKEN, COMPOSED, MOST_RELATION

Strength = Annotated[int, Field(ge=0, le=MOST_RELATION)]

RELATION_EVENTS = {"comfort": 1, "hurt": -1, "death": -2}
"""What each does to Stability, for each point of the Relation's strength."""


def shift_stability(draft: Draft[Kult], who: Character, by: int) -> None:
    """The track stops at Composed and at Broken."""
    pc = draft.state.find(who.id)
    value = max(BROKEN, min(COMPOSED, pc.stability + by))
    if value != pc.stability:
        draft.update(pc, stability=value)
        draft.report(events.StabilityChanged(target=pc.mention, amount=value - pc.stability, stability=value))
    if by < 0 and value == BROKEN:
        draft.report(events.Broken(target=pc.mention))


def stability_from(bond: Relation, event: str) -> int:
    return RELATION_EVENTS[event] * bond.strength


def relation_to(pc: Character, name: str) -> Relation | None:
    return next((each for each in pc.relations if match(name, [each.name])), None)


def put_relation(draft: Draft[Kult], pc: Character, name: str, strength: int | None) -> None:
    old = relation_to(pc, name)
    new = [] if strength is None else [Relation(name=old.name if old else name, strength=strength)]
    relations = list(pc.relations)
    place = relations.index(old) if old else len(relations)
    relations[place : place + 1] = new
    draft.update(pc, relations=relations)
    name, before = (old.name, old.strength) if old else (name, None)
    draft.report(events.RelationChanged(target=pc.mention, using=name, before=before, amount=strength))


@action
def set_relation(state: Kult, who: str, name: str, strength: Strength | None) -> Outcome[Kult]:
    """Give a PC a Relation of strength 0, 1 or 2, or change one. None takes it away."""
    draft, pc = Draft(state), find_pc(state, who, "only PCs have Relations")
    name = plain_name(name, "the Relation")
    if strength is None and not relation_to(pc, name):
        raise RuleError(f"{pc.name} has no Relation to {name}.")
    put_relation(draft, pc, name, strength)
    return draft.done()


@action
def relation(state: Kult, who: str, name: str, event: str = "comfort") -> Outcome[Kult]:
    """A Relation's "comfort" restores its strength in Stability. Its "hurt" costs that, and its "death" twice that."""
    draft, pc = Draft(state), find_pc(state, who, "only PCs have Relations")
    by_name = {each.name: each for each in pc.relations}
    bond = by_name[one_of(name, by_name, f"a Relation of {pc.name}")]
    event = one_of(event, RELATION_EVENTS, "something that befalls a Relation")
    draft.report(events.RelationAffected(target=pc.mention, using=bond.name, what=event, strength=bond.strength))
    shift_stability(draft, pc, stability_from(bond, event))
    if event == "death":
        put_relation(draft, pc, bond.name, None)
    return draft.done()
