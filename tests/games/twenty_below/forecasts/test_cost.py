"""What a fight costs, and fitting to that."""

import pickle

import pytest

import gmkit
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.forecasts.costs import Costs
from tests.games.twenty_below.forecasts.encounters import DOCK, against_the_party, beast, example


def test_the_cost_is_the_share_of_health_and_ki_used_up():
    result = tb.forecast(DOCK, 2000, 1, "spend")
    party = result.frame().query("side == 'pc'")
    assert party.ki.sum() == 62
    assert result.cost == pytest.approx((29 - party.health_left.sum() + party.ki_spent.sum()) / (29 + 62))
    assert result.usual_cost[0] < result.cost < result.usual_cost[1] < result.bad_night
    assert (result.verdict, result.headline) == (
        "Heavy",
        "Costs about 11 Ki and 21 Health, a third of what they have. 9 rounds. Nobody drops. "
        "A rested party can take about three of these.",
    )
    assert result.frame("costs").lost.sum() == pytest.approx(29 - party.health_left.sum())


def test_with_no_ki_given_the_cost_is_that_of_a_party_that_spends_it():
    unsaid, spend, none = (tb.forecast(DOCK, 300, 1, *ki) for ki in ((), ("spend",), ("none",)))
    assert pickle.loads(pickle.dumps(unsaid)).headline == spend.headline != none.headline
    assert unsaid.figures() == none.figures()
    assert none.verdict == "Ruinous" and "The party wins 4" in none.headline and "rested" not in none.headline


def test_the_range_and_the_bad_night_of_twenty_fights():
    costs = Costs({(0, 2): 4, (1, 3): 10, (4, 4): 5, (10, 6): 1}, had=20, rested=40, vital="poise")
    assert (costs.share, costs.usual, costs.bad_night) == (pytest.approx(104 / 400), (0.2, 0.4), 0.6)
    assert costs.range_in_words == "Usually 20% to 40%. A bad night, the worst tenth: 7 Ki and 5 Poise, 60%."
    assert "about eight" in costs.how_many
    assert "about two" in Costs({(20, 19): 1}, had=100, rested=100, vital="health").how_many


@pytest.mark.slow
def test_a_rested_party_does_take_as_many_as_the_headline_says():
    still_going = tb.evening(DOCK, *[example("dock-ambush")] * 4, ki="spend", fights=500, seed=1).frame().still_going
    assert still_going[2] > 0.9 > 0.3 > still_going[3]


def test_foes_who_gang_up_drop_the_weakest_first():
    apart, together = (tb.forecast(DOCK, 1000, 1, "none", focus=focus) for focus in (False, True))
    assert together.party[2].drops > 0.99 > apart.party[2].drops


@pytest.mark.parametrize("cost", [0.3, *(pytest.param(each, marks=pytest.mark.slow) for each in (0.2, 0.5, 0.8))])
def test_a_fit_has_its_cost_with_another_seed(cost):
    fitted = tb.fit(DOCK, cost=cost, seed=1)
    assert tb.forecast(fitted, 1000, 2).cost == pytest.approx(cost, abs=0.04) and not fitted.warnings
    assert [row.member for row in fitted.rows] == [row.member for row in DOCK.rows]


def test_for_a_lone_boss_a_fit_suggests_health_levels():
    boss = beast("Ogre", named=True, attack=9, health_levels=10, health_now=8, attacks="Club 7")
    fitted = tb.fit(against_the_party(boss), cost="fair", seed=1)
    levels = fitted.rows[-1].member.now("health")
    assert fitted.warnings == [
        f"Fit: No count will do, so it suggests {levels} Health Levels for Ogre, in place of 10."
    ]
    assert tb.forecast(gmkit.read_encounter(fitted.frame()), 1000, 2).cost == pytest.approx(0.2, abs=0.03)


def test_a_fit_keeps_a_foe_and_says_when_it_misses():
    fitted = tb.fit(against_the_party(beast("Troll", count=3, health_levels=40, attacks="Club 9")), cost=0, seed=1)
    assert fitted.rows[-1].count == 1 and "The nearest costs" in fitted.warnings[0]
    assert tb.fit(example("party"), cost=0.3).warnings == ["Fit: There is no foe to fit."]


@pytest.mark.parametrize("asked", [{}, {"cost": 30}, {"cost": "dear"}, {"cost": 0.3, "band": "Hard"}, {"cost": True}])
def test_a_fit_refuses_what_is_no_cost(asked):
    with pytest.raises(gmkit.RuleError, match="cost"):
        tb.fit(DOCK, **asked)
