"""Gathering every modifier that bears on a roll."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set

from gmkit.core import limits
from gmkit.core.modifiers import Modifier, net, switched
from gmkit.core.text.words import match
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import holding
from gmkit.games.twenty_below.effects.effect import IMMUNE, NO_WALL, HeldEffect, RollClause
from gmkit.games.twenty_below.rolls.core_roll import read_edge
from gmkit.games.twenty_below.rolls.traits import trait_chips
from gmkit.games.twenty_below.tables import ELEMENTS, KINDS, SKILLS, SUB_STATS, WEAPONS


def _offer(name: str) -> Modifier:
    return Modifier(name=name, value=-1, to="edge", on=False, optional=True)


PHYSICAL_HANDICAPS = tuple(map(_offer, ("Partial cover", "Long range", "Off hand", "On the run")))
VOLUNTARY = _offer("Voluntary Disadvantage")
GMS_CALL = "GM's call"
BY_HAND = "By hand"
_OUR_TAGS = {*KINDS, "attack", "check", "sight", "hearing", "task"}
_JUDGED = {*KINDS, "attack", "check", *map(str.casefold, (*SKILLS, *WEAPONS, *ELEMENTS, *SUB_STATS))}


def gather(
    who: Combatant | None, tags: Set[str], target: Combatant | None = None, more: Sequence[HeldEffect] = ()
) -> tuple[Modifier, ...]:
    """The modifiers to a roll of theirs with these tags, and those on offer. No edge counts twice.

    `more` is what they have for this roll alone. A hazard is nobody's roll.
    """
    own = (*who.effects, *more) if who else ()
    lines = list(_lines(who, own, tags, target, attackers=False)) if who else []
    if target:
        lines += _lines(target, target.effects, tags, who, attackers=True)
    if who and who.keeps_fate:
        lines.append(VOLUNTARY)
    if {"attack", "physical"} <= tags:
        lines += PHYSICAL_HANDICAPS
    lines += trait_chips(who, target)
    found: dict[object, Modifier] = {}
    for place, line in enumerate(lines):
        found.setdefault((line.name, line.value) if line.to == "edge" else place, line)
    shrugged = {held.effect.shrugs_off for held in own}
    return tuple(line.but(on=False) if line.name in shrugged else line for line in found.values())


def _lines(
    holder: Combatant, effects: Iterable[HeldEffect], tags: Set[str], other: Combatant | None, attackers: bool
) -> Iterator[Modifier]:
    for held in effects:
        for clause in held.effect.rolls:
            if clause.attackers != attackers:
                continue
            covers = _covers(clause, tags)
            offered = clause.offered or bool(held.ability and not covers and _may_cover(clause, holder, tags))
            if not (covers or offered):
                continue
            met = not clause.versus or _meets(clause, holder, tags, other)
            if met or (not attackers and holding.is_a_chip(holder, clause)):
                on = met and not clause.waits_for and covers and _aimed(clause, held, other)
                if on or offered or clause.waits_for or not met:
                    name = line_name(held, clause)
                    yield Modifier(name=name, value=clause.value, to=clause.to, on=on, optional=True, says=clause.says)


def line_name(held: HeldEffect, clause: RollClause) -> str:
    """A line that waits for the GM's say has a name of its own, so that it can be switched apart."""
    name = clause.name or (f"Target {held.name}" if clause.attackers else held.name)
    against = f"against {clause.versus}" if clause.versus and not (clause.attackers or clause.marked) else ""
    return " ".join(filter(None, [name, against, clause.waits_for]))


def _tagged(tag: str, tags: Set[str]) -> bool:
    return tag in tags or (" " in tag and set(tag.split()) <= tags)


def _covers(clause: RollClause, tags: Set[str]) -> bool:
    fits = any(all(_tagged(tag, tags) for tag in subject) for subject in clause.subjects)
    return fits and not any(_tagged(tag, tags) for tag in clause.unless)


