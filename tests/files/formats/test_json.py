import json

import pytest

import gmkit
from gmkit.games import twenty_below as tb
from tests.files.imports import CHARACTER, EEL, GNAT, bestiary


@pytest.fixture
def read_json(read):
    return lambda data: read(json.dumps(data), "import.json")


def assert_has(encounter, place=0, **expected):
    stats = encounter.stat_rows()[place]
    assert {key: stats.get(key.replace("__", " ")) for key in expected} == expected


def test_a_character(read_json):
    encounter = read_json(CHARACTER)
    (boathook,) = encounter.warnings
    assert "Boathook is kept as gear" in boathook
    assert_has(
        encounter,
        name="Béa Tull",
        side="pc",
        earth=7,
        psyche=0,
        nature="Fixer",
        ki=17,
        ki_now=17,
        health_levels=9,
        health_now=0,
        poise_now=7,
        fate=0,
        skills="Charm: Adept; Fishing: Trained; Mechanics: Expert; Swimming: Trained",
        descriptors="Leathery",
        gifts="Rust Touch: 2",
        gift__notes="Rust Touch, adders: At range",
        flaws="Debts: 1",
        boons="Sea legs / steady",
        resources="Workshop: 2",
        scars="Burnt thumb; Known to the harbour police",
        attacks="Hatchet; Flare gun; Wrench No. 9 3",
        armor="Gambeson 2/2; Welding apron 3/2 Center of Mass, Arms; Diving suit 2/1 Center of Mass, Head, Arms, Legs",
        gear="Boathook (damage special)",
    )
    assert len(encounter.csv()) < 2000


def test_the_newer_skill_ladder(read_json):
    skills = "Charm: Expert; Fishing: Adept; Mechanics: Master; Swimming: Trained"
    assert_has(read_json(CHARACTER | {"skillLadder": 2}), skills=skills)


def test_an_npc_and_a_bare_character(read_json):
    bare = {key: CHARACTER[key] for key in ("name", "attributes", "subStats")}
    assert_has(read_json(bare), side="pc", ki=15, fate=1, health_now=9)
    assert_has(read_json(bare | {"npc": {}}), side="foe", named=True, ki=1, fate=0)
    assert_has(read_json(CHARACTER | {"npc": {"role": "x"}}), side="foe", gifted=True, ki=17)


def test_creatures(read_json):
    both = read_json([EEL, GNAT])
    assert_has(both, attacks="Bite / tearing 3 natural; Stare 2 mental", movement=7, poise=None, ki=0, earth=None)
    assert_has(both, 1, health_levels=1, defense=10, attack=0, attacks="")
    assert both.stat_rows(tb.HouseRules(defense="split"))[1]["mental_defense"] == 8
    card = repr(both.cards()[0])
    for kept in ("(in water): It holds on; Grabbed.", "Ink (dice: none): Blinds.", "slips any grab", EEL["skills"]):
        assert kept in card
    assert "slips any grab.\n- &lt;b&gt;Cold&lt;/b&gt;" in both.cards()[0]._repr_html_()


@pytest.mark.parametrize(
    "content",
    [
        json.dumps([EEL], indent=2, ensure_ascii=False).replace("\n", "\r\n").encode("utf-16"),
        json.dumps({"version": 1, "creatures": [EEL]}).encode("utf-8-sig"),
        json.dumps(EEL | {"stats": {key.lower(): f"{value}.0" for key, value in EEL["stats"].items()}, "new": [{}]}),
        f"```json\n{json.dumps(EEL)}\n```",
    ],
    ids=["Notepad", "wrapped", "numbers as text", "fenced"],
)
def test_json_as_it_is_saved_under_any_name(read, read_json, content):
    assert read(content, "eel.txt") == read_json(EEL)


def test_the_order_of_keys_means_nothing(read, read_json):
    assert read(json.dumps(CHARACTER, sort_keys=True)).csv() == read_json(CHARACTER).csv()


def test_rows_as_json_read_back(read_json):
    encounter = read_json([CHARACTER, EEL])
    again = read_json({"game": "twenty-below", "combatants": encounter.stat_rows(), "warnings": []})
    assert again.stat_rows() == encounter.stat_rows()


