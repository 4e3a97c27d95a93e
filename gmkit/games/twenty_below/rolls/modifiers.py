"""Gathering every modifier that bears on a roll."""

from collections.abc import Iterable, Iterator, Set

from gmkit.core.modifiers import Modifier, switched
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects.effect import HeldEffect, RollClause
from gmkit.games.twenty_below.rolls.core_roll import read_edge
from gmkit.games.twenty_below.rolls.traits import trait_chips


def _offer(name: str) -> Modifier:
    return Modifier(name=name, value=-1, to="edge", on=False, optional=True)


PHYSICAL_HANDICAPS = tuple(map(_offer, ("Partial cover", "Long range", "Off hand", "On the run")))
VOLUNTARY = _offer("Voluntary Disadvantage")
GMS_CALL = "GM's call"


def gather(who: Combatant, tags: Set[str], target: Combatant | None = None) -> tuple[Modifier, ...]:
    """The modifiers to a roll of theirs with these tags, and those on offer. No name counts twice."""
    lines = list(_lines(who, tags, target, attackers=False))
    if target:
        lines += _lines(target, tags, who, attackers=True)
    if who.keeps_fate:
        lines.append(VOLUNTARY)
    if {"attack", "physical"} <= tags:
        lines += PHYSICAL_HANDICAPS
    lines += trait_chips(who, target)
    found: dict[str, Modifier] = {}
    for line in lines:
        found.setdefault(line.name, line)
    shrugged = {held.effect.shrugs_off for held in who.effects}
    return tuple(line.but(on=False) if name in shrugged else line for name, line in found.items())


def _lines(holder: Combatant, tags: Set[str], other: Combatant | None, attackers: bool) -> Iterator[Modifier]:
    for held in holder.effects:
        for clause in held.effect.rolls:
            fits = _fits(clause, held, tags, other)
            if clause.attackers == attackers and (fits or clause.offered):
                name = clause.name or (f"Target {held.name}" if attackers else held.name)
                yield Modifier(name=name, value=clause.value, to=clause.to, on=fits, optional=True)


def _fits(clause: RollClause, held: HeldEffect, tags: Set[str], other: Combatant | None) -> bool:
    at_source = other is not None and other.id == held.source
    source_unknown = held.effect.has_source and not held.source
    aimed = {"anyone": True, "source": at_source or source_unknown, "others": not at_source}[clause.against]
    return aimed and set(clause.on) <= tags and (held.left == 1 or not clause.last_round)


def as_judged(modifiers: Iterable[Modifier], edge: str | None, switch: Iterable[str] = ()) -> tuple[Modifier, ...]:
    """The modifiers after the GM's say: those in `switch` are turned on or off, and `edge` adds one more."""
    judged = switched(modifiers, switch)
    if called := read_edge(edge):
        return (*judged, Modifier(name=GMS_CALL, value=1 if called == "advantage" else -1, to="edge"))
    return judged


def in_force(modifiers: Iterable[Modifier]) -> tuple[Modifier, ...]:
    return tuple(each for each in modifiers if each.on)


def edge_names(modifiers: Iterable[Modifier], value: int) -> tuple[str, ...]:
    """The sources of Advantage (1) or of Disadvantage (−1) that count."""
    return tuple(each.name for each in in_force(modifiers) if each.to == "edge" and each.value == value)


def hindrances(who: Combatant) -> list[str]:
    """The names of the modifiers by which their own conditions can count against them."""
    clauses = ((held, clause) for held in who.effects for clause in held.effect.rolls)
    return list(dict.fromkeys(c.name or held.name for held, c in clauses if c.value < 0 and not c.attackers))
