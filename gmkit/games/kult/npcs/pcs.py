"""A PC ready to play: both spreads of Attributes shared out, and a past."""

from gmkit.core.errors import RuleError
from gmkit.core.npcs.kinds import ANY, LANGUAGE, STORY, NpcKind, Option, Order, word_lists
from gmkit.games.kult.tables import ACTIVE, ATTRIBUTES, PASSIVE, SPREADS

BEST_AT = dict(zip(("scholar", "empath", "detective", "thief", "soldier", "charmer", "seer"), ACTIVE, strict=True))
ROLE = Option("role", (ANY, *BEST_AT))


def roll_pc(order: Order) -> dict[str, object]:
    if order.squad:
        raise RuleError("PCs do not come in squads. Each has a sheet of their own.")
    roller, role, words = order.roller, order.held(ROLE) or order.choice(ROLE), word_lists(__package__)["pcs"]
    others = [name for name in ACTIVE if name != BEST_AT[role]]
    ranked = [*roller.sample(PASSIVE, len(PASSIVE)), BEST_AT[role], *roller.sample(others, len(others))]
    bonds = roller.sample(words["relations"], 3)
    return {
        "name": order.name(),
        "side": "pc",
        **dict(zip(ranked, (*SPREADS[PASSIVE], *SPREADS[ACTIVE]), strict=True)),
        "attacks": roller.choice(words["attacks"][role]),
        "advantages": roller.sample(words["advantages"][role], 3),
        "disadvantages": roller.sample(words["disadvantages"], 2),
        "dark_secrets": order.deal(words["dark_secrets"]),
        "relations": [f"{name} {strength}" for name, strength in zip(bonds, (2, 1, 0), strict=True)],
        "trade": order.deal(words["trades"][role]),
        "role": role,
        "look": order.feature(),
        "manner": order.manner(),
        "want": order.deal(words["wants"]),
    }


PC = NpcKind(
    "PC",
    (Option("tier", ("PC",), "PC"), ROLE, LANGUAGE),
    roll_pc,
    {
        "Name": ("name",),
        "Attributes": (*ATTRIBUTES, "role", "trade", "advantages", "attacks"),
        "Past": ("disadvantages", "dark_secrets"),
        "Relations": ("relations",),
        **{column.title(): (column,) for column in STORY},
    },
)
