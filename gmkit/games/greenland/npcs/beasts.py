"""A beast of a chosen size. The character rules do not bind it, and all its figures are ours."""

from gmkit.core.npcs.kinds import ANY, NpcKind, Option, Order, Subject, word_lists
from gmkit.games.greenland.character.abilities import file_tier
from gmkit.games.greenland.tables import EXCEPTIONAL, NORMAL

SIZES = {"tiny": -2, "small": -1, "medium": 0, "large": 1, "huge": 2, "vast": 3}
SIZE = Option("size", (ANY, *SIZES), column="bulk")


def roll_beast(order: Order) -> dict[str, object]:
    roller, words = order.roller, word_lists(__package__)
    bulk = order.kept["bulk"] if order.kept.get("bulk") in SIZES else order.choice(SIZE)
    size, kinds = SIZES[bulk], words["beasts"][bulk]
    name = order.wish.subject if order.wish.subject in kinds else order.deal(list(kinds))
    kilos, hide, *strengths = kinds[name]
    ranks = {"Strength": max(1, min(5, NORMAL + size)), "Logic": 1} | dict.fromkeys(strengths, EXCEPTIONAL)
    if size > 0:
        ranks["Dodge"] = 2 if size == 1 else 1
    return {
        "name": name,
        "side": "beasts",
        "size": size,
        "stamina": 3 + size if size > 0 else None,
        "abilities": {ability: file_tier(ability, str(rank)) for ability, rank in ranks.items() if rank != NORMAL},
        "armor": hide or None,
        "bulk": bulk,
        "weight": f"{max(1, round(kilos * roller.uniform(0.8, 1.2)))} kg",
        **{column: order.deal(words[f"beast_{column}s"]) for column in ("look", "manner", "want")},
    }


BEAST = NpcKind(
    "beast",
    (SIZE,),
    roll_beast,
    {
        "Body": ("name", "size", "stamina", "abilities", "armor", "bulk", "weight"),
        "Look": ("look",),
        "Manner": ("manner",),
        "Want": ("want",),
    },
    lambda: (
        Subject(name, {"size": bulk}, {"size": (bulk,)})
        for bulk, kinds in word_lists(__package__)["beasts"].items()
        for name in kinds
    ),
)
