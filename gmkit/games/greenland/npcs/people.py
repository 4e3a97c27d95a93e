"""A person who is legal by the character rules, with a life stage, jobs, values, height and weight."""

from collections.abc import Iterator, Sequence

from gmkit.core.dice import Roller
from gmkit.core.npcs.kinds import ANY, LANGUAGE, STORY, NpcKind, Option, Order, Subject, word_lists
from gmkit.games.greenland.character.abilities import file_tier
from gmkit.games.greenland.character.gear import read_weapon
from gmkit.games.greenland.house_rules import DEFAULTS
from gmkit.games.greenland.tables import ATTRIBUTES, EXCEPTIONAL, LEGENDARY, NORMAL, SKILLS, STYLES, VARIANTS

JOBS = {"child": 0, "youth": 1, "adult": 2, "elder": 3, "ancient": 3}
"""The life stages, and the jobs taken or deepened by each. Child and Ancient add none; the other names are ours."""
TIERS = {"common": (2, 0), "seasoned": (4, 0), "renowned": (4, 2)}
"""How many abilities are raised, and at most how many of those to Legendary or Master."""
CHILD_SIZE = -1

TIER = Option("tier", tuple(TIERS), "common")
ROLE = Option("role", (ANY, "warrior", "hunter", "sailor", "crafter", "trader", "healer", "thief", "seer"))
STAGE = Option("stage", (ANY, *JOBS))
_USUAL_STAGES = {
    "common": ("child", "youth", "youth", "adult", "adult", "adult", "adult", "elder", "ancient"),
    "seasoned": ("adult", "adult", "adult", "elder"),
    "renowned": ("adult", "adult", "elder", "elder", "ancient"),
}


def buy_ranks(roller: Roller, wanted: Sequence[str], tier: str, weak: Sequence[str] = ()) -> dict[str, int]:
    """Raise the first of `wanted`, and lower others, those in `weak` first, by as many tiers as that costs.

    The step into Legendary costs two tiers, and we price Master alike.
    """
    raised, most_legends = TIERS[tier]
    legends = roller.randint(1, most_legends) if most_legends else 0
    ranks = {name: LEGENDARY if place < legends else EXCEPTIONAL for place, name in enumerate(wanted[:raised])}
    spare = [name for name in (*ATTRIBUTES, *SKILLS) if name not in (*wanted, *VARIANTS)]
    order = list(dict.fromkeys([*(name for name in weak if name not in ranks), *roller.sample(spare, len(spare))]))
    owed = len(ranks) + 2 * legends
    while owed:
        steps = min(owed, roller.choice((1, 1, 2)))
        ranks[order.pop(0)], owed = NORMAL - steps, owed - steps
    return ranks


def _jobs(order: Order, trade: str, stage: str) -> list[str]:
    """The trade last. Each earlier stage gave another job, or is counted toward the trade."""
    earlier = [order.deal(word_lists(__package__)["early_jobs"]) for _ in range(JOBS[stage] - 1)]
    kept = [job for job in earlier if order.roller.random() < 0.6]
    stages = JOBS[stage] - len(kept)
    return [*kept, trade if stages == 1 else f"{trade} ({stages} stages)"] if JOBS[stage] else []


def _body(roller: Roller, stage: str, strength: int) -> dict[str, str]:
    """A child is at most half of the adult that they will be, in height and in weight."""
    height = roller.randint(152, 186) + 3 * (strength - NORMAL)
    weight = round((height / 100) ** 2 * (roller.uniform(20, 26) + 1.5 * (strength - NORMAL)))
    if stage != "child":
        return {"height": f"{height} cm", "weight": f"{weight} kg"}
    grown = {"adult_height": f"{height} cm", "adult_weight": f"{weight} kg"}
    return {
        "height": f"{height // 2 - roller.randint(0, 3)} cm",
        "weight": f"{weight // roller.randint(4, 5)} kg",
    } | grown


