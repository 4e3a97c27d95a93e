"""Which lines are at work on a combatant: those of what they hold, of their conditions, and of what is running."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from gmkit.core.errors import RuleError, did_you_mean
from gmkit.core.text.words import fold, match
from gmkit.effects import clauses as c
from gmkit.effects.formulas import Name, Operation, names_in
from gmkit.effects.lines import Lines, NamedLine, read_cell
from gmkit.games.twenty_below.effects.abilities import work_out
from gmkit.games.twenty_below.effects.book import CONDITIONS
from gmkit.games.twenty_below.effects.effect import NO_EFFECT, Ability, Duration, HeldEffect, RollClause
from gmkit.games.twenty_below.effects.language import LANGUAGE, MISSING_HEALTH
from gmkit.games.twenty_below.effects.lasting import Holder, limits_of
from gmkit.games.twenty_below.tables import WEAPONS

if TYPE_CHECKING:
    from gmkit.games.twenty_below.character.combatant import Combatant, Condition

_TRACKED = ("hurt", "unhurt", "Humiliated", "Overwhelmed", "Shattered", "Exhausted")


def lines_of(who: "Combatant") -> Lines:
    """The campaign's lines, with their own over them."""
    return _both(who.taught, who.sheet.effects) if who.sheet.effects else who.taught


@lru_cache(maxsize=512)
def _both(taught: Lines, cell: str) -> Lines:
    return taught.under(read_cell(cell, LANGUAGE))


@lru_cache(maxsize=512)
def _conditions(lines: Lines) -> frozenset[str]:
    """The folded names of all that gmkit can tell of someone, the conditions that these lines inflict among them."""
    inflicted = (does.condition for each in lines for _, does in each.line.all(c.Inflict))
    return frozenset(map(fold, (*CONDITIONS, *_TRACKED, *inflicted)))


@dataclass(frozen=True)
class _Needs:
    """What a line asks about its holder."""

    names: tuple[str, ...]
    limits: tuple[str, ...]
    words: frozenset[str]
    attacks: bool


@lru_cache(maxsize=4096)
def _needs(text: str) -> _Needs:
    line = NamedLine.read("", text, LANGUAGE).line
    parts = [part for each in line.clauses for part in (each.does, each.may_pay, each.duration) if part]
    values = (getattr(part, each.name) for part in parts for each in fields(part))
    names = {name for value in values if isinstance(value, Name | Operation) for name in names_in(value)}
    words = [*(each.during for each in line.clauses), *(e.name for _, does in line.all(c.Immunity) for e in does.to)]
    limits = {limit for each in line.clauses for limit in limits_of(each)}
    return _Needs(tuple(sorted(names)), tuple(limits), frozenset(map(fold, words)), bool(line.last(c.Attack)))


def score(who: "Combatant", name: str) -> int:
    """A number that a formula names. It is the sheet's, so that no effect feeds on another."""
    if name == MISSING_HEALTH:
        return who.lost.get("health", 0)
    return WEAPONS.get(name) or who.figures.elements.get(name, who.figures[name])


def scores(who: "Combatant", text: str) -> dict[str, int]:
    return {name: score(who, name) for name in _needs(text).names}


def _worked_out(
    who: "Combatant", named: NamedLine, level: int, kept: Mapping[str, int] | None = None, as_condition: bool = False
) -> Ability:
    needs, key = _needs(named.text), fold(named.name)
    holder = Holder(
        level,
        tuple((scores(who, named.text) | dict(kept or {})).items()),
        frozenset(each for each in needs.limits if each in who.chips or is_now(who, each.removeprefix("while "))),
        needs.words & _conditions(lines_of(who)),
        not as_condition and any(fold(each.name) == key for each in who.sheet.attacks),
        needs.attacks and any(each.running and each.name == named.name for each in who.conditions),
    )
    return work_out(named.name, named.text, named.note, holder, as_condition)


