"""`gmkit forecast`."""

import json

import gmkit
from gmkit.games import twenty_below as tb
from tests.games.twenty_below.forecasts.encounters import DOCK
from tests.games.twenty_below.play import EXAMPLES
from tests.servers import call

PARTY, AMBUSH = EXAMPLES / "party.csv", EXAMPLES / "dock-ambush.csv"


def forecast(*words, **options):
    return call("forecast", *words, **options)


def test_it_prints_the_books_band_beside_the_forecast_at_both_ends():
    printed = forecast(PARTY, AMBUSH, "--seed", 1).stdout
    for line in ("By the book: Standard, 0.74", "Plays like Hard without Ki", "Trivial with Ki spent freely"):
        assert line in printed
    assert "Plays like" in forecast(PARTY, EXAMPLES / "the-inquest.csv").stdout


def test_its_json_is_the_forecast():
    given = json.loads(forecast(PARTY, AMBUSH, "--fights", 500, "--seed", 3, "--ki", 2, "--json").stdout)
    expected = tb.forecast(DOCK, 500, 3, ki=2).figures() | {"band": "Standard", "ratio": tb.weigh(DOCK).ratio, "ki": 2}
    assert {name: given[name] for name in expected} == expected


def test_in_a_campaign_it_fits_to_the_tables_party_and_saves(tmp_path):
    table = gmkit.open_table(tmp_path)
    table.load(PARTY)
    done = forecast(AMBUSH, "--fit", "standard", "--seed", 1, "--save", "easier.csv", cwd=tmp_path)
    assert "Dock thug: 2 → 1" in done.stdout
    assert tb.forecast(table.read(table.party(), "easier.csv"), seed=2).plays_like == "Standard"
    assert len(table.read("easier.csv")) == 4
    assert forecast(AMBUSH, "--save", "easier.csv", cwd=tmp_path).returncode == 2


def test_it_plays_by_the_campaigns_house_rules_and_spares_the_gms_notes(tmp_path):
    (tmp_path / "gmkit.toml").write_text('preserve = "per-die"\n[greenland.stamina]\npool = 4\n')
    given = json.loads(forecast(PARTY, AMBUSH, "--fights", 500, "--seed", 3, "--ki", 2, "--json", cwd=tmp_path).stdout)
    house, book = (tb.forecast(DOCK, 500, 3, ki=2, rules=rules) for rules in (tb.HouseRules(preserve="per-die"), None))
    assert given["mean_down"] == house.mean_down != book.mean_down
    (tmp_path / "friday.md").write_text("Mine")
    assert (
        "friday.md exists" in forecast(PARTY, EXAMPLES / "last-tram.csv", "--save", "friday.csv", cwd=tmp_path).stderr
    )
    assert (tmp_path / "friday.md").read_text() == "Mine"


def test_it_leads_with_the_cost_plays_the_campaigns_effects_and_fits_to_a_cost(tmp_path):
    (tmp_path / "gmkit.toml").write_text("")
    (tmp_path / "effects.csv").write_text("name,effect\nGhostly,immune to physical attacks\n")
    (tmp_path / "ghost.csv").write_text("name,health_levels,attack,attacks,traits\nGhost,3,7,Chill 3,Ghostly\n")
    printed = forecast(PARTY, "ghost.csv", "--fights", 50, "--focus", cwd=tmp_path).stdout
    assert "Ruinous, with Ki spent freely, the foes ganging up. Costs" in printed and "wins 0% of" in printed
    given = json.loads(forecast(PARTY, AMBUSH, "--cost", "50%", "--fights", 300, "--seed", 1, "--json").stdout)
    assert 0.46 < given["cost"] < 0.54 and "The Harbormaster" in given["not_counted"][0]


def test_bad_input_gets_a_message_and_no_traceback():
    for words, cause in (([AMBUSH], "No PC or ally"), ([PARTY, AMBUSH, "--fights", 10**9], "20 million")):
        done = forecast(*words)
        assert (done.returncode, done.stdout) == (1, "") and cause in done.stderr and "Traceback" not in done.stderr
