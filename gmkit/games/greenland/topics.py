"""The Rules tab: the book's rules and our house defaults, in sections of their own, with this table's figures."""

from collections.abc import Sequence
from functools import lru_cache

from gmkit.core.text.topics import Topic, read_topics
from gmkit.core.text.words import percent, signed
from gmkit.games.greenland import tables
from gmkit.games.greenland.house_rules import HouseRules
from gmkit.games.greenland.rolls.odds import Pool, damage_odds, dice_modifiers


@lru_cache(maxsize=4)
def topics(rules: HouseRules) -> tuple[Topic, ...]:
    figured = {"ranks": _ranks(rules), "results": _results(rules), "odds": _odds(rules)}
    return tuple(read_topics(__package__, {"rules": rules, "tables": tables, "signed": signed}, figured))


def _ranks(rules: HouseRules) -> list[Sequence[object]]:
    rows: list[Sequence[object]] = [("Attribute", "Skill", "d6", *map(str.title, tables.DIFFICULTIES))]
    for attribute, skill, dice in zip(
        rules.abilities.attribute_tiers, rules.abilities.skill_tiers, rules.checks.dice, strict=True
    ):
        pools = [
            Pool(modifiers=tuple(dice_modifiers({skill: dice})), difficulty=getattr(rules.checks, name))
            for name in tables.DIFFICULTIES
        ]
        rows.append((attribute, skill, pools[0].dice, *(percent(pool.chance) for pool in pools)))
    return rows


def _results(rules: HouseRules) -> list[Sequence[object]]:
    damage = rules.damage
    return [
        ("Kept die", "Result"),
        (f"{damage.several} or more 1s, with dice subtracted", damage.ones),
        *enumerate(damage.faces, start=1),
        (f"{damage.several} or more 6s, with dice added", damage.sixes),
    ]


def _odds(rules: HouseRules) -> list[Sequence[object]]:
    by_net = {net: damage_odds(net, rules=rules) for net in range(-4, 5)}
    return [
        ("Net dice", *map(signed, by_net)),
        *(
            (result, *(percent(odds[result]) if result in odds else "–" for odds in by_net.values()))
            for result in tables.RESULTS
            if any(result in odds for odds in by_net.values())
        ),
    ]