def abilities(who: "Combatant") -> dict[str, Ability]:
    """Each line of their own is theirs too, unless it says what a condition does."""
    if not (lines := lines_of(who)):
        return {}
    levels: dict[str, tuple[NamedLine, int]] = {}
    for each in who.holdings:
        if named := lines.get(each.name):
            levels.setdefault(named.name, (named, each.level))
    for named in read_cell(who.sheet.effects, LANGUAGE):
        if named.line.used or fold(named.name) not in _conditions(lines):
            levels.setdefault(named.name, (named, 1))
    return {name: _worked_out(who, named, level) for name, (named, level) in levels.items()}


def _line_of(who: "Combatant", condition: "Condition") -> NamedLine | None:
    return NamedLine(condition.name, condition.line) if condition.line else lines_of(who).get(condition.name)


def of_conditions(who: "Combatant") -> Iterator[HeldEffect]:
    """What the book says of each condition, what a line of its name adds, and what is running on them."""
    taught: dict[str, Ability] = {}
    for each in who.conditions:
        if each.running:
            continue
        yield HeldEffect(each.name, each.effect, each.about, each.left)
        if each.name not in taught and (named := _line_of(who, each)):
            own = who.abilities.get(named.name)
            if own is None or own.buttons:
                taught[each.name] = it = _worked_out(who, replace(named, name=each.name), 1, as_condition=True)
                yield HeldEffect(each.name, it.always, each.about, each.left, it)
    for each in who.conditions:
        if running := each.running:
            found = who.abilities.get(each.name) or taught.get(each.name)
            if running.line:
                found = _worked_out(who, NamedLine(each.name, running.line), running.level, running.scores)
            part = found.parts.get(running.part) if found else None
            yield HeldEffect(each.name, part.lasting if part else NO_EFFECT, left=each.left, ability=found)


def text_of(who: "Combatant", condition: "Condition") -> str:
    """What a condition does, in the GM's words if it has a line, else in ours."""
    named = _line_of(who, condition)
    if condition.running and condition.running.line:
        return condition.running.line
    return " ".join(filter(None, [condition.effect.text, (named.note or named.text) if named else ""]))


def usual_duration(who: "Combatant", condition: str) -> Duration | None:
    named = lines_of(who).get(condition)
    written = named.line.at(1).last(c.Duration) if named else None
    return Holder(1, tuple(scores(who, named.text).items())).duration(written) if named and written else None


def ability(who: "Combatant", name: str) -> Ability | None:
    """One that they hold, or that came with a condition or from someone else."""
    if found := match(name, who.abilities):
        return who.abilities[found]
    return next((each.ability for each in who.effects if each.ability and fold(each.name) == fold(name)), None)


def held(who: "Combatant", name: str) -> Ability:
    """The same, or a refusal that says why there is nothing to run."""
    found = ability(who, name)
    if found and found.problem:
        raise RuleError(f"The line of {found.name} cannot be read. {found.problem}")
    if found:
        return found
    if untaught := match(name, (each.name for each in who.holdings)):
        raise RuleError(f"{untaught} has no effect yet. Teach gmkit what it does first.")
    raise RuleError(f"{who.name} has nothing called “{name}”.{did_you_mean(name, who.abilities)}")


def is_now(who: "Combatant", words: str) -> bool:
    """Whether they are `hurt`, `unhurt`, or have a condition of this name."""
    if fold(words) in ("hurt", "unhurt"):
        return ("health" in who.lost) == (fold(words) == "hurt")
    return bool(match(words, [*(e.name for e in who.conditions), *(each.split()[0] for each in who.afflictions)]))


def is_a_chip(who: "Combatant", clause: RollClause) -> bool:
    """Whether its `against` is something that only the GM can judge."""
    return bool(clause.versus) and fold(clause.versus) not in _conditions(lines_of(who))


def chips(who: "Combatant") -> list[str]:
    return list(dict.fromkeys(chip for each in who.effects if each.ability for chip in each.ability.chips))


def refuse_if_prevented(who: "Combatant", what: str) -> None:
    for held in who.effects:
        if found := match(what, held.effect.prevents):
            raise RuleError(f"{who.name} {held.effect.prevents[found]}.")
