"""The uncanny: ghosts, the risen, constructs, swarms and things with no name. Every figure here is gmkit's own."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gmkit.core.npcs.kinds import ANY, STORY, NpcKind, Option, Order, Subject, word_lists


@dataclass(frozen=True)
class Tier:
    """Each form adds to these, or takes away."""

    attack: int
    defense: int
    soak: int
    health_levels: int
    dice: int
    psyche: int
    ferocity: int


TIERS = {
    "mook": Tier(5, 6, 1, 3, 3, 2, 1),
    "veteran": Tier(6, 7, 2, 5, 4, 3, 1),
    "peer": Tier(7, 8, 3, 8, 5, 4, 2),
    "boss": Tier(9, 8, 4, 14, 6, 6, 2),
}
TIER = Option("tier", tuple(TIERS), "veteran")
FORM = Option("form", (ANY, "ghost", "risen", "construct", "swarm", "nameless"))
_LOWLY = ("Shambler", "Bone walker", "Mannequin", "Shade")
"""Mooks, when they are asked for by name."""


def _forms() -> dict[str, Any]:
    return word_lists(__package__, "uncanny.toml")


def _subjects() -> Iterator[Subject]:
    for form, words in _forms().items():
        for sort in words["sorts"]:
            yield Subject(sort, {"form": form} | ({"tier": "mook"} if sort in _LOWLY else {}), {"form": (form,)})


def roll_uncanny(order: Order) -> dict[str, object]:
    roller, tier_name = order.roller, order.held(TIER) or order.choice(TIER)
    form, sort = _form_and_sort(order)
    tier, words = TIERS[tier_name], _forms()[form]
    weapon, *looks = words["sorts"][sort]
    numbers = {name: max(0, value + getattr(tier, name, 0)) for name, value in words["numbers"].items()}
    weakness, clue, clause = order.deal([tuple(each) for each in words["weaknesses"]])
    power, effect = order.deal([tuple(each) for each in words["powers"]])
    nature, always = words["nature"]
    name = order.fresh(lambda: f"The {roller.choice(words['epithets'])} {roller.choice(words['titles'])}")
    return {
        "name": sort if order.squad else name,
        "named": (tier_name in ("peer", "boss") and not order.squad) or None,
        "attack": tier.attack,
        **numbers,
        "ferocity": tier.ferocity,
        "attacks": f"{weapon} {tier.dice} natural",
        "effects": f"{nature}: {always}; {clause} | {power}: {effect.format(dice=tier.dice, few=tier.dice // 2 + 1)}",
        "trade": sort,
        "tier": tier_name,
        "form": form,
        "look": order.deal(looks),
        "manner": order.deal(words["manners"]),
        "want": order.deal(words["wants"]),
        "sign": order.deal(words["signs"]),
        "weakness": f"{weakness}. The clue: {clue}",
    }


def _form_and_sort(order: Order) -> tuple[str, str]:
    """Locked numbers or a locked look hold both."""
    kept = order.kept
    for name, words in _forms().items():
        for sort, (_, *looks) in words["sorts"].items():
            if sort == (kept.get("trade") or order.wish.subject) or kept.get("look") in looks:
                return name, sort
    form = order.held(FORM) or order.choice(FORM)
    return form, order.deal(list(_forms()[form]["sorts"]))


UNCANNY = NpcKind(
    "uncanny",
    (TIER, FORM),
    roll_uncanny,
    {
        "Name": ("name",),
        **{column.title(): (column,) for column in (*STORY, "sign")},
        "Numbers": (
            *("attack", "defense", "soak", "health_levels", "movement", "initiative", "psyche", "ferocity"),
            *("stamina", "attacks", "named", "tier", "form", "trade", "effects", "weakness"),
        ),
    },
    _subjects,
    known_by="form",
)
