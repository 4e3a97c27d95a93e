"""A creature: a body that suits the role and size, the book's figures for both, and perhaps a variant."""

import csv
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import sqrt

from gmkit.core.npcs.kinds import ANY, STORY, NpcKind, Option, Order, Subject, word_lists

_MOST = 10
"""Attack, Defense, Soak, Potence and dice stop here, as every sub-stat does."""

ROLES = {"apex": (8, 3, 4), "predator": (7, 2, 3), "fighter": (6, 2, 3), "cornered": (5, 2, 2), "nuisance": (3, 1, 1)}
"""The book's Attack, Ferocity and Psyche."""


@dataclass(frozen=True)
class Size:
    """These figures are gmkit's own."""

    defense: int
    health_levels: tuple[int, int]
    dice: int


SIZES = {
    "tiny": Size(4, (1, 1), 1),
    "small": Size(5, (2, 3), 2),
    "medium": Size(6, (4, 5), 3),
    "large": Size(7, (6, 8), 4),
    "huge": Size(8, (10, 13), 5),
}


@dataclass(frozen=True)
class Variant:
    """What the book adds to a creature. Potence is multiplied."""

    soak: int = 0
    attack: int = 0
    defense: int = 0
    health_levels: int = 0
    movement: int = 0
    dice: int = 0
    ferocity: int = 0
    potence: float = 1


VARIANTS = {
    "none": Variant(),
    "dire": Variant(1, 1, 1, 3, 2, 1, 1, 1.7),
    "giant": Variant(2, 1, 2, 6, 3, 2, 1, 3),
    "mutated": Variant(1, 1, 0, 2, 0, 0, 1),
}

ROLE = Option("role", (ANY, *ROLES))
SIZE = Option("size", (ANY, *SIZES), column="body_size")
VARIANT = Option("variant", tuple(VARIANTS), "none")


@dataclass(frozen=True)
class Body:
    """A line of `bodies.csv`."""

    name: str
    size: str
    roles: tuple[str, ...]
    kg: int
    movement: int
    soak: int
    stamina: int
    ambusher: bool
    weapon: str
    habit: str
    by_name: bool
    """It comes only when it is asked for."""


@cache
def bodies() -> list[Body]:
    rows = csv.DictReader(files(__package__).joinpath("bodies.csv").read_text("utf-8").splitlines())
    return [
        Body(
            row["body"],
            row["size"],
            tuple(row["roles"].split()),
            int(row["kg"]),
            int(row["movement"]),
            int(row["soak"]),
            int(row["stamina"]),
            bool(row["ambusher"]),
            row["weapon"],
            row["habit"],
            bool(row["by_name"]),
        )
        for row in rows
    ]


def _rounded(number: float) -> int:
    return int(number + 0.5)


def roll_creature(order: Order) -> dict[str, object]:
    words = word_lists(__package__, "creature_words.toml")
    role, body = _role_and_body(order)
    size = SIZES[body.size]
    variant_name = order.kept.get("variant", order.options["variant"])
    variant_name = variant_name if variant_name in VARIANTS else "none"
    variant = VARIANTS[variant_name]
    attack, ferocity, psyche = ROLES[role]
    haunt = order.deal(list(words["haunts"]))
    name = f"{haunt} {body.name}" if variant_name == "none" else f"{variant_name} {haunt} {body.name}"
    return {
        "name": name.capitalize(),
        "attack": min(_MOST, attack + variant.attack),
        "defense": min(_MOST, size.defense + variant.defense),
        "soak": min(_MOST, body.soak + variant.soak),
        "health_levels": order.roller.randint(*size.health_levels) + variant.health_levels,
        "movement": body.movement + (variant.movement if body.movement > 5 else 0),
        "potence": min(_MOST, _rounded(_rounded(sqrt(body.kg / 10)) * variant.potence)),
        "initiative": min(_MOST, max(0, _rounded(7 * (body.movement - 5) / 10)) + 3 * body.ambusher),
        "psyche": psyche,
        "ferocity": ferocity + variant.ferocity,
        "stamina": body.stamina,
        "attacks": f"{body.weapon} {min(_MOST, size.dice + variant.dice)} natural",
        "body_size": body.size,
        "role": role,
        "variant": None if variant_name == "none" else variant_name,
        "look": f"{order.deal(words['marks'])}; {words['haunts'][haunt]}",
        "manner": body.habit,
        "want": order.deal(words["wants"][role]),
        "traits": order.deal(words["mutations"]) if variant_name == "mutated" else None,
    }


def _role_and_body(order: Order) -> tuple[str, Body]:
    """A locked name or locked numbers hold the body, so that a hound stays a hound."""
    was = order.locked.name.casefold() if order.kept.keys() & {"name", "attack"} else ""
    options = {each.name: order.kept.get(each.recorded_in) or order.options[each.name] for each in (ROLE, SIZE)}
    fitting = [
        body
        for body in bodies()
        if options["size"] in (ANY, body.size) and (options["role"] == ANY or options["role"] in body.roles)
    ]
    same = [body for body in fitting if f" {was}".endswith(f" {body.name}")]
    asked = [body for body in bodies() if body.name == order.wish.subject]
    body = order.deal(
        asked or same or [each for each in fitting or bodies() if order.wish.in_words or not each.by_name]
    )
    return options["role"] if options["role"] in ROLES else order.roller.choice(body.roles), body


CREATURE = NpcKind(
    "creature",
    (SIZE, ROLE, VARIANT),
    roll_creature,
    {
        "Name": ("name",),
        **{column.title(): (column,) for column in STORY},
        "Numbers": (
            *("attack", "defense", "soak", "health_levels", "movement", "potence", "initiative", "psyche"),
            *("ferocity", "stamina", "attacks", "body_size", "role", "variant"),
        ),
        "Traits": ("traits",),
    },
    lambda: (Subject(each.name, {"size": each.size}, {"size": (each.size,)}) for each in bodies()),
)
