"""KULT's columns, and a character as a row of them."""

from collections.abc import Iterator, Mapping
from typing import Any

from gmkit.core import limits
from gmkit.core.errors import CellError, Problem, RuleError
from gmkit.core.roster.columns import Column, flag_column, list_column, number_column, shared_columns
from gmkit.core.roster.row_format import RowFormat
from gmkit.core.text.words import fold, one_of, signed
from gmkit.games.kult.character.sheet import STATUSES, Character, SheetModifier
from gmkit.games.kult.files import notation
from gmkit.games.kult.tables import ARENAS, ATTRIBUTES, MOST_MODIFIER, MOST_SERIOUS, PASSIVE, SPREADS


def _read_status(text: str) -> str:
    try:
        return one_of(text, STATUSES, "a status")
    except RuleError as error:
        raise RuleError(str(error).removesuffix(".")) from error


COLUMNS = (
    *shared_columns(),
    *(number_column(name, -MOST_MODIFIER, MOST_MODIFIER, "Attributes") for name in ATTRIBUTES),
    Column("stability", notation.read_stability, "number", "PC"),
    number_column("serious_wounds", 0, MOST_SERIOUS, "PC"),
    number_column("stabilized_wounds", 0, MOST_SERIOUS, "PC", ("stabilised wounds",)),
    flag_column("critical_wound", "PC"),
    flag_column("critical_stabilized", "PC"),
    *(list_column(name, section="PC") for name in ("advantages", "disadvantages", "dark_secrets")),
    list_column("relations", notation.read_relation, "PC", hint="Her brother 2; Old friend 1"),
    list_column("hold", notation.read_hold, "PC", hint="Followed 2"),
    list_column("modifiers", notation.read_modifier, "PC", hint="Drugged -1 ongoing"),
    number_column("armor", 0, MOST_MODIFIER, "Anyone", ("armour",)),
    list_column("attacks", notation.read_attack, "Anyone", hint="Handgun 2; Shears 3"),
    list_column("conditions", notation.read_condition, "Anyone", hint="Angry; Marked secret"),
    Column("status", _read_status, "choice", "Anyone", choices=STATUSES),
    *(Column(arena, notation.read_level, "number", "Opponent") for arena in ARENAS),
    number_column("wounds", 0, limits.LEVELS, "Opponent"),
    number_column("wounds_marked", 0, limits.LEVELS, "Opponent"),
    *(list_column(f"{arena}_moves", section="Opponent") for arena in ARENAS),
    list_column("when_hurt", section="Opponent", hint="Backs away; Screams for help"),
)
_OWN = tuple(column.name for column in COLUMNS[len(tuple(shared_columns())) :])
_FIELDS = tuple(name for name in _OWN if name not in ATTRIBUTES)
_BLANK = {name: Character.model_fields[name].default for name in _FIELDS}
_PC_ONLY = (*ATTRIBUTES, "stability", "serious_wounds", "stabilized_wounds")
_OPPONENT_ONLY = (*ARENAS, "wounds", "wounds_marked")
_PARTS = {"stabilized_wounds": "serious_wounds", "critical_stabilized": "critical_wound", "wounds_marked": "wounds"}
"""Columns that count a part of another, and so cannot be more than it."""


def amend(member: Character, values: Mapping[str, Any]) -> Character:
    changes = {name: _BLANK[name] if values[name] is None else values[name] for name in _FIELDS if name in values}
    scores = member.attributes | {name: values[name] for name in ATTRIBUTES if name in values}
    changes["attributes"] = {name: scores[name] for name in ATTRIBUTES if scores.get(name) is not None}
    problems = []
    for part, total in _PARTS.items():
        count, most = changes.get(part, getattr(member, part)), changes.get(total, getattr(member, total))
        if values.get(part) and count > most:
            problems.append(Problem(f"is more than {total} allows. Raise that, or lower this", part))
        changes[part] = min(count, most)
    for name in ("relations", "conditions", "modifiers", "attacks"):
        names = [fold(each.name) for each in changes.get(name, ())]
        if len(set(names)) < len(names):
            twice = next(each.name for each in changes[name] if names.count(fold(each.name)) > 1)
            problems.append(Problem(f"“{twice}” is there twice. Keep one, or name them apart", name))
    if problems:
        raise CellError(*problems)
    if "modifiers" in changes:
        changes["modifiers"] = [_as_before(each, member) for each in changes["modifiers"]]
    if "hold" in changes:
        known = {fold(name.rstrip(": ")): name for name in changes.get("disadvantages", member.disadvantages)}
        changes["hold"] = {known.get(fold(name), name): hold for name, hold in dict(changes["hold"]).items() if hold}
    return member.but(**changes)


def _as_before(modifier: SheetModifier, member: Character) -> SheetModifier:
    """A cell does not say whom a modifier counts against, so rewriting the list must not lose that."""
    return next((old for old in member.modifiers if str(old) == str(modifier)), modifier)


def _values(member: Character) -> dict[str, object]:
    values = {name: getattr(member, name) for name in _FIELDS}
    values["conditions"] = tuple(map(notation.write_condition, member.conditions))
    values["hold"] = tuple(f"{name} {hold}" for name, hold in member.hold.items())
    return {name: "; ".join(map(str, value)) if isinstance(value, tuple) else value for name, value in values.items()}


def written(member: Character) -> dict[str, object]:
    values = _values(member)
    return member.attributes | {name: values[name] for name in _FIELDS if getattr(member, name) != _BLANK[name]}


def figured(member: Character, _rules: object) -> dict[str, object]:
    values = {"game": "kult", **{name: member.attribute(name) for name in ATTRIBUTES}, **_values(member)}
    untracked = () if member.wounds else ("wounds", "wounds_marked")
    return values | dict.fromkeys(_OPPONENT_ONLY if member.is_pc else (*_PC_ONLY, *untracked))


def advice(member: Character) -> Iterator[Problem]:
    if member.is_pc and member.wounds:
        yield Problem("is an opponent's track, and was only kept. A PC's go under serious_wounds", "wounds")
    if member.attributes and not member.is_pc:
        yield Problem("is not pc, so their Attributes were only kept: only PCs roll", "side")
    for group, spread in SPREADS.items() if member.is_pc and member.attributes else ():
        scores = sorted(map(member.attribute, group), reverse=True)
        if tuple(scores) != spread:
            which = f"The {'passive' if group == PASSIVE else 'active'} Attributes are {', '.join(map(signed, scores))}"
            yield Problem(f"{which}; a new PC has {', '.join(map(signed, spread))}. Kept as written", group[0])
    for name in member.hold:
        if name not in member.disadvantages:
            yield Problem(f"“{name}” is not among their disadvantages. Kept as written", "hold")
    for attack in member.attacks:
        if attack.harm > 6:
            fix = f"If {attack.harm} is part of its name, put the Harm after it"
            yield Problem(f"{attack.name} was read as Harm {attack.harm}. {fix}", "attacks")


ROWS = RowFormat(Character, COLUMNS, amend, written, figured, advice)
