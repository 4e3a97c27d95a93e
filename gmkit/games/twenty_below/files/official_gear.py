"""An official character's purchases and starting packages, as attacks, armor and gear."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from gmkit.core import limits
from gmkit.core.roster.columns import DASHES
from gmkit.core.text.words import fold, match
from gmkit.games.twenty_below.character.gear import Armor, read_armor, read_attack, read_zones
from gmkit.games.twenty_below.files.entries import Entry, as_item, as_name, readable
from gmkit.games.twenty_below.tables import ARMOR, WEAPONS

_ARMS = (*WEAPONS, *ARMOR)
_NAMES_ARMS = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(_ARMS, key=len, reverse=True)))})s?\b", re.I)
_FLAVOR = "(flavor)"


@dataclass
class _Kit:
    attacks: list[str] = field(default_factory=list)
    armor: list[Armor] = field(default_factory=list)
    gear: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    flavor: list[str] = field(default_factory=list)

    def add(self, name: str, wielded: str | None, worn: str | None) -> None:
        self.attacks += [wielded] if wielded and wielded not in self.attacks else []
        self.armor += [read_armor(worn)] if worn else []
        self.gear += [as_item(name)] if name and not (wielded or worn) else []


def gear(entry: Entry) -> dict[str, object]:
    """Weapons and armor that the tables know, or that carry their own numbers. All else is kept as gear."""
    kit = _Kit(flavor=entry.texts("flavorItems"))
    for item in entry.each("gearPurchases"):
        _add_purchase(kit, item)
    packages = entry.part("everymanGearPackages")
    chosen = [packages.part(level) for level in packages.data] or [entry.part("everymanGearPackage")]
    for package in chosen:
        for text in _items(package.text("contents")):
            _add_packed(kit, package, text)
    return {
        "attacks": kit.attacks,
        "armor": list(map(str, _worn_down(kit.armor, entry.part("armourDamage")))),
        "gear": kit.gear,
        "attack notes": "\n".join(kit.notes),
        "flavor items": list(map(as_item, kit.flavor)),
    }


def _add_purchase(kit: _Kit, item: Entry) -> None:
    name, damage, hardness = as_name(item.text("name")), item.text("damage"), item.text("hardness")
    dice, levels = "" if damage in ("0", *DASHES) else damage, item.text("health")
    if hardness and levels:
        worn = readable(read_armor, f"{name} {hardness}/{levels} {', '.join(read_zones(item.text('zone')))}")
    else:
        worn = match(name, ARMOR)
    wielded = readable(read_attack, f"{name} {dice}", name) if dice else None if damage else match(name, WEAPONS)
    numbers = (("damage", dice), ("Hardness", hardness))
    given = ", ".join(f"{key} {it}" for key, it in numbers if it and it not in DASHES)
    if given and not (worn or wielded):
        item.say("gearPurchases", f"{name} is kept as gear: “{given}” is not dice, or a Hardness with its Levels")
    asides = [f"{key} {it}" for key in ("range", "ammo", "reload") if fold(it := item.text(key)) not in ("", "melee")]
    kit.notes += [f"{name}: {', '.join(asides)}"] if wielded and asides else []
    kit.add(f"{name} ({given})" if given else name, wielded, worn)


def _add_packed(kit: _Kit, package: Entry, text: str) -> None:
    if text.lower().endswith(_FLAVOR):
        kit.flavor.append(text[: -len(_FLAVOR)].strip())
        return
    name = _known(text) or ""
    kit.add(text, match(name, WEAPONS), match(name, ARMOR))
    if name and "(" in text and "(" not in name:
        kit.notes.append(text)
    elif not name and (named := _NAMES_ARMS.search(text)):
        fix = f"If it is their {named[0]}, add that in Edit"
        package.say(package.text("name") or "everymanGearPackages", f"“{text[:80]}” is kept as gear. {fix}")


def _known(text: str) -> str | None:
    """The weapon or armor in `a Switchblade` or `Compact pistol (licensed)`."""
    bare = re.sub(r"^(?:an?|the|one) ", "", text, flags=re.I)
    return match(bare, _ARMS) or match(bare.rpartition("(")[0], _ARMS)


def _items(sentence: str) -> Iterator[str]:
    """The things in `Rope, a Sap (worn, black), and a key.` An `and` with no comma parts only arms from the rest."""
    for part in re.split(r"[,;](?![^()]{0,200}\))", " ".join(sentence.split()).removesuffix(".")):
        text = part.strip().removeprefix("and ")
        joins = () if _known(text) or len(text) > 200 else re.finditer(" and ", text)
        halves = ((text[: join.start()], text[join.end() :]) for join in joins)
        yield from filter(None, next((pair for pair in halves if any(map(_known, pair))), (text,)))


def _worn_down(armor: list[Armor], damage: Entry) -> list[Armor]:
    """`Name#2` is the second piece of that name."""
    pieces = list(armor)
    for key in damage.data:
        name, _, nth = key.rpartition("#") if "#" in key else (key, "", "1")
        places = [place for place, piece in enumerate(armor) if match(as_name(name), [piece.name])]
        place = {str(number): place for number, place in enumerate(places, 1)}.get(nth.strip())
        lost = damage.number(key, limits.LEVELS)
        if place is not None:
            pieces[place] = armor[place].but(wear=min(lost, armor[place].levels))
        elif lost:
            damage.say("armourDamage", f"“{key}” is no armor of theirs, so its damage was left out")
    return pieces
