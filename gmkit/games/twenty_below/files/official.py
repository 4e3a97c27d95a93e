"""The JSON that the game's own creator, bestiary and Battle Tracker save, as rows of our columns."""

import json
import re
from collections.abc import Mapping
from typing import Any

from gmkit.core.errors import CellError, Problem
from gmkit.core.game import Importer, Library
from gmkit.core.roster.columns import cell_text
from gmkit.core.text.markdown import unmarked
from gmkit.core.text.words import fold, match
from gmkit.games.twenty_below.character.gear import read_attack
from gmkit.games.twenty_below.files.columns import ROWS
from gmkit.games.twenty_below.files.entries import Entry, as_item, as_name, readable
from gmkit.games.twenty_below.files.official_character import character
from gmkit.games.twenty_below.tables import ELEMENTS, KIND_BY_WALL, KINDS

_SIDES = {"pc": "pc", "ally": "ally", "npc": "foe"}
_REPEATED = re.compile(
    r"\*\*[^*\n]+\*\*(?: \([^)\n]*\))?\W{0,3}\d+ (?:dice|die)(?:, (?:Melee|Close|Near|Far)\b)?[,.;]? *"
)
"""How an attack's text begins: its name, dice and range over again."""


def _is_character(entry: Entry) -> bool:
    return entry.raw("attributes") is not None or entry.raw("subStats") is not None


def _is_creature(entry: Entry) -> bool:
    return isinstance(kind := entry.raw("kind"), str) and fold(kind) == "creature"


def knows(data: Mapping[str, Any]) -> bool:
    return _is_creature(entry := Entry(data)) or _is_character(entry)


def library(data: Mapping[str, Any]) -> Library | None:
    """The Battle Tracker's export."""
    export = Entry(data)
    if export.raw("format") != "20below-library":
        return None
    entries = [{"name": each.raw("name"), **each.part("data").data} for each in export.each("entries")]
    encounters = [
        (each.text("name") or f"Encounter {number}", [member.data for member in each.each("members")])
        for number, each in enumerate(export.each("encounters"), 1)
    ]
    if export.problems:
        raise CellError(*dict.fromkeys(export.problems))
    return Library(entries, encounters)


def _member(member: Entry) -> tuple[Mapping[str, Any], str]:
    """A saved encounter's member as a character or a creature, under its name without a number; and its side."""
    try:
        data = json.loads(member.text("text"), strict=False)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise CellError(Problem("does not hold a combatant. Export the file again", "text"))
    if (side := _SIDES.get(fold(member.text("role") or "npc"))) is None:
        raise CellError(Problem(f"“{member.text('role')}” is not PC, Ally or NPC", "role"))
    name = data.get("name") if side == "pc" else data.get("baseName") or data.get("name")
    card = data["creature"] | {"kind": "creature"} if isinstance(data.get("creature"), dict) else data
    return card | {"name": name or card.get("name")}, side


def row(data: Mapping[str, Any]) -> tuple[dict[str, object], list[Problem]]:
    data, side = _member(Entry(data)) if "text" in data and not knows(data) else (data, "")
    entry = Entry(data)
    if not knows(data):
        raise CellError(Problem("is neither a character, with attributes, nor of the kind “creature”"))
    values = _creature(entry, side or "foe") if _is_creature(entry) else character(entry, side)
    filled = {name: value for name, value in values.items() if cell_text(value)}
    if entry.problems:
        try:
            ROWS.new({name: cell_text(value) for name, value in filled.items()})
        except CellError as error:
            entry.problems += error.problems
        raise CellError(*dict.fromkeys(entry.problems))
    return filled, entry.left_out


def _creature(entry: Entry, side: str) -> dict[str, object]:
    stats, values = entry.part("stats"), dict[str, object](name=entry.text("name"), side=side)
    for key in stats.data:
        if (column := ROWS.column(key)) and column.kind == "number" and column.name not in ELEMENTS:
            values[column.name] = stats.text(key)
        elif cell_text(stats.raw(key)):
            entry.say("stats", f"“{key}” is not one that gmkit knows, and was left out")
    if not values.get("health_levels"):
        entry.say("stats", "gives no Health Levels, so it has 1")
        values["health_levels"] = None if values.get("attack") else 1  # Either one is what makes a row a creature.
    attacks = [_attack(each) for each in entry.each("attacks")]
    return values | {
        "attacks": [cell for cell, _ in attacks if cell],
        "attack notes": "\n".join(note for _, note in attacks if note),
        "traits": "\n".join(each.words() for each in entry.each("traits")),
        "creature skills": "; ".join(each.words() for each in entry.each("skills")),
        **{key: entry.text(key) for key in ("description", "family", "pack")},
        "tags": [as_item(tag) for each in entry.each("tags") if (tag := each.words()) != entry.text("pack")],
        "source": entry.text("source"),
        "notes": entry.text("notes"),
    }


def _attack(attack: Entry) -> tuple[str, str]:
    """The attack as a cell, if it has dice; and a line of the rules about it that gmkit does not run."""
    name, dice, wall = as_name(attack.text("name")) or "Attack", attack.text("dice"), fold(attack.text("wall"))
    kind = match(attack.text("kind"), KINDS) or KIND_BY_WALL.get(wall, "physical")
    cell = f"{name} {dice} {kind}{' natural' if kind == 'physical' else ''}"
    rollable = readable(read_attack, cell, name) if dice else None
    asides = [
        attack.text("when"),
        attack.text("range") if fold(attack.text("range")) != "melee" else "",
        f"against {attack.text('wall')}" if wall not in ("", KINDS[kind].wall) else "",
        "" if rollable else f"dice: {dice or 'none'}",
    ]
    repeated = _REPEATED.match(text := attack.text("text"))
    aside, text = "; ".join(filter(None, asides)), unmarked(text[repeated.end() :] if repeated else text)
    note = name + (f" ({aside})" if aside else "") + (f": {text}" if text else "")
    return rollable or "", note if aside or text else ""


IMPORTER = Importer(knows, row, library)
