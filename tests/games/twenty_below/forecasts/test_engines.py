"""NumPy against the table's own rules, on casts with effects.

Set GMKIT_CASTS to generate more casts than a usual run does.
"""

import os
import random

import pytest

from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.forecasts.lineup import Lineup
from gmkit.games.twenty_below.forecasts.numpy_engine.effects.cast import Cast
from gmkit.games.twenty_below.forecasts.participants import as_state
from gmkit.games.twenty_below.forecasts.policy.policy import Policy
from gmkit.games.twenty_below.forecasts.rules_engine.engine import RulesEngine
from gmkit.games.twenty_below.forecasts.simulation import generator
from gmkit.games.twenty_below.forecasts.tactics import Tactics
from tests.games.twenty_below.forecasts.encounters import beast, encounter_of, example

CASTS = int(os.environ.get("GMKIT_CASTS", "10"))


def apart(fast, slow):
    """By how many standard errors the rules' wins, cost or rounds lie from NumPy's, which has played many more."""
    rounds = sum(share * (count - fast.mean_rounds) ** 2 for count, share in fast.rounds.items())
    spreads = {
        "party_wins": max(fast.party_wins * (1 - fast.party_wins), 0.03),
        "cost": max(fast.costs.error**2 * fast.fights, 1e-4),
        "mean_rounds": max(rounds, 0.03),
    }
    scale = 1 / slow.fights + 1 / fast.fights
    return max(abs(getattr(fast, name) - getattr(slow, name)) / (it * scale) ** 0.5 for name, it in spreads.items())


def by_numpy(cast, **tactics):
    result = tb.forecast(cast, 2000, 1, **{"ki": "spend"} | tactics)
    assert result.engine == "numpy"
    return result


def by_rules(cast, fights, **tactics):
    return tb.forecast(cast, fights, 1, **{"ki": "spend"} | tactics, engine="rules")


def duel(line, hero=(), foe=()):
    mine = {"attack": 5, "health_levels": 9, "ki": 4, "attacks": "Claw 2", "effects": f"Knack: {line}" * bool(line)}
    theirs = {"attack": 6, "health_levels": 8, "soak": 2, "attacks": "Fire bite 3"}
    return encounter_of(beast("Hero", "pc", **mine | dict(hero)), beast("Foe", **theirs | dict(foe)))


CLAUSES = [
    # The rest of the line, the clause, and what the hero and the foe need for it to matter.
    ("", "attack 6", {}, {}),
    ("", "mental attack 8", {}, {"health_levels": 30}),
    ("attack 6", "3 ki", {}, {"health_levels": 14}),
    ("attack 9", "2 health", {}, {"attack": 3}),
    ("attack 6", "gift check", {"ki": 2}, {"health_levels": 20, "attack": 0}),
    ("attack 6", "once per fight", {}, {"health_levels": 14}),
    ("attack 6", "no roll to hit", {"attack": 0}, {}),
    ("attack 6", "no damage", {}, {}),
    ("attack 4", "drains", {}, {}),
    ("attack 6", "ignores armor", {}, {"armor": "Shell 5/3"}),
    ("attack 6", "ignores 7 soak", {}, {"soak": 8}),
    ("attack 6", "unsoakable", {}, {"soak": 8}),
    ("attack 6", "area", {}, {"count": 3, "health_levels": 4, "attack": 0}),
    ("attack 6", "targets 2", {}, {"count": 2, "health_levels": 5, "attack": 0}),
    ("attack 3", "tagged silver", {}, {"effects": "Bane: double dice from silver", "health_levels": 12}),
    ("attack 3", "inflict Blinded", {}, {"attack": 3, "attacks": "Bite 5"}),
    ("", "+4 dice on physical attacks", {}, {}),
    ("", "+missing health dice", {"health_levels": 14}, {"health_levels": 16}),
    ("+5 dice; 1 ki", "for 3 rounds", {"ki": 1}, {"health_levels": 14, "attack": 0}),
    ("", "+6 soak", {}, {}),
    ("", "-6 defense", {}, {}),
    ("", "critical on 2-12", {}, {"soak": 10}),
    ("", "advantage on attacks", {"attack": 1}, {"health_levels": 6, "attack": 0}),
    ("", "attackers at disadvantage", {}, {"attack": 4, "attacks": "Bite 5"}),
    ("", "immune to fire", {}, {}),
    ("", "removes 70% of dice from fire", {}, {}),
    ("", "no soak against fire", {"soak": 8}, {}),
    ("", "armor hardness 6, health 3", {}, {}),
    ("gift check each turn; until dropped", "armor hardness 8, health 3", {"ki": 12}, {}),
    ("twice per fight", "heal 6 health", {"ki": 0}, {}),
]


@pytest.mark.parametrize(
    ("rest", "clause", "hero", "foe"),
    [pytest.param(*each, id=each[1], marks=pytest.mark.slow if place else ()) for place, each in enumerate(CLAUSES)],
)
def test_they_agree_on_a_clause_and_would_not_if_one_left_it_out(rest, clause, hero, foe):
    whole = duel("; ".join(filter(None, [rest, clause])), hero, foe)
    referee = by_rules(whole, 80)
    assert apart(by_numpy(whole), referee) < 4
    assert apart(by_numpy(duel(rest, hero, foe)), referee) > 4


