"""An opponent: levels and Wounds by threat, with a move for each level and attacks to suit."""

from collections.abc import Iterator
from dataclasses import dataclass

from gmkit.core.npcs.kinds import ANY, LANGUAGE, STORY, NpcKind, Option, Order, Subject, word_lists
from gmkit.games.kult.tables import ARENAS


@dataclass(frozen=True)
class ThreatLevel:
    """Ranges, with both ends in them."""

    level: tuple[int, int]
    """In the arena that they are best at."""
    wounds: tuple[int, int]
    harm: tuple[int, int]
    human: bool = True


THREATS = {
    "minor": ThreatLevel((1, 2), (3, 3), (1, 2)),
    "serious": ThreatLevel((2, 3), (4, 5), (2, 2)),
    "hard": ThreatLevel((3, 4), (5, 6), (2, 3)),
    "monster": ThreatLevel((4, 5), (10, 12), (3, 3), human=False),
    "legend": ThreatLevel((6, 6), (14, 18), (3, 4), human=False),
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


def _levels(order: Order, threat: ThreatLevel, role: str) -> dict[str, int]:
    """Among people, only an occultist has Magic."""
    best = order.roller.randint(*threat.level)
    second = max(0, best - order.roller.randint(1, 2))
    levels = dict(zip(ROLES[role], (best, second, max(0, second - order.roller.randint(1, 2))), strict=True))
    return levels | ({"magic": 0} if threat.human and role != "occultist" else {})


def _subjects() -> Iterator[Subject]:
    words, asking = word_lists(__package__), word_lists(__package__, "asking.toml")
    for role in ROLES:
        for trade in (*words["people"]["trades"][role], *asking["trades"][role]):
            yield Subject(trade, {"role": role}, is_trade=True, talks=trade not in asking["hostile"])
        for trade in (*words["monsters"]["trades"][role], *asking["monsters"][role]):
            yield Subject(trade, {"tier": "monster", "role": role}, {"tier": ("monster", "legend")})


def roll_opponent(order: Order) -> dict[str, object]:
    tier, role = order.held(TIER) or order.choice(TIER), order.held(ROLE) or order.choice(ROLE)
    own = order.own_trade(order.held(ROLE) or order.options["role"]) if THREATS[tier].human else None
    if own and own.role and order.options["role"] == ANY and not order.held(ROLE):
        role = own.role
    roller, threat, all_words = order.roller, THREATS[tier], word_lists(__package__)
    words = all_words["people" if threat.human else "monsters"]
    levels = _levels(order, threat, role)
    least, most = threat.harm
    attacks = {harm: words["attacks"][role][str(harm)] for harm in range(least, most + 1)}
    trade = own.name if own else order.wish.subject or order.deal(words["trades"][role])
    if order.squad:
        name = trade
    elif threat.human:
        name = order.name()
    else:
        name = order.fresh(lambda: f"The {roller.choice(words['epithets'])} {roller.choice(words['titles'])}")
    person = threat.human and not order.squad
    row: dict[str, object] = {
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
    if own and own.weapons:
        row["attacks"] = roller.choice(own.weapons)
    elif usual := word_lists(__package__, "asking.toml")["attacks"].get(order.wish.subject):
        row["attacks"] = usual
    elif order.wish.talk and tier == "minor":
        row["attacks"] = "Shove 1"
    return row | order.own_story(own) if threat.human else row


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
    _subjects,
    {"weapons": "attacks"},
)
