"""The forecast, the fit, the ladder and the evening."""

import subprocess
import sys
import tracemalloc
from itertools import product

import pytest

import gmkit
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.forecasts.bands import BANDS
from gmkit.games.twenty_below.forecasts.fitting.rows import recounted
from tests.games.twenty_below.forecasts.encounters import DOCK, against_the_party, beast, encounter_of, example, person


def counts(encounter):
    return [row.count for row in encounter.rows]


@pytest.mark.slow
def test_the_dock_ambush_gives_the_published_figures():
    plain = tb.forecast(DOCK, 100_000, seed=1)
    assert plain.party_wins == pytest.approx(0.44, abs=0.01)
    assert (round(plain.mean_down, 1), plain.plays_like, plain.ki_used) == (2.9, "Hard", 0)
    assert tb.forecast(DOCK, 100_000, seed=1, ki=2).party_wins == pytest.approx(0.86, abs=0.01)
    freely = tb.forecast(recounted(DOCK, {4: 4, 5: 4}), seed=1, ki="spend")
    assert freely.party_wins > 0.999 and 0 < freely.ki_used < 1


def test_a_seed_repeats_a_result_and_one_is_made_up_if_none_is_given():
    first = tb.forecast(DOCK, 1000, ki=2)
    assert tb.forecast(DOCK, 1000, first.seed, ki=2) == first
    assert tb.forecast(DOCK, 1000, first.seed + 1, ki=2).outcomes != first.outcomes


@pytest.mark.slow
def test_the_margin_holds_the_true_chance_19_times_in_20():
    results = [tb.forecast(DOCK, 300, seed) for seed in range(60)]
    assert sum(abs(each.party_wins - 0.441) <= each.margin for each in results) >= 52
    assert results[0].margin == pytest.approx(1.96 * (0.25 / 300) ** 0.5, abs=0.003)


def test_a_result_draws_itself_and_gives_frames_that_add_up():
    result = tb.forecast(against_the_party(beast("<b>Wolf</b>", "ally"), beast("Rat", count=8)), 2000, 1, ki=1)
    assert "&lt;b&gt;Wolf" in result._repr_html_() and "with 1 Ki each" in result._repr_html_()
    fighters, outcomes = result.frame(), result.frame("outcomes")
    assert fighters[fighters.side != "foe"].drops.sum() == pytest.approx(result.mean_down)
    assert outcomes[outcomes.won].share.sum() == pytest.approx(result.party_wins)
    assert (outcomes.rounds * outcomes.share).sum() == pytest.approx(result.mean_rounds)
    assert sum(result.binned(result.rounds, 4).values()) == pytest.approx(1)


def test_the_last_round_counts_and_a_stalemate_is_no_win():
    harmless = {"attacks": "Stare 1", "attack": 0, "health_levels": 999}
    stalemate = tb.forecast(encounter_of(beast("Hero", "pc", **harmless), beast("Post", **harmless)), 100, 1)
    assert (stalemate.party_wins, stalemate.mean_rounds) == (0, 50)
    assert "last 50 rounds" in stalemate.remarks[0] and "limit of 50 rounds" in repr(stalemate)
    assert min(tb.forecast(against_the_party(beast("Gnat", health_levels=1, arrives=3)), 100, 1).rounds) == 3
    nobody = tb.forecast(example("party"), 10, 1)
    assert (nobody.party_wins, nobody.mean_rounds, nobody.plays_like) == (1, 0, "Trivial")


def test_a_table_is_forecast_as_it_stands_under_its_house_rules_and_is_left_alone(dock):
    assert tb.forecast(dock.table, 500, 1).outcomes == tb.forecast(DOCK, 500, 1).outcomes
    dock.house_rules('preserve = "per-die"')
    per_die = tb.forecast(DOCK, 500, 1, "spend", rules=tb.HouseRules(preserve="per-die"))
    assert (
        tb.forecast(dock.table, 500, 1, "spend").ki_used == per_die.ki_used > tb.forecast(DOCK, 500, 1, "spend").ki_used
    )
    dock.do(tb.start_fight)
    dock.do(tb.edit, "Tobias Renn", health_now=0)
    before = dock.table.state, dock.table.status()
    result = tb.forecast(dock.table, 2000, 1)
    assert len(result.party) == 3 and result.party_wins < 0.2
    assert "Already out of the fight: Tobias Renn." in result.remarks
    assert (dock.table.state, dock.table.status()) == before