def test_every_row_of_an_import_can_fight_be_forecast_and_be_saved(read_json, tmp_path):
    encounter = read_json([CHARACTER | {"currentHealth": 5}, EEL, GNAT])
    copy = gmkit.read_encounter(encounter.write_csv(tmp_path / "copy.csv"))
    assert (copy, copy.warnings) == (encounter, [])
    assert tb.forecast(encounter, fights=50, seed=1).mean_rounds >= 1
    with gmkit.scratch_table(seed=1) as table:
        table.load(encounter)
        table.do(tb.start_fight)
        for name in table.stats()["name"]:
            table.do(tb.attack, name, "Bilge Eel", to_hit=20)
            table.do(tb.attack, "Bilge Eel", name, using="Stare", to_hit=3, damage=[10, 10], preserve=0)
        assert set(table.stats().eval("sanity - sanity_now")) == {2}


def test_one_edit_makes_gear_an_attack(read_json):
    with gmkit.scratch_table() as table:
        table.load(read_json([CHARACTER, EEL]))
        table.do(tb.edit, "Béa Tull", attacks="Hatchet; Flare gun 2")
        table.do(tb.attack, "Béa Tull", "Bilge Eel", using="Flare gun", to_hit=5, damage=[9, 1])
        assert table.state.find("Bilge Eel").now("health") == 2


def test_a_bestiary_is_picked_from_and_is_not_one_fight(read_json):
    entries = read_json(bestiary(300))
    assert [row.member.name for row in entries.search("SLICK harbour").rows] == ["Bilge Eel"]
    with gmkit.scratch_table() as table:
        for whole in (entries, gmkit.read_encounter(entries, entries)):
            with pytest.raises(gmkit.RuleError, match="not one fight"):
                table.load(whole)
        table.load(entries.pick("bilge eel", count=2))
        assert list(table.stats()["name"]) == ["Bilge Eel 1", "Bilge Eel 2"]
    with pytest.raises(gmkit.RuleError, match="Did you mean Bilge Eel"):
        entries.pick("Bilge Eal")


def test_one_wrong_creature_does_not_spoil_a_bestiary(read_json):
    entries = read_json([*bestiary(30), GNAT | {"stats": {"Soak": 14}}])
    assert len(entries) == 30
    assert entries.warnings == ["import.json, entry 31 (Gnat), soak: 14 is over the maximum of 10. It was left out"]


def test_every_problem_is_named(problems):
    wrong = [CHARACTER | {"skills": {"Law": 6}, "gifts": 3, "currentKi": "lots"}, EEL | {"name": ""}, {"x": 1}]
    assert [line.removeprefix("a.json, entry ") for line in problems(json.dumps(wrong), "a.json")] == [
        "1 (Béa Tull), gifts: should be a list. Export the file again",
        "1 (Béa Tull), Law: 6 is over the maximum of 5",
        "1 (Béa Tull), ki_now: “lots” is not a whole number. Use one from 0 to 999",
        "2 (no name), name: is blank. Everyone needs a name",
        "3 (no name): is neither a character, with attributes, nor of the kind “creature”",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "A",\n "stats": {', "line 2, column 12: is not valid JSON"),
        ('{"name": "left-pad", "version": "1.0"}', "holds no character"),
        ('// Mine\n{"kind": "creature"}', "line 1, column 1: is not valid JSON"),
        (json.dumps(EEL | {"kind": "beast"}), "holds no character"),
        ("[]", "holds no character"),
        ("[1]", "entry 1: is not a JSON object"),
        ('{"kind": "creature", "name": "A", "name": "B"}', "“name” is given twice"),
        ('{"kind": "creature", "name": "A", "stats": {"Soak": NaN}}', "not a whole number"),
        ('{"kind": "creature", "name": "\\ud800"}', "name"),
        pytest.param('{"a":' + "9" * 5000 + "}", "too long", id="long"),
        pytest.param("[" * 10**6, "nested too deep", id="deep lists"),
        pytest.param('{"a":' * 10**5, "nested too deep", id="deep objects"),
        pytest.param("[" + "[]," * 10**6, "limit of 500,000", id="wide"),
        pytest.param(json.dumps([{}] * 20_001), "limit of 20,000 rows", id="rows"),
    ],
)
def test_wrong_json_gets_its_cause(problems, text, cause):
    (line,) = problems(text, "a.json")
    assert cause in line
