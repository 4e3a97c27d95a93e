"""The book's estimate, against sums done by hand."""

import pytest
from hypothesis import strategies as st

import gmkit
from gmkit.files.shipped import examples
from gmkit.games import twenty_below as tb
from tests.games.twenty_below.forecasts.encounters import DOCK, against_the_party, beast, encounter_of, example, person
from tests.sampling import sampled


def test_the_dock_ambush_rates_standard_and_shows_its_working_and_what_it_leaves_out():
    weight = tb.weigh(DOCK)
    assert weight.threat == pytest.approx(4 * 3 * 6 / 8 + 4 * 3 * 4 / 9 + 4 * 8 / 7 + 4 * 7 / 9)
    assert weight.budget == pytest.approx(0.7 * 14 * 29 / 9.5)
    assert (round(weight.ratio, 2), weight.band) == (0.74, "Standard")
    for shown in (repr(weight), weight._repr_html_()):
        assert "Dock thug: 2² × dice 3 × Health 6 ÷ (10 − Soak 2) = 9" in shown
        assert "0.7 × dice 14 × Health 29 ÷ min(10, 10 + Ferocity 2 − Soak 2.5) = 29.92" in shown
        assert "ignores Ki, armor and the roll to hit" in shown and "underrates mixed groups" in shown
        assert "Social and Mental attacks are not counted: The Harbormaster" in shown


@pytest.mark.parametrize(
    ("health", "band"),
    [(34, "Trivial"), (35, "Standard"), (74, "Standard"), (75, "Hard"), (140, "Deadly"), (300, "Overwhelming")],
)
def test_a_ratio_on_a_threshold_is_in_the_higher_band(health, band):
    hero = beast("Hero", "pc", attacks="Axe 10", health_levels=100)
    weight = tb.weigh(encounter_of(hero, beast("Foe", attacks="Club 7", health_levels=health)))
    assert (weight.ratio, weight.band) == (health / 100, band)


def test_a_row_with_only_a_name_and_a_neutral_count_for_nothing():
    more = gmkit.read_encounter(DOCK, encounter_of({"name": "Collapsing roof"}, beast("Gull", "neutral")))
    assert tb.weigh(more).ratio == tb.weigh(DOCK).ratio
    assert "count for nothing: Collapsing roof and Gull" in repr(tb.weigh(more))
    assert tb.forecast(more, 500, 1).outcomes == tb.forecast(DOCK, 500, 1).outcomes


def test_one_row_of_five_is_five_rows_of_one():
    together = against_the_party(beast("Wolf", count=5))
    apart = against_the_party(*(beast(name) for name in "ABCDE"))
    assert tb.weigh(together).threat == tb.weigh(apart).threat == 25 * 3 * 4 / 10
    assert tb.forecast(together, 500, 1).outcomes == tb.forecast(apart, 500, 1).outcomes


@sampled(
    2, 5, st.lists(st.tuples(*(st.integers(1, most) for most in (3, 3, 9, 5)), st.booleans()), min_size=50, max_size=50)
)
def test_adding_a_foe_never_lowers_the_rating(foes):
    encounter, ratios = example("party"), [0]
    for dice, health, soak, ferocity, natural in foes:
        attack = f"Bite {dice}{' natural' * natural}"
        foe = beast("Foe", attacks=attack, health_levels=health, soak=soak, ferocity=ferocity)
        encounter = gmkit.read_encounter(encounter, encounter_of(foe))
        ratios.append(tb.weigh(encounter).ratio)
    assert ratios == sorted(set(ratios))


def test_a_foe_who_changes_sides_or_stands_aside_moves_the_rating_the_forecast_and_the_players_screen(dock):
    def readings():
        return tb.weigh(dock.table).ratio, tb.forecast(dock.table, 2000, 1).party_wins, dock.table.player_view()

    as_foe = readings()
    dock.do(tb.edit, "The Harbormaster", side="neutral")
    aside = readings()
    dock.do(tb.edit, "The Harbormaster", side="ally")
    as_ally = readings()
    assert as_foe[0] > aside[0] > as_ally[0]
    assert as_foe[1] < aside[1] < as_ally[1]
    assert as_foe[2] != aside[2] != as_ally[2]


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ([person("Hero", "pc"), beast("Golem", soak=10)], "Soak 10 of Golem"),
        ([person("Hero", "pc", earth=10, soak=10), beast("Wolf")], "the party's Soak 10"),
        ([beast("Wolf")], "no PC or ally"),
    ],
)
def test_where_there_is_no_ratio_it_says_why(rows, why):
    weight = tb.weigh(encounter_of(*rows))
    assert (weight.ratio, weight.band) == (None, None)
    assert why in weight.why and why in repr(weight)


READY = {
    "archive-rats": ("Light", "Trivial"),
    "last-tram": ("Fair", "Standard"),
    "toll-bridge": ("Fair", "Hard"),
    "reservoir-thing": ("Fair", "Deadly"),
    "dock-ambush": ("Heavy", "Standard"),
    "the-inquest": ("Fair", None),
    "choir-in-the-walls": ("Light", None),
    "bell-foundry": ("Heavy", "Standard"),
    "salt-wardens": ("Ruinous", "Overwhelming"),
}


@pytest.mark.parametrize("name", READY)
def test_a_ready_encounter_is_what_its_notes_say(name):
    encounter = example("gifted-party" if "gifted-party" in example(name).notes else "party", name)
    weight, result = tb.weigh(encounter), tb.forecast(encounter, 600, 1, "spend")
    assert name in [path.stem for path in examples("twenty-below")] and not encounter.warnings
    assert encounter.notes.startswith(result.verdict) and "It ends" in encounter.notes
    assert (result.verdict, weight.band) == READY[name]
    assert bool(weight.band) != ("do not cover it" in repr(weight))
    if result.verdict == "Ruinous":
        assert result.someone_drops > 0.5 and result.party_wins < 0.995