@pytest.mark.slow
def test_a_long_run_reports_progress_stops_when_told_and_keeps_memory_flat():
    heard, peaks = [], []
    for fights in (20_000, 100_000):
        tracemalloc.start()
        tb.forecast(DOCK, fights, 1, progress=lambda done, total: heard.append((total, done)))
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert heard == sorted(heard) and heard[-1] == (100_000, 100_000) and len(set(heard)) > 50
    assert peaks[1] < 1.3 * peaks[0]

    def interrupt(done, total):
        raise KeyboardInterrupt

    for work in (tb.forecast, lambda e, **k: tb.fit(e, "Hard", **k), lambda e, **k: tb.evening(e, e, **k)):
        with pytest.raises(KeyboardInterrupt):
            work(DOCK, progress=interrupt)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: tb.forecast(DOCK, 2_000_001), "limit of 20 million"),
        (lambda: tb.forecast(DOCK, 0), "number of fights"),
        (lambda: tb.forecast(DOCK, ki="lots"), "none, spend"),
        (lambda: tb.forecast(DOCK, ki=-1), "Ki"),
        (lambda: tb.forecast(DOCK, attacks=3), "from 1 to 2"),
        (lambda: tb.forecast(DOCK, seed="x"), "seed"),
        (lambda: tb.forecast(DOCK, rules="split"), "HouseRules"),
        (lambda: tb.forecast("dock-ambush.csv"), "read_encounter"),
        (lambda: tb.forecast(example("dock-ambush")), "No PC or ally"),
        (lambda: tb.weigh(encounter_of(*[beast("Rat", count=200)] * 3)), "at most 500"),
        (lambda: tb.fit(DOCK, "Easy"), "Trivial, Standard"),
        (lambda: tb.ladder(DOCK), "Name the foe"),
        (lambda: tb.ladder(DOCK, "Mara Okafor"), "not a foe"),
        (lambda: tb.evening(DOCK), "at least one fight"),
        (lambda: tb.evening(DOCK, DOCK, "short rest", DOCK, "short rest", DOCK), "Only one Short Rest"),
        (lambda: tb.evening(DOCK, "dock-ambush.csv"), "neither an encounter"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, cause):
    with pytest.raises(gmkit.RuleError, match=cause):
        call()


@pytest.mark.slow
def test_the_rules_load_no_numpy_until_a_forecast_is_run():
    code = "import sys, gmkit.games.twenty_below; sys.exit('numpy' in sys.modules or 'pandas' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("band", "ki"),
    [
        ("Standard", 2),
        *(pytest.param(*each, marks=pytest.mark.slow) for each in [*product(BANDS, ("none", 2)), ("Hard", "spend")]),
    ],
)
def test_a_fit_plays_like_its_band_with_other_seeds(band, ki):
    fitted = tb.fit(DOCK, band, seed=1, ki=ki)
    assert not fitted.warnings
    assert {tb.forecast(fitted, seed=seed, ki=ki).plays_like for seed in (2, 3)} == {band}
    assert [row.member for row in fitted.rows] == [row.member for row in DOCK.rows]
    assert counts(fitted)[:4] + counts(fitted)[6:] == [1] * 6 and counts(DOCK)[4:6] == [2, 2]
    assert gmkit.read_encounter(fitted.frame()) == fitted


def test_a_fit_leaves_the_proportions_only_if_it_must():
    ogre = beast("Ogre", attack=9, health_levels=30, soak=4, attacks="Club 9")
    fitted = tb.fit(against_the_party(ogre | {"count": 2}, beast("Wolf", count=0)), "Trivial", seed=1)
    assert counts(fitted)[4] == 0 < counts(fitted)[5] and not fitted.warnings
    assert counts(tb.fit(DOCK, "Hard", seed=1)) == counts(DOCK)


def test_where_no_count_fits_it_says_so_and_gives_the_nearest():
    dragon = beast("Dragon", named=True, attack=10, health_levels=200, attacks="Jaws 9")
    fitted = tb.fit(against_the_party(dragon, beast("Imp", count=3)), "Standard", seed=1)
    (warning,) = fitted.warnings
    assert "No count plays like Standard" in warning and "Overwhelming without Ki" in warning
    assert counts(fitted)[4:] == [1, 0]
    assert tb.fit(fitted, "Overwhelming", seed=1).warnings == []
    assert "no unnamed foe" in tb.fit(against_the_party(dragon), "Hard", seed=1).warnings[0]


