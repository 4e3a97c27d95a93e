"""The JSON that the game's own character creator and bestiary save, as rows of our columns."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from gmkit.core.errors import CellError, Problem, RuleError
from gmkit.core.game import Importer
from gmkit.core.roster.columns import cell_text, read_number
from gmkit.core.text.words import fold, match
from gmkit.games.twenty_below.character.gear import read_armor, read_attack, read_zones
from gmkit.games.twenty_below.files.columns import ROWS
from gmkit.games.twenty_below.tables import ARMOR, ELEMENTS, KINDS, SKILL_TIERS, SUB_STATS, WEAPONS, Kind

_OLD_LADDER = (0, 1, 1, 2, 3, 4)
_NOW = {
    "currentHealth": "health_now",
    "currentPoise": "poise_now",
    "currentSanity": "sanity_now",
    "currentKi": "ki_now",
    "currentFateTokens": "fate",
    "exhausted": "exhausted",
}


class _Entry:
    """A JSON object whose keys may be absent, null or in any case. Values of a wrong shape become problems."""

    def __init__(self, data: Mapping[str, Any], problems: list[Problem]) -> None:
        self.data, self.problems = data, problems
        self._folded = {fold(key): value for key, value in data.items()}

    def raw(self, key: str) -> Any:
        return self._folded.get(fold(key))

    def _shaped(self, key: str, fits: bool, shape: str) -> Any:
        if not fits and self.raw(key) not in (None, "", [], {}):
            self.problems.append(Problem(f"should be {shape}. Export the file again", key))
        return self.raw(key) if fits else None

    def text(self, key: str) -> str:
        return cell_text(self._shaped(key, not isinstance(self.raw(key), dict | list), "one value")).strip()

    def number(self, key: str, most: int) -> int:
        try:
            return read_number(self.text(key) or "0", 0, most)
        except RuleError as error:
            self.problems.append(Problem(str(error), key))
            return 0

    def part(self, key: str) -> "_Entry":
        return _Entry(self._shaped(key, isinstance(self.raw(key), dict), "an object") or {}, self.problems)

    def each(self, key: str) -> list["_Entry"]:
        """The items of a list. One that is plain text is its own name."""
        value = self.raw(key)
        items = [value] if isinstance(value, str) else self._shaped(key, isinstance(value, list), "a list") or []
        return [_Entry(item if isinstance(item, dict) else {"name": item}, self.problems) for item in items if item]

    def words(self) -> str:
        """All that it says, for a thing such as a scar whose keys are not fixed."""
        return ": ".join(it.strip() for key, it in self.data.items() if key != "id" and isinstance(it, str) and it)


def _item(text: str) -> str:
    """Text that stays one item in a list."""
    return " ".join(re.sub(r"\s*[;|]", " /", text).split())


def _name(text: str) -> str:
    """The same for an item with numbers after it, where a comma would look like a list typed wrongly."""
    return match(text, WEAPONS) or _item(text.replace(",", ";"))


def _is_character(entry: _Entry) -> bool:
    return entry.raw("attributes") is not None or entry.raw("subStats") is not None


def _is_creature(entry: _Entry) -> bool:
    return isinstance(kind := entry.raw("kind"), str) and fold(kind) == "creature"


def knows(data: Mapping[str, Any]) -> bool:
    return _is_creature(entry := _Entry(data, [])) or _is_character(entry)


def row(data: Mapping[str, Any]) -> dict[str, object]:
    entry = _Entry(data, [])
    if not knows(data):
        raise CellError(Problem("is neither a character, with attributes, nor of the kind “creature”"))
    values = _creature(entry) if _is_creature(entry) else _character(entry)
    filled = {name: value for name, value in values.items() if cell_text(value)}
    if entry.problems:
        try:
            ROWS.new({name: cell_text(value) for name, value in filled.items()})
        except CellError as error:
            entry.problems += error.problems
        raise CellError(*dict.fromkeys(entry.problems))
    return filled


def _character(entry: _Entry) -> dict[str, object]:
    is_npc = entry.raw("npc") is not None and entry.raw("npc") is not False
    elements, subs, descriptors = entry.part("attributes"), entry.part("subStats"), entry.part("descriptors")
    gifts, resources = _taken(entry, "gifts"), entry.part("resources")
    values: dict[str, object] = {
        "name": entry.text("name"),
        "side": "foe" if is_npc else "pc",
        "named": is_npc or None,
        "gifted": bool(gifts) or None,
        **{name: elements.text(name) for name in ELEMENTS},
        **{name: subs.text(name) for name in SUB_STATS},
    }
    return values | {
        "ki": _raised_ki(values, entry.part("advancementPurchases").number("Ki", 99)),
        **_gear(entry),
        "skills": dict(_skills(entry)),
        "nature": _nature(entry),
        "descriptors": [_item(word) for sub in SUB_STATS for d in descriptors.each(sub) if (word := d.words())],
        "gifts": gifts,
        "flaws": _taken(entry, "flaws"),
        "boons": [_item(boon.text("name")) for boon in entry.each("boons")],
        "resources": {_name(name): level for name in sorted(resources.data) if (level := resources.number(name, 10))},
        **{
            column: int(it) if isinstance(it := entry.raw(key), bool) else entry.text(key)
            for key, column in _NOW.items()
        },
        "scars": [_item(scar.words()) for scar in entry.each("scars")],
        "concept": entry.text("concept"),
        "gift notes": "\n".join(_gift_notes(entry)),
        "notes": entry.text("finishingNotes"),
    }


def _raised_ki(values: Mapping[str, object], bought: int) -> int | None:
    """Ki is written down only when experience has raised it above the figured value."""
    with suppress(CellError):  # Whatever is wrong is reported with the whole row.
        return ROWS.new({name: cell_text(it) for name, it in values.items()}).figures.ki + bought if bought else None
    return None


def _nature(entry: _Entry) -> str:
    if isinstance(entry.raw("nature"), str):
        return entry.text("nature")
    nature = entry.part("nature")
    custom = nature.text("custom") if isinstance(nature.raw("custom"), str) else nature.part("custom").text("label")
    return custom if fold(nature.text("picked")) in ("", "custom") else nature.text("picked")


def _skills(entry: _Entry) -> Iterator[tuple[str, str]]:
    tiers, skills = list(SKILL_TIERS), entry.part("skills")
    ladder = range(len(tiers)) if entry.number("skillLadder", 2) == 2 else _OLD_LADDER
    for name in sorted(skills.data):
        if tier := ladder[skills.number(name, len(ladder) - 1)]:
            yield _name(name), tiers[tier]


def _taken(entry: _Entry, key: str) -> dict[str, int]:
    return {_name(each.text("name")): level for each in entry.each(key) if (level := each.number("level", 10))}


def _gift_notes(entry: _Entry) -> Iterator[str]:
    for gift in entry.each("gifts"):
        for key in ("adders", "limiters"):
            if gift.number("level", 10) and (words := list(filter(None, map(_Entry.words, gift.each(key))))):
                yield f"{gift.text('name')}, {key}: {', '.join(words)}"


def _gear(entry: _Entry) -> dict[str, object]:
    """Weapons and armor that the tables know, or that carry their own numbers. All else is kept as gear."""
    attacks, armor, gear = [], [], []
    for item in entry.each("gearPurchases"):
        name, damage, hardness = _name(item.text("name")), item.text("damage"), item.text("hardness")
        dice, levels = "" if damage == "0" else damage, item.text("health")
        if hardness and levels:
            zones = ", ".join(read_zones(item.text("zone")))
            worn = _readable(read_armor, f"{name} {hardness}/{levels} {zones}")
        else:
            worn = match(name, ARMOR)
        wielded = _readable(read_attack, f"{name} {dice}", name) if dice else match(name, WEAPONS)
        armor += [worn] if worn else []
        attacks += [wielded] if wielded and wielded not in attacks else []
        if name and not (worn or wielded):
            given = ", ".join(f"{key} {it}" for key, it in (("damage", dice), ("Hardness", hardness)) if it)
            gear.append(_item(f"{name} ({given})") if given else name)
    return {"attacks": attacks, "armor": armor, "gear": gear}


def _readable(read: Any, text: str, name: str = "") -> str | None:
    """The text as our own writer gives it, if it reads back as that one thing."""
    with suppress(RuleError):
        if match((thing := read(text)).name, [name or thing.name]):
            return str(thing)
    return None


def _creature(entry: _Entry) -> dict[str, object]:
    stats, values = entry.part("stats"), dict[str, object](name=entry.text("name"), side="foe")
    for key in stats.data:
        if (column := ROWS.column(key)) and column.kind == "number" and column.name not in ELEMENTS:
            values[column.name] = stats.text(key)
    if not values.get("attack") and not values.get("health_levels"):
        values["health_levels"] = 1  # Either one is what makes a row a creature.
    attacks = [_attack(each) for each in entry.each("attacks")]
    return values | {
        "attacks": [cell for cell, _ in attacks if cell],
        "attack notes": "\n".join(note for _, note in attacks if note),
        "traits": "\n".join(each.words() for each in entry.each("traits")),
        "creature skills": "; ".join(each.words() for each in entry.each("skills")),
        **{key: entry.text(key) for key in ("description", "family", "pack")},
        "tags": [_item(tag) for each in entry.each("tags") if (tag := each.words()) != entry.text("pack")],
        "source": entry.text("source"),
        "notes": entry.text("notes"),
    }


def _attack(attack: _Entry) -> tuple[str, str]:
    """The attack as a cell, if it has dice; and a line of the rules about it that gmkit does not run."""
    name, dice, wall = _name(attack.text("name")) or "Attack", attack.text("dice"), fold(attack.text("wall"))
    by_wall: Kind = next((kind for kind, its in KINDS.items() if its.wall == wall), "physical")
    kind = match(attack.text("kind"), KINDS) or by_wall
    cell = f"{name} {dice} {kind}{' natural' if kind == 'physical' else ''}"
    readable = _readable(read_attack, cell, name) if dice else None
    asides = [
        attack.text("when"),
        attack.text("range") if fold(attack.text("range")) != "melee" else "",
        f"against {attack.text('wall')}" if wall not in ("", KINDS[kind].wall) else "",
        "" if readable else f"dice: {dice or 'none'}",
    ]
    aside, text = "; ".join(filter(None, asides)), attack.text("text")
    note = name + (f" ({aside})" if aside else "") + (f": {text}" if text else "")
    return readable or "", note if aside or text else ""


IMPORTER = Importer(knows, row)
