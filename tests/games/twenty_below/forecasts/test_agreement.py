"""The forecast against the same tactics played through the table's real actions.

Set GMKIT_AGREEMENT to play more fights of each encounter than a quick run does.
"""

import os
import random
from statistics import fmean, pvariance

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gmkit
from gmkit.core.dice import Roller
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.effects.conditions import add_condition
from gmkit.games.twenty_below.forecasts.numpy_engine.sampling import AttackSampler, Pairing, attack_results
from tests.games.twenty_below.forecasts.encounters import beast, encounter_of, person

FIGHTS = int(os.environ.get("GMKIT_AGREEMENT", "150"))
BOOK = tb.HouseRules()


class ByHand:
    """One fight, with the documented tactics and nothing of the forecast's own code."""

    def __init__(self, state, seed, ki, attacks, rules):
        self.state = self.start = state
        self.roller, self.random = Roller(seed), random.Random(seed)
        self.most, self.attacks, self.rules = {"none": 0, "spend": 999}.get(ki, ki), attacks, rules

    def side(self, party):
        fighters = (each for each in self.state.roster if each.side != "neutral" and each.figures.vitals)
        return [each for each in fighters if each.in_party == party and not each.out]

    def play(self):
        if not self.state.round:
            self.state = tb.start_fight(self.state, roller=self.roller).state
        first = self.state.round
        while self.side(True) and self.side(False) and self.state.round < first + 50:
            for _ in range(self.attacks if self.state.active else 0):
                self.attack(self.state.find(self.state.active))
            if self.side(True) and self.side(False):
                self.state = tb.next_turn(self.state, rules=self.rules, roller=self.roller).state
        return min(50, self.state.round - first + 1)

    def left_to_spend(self, who):
        return self.most - (self.start.find(who.id).ki - who.ki)

    def attack(self, who):
        opponents = [each for each in self.side(not who.in_party) if not each.waiting]
        if not opponents or who.side == "neutral" or not who.figures.vitals or who.has("Full Defense"):
            return
        target = min(opponents, key=lambda e: e.now("health")) if who.in_party else self.random.choice(opponents)
        weapons = [each for each in who.sheet.attacks if each.kind == "physical"]
        using = max(weapons, key=lambda each: who.sheet.dice(each, BOOK)).name if weapons else "Fists"

        def attempt(**choices):
            return tb.attack(
                self.state, who.id, target.id, using, **choices, rules=self.rules, roller=self.roller
            ).state

        after = attempt(infuse=self.left_to_spend(who))
        if after.find(target.id).out:
            rolled, infuse = after.applied[0].rolled, who.ki - after.find(who.id).ki
            for preserve in range(1, min(self.left_to_spend(target), target.ki) + 1):
                saved = attempt(to_hit=rolled.to_hit.total, damage=rolled.faces, infuse=infuse, preserve=preserve)
                if not saved.find(target.id).out:
                    after = saved
                    break
        self.state = after


def assert_agrees(state, ki="none", attacks=1, rules=BOOK):
    result = tb.forecast(state, 40_000, 1, ki, attacks, rules=rules)
    samples = []
    for seed in range(FIGHTS):
        fight = ByHand(state, seed, ki, attacks, rules)
        sample = {"rounds": fight.play(), "wins": not fight.side(False)}
        for each in result.fighters:
            before, after = state.find(each.name), fight.state.find(each.name)
            sample[each.name, "drops"] = bool(after.out)
            sample[each.name, "health_left"] = after.now("health")
            sample[each.name, "ki_spent"] = before.ki - after.ki
        samples.append(sample)
    expected = {"rounds": result.mean_rounds, "wins": result.party_wins}
    for each in result.fighters:
        expected |= {(each.name, name): getattr(each, name) for name in ("drops", "health_left", "ki_spent")}
    for what, forecast in expected.items():
        played = [int(sample[what]) for sample in samples]
        error = (pvariance(played) * (1 / FIGHTS + 1 / result.fights)) ** 0.5
        assert fmean(played) == pytest.approx(forecast, abs=max(4.5 * error, 10 / FIGHTS)), what


def loaded(*rows):
    table = gmkit.scratch_table(seed=1)
    table.load(encounter_of(*rows))
    return table


