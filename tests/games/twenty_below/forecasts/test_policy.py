"""What the characters do in a forecast, what it says that it left out, and how it is checked against play."""

import pytest

import gmkit
from gmkit.games import twenty_below as tb
from tests.games.twenty_below.forecasts.encounters import against_the_party, beast, encounter_of, example, person

POST = beast("Post", attack=0, defense=10, attacks="Tap 1", health_levels=30)


def hero(line, **more):
    return beast("Hero", "pc", **{"attack": 10, "health_levels": 9, "ki": 9, "effects": line} | more)


def uses(result, who=0):
    return dict(result.fighters[who].also)


def test_a_creature_that_no_weapon_can_touch_is_no_win_and_is_left_for_last():
    ghost = beast("Ghost", health_levels=1, effects="Mist: immune to physical attacks")
    result = tb.forecast(against_the_party(ghost, beast("Rat")), 50, 1)
    assert (result.party_wins, result.verdict, [each.drops for each in result.fighters[4:]]) == (0, "Ruinous", [0, 1])


@pytest.mark.parametrize("engine", ["numpy", "rules"])
def test_a_gift_is_used_where_it_buys_more_than_it_costs(engine):
    gifted = hero("Blast: attack 8; 1 ki | Spark: attack 4; 3 ki")
    big, small = (
        tb.forecast(encounter_of(gifted, POST | {"health_levels": levels}), 10, 1, engine=engine) for levels in (30, 1)
    )
    assert big.plan().attack.tolist() == ["Blast", "Tap"] and "Spark" not in uses(big)
    assert (small.plan().attack[0], small.fighters[0].ki_spent) == ("Bite", 0)


@pytest.mark.parametrize("engine", ["numpy", "rules"])
def test_a_heal_is_for_someone_about_to_drop(engine):
    medic = hero("Mend: heal 4 health; on an ally; 1 ki", attacks="Axe 20")

    def healed(health):
        friend = beast("Friend", "pc", health_levels=9, health_now=health, initiative=0, attacks="Tap 1")
        cast = encounter_of(medic | {"initiative": 10}, friend, POST | {"health_levels": 1})
        return uses(tb.forecast(cast, 10, 1, engine=engine)).get("Mend", 0)

    assert (healed(3), healed(4)) == (1, 0)


def test_the_rules_play_what_numpy_cannot_and_numpy_says_so():
    table = gmkit.scratch_table()
    table.effects.set("Thorns", "when hit: attack 9; no roll to hit")
    table.effects.set("Pack", "summon 2 Guard dog; 2 ki; for the scene")
    table.effects.set("Haste", "extra action; 1 ki; once per round")
    table.effects.set("Trip", "may pay 1 ki to inflict Prone on a hit")
    cast = table.read(encounter_of(hero("", gifts="Thorns: 1; Pack: 1; Haste: 1; Trip: 1"), POST | {"attack": 10}))
    whole, quick = tb.forecast(cast, 8, 1), tb.forecast(cast, 200, 1, engine="numpy")
    assert (whole.engine, whole.not_counted, uses(whole)["Pack"]) == ("rules", [], 1)
    assert uses(whole)["Haste"] >= 1 and uses(whole)["Trip"] >= 1 and whole.mean_rounds < quick.mean_rounds / 2
    assert [each.split()[0] for each in quick.not_counted] == ["Thorns", "Pack", "Haste", "Trip"]


def test_it_names_all_that_it_leaves_out():
    monk = person("Monk", "pc", gifts="Iron Palm: 2; Far Sight: 1", effects="Far Sight: 1 ki | Typo: atack 3")
    moth = beast("Moth", count=2, traits="**Dusty** - It sheds.", effects="Gloom: +2 soak while in darkness")
    result = tb.forecast(encounter_of(monk, moth), 20, 1)
    assert result.not_counted == [
        "Iron Palm (Monk) has no effect taught.",
        "Dusty (Moth) has no effect taught.",
        "Far Sight (Monk) is not used: it does too little in this fight.",
        "Typo (Monk) has a line that cannot be read.",
        "Fighting bare-handed: Monk.",
        "Gloom (Moth) counts as off “while in darkness”.",
    ]
    assert "Iron Palm (Monk)" in result._repr_html_() and "Iron Palm (Monk)" in repr(result)


@pytest.mark.parametrize(
    ("name", "vitals"), [("the-inquest", ("poise", "poise")), ("choir-in-the-walls", ("sanity", "health"))]
)
def test_a_social_or_mental_fight_is_over_its_own_vital(name, vitals):
    result = tb.forecast(example("party", name), 200, 1)
    assert (result.fighters[0].vital, result.fighters[-1].vital) == vitals
    assert f" {vitals[0].title()}, " in result.headline and result.frame("costs").lost.sum() > 2


@pytest.mark.parametrize("engine", ["numpy", "rules"])
def test_an_evening_carries_the_uses_of_a_day_and_each_fight_is_a_new_scene(engine):
    party = encounter_of(hero("Dawn: attack 9; 1 per day | Noon: attack 8; 1 per scene"))
    post = encounter_of(POST)
    first, second = (uses(each.forecast) for each in tb.evening(party, post, post, fights=4, engine=engine).bouts)
    assert (first, second) == ({"Dawn": 1, "Noon": 1}, {"Noon": 1})


def test_the_log_says_what_a_fight_cost_beside_its_forecast(dock):
    table = dock.table
    table.do(tb.adjust, "Yuki Harada", health_now=-2)
    table.do(tb.start_fight)
    expected = tb.forecast(table, 5000, 1, "spend")
    table.do(tb.adjust, "Mara Okafor", health_now=-4, ki_now=-3)
    table.do(tb.remove, "The Harbormaster")
    table.load(encounter_of(beast("Gull")))
    (event,) = (e for e in gmkit.open_table(table.folder).do(tb.end_fight).events if e.kind == "fight cost")
    assert (event.ki, event.levels, event.cost) == (3, 4, pytest.approx(7 / 89))
    assert event.forecast_cost == pytest.approx(expected.cost, abs=0.02)
    (entry,) = (each for each in table.log() if "forecast" in each.text)
    assert entry.text.startswith("The fight cost 3 Ki and 4 Health, 8% of what the party had.")
    assert entry.text.endswith("It left out those who joined later.") and not entry.for_players


def test_a_fight_in_which_nothing_happened_is_not_costed(dock):
    dock.table.do(tb.start_fight)
    assert "fight cost" not in [each.kind for each in dock.table.do(tb.end_fight).events]


def test_a_line_that_is_edited_counts_at_once_for_the_same_rows():
    table, rows = gmkit.scratch_table(), encounter_of(hero("", gifts="Knack: 1"), POST | {"soak": 6})
    rounds = []
    for line in ("attack 4", "attack 4; unsoakable", "attack 8; unsoakable"):
        table.effects.set("Knack", line)
        rounds.append(round(tb.forecast(table.read(rows), 100, 1).mean_rounds))
    assert rounds == [pytest.approx(19, abs=1), 8, 4]


@pytest.mark.parametrize(
    ("effects", "untaught"), [("Jab: attack 6", ["Hook"]), ("", ["Boxing", "Jab", "Hook"])], ids=["one Move", "none"]
)
def test_a_gift_with_built_moves_is_untaught_only_if_loading_says_so(effects, untaught):
    notes = {"gift notes": "Boxing, moves: Jab, Hook"}
    cast = encounter_of(person("Monk", "pc", gifts="Boxing: 2", effects=effects) | notes, POST)
    assert [each.name for each in tb.forecast(cast, 5, 1).omissions if each.untaught] == untaught
    assert list(cast.untaught()) == untaught
