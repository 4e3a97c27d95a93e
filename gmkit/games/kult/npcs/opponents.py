"""An opponent: levels and Wounds by threat, with a move for each level and attacks to suit."""

from dataclasses import dataclass

from gmkit.core.npcs.kinds import ANY, LANGUAGE, STORY, NpcKind, Option, Order, word_lists
from gmkit.games.kult.tables import ARENAS


@dataclass(frozen=True)
class Threat:
    """Ranges, with both ends in them."""

    level: tuple[int, int]
    """In the arena that they are best at."""
    wounds: tuple[int, int]
    harm: tuple[int, int]
    human: bool = True


THREATS = {
    "minor": Threat((1, 2), (3, 3), (1, 2)),
    "serious": Threat((2, 3), (4, 5), (2, 2)),
    "hard": Threat((3, 4), (5, 6), (2, 3)),
    "monster": Threat((4, 5), (10, 12), (3, 3), human=False),
    "legend": Threat((6, 6), (14, 18), (3, 4), human=False),
}
ROLES = {
    "fighter": ("combat", "influence", "magic"),
    "stalker": ("combat", "magic", "influence"),
    "manipulator": ("influence", "combat", "magic"),
    "occultist": ("magic", "influence", "combat"),
}
"""Each role's arenas, the best first."""
TIER = Option("tier", tuple(THREATS), "minor")
ROLE = Option("role", (ANY, *ROLES))


def _levels(order: Order, threat: Threat, role: str) -> dict[str, int]:
    """Among people, only an occultist has Magic."""
    best = order.roller.randint(*threat.level)
    second = max(0, best - order.roller.randint(1, 2))
    levels = dict(zip(ROLES[role], (best, second, max(0, second - order.roller.randint(1, 2))), strict=True))
    return levels | ({"magic": 0} if threat.human and role != "occultist" else {})


def roll_opponent(order: Order) -> dict[str, object]:
    tier, role = order.held(TIER) or order.choice(TIER), order.held(ROLE) or order.choice(ROLE)
    roller, threat, all_words = order.roller, THREATS[tier], word_lists(__package__)
    words = all_words["people" if threat.human else "monsters"]
    levels = _levels(order, threat, role)
    least, most = threat.harm
    attacks = {harm: words["attacks"][role][str(harm)] for harm in range(least, most + 1)}
    trade = order.deal(words["trades"][role])
    if order.squad:
        name = trade
    elif threat.human:
        name = order.name()
    else:
        name = order.fresh(lambda: f"The {roller.choice(words['epithets'])} {roller.choice(words['titles'])}")
    person = threat.human and not order.squad
    return {
        "name": name,
        **{arena: levels[arena] for arena in ARENAS},
        "wounds": roller.randint(*threat.wounds),
        "attacks": [f"{roller.choice(names)} {harm}" for harm, names in reversed(attacks.items())],
        **{f"{arena}_moves": roller.sample(words["moves"][arena], levels[arena]) for arena in ARENAS},
        "when_hurt": roller.sample(words["when_hurt"], 2 if threat.human else 3),
        "trade": trade,
        "tier": tier,
        "role": role,
        "look": f"{order.feature()}; {order.deal(words['looks']).lower()}" if person else order.deal(words["looks"]),
        "manner": order.manner() if person else order.deal(words["manners"]),
        "want": order.deal(words["wants"]),
    }


OPPONENT = NpcKind(
    "opponent",
    (TIER, ROLE, LANGUAGE),
    roll_opponent,
    {
        "Name": ("name",),
        "Trade": ("trade",),
        "Numbers": (*ARENAS, "wounds", *(f"{arena}_moves" for arena in ARENAS), "tier", "role"),
        "Attacks": ("attacks",),
        "Reactions": ("when_hurt",),
        **{column.title(): (column,) for column in STORY},
    },
)
