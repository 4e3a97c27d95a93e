"""The exact odds under generated effects, against a count of every throw that knows only the numbers in the lines."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from hypothesis import strategies as st

from gmkit.core.dice import Roller
from gmkit.games.twenty_below.attacks.damage import resolve
from gmkit.games.twenty_below.attacks.odds import target_odds
from gmkit.games.twenty_below.attacks.resolution import roll_dice
from gmkit.games.twenty_below.house_rules import BOOK
from tests.games.twenty_below.effects.gifted import Gifted
from tests.games.twenty_below.play import prepare_attack
from tests.sampling import sampled

FACES = range(1, 11)
ELEMENT, DEFENSE, SOAK, KLOTHO, LEVEL = 9, 8, 3, 2, 3
DICE = {
    "2": 2,
    "level": 3,
    "half ferocity": 2,
    "by level 0,1,4": 4,
    "psyche - level * 2": 1,
    "(level + presence) / 2": 3,
}
EDGES = {1: "advantage", -1: "disadvantage"}
EFFECTS = st.fixed_dictionaries(
    {"dice": st.sampled_from(list(DICE)), "fire": st.booleans()},
    optional={
        "bonus": st.integers(-2, 2),
        "edge": st.sampled_from([1, -1]),
        "critical": st.integers(2, 12),
        "ignores": st.integers(1, 4),
        "unsoakable": st.just(1),
        "sure": st.just(1),
        "soak": st.integers(-4, 6),
        "defense": st.integers(-9, 3),
        "their edge": st.sampled_from([1, -1]),
        "removes": st.integers(0, 100),
        "double": st.just(1),
        "immune": st.just(1),
        "armor": st.integers(0, 10),
    },
)


def lines(it):
    own = {
        "dice": "attack {} against soak",
        "bonus": "{:+} dice",
        "edge": EDGES.get(it.get("edge")),
        "critical": "critical on 2-{}",
        "ignores": "ignores {} soak",
        "unsoakable": "unsoakable",
        "sure": "no roll to hit",
        "fire": "tagged fire" if it["fire"] else "tagged cold",
    }
    theirs = {
        "soak": "{:+} soak",
        "defense": "{:+} defense",
        "their edge": f"attackers at {EDGES.get(it.get('their edge'))}",
        "removes": "removes {}% of dice from fire",
        "double": "double dice from fire",
        "immune": "immune to fire",
        "armor": "armor hardness {}, health 2",
    }
    return ["; ".join(text.format(it[key]) for key, text in side.items() if key in it) for side in (own, theirs)]


@cache
def totals(edge):
    throws = map(sorted, product(FACES, repeat=3 if edge else 2))
    return Counter(sum(each[:2] if edge > 0 else each[-2:]) for each in throws)


def figures(it):
    """The dice, and the number that each must beat."""
    dice = max(0, DICE[it["dice"]] + it.get("bonus", 0))
    if it["fire"]:
        dice *= 0 if "immune" in it else 2 if "double" in it else 1
        dice -= dice * it.get("removes", 0) // 100
    wall = 0 if "unsoakable" in it else max(0, SOAK + it.get("soak", 0) - it.get("ignores", 0))
    return dice, it.get("armor", wall)


def brute_force(it):
    (dice, wall), edge = figures(it), it.get("edge", 0) + it.get("their edge", 0)
    tn, chances = ELEMENT + max(0, DEFENSE + it.get("defense", 0)), Counter()
    to_hit = Counter([None]) if "sure" in it else totals(edge)
    for total, ways in to_hit.items():
        hit = total is None or total == 2 or total <= min(tn, 19)
        critical = hit and total is not None and total <= it.get("critical", 2)
        unrolled = (dice + 1) // 2 if critical else 0
        through, rolled = Counter([unrolled]), (dice - unrolled) * hit
        for _ in range(rolled):
            throws, through = product(through.items(), FACES), Counter()
            for (count, so_many), face in throws:
                through[count + (face + KLOTHO * critical > wall)] += so_many
        for count, so_many in through.items():
            chances[count] += Fraction(ways * so_many, to_hit.total() * 10**rolled)
    return dict(chances)


@pytest.fixture(scope="module")
def stage():
    return Gifted("Knack: 3", klotho=KLOTHO).table.state


@sampled(40, 1500, it=EFFECTS, seed=st.integers(0, 999))
def test_the_odds_and_the_dice_agree_with_brute_force(stage, it, seed):
    both = zip(map(stage.find, ("Ann", "Cy")), lines(it), strict=True)
    state = stage.with_members(who.but(sheet=who.sheet.but(effects=f"Knack: {line}")) for who, line in both)
    attack = prepare_attack(state, "Ann", "Cy", "Knack")
    odds = target_odds(state, attack).plain.through
    assert {count: chance for count, chance in odds.items() if chance} == brute_force(it)

    rolled, (dice, wall) = roll_dice(attack, Roller(seed)), figures(it)
    unrolled = (dice + 1) // 2 * rolled.critical
    over = unrolled + sum(face + KLOTHO * rolled.critical > wall for face in rolled.faces)
    result = resolve(state, rolled, BOOK)
    assert len(rolled.faces) == (dice - unrolled) * rolled.hit
    assert (result.dented, result.through) == ((over > 0, 0) if "armor" in it else (False, over))