def _may_cover(clause: RollClause, holder: Combatant, tags: Set[str]) -> bool:
    """Whether only words that gmkit cannot judge, as in `on climbing`, keep one of their own clauses off."""
    own = (
        *holder.sheet.skills,
        *holder.listed_skills,
        *holder.abilities,
        *(each.name for each in holder.sheet.attacks),
    )
    judged = _JUDGED | {name.casefold() for name in own}
    judged |= {"melee", "ranged"} if tags & {"melee", "ranged"} else set()
    return not clause.attackers and any(judged.intersection(subject) <= tags for subject in clause.subjects)


def _meets(clause: RollClause, holder: Combatant, tags: Set[str], other: Combatant | None) -> bool:
    if clause.attackers and _tagged(clause.versus.casefold(), tags):
        return True
    if other and clause.marked:
        return any(each.by == holder.id and match(each.name, [clause.versus]) for each in other.conditions)
    return other is not None and holding.is_now(other, clause.versus)


def _aimed(clause: RollClause, held: HeldEffect, other: Combatant | None) -> bool:
    at_source = other is not None and other.id == held.source
    source_unknown = held.effect.has_source and not held.source
    aimed = {"anyone": True, "source": at_source or source_unknown, "others": not at_source}[clause.against]
    return aimed and (held.left == 1 or not clause.last_round)


def tags_in(name: str) -> set[str]:
    """The words of an attack's name."""
    return {name.casefold(), *re.findall(r"\w+", name.casefold())} - _OUR_TAGS


def gather_for_attack(
    who: Combatant | None,
    tags: Set[str],
    target: Combatant | None,
    switch: Iterable[str],
    more: Sequence[HeldEffect] = (),
) -> tuple[Modifier, ...]:
    """As `gather`, with a chip for each tag that the target cares about. Names not on offer switch nothing."""
    switch = list(switch)
    chips = _switched_where_offered(_tag_chips(target, tags), switch) if target else ()
    off = {
        word for chip in chips if not chip.on and _tagged(chip.name, tags) for word in (chip.name, *chip.name.split())
    }
    tags = (tags - off) | {chip.name for chip in chips if chip.on}
    return (*_switched_where_offered(gather(who, tags, target, more), switch), *chips)


def _tag_chips(target: Combatant, tags: Set[str]) -> list[Modifier]:
    cared = dict.fromkeys(
        tag
        for held in target.effects
        for clause in held.effect.rolls
        for subject in clause.subjects
        if held.ability and clause.attackers and _OUR_TAGS.intersection(subject) <= tags
        for tag in (*subject, *clause.unless, clause.versus.casefold() if holding.is_a_chip(target, clause) else "")
        if tag and tag not in _OUR_TAGS
    )
    return [Modifier(name=tag, value=0, to="tag", on=_tagged(tag, tags), optional=True) for tag in cared]


def _switched_where_offered(lines: Sequence[Modifier], names: Sequence[str]) -> tuple[Modifier, ...]:
    offered = [each.name for each in lines if each.optional]
    return switched(lines, [name for name in names if match(name, offered)]) if names else tuple(lines)


def rule_holds(modifiers: Iterable[Modifier], says: str) -> bool:
    return any(each.on and each.to == "rule" and each.says == says for each in modifiers)


def dice_with(dice: int, modifiers: Sequence[Modifier]) -> int:
    """Dice are added first, then doubled, then removed, rounding in the attacker's favor. Immunity wins."""
    dice = max(0, dice + net(modifiers, "dice"))
    for percent in sorted((each.value for each in modifiers if each.on and each.to == "percent"), reverse=True):
        dice += dice * percent // 100 if percent > 0 else -(dice * min(100, -percent) // 100)
    return 0 if rule_holds(modifiers, IMMUNE) else min(dice, limits.DICE)


def wall_with(wall: int, modifiers: Sequence[Modifier]) -> int:
    """A line's value is how much it helps the attacker, so it lowers the Wall."""
    return 0 if rule_holds(modifiers, NO_WALL) else max(0, min(99, wall - net(modifiers, "wall")))


def critical_with(modifiers: Iterable[Modifier], usual: int = 2) -> int:
    """The highest total that is a critical."""
    return max([usual, *(each.value for each in modifiers if each.on and each.to == "critical")])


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
    return list(
        dict.fromkeys(c.name or held.name for held, c in clauses if c.value < 0 and not c.attackers and not c.versus)
    )