HERO = person("Hero", "pc", attacks="Fists; Machete", health_levels=5, ki=4)
CASTS = {
    "armor in layers": (
        [HERO | {"armor": "Ballistic helmet; Scrap 8/1; Rags 1/1"}, beast("Crab", armor="Shell 6/3 (2 left)")],
        {},
    ),
    "criticals alone get through": (
        [
            person("Hero", "pc", attacks="Cannon 9", klotho=4, atropos=0, soak=0, health_levels=4),
            beast("Statue", soak=10, health_levels=5, attack=4, attacks="Tap 2"),
            beast("Gnat", "ally", attack=0, health_levels=1, count=2),
        ],
        {"attacks": 2},
    ),
    "natural weapons and an ally": (
        [
            HERO | {"soak": 7, "potence": 0, "earth": 7},
            beast("Dog", "ally", initiative=9),
            beast("Wolf", count=2, attacks="Bite 3 natural", ferocity=4, health_levels=3),
            {"name": "Roof"},
            beast("Sheep", "neutral"),
        ],
        {},
    ),
    "late arrivals and surprise": (
        [
            HERO | {"surprised": True},
            beast("Friend", "ally", arrives=3),
            beast("Scout", health_levels=2, initiative=4),
            beast("Runt", health_levels=1, arrives=2, surprised=True),
            beast("Straggler", arrives=4),
        ],
        {},
    ),
    "Ki spent freely": (
        [HERO, person("Rival", gifted=True, ki=3, soak=4, potence=0, attacks="Katana")],
        {"ki": "spend"},
    ),
    "2 Ki each, and Exhausted": (
        [
            HERO | {"exhausted": 4},
            HERO | {"name": "Second"},
            person("Thug", count=2, attacks="Sledgehammer", health_levels=4),
        ],
        {"ki": 2},
    ),
    "Ki under the per-die rule, with two attacks": (
        [HERO, person("Rival", gifted=True, ki=4, soak=4, potence=0, attacks="Katana")],
        {"ki": "spend", "attacks": 2, "rules": tb.HouseRules(preserve="per-die")},
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", CASTS)
def test_the_forecast_agrees_with_the_table(name):
    rows, tactics = CASTS[name]
    assert_agrees(loaded(*rows).state, **tactics)


@pytest.mark.slow
def test_it_agrees_from_the_middle_of_a_round():
    table = loaded(
        HERO, beast("Dog", "ally"), beast("Wolf", count=3, attack=4), beast("Cub", arrives=3, health_levels=1)
    )
    table.do(tb.start_fight, {"Hero": 5, "Dog": 9, "Wolf 1": 12, "Wolf 2": 3, "Wolf 3": 2})
    for _ in range(6):
        table.do(tb.next_turn)
    table.do(tb.declare, "Hero", "slow")
    table.do(tb.declare, "Wolf 2", "fast")
    table.do(tb.adjust, "Wolf 3", health_now=-4)
    table.do(tb.adjust, "Wolf 2", health_now=-2)
    table.do(tb.next_turn)
    table.do(tb.next_turn)
    for who, condition in (("Dog", "Full Defense"), ("Wolf 2", "Off Balance"), ("Wolf 1", "Reckless")):
        table.do(add_condition, who, condition)
    table.do(add_condition, "Hero", "Frightened", about="Wolf 1")
    table.do(add_condition, "Dog", "Blinded", rounds=2)
    assert (table.state.round, table.state.find(table.state.active).name) == (2, "Wolf 1")
    assert_agrees(table.state, ki=1)


def test_a_twenty_leaves_the_next_turn_at_disadvantage():
    """One die at TN 11, for 50 rounds, on a target that never drops: a chain that can be worked out exactly."""
    archer = beast("Archer", "pc", attack=1, attacks="Pin 1", health_levels=999)
    post = beast("Post", defense=10, health_levels=999, attacks="Tap 1")
    plain, low = (float(tb.roll_odds(11, edge).success) for edge in (None, "disadvantage"))
    unbalanced, hits = 0.0, 0.0
    for _ in range(50):
        hits += low * unbalanced + plain * (1 - unbalanced)
        unbalanced = 0.028 * unbalanced + 0.01 * (1 - unbalanced)
    assert 50 * plain - hits > 0.1
    assert 999 - tb.forecast(encounter_of(archer, post), 60_000, 1).fighters[1].health_left == pytest.approx(
        hits, abs=0.05
    )


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.tuples(*(st.integers(0, most) for most in (10, 10, 8, 10, 4, 6, 6, 8))), st.integers(0, 2))
def test_a_pairings_results_are_the_exact_odds(numbers, edge):
    attribute, defense, dice, wall, bonus, klotho, infusion, ki = numbers
    edge = (None, "advantage", "disadvantage")[edge]
    chances, results = attack_results(
        Pairing(attribute + defense, edge, dice, wall, bonus, klotho, infusion, armor=False)
    )
    through = np.bincount(results.through + np.minimum(results.near, ki), chances, dice + 1)
    exact = tb.attack_odds(attribute, defense, dice, wall, edge, bonus, klotho, infusion, ki).through
    assert through.tolist() == pytest.approx([float(exact.get(count, 0)) for count in range(dice + 1)], abs=1e-12)


def test_a_draw_gives_each_result_its_share_however_small():
    pairings = [Pairing(14, None, 4, 3, 0, 2, 3, False), Pairing(2, "advantage", 7, 9, 0, 1, 0, False)]

    class Evenly:
        def random(self, count):
            return (np.arange(count) + 0.5) / count

    first, second = (attack_results(each)[0] for each in pairings)
    drawn = AttackSampler(pairings).draw(np.ones(10**6, np.intp), Evenly())
    shares = np.bincount(drawn, minlength=len(first) + len(second)) / 10**6
    assert shares.tolist() == pytest.approx([0] * len(first) + second.tolist(), abs=1.1e-6)