def test_a_fit_finds_a_band_whenever_trying_every_count_does():
    big = {"attack": 9, "soak": 3, "attacks": "Club 6"}
    encounter = encounter_of(
        person("Hero", "pc", attacks="Machete", health_levels=14),
        beast("Ogre", health_levels=9, **big),
        beast("Troll", health_levels=6, **big),
    )
    every = {
        tb.forecast(recounted(encounter, {1: a, 2: b}), 4000, 5).plays_like for a, b in product(range(5), repeat=2)
    }
    for band in BANDS:
        fitted = tb.fit(encounter, band, seed=1)
        assert (tb.forecast(fitted, seed=2).plays_like == band) == (band in every) == (not fitted.warnings)


def test_a_ladder_is_the_forecast_of_each_count():
    ladder = tb.ladder(DOCK, "yard hound", fights=1000, seed=1)
    frame = ladder.frame()
    assert frame["count"].tolist() == list(range(1, len(frame) + 1))
    assert frame.mean_down.is_monotonic_increasing and frame.plays_like.iloc[-1] == "Overwhelming"
    assert ladder.rungs[2].forecast == tb.forecast(recounted(DOCK, {4: 0, 5: 3, 6: 0, 7: 0}), 1000, 1)
    among = tb.ladder(DOCK, "Yard hound", up_to=2, alone=False, fights=1000, seed=1)
    assert among.rungs[-1].forecast == tb.forecast(DOCK, 1000, 1)
    assert "Overwhelming" in ladder._repr_html_()


def test_an_evening_carries_damage_ki_and_worn_armor():
    hero = person(
        "Hero", "pc", attacks="Axe 20", earth=10, soak=0, potence=10, health_levels=40, ki=30, armor="Coat 0/1"
    )
    hero |= {"water": 10, "health": 5, "stamina": 5, "klotho": 3, "atropos": 1}
    foe = encounter_of(beast("Wasp", attack=10, initiative=10, defense=10, health_levels=25, soak=3, attacks="Sting 6"))
    party = encounter_of(hero)

    def after(*steps, **options):
        return [each.forecast.fighters[0] for each in tb.evening(party, *steps, seed=1, ki=4, **options).bouts]

    first, second = after(foe, foe)
    fresh = tb.forecast(gmkit.read_encounter(party, foe), seed=2, ki=4).fighters[0]
    assert first.health_left == pytest.approx(fresh.health_left, abs=0.2)
    assert second.ki == pytest.approx(30 - first.ki_spent) and 3 < first.ki_spent <= 4
    unarmored = tb.forecast(gmkit.read_encounter(encounter_of(hero | {"armor": ""}), foe), seed=2, ki=4).fighters[0]
    assert first.health_left - second.health_left == pytest.approx(40 - unarmored.health_left, abs=0.3)
    assert fresh.health_left - unarmored.health_left > 4

    hurt = encounter_of(hero | {"health_now": 20, "ki_now": 10})
    plain, rested = (
        tb.evening(hurt, *steps, foe, seed=1).bouts[0].forecast.fighters[0] for steps in ((), ("short rest",))
    )
    assert (rested.health_left - plain.health_left, rested.ki - plain.ki) == pytest.approx((3, 3), abs=0.05)


def test_an_evening_ends_at_a_defeat_and_a_rest_gets_the_dropped_back_up():
    dock, rats = example("dock-ambush"), example("archive-rats")
    straight, rested = (tb.evening(DOCK, dock, *between, rats, seed=1) for between in ((), ("short rest",)))
    assert straight.bouts[1].reached == straight.bouts[0].forecast.party_wins == pytest.approx(0.44, abs=0.02)
    assert straight.party_wins < rested.party_wins <= rested.bouts[1].reached
    assert sum(each.stands for each in straight.bouts[1].forecast.party) < 3
    assert [each.stands for each in rested.bouts[1].forecast.party] == [1] * 4
    assert rested.frame().after_rest.tolist() == [False, True] and "A Short Rest" in rested._repr_html_()
    hopeless = tb.evening(DOCK, recounted(dock, {0: 50}), rats, fights=50, seed=1)
    assert hopeless.bouts[1].forecast is None and "Never reached" in hopeless._repr_html_()
