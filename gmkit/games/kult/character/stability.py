"""Stability, and the Relations that restore it or cost it."""

from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import match, one_of, whole
from gmkit.games.kult.character.sheet import Character, Relation
from gmkit.games.kult.files.notation import plain_name
from gmkit.games.kult.scenes.spotlight import find_pc
from gmkit.games.kult.state import Kult, Play
from gmkit.games.kult.tables import BROKEN, COMPOSED, MOST_RELATION

RELATION_EVENTS = {"comfort": (1, "finds comfort in"), "hurt": (-1, "learns of harm to"), "death": (-2, "mourns")}
"""What each does to Stability, for each point of the Relation's strength."""


def shift_stability(draft: Play, who: Character, by: int) -> None:
    """The track stops at Composed and at Broken."""
    pc = draft.state.find(who.id)
    value = max(BROKEN, min(COMPOSED, pc.stability + by))
    if value != pc.stability:
        after = draft.update(pc, stability=value)
        what = f"{'regains' if by > 0 else 'loses'} {abs(value - pc.stability)} Stability."
        draft.tell(pc, what, f"{pc.composure} {pc.stability} → {after.composure} {value}.")
    if by < 0 and value == BROKEN:
        draft.log(f"{pc.name} is Broken: the GM makes a Move.")


def stability_from(bond: Relation, event: str) -> int:
    return RELATION_EVENTS[event][0] * bond.strength


def relation_to(pc: Character, name: str) -> Relation | None:
    return next((each for each in pc.relations if match(name, [each.name])), None)


def bind(draft: Play, pc: Character, name: str, strength: int | None) -> None:
    """Players are not told, since a Relation may name someone hidden."""
    old = relation_to(pc, name)
    new = [] if strength is None else [Relation(name=old.name if old else name, strength=strength)]
    relations = list(pc.relations)
    place = relations.index(old) if old else len(relations)
    relations[place : place + 1] = new
    draft.update(pc, relations=relations)
    change = f"{old.strength if old else 'new'} → {'gone' if strength is None else strength}"
    draft.log(f"{pc.name}: Relation to {old.name if old else name} {change}.")


def set_relation(state: Kult, who: str, name: str, strength: int | None) -> Outcome[Kult]:
    """Give a PC a Relation of strength 0, 1 or 2, or change one. None takes it away."""
    draft, pc = Draft(state), find_pc(state, who, "only PCs have Relations")
    name = plain_name(name, "the Relation")
    if strength is None and not relation_to(pc, name):
        raise RuleError(f"{pc.name} has no Relation to {name}.")
    bind(draft, pc, name, None if strength is None else whole(strength, "A Relation's strength", 0, MOST_RELATION))
    return draft.done()


def relation(state: Kult, who: str, name: str, event: str = "comfort") -> Outcome[Kult]:
    """A Relation's "comfort" restores its strength in Stability. Its "hurt" costs that, and its "death" twice that."""
    draft, pc = Draft(state), find_pc(state, who, "only PCs have Relations")
    by_name = {each.name: each for each in pc.relations}
    bond = by_name[one_of(name, by_name, f"a Relation of {pc.name}")]
    event = one_of(event, RELATION_EVENTS, "something that befalls a Relation")
    draft.log(f"{pc.name} {RELATION_EVENTS[event][1]} {bond.name}, a Relation of strength {bond.strength}.")
    shift_stability(draft, pc, stability_from(bond, event))
    if event == "death":
        bind(draft, pc, bond.name, None)
    return draft.done()