def _subjects() -> Iterator[Subject]:
    asking = word_lists(__package__, "asking.toml")
    for role, words in word_lists(__package__)["roles"].items():
        for job in (*words["jobs"], *asking["jobs"].get(role, ())):
            yield Subject(job, {"role": role, "stage": "adult"}, is_trade=True, talks=role in asking["talkers"])


def roll_person(order: Order) -> dict[str, object]:
    roller, words = order.roller, word_lists(__package__)
    kept = PERSON.recorded(order.kept)
    chosen = {
        option: kept[option.name] if option.name in order.kept else order.options[option.name]
        for option in (TIER, ROLE, STAGE)
    }
    tier, role_name, stage = chosen.values()
    own = order.own_trade(role_name)
    if role_name == ANY and own and own.role:
        role_name = own.role
    if role_name == ANY:
        role_name = roller.choice(("warrior", "hunter", "sailor", "thief")) if order.squad else order.choice(ROLE)
    if stage == ANY:
        stage = "adult" if order.squad else roller.choice(_USUAL_STAGES[tier])
    role, child = words["roles"][role_name], stage == "child"
    trade = own.name if own else order.wish.subject or order.deal(role["jobs"])

    weapon = roller.choice(words["child_weapons"] if child else (own and own.weapons) or role["weapons"])
    if "weapon" in order.kept:
        weapon = str(next(iter(order.locked.weapons), ""))
    arms = read_weapon(weapon) if weapon else None
    wanted = [role["abilities"][0], *roller.sample(role["abilities"][1:], len(role["abilities"]) - 1)]
    wanted = [STYLES[arms.style if arms else "unarmed"] if name == "style" else name for name in wanted]
    if arms and arms.heavy:
        wanted.insert(1, "Strength")
    frail = stage in ("child", "ancient") and not (arms and arms.heavy)
    wanted = [name for name in dict.fromkeys(wanted) if not (frail and name == "Strength")]
    ranks = order.fresh(lambda: buy_ranks(roller, wanted, tier, ["Strength"] * frail))
    strength = ranks.get("Strength", NORMAL)
    if "abilities" in order.kept:
        strength = order.locked.rank("Strength", DEFAULTS)
        weapon = role["weapons"][0] if arms and arms.heavy and strength < EXCEPTIONAL else weapon

    return {
        "name": trade.capitalize() if order.squad else order.name(),
        "named": (tier != "common" and not order.squad) or None,
        "size": CHILD_SIZE if child else 0,
        "abilities": {name: file_tier(name, str(rank)) for name, rank in ranks.items()},
        "weapon": weapon,
        "armor": None if child else roller.choice((own and own.armor) or role["armor"]) or None,
        "shield": (not child and "(" not in weapon and roller.random() < role.get("shield", 0)) or None,
        "trade": f"{trade.capitalize()}'s child" if child else trade.capitalize(),
        "tier": tier,
        "role": role_name,
        "stage": stage,
        "jobs": _jobs(order, trade, stage),
        "values": [roller.choice(ends) for ends in roller.sample(words["values"], 2)],
        **_body(roller, stage, strength),
        "look": order.deal(words["child_looks"])
        if child
        else order.deal(words["wears"])
        if order.squad
        else order.deal(words["looks"]),
        "manner": order.deal(words["child_manners"]) if child else order.manner(),
        "want": order.deal(words["child_wants" if child else "wants"]),
        **({} if child else order.own_story(own)),
    }


PERSON = NpcKind(
    "person",
    (TIER, ROLE, STAGE, LANGUAGE),
    roll_person,
    {
        "Name": ("name",),
        "Life": ("trade", "role", "stage", "jobs", "size", "height", "weight", "adult_height", "adult_weight"),
        "Abilities": ("abilities", "tier", "named"),
        "Gear": ("weapon", "armor", "shield"),
        "Values": ("values",),
        **{column.title(): (column,) for column in STORY},
    },
    _subjects,
    {"weapons": "weapon", "armor": "armor"},
)