def generated_line(dice):
    pick, number = dice.choice, dice.randint
    cost = pick(["1 ki", "2 ki", "1 health", "gift check", "twice per fight", "once per round; 1 ki", "1 per day"])
    lasting = pick(["for 2 rounds", "for the fight", "until next turn", "until dropped; gift check each turn"])
    manner = pick(["no roll to hit", "drains", "ignores armor", "ignores 2 soak", "area", "targets 2", "tagged fire"])
    rider = "inflict " + pick(
        ["Blinded for 2 rounds", "Off Balance on a hit", "Envenomed unless they pass stamina + 7"]
    )
    steady = pick(
        [
            f"+{number(1, 3)} dice on physical attacks",
            f"+{number(1, 4)} soak",
            f"-{number(1, 3)} defense",
            "advantage on attacks",
            "attackers at disadvantage",
            f"critical on 2-{number(3, 8)}",
            "removes 50% of dice from fire",
            "immune to fire except area",
            "double dice from area",
        ]
    )
    return pick(
        [
            f"attack {number(3, 6)}; {manner}; {cost}",
            f"attack {number(2, 5)}; {manner}; {rider}; {cost}",
            f"mental attack {number(3, 6)}; {pick(['no damage', 'targets 2'])}; {rider}; {cost}",
            f"attack 2 + half missing health; {manner}",
            steady,
            f"{steady} {pick(['while hurt', 'against Blinded', 'against hurt'])}",
            f"{steady}; {lasting}; {cost}{pick(['', '; on an ally'])}",
            f"armor hardness {number(3, 7)}, health 2; {lasting}; {cost}{pick(['', '; on an ally'])}",
            f"heal {number(2, 4)} health; cure Blinded; {pick(['2 ki', '2 per fight'])}{pick(['', '; on an ally'])}",
            "inflict Owed for the scene; on a foe; 1 ki; +2 dice against Owed",
            "when dropped: inflict Blinded unless they pass stamina + 6; any targets",
            "advantage on initiative; immune to Blinded",
        ]
    )


def generated(seed):
    dice = random.Random(seed)

    def fighter(name, side):
        stats = {each: dice.randint(0, 4) for each in ("soak", "ferocity", "psyche", "stamina", "initiative", "klotho")}
        return beast(name, side, **stats) | {
            "attack": dice.randint(4, 8),
            "health_levels": dice.randint(4, 7),
            "ki": dice.randint(0, 5),
            "attacks": dice.choice(["Club 3", "Fire bite 2 natural", "Pin 1; Fire brand 3"]),
            "armor": dice.choice(["", "", "Coat 4/1"]),
            "surprised": dice.random() < 0.2,
            "effects": " | ".join(f"{name}{each}: {generated_line(dice)}" for each in "xy"),
        }

    rows = [fighter("Ann", "pc"), fighter("Bo", "pc"), fighter("Cur", "foe"), fighter("Dab", "foe")]
    rows[-1] |= {"arrives": 2} if dice.random() < 0.3 else {}
    tactics = {
        "ki": dice.choice(["spend", "spend", 2]),
        "attacks": dice.choice([1, 1, 2]),
        "focus": dice.random() < 0.3,
    }
    return encounter_of(*rows), tactics | {"rules": tb.HouseRules(preserve=dice.choice(["after-cap", "per-die"]))}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(CASTS))
def test_they_agree_on_a_generated_cast(seed):
    cast, tactics = generated(seed)
    assert apart(by_numpy(cast, **tactics), by_rules(cast, 80, **tactics)) < 4


@pytest.mark.slow
@pytest.mark.parametrize(
    "names", [("gifted-party", "bell-foundry"), ("party", "the-inquest"), ("party", "choir-in-the-walls")]
)
def test_they_agree_on_a_shipped_fight(names):
    assert apart(by_numpy(example(*names)), by_rules(example(*names), 40)) < 4


@pytest.mark.parametrize("seed", [0, *(pytest.param(each, marks=pytest.mark.slow) for each in range(1, 12))])
def test_a_fight_ends_the_same_whether_or_not_it_is_checked_and_logged(seed):
    cast = generated(seed)[0] if seed % 4 < 3 else example("gifted-party", "bell-foundry")
    engine = RulesEngine(Lineup(Policy(as_state(cast), Tactics("spend", 1, tb.HouseRules()))))
    quick, logged = (engine.fight(generator(seed), logged=each) for each in (False, True))
    quick.play()
    logged.play()
    assert [each.model_dump() for each in quick.state.roster] == [each.model_dump() for each in logged.state.roster]
    assert quick.rounds == logged.rounds > 0


def test_a_second_last_breath_is_not_wasted_on_whoever_has_the_condition_from_the_first():
    line = "when dropped: inflict Blinded; any targets"
    cast = duel("attack 9", foe={"attack": 0, "health_levels": 1, "effects": f"Gasp: {line} | Sigh: {line}"})
    assert by_numpy(cast).fighters[1].also == by_rules(cast, 5).fighters[1].also == (("Gasp", 1),)


@pytest.mark.parametrize("seed", range(4))
def test_a_status_has_the_abilities_that_the_rules_work_out_afresh(seed):
    cast = Cast(Lineup(Policy(as_state(generated(seed)[0]), Tactics("spend", 1, tb.HouseRules()))))
    for who, health in cast.levels.slots:
        for bits in range(2 << len(cast.statuses.conditions[who])):
            member = cast.statuses.member(who, bits, health)
            assert member.abilities == member.but().abilities
