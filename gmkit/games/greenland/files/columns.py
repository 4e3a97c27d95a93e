"""Greenland's columns, and a combatant as a row of them."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from gmkit.core.errors import CellError, Problem, RuleError, did_you_mean
from gmkit.core.roster.columns import (
    SIDES,
    Column,
    cell_text,
    flag_column,
    list_column,
    number_column,
    read_flag,
    shared_columns,
    split_list,
)
from gmkit.core.roster.row_format import RowFormat
from gmkit.core.roster.state import Cells
from gmkit.games.greenland.character.abilities import in_file_words, read_ability
from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.character.gear import Weapon, read_weapon, read_wear, read_wound
from gmkit.games.greenland.house_rules import HouseRules
from gmkit.games.greenland.tables import ATTRIBUTES, MOST_SIZE, MOST_STAMINA, SKILLS, WEAR

COLUMNS = (
    *shared_columns(any_side=True),
    flag_column("named", "Who"),
    Column("aware", lambda text: cell_text(read_flag(text)), "choice", "Who", choices=("yes", "no")),
    number_column("size", -MOST_SIZE, MOST_SIZE, "Body"),
    number_column("stamina", 0, MOST_STAMINA, "Body"),
    number_column("reactions", 0, MOST_STAMINA, "Body"),
    list_column("abilities", read_ability, "Body", hint="Strength: Exceptional; Parry: Expert"),
    list_column("weapon", read_weapon, "Gear", ("weapons",), "Great axe (heavy); Sling (shot)"),
    number_column("armor", 0, MOST_SIZE, "Gear", ("armour",)),
    Column("armor_damage", read_wear, "choice", "Gear", ("armour damage",), WEAR),
    flag_column("shield", "Gear"),
    Column("shield_damage", read_wear, "choice", "Gear", choices=WEAR),
    number_column("stamina_now", -MOST_STAMINA, MOST_STAMINA, "Now"),
    number_column("reactions_now", 0, MOST_STAMINA, "Now"),
    number_column("shortfall", 0, MOST_STAMINA, "Now"),
    number_column("fatigue", 0, 99, "Now"),
    flag_column("winded", "Now"),
    flag_column("dead", "Now"),
    list_column("wounds", read_wound, "Now", hint="medium: left arm; light"),
)

_FIELDS = {
    **{name: name for name in ("named", "aware", "size", "armor", "shield", "shortfall", "winded", "wounds")},
    "stamina": "own_pool",
    "reactions": "own_reactions",
    "armor_damage": "armor_wear",
    "shield_damage": "shield_wear",
    "stamina_now": "stamina_left",
    "reactions_now": "reactions_left",
    "fatigue": "asleep",
}
"""The columns that are a field as they stand. A blank is the field's default."""


def _default(field: str) -> Any:
    return Combatant.model_fields[field].default


def amend(member: Combatant, values: Mapping[str, Any]) -> Combatant:
    changes = {
        field: _default(field) if values[column] is None else values[column]
        for column, field in _FIELDS.items()
        if column in values
    }
    changes |= {field: WEAR.index(word) for field, word in changes.items() if field.endswith("_wear") and word}
    if values.get("aware"):
        changes["aware"] = read_flag(values["aware"])
    if "abilities" in values:
        changes["abilities"] = dict(values["abilities"] or ())
    if "weapon" in values:
        changes["weapons"] = _still_worn(values["weapon"] or (), member.weapons)
    if values.get("dead") or ("dead" in values and member.standing == "dead"):
        changes["standing"] = "dead" if values["dead"] else "in"
    amended = member.but(**changes)
    limits = {"stamina_now": amended.own_pool, "reactions_now": amended.own_reactions}
    problems = [
        Problem(f"{values[column]} is over the maximum of {most}", column)
        for column, most in limits.items()
        if most is not None and (values.get(column) or 0) > most
    ]
    if problems:
        raise CellError(*problems)
    return amended


def _still_worn(weapons: tuple[Weapon, ...], before: tuple[Weapon, ...]) -> list[Weapon]:
    """Rewriting the list repairs nothing. A second weapon of one name is numbered, so that each wears alone."""
    wear, kept = {each.name: each.wear for each in before}, dict[str, Weapon]()
    for each in weapons:
        names = (each.name if n == 1 else f"{each.name} {n}" for n in range(1, len(kept) + 2))
        name = next(name for name in names if name.casefold() not in kept)
        kept[name.casefold()] = each.but(name=name, wear=each.wear or wear.get(name, 0))
    return list(kept.values())


def _texts(member: Combatant) -> dict[str, object]:
    return {
        "abilities": "; ".join(f"{name}: {tier}" for name, tier in member.abilities.items()),
        "weapon": "; ".join(map(str, member.weapons)),
        "armor_damage": WEAR[member.armor_wear] if member.armor_wear else "",
        "shield_damage": WEAR[member.shield_wear] if member.shield_wear else "",
        "wounds": "; ".join(map(str, member.wounds)),
    }


def written(member: Combatant) -> dict[str, object]:
    values = {
        column: value for column, field in _FIELDS.items() if (value := getattr(member, field)) != _default(field)
    }
    values |= _texts(member) | {"dead": member.standing == "dead" or None}
    for now, most in (("stamina_now", member.own_pool), ("reactions_now", member.own_reactions)):
        if most is not None and values.get(now, most) >= most:
            values.pop(now, None)
    return {column.name: values[column.name] for column in COLUMNS if column.name in values}


def figured(member: Combatant, rules: HouseRules) -> dict[str, Any]:
    return {
        "game": "greenland",
        **{column: getattr(member, field) for column, field in _FIELDS.items()},
        "stamina": member.pool(rules),
        "reactions": member.most_reactions(rules),
        "stamina_now": member.stamina(rules),
        "reactions_now": member.reactions(rules),
        "dead": member.standing == "dead",
        **_texts(member),
    }


def advice(member: Combatant) -> Iterator[Problem]:
    if member.side not in SIDES and (suggestion := did_you_mean(member.side, (*SIDES, "party", "player", "enemy"))):
        yield Problem(f"“{member.side}” was read as a side of its own.{suggestion}", "side")
    for name in member.abilities:
        if name not in (*ATTRIBUTES, *SKILLS) and (suggestion := did_you_mean(name, (*ATTRIBUTES, *SKILLS))):
            yield Problem(f"“{name}” was kept as an ability of your own.{suggestion}", "abilities")
    for weapon in member.weapons:
        last = weapon.name.split()[-1].casefold()
        if "," in weapon.name or (" " in weapon.name and last in ("heavy", "shot", "thrown")):
            fix = "Put ; between weapons, and heavy, shot or thrown in brackets"
            yield Problem(f"“{weapon.name}” was read as the name of one weapon. {fix}", "weapon")
    if member.own_pool == 0:
        yield Problem("is 0, so they collapse from Fatigue on their first turn. A blank is the house pool", "stamina")


def _in_file_words(cells: Cells, rules: Callable[[], HouseRules]) -> Cells:
    """A tier that a file knows keeps its meaning, so that a file reads the same at every table."""
    items = split_list(cells.get("abilities", ""))
    reworded = [item if _is_ability(item) else in_file_words(item, {}, rules()) for item in items]
    return cells if reworded == items else cells | {"abilities": "; ".join(reworded)}


def _is_ability(item: str) -> bool:
    try:
        read_ability(item)
    except RuleError:
        return False
    return True


ROWS = RowFormat(Combatant, COLUMNS, amend, written, figured, advice, in_file_words=_in_file_words)
