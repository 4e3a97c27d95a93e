"""KULT's rows as people write them, written back, and through the command line."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

import gmkit
from gmkit.app.cli import app
from gmkit.files.encounter import from_values
from gmkit.files.shipped import examples
from gmkit.games import kult
from gmkit.games.kult.files.notation import plain_name
from tests.games.kult.play import DOC, NURSE, ORDERLY, RAY

WARD = next(path for path in examples("kult") if path.stem == "night-ward")
AWKWARD = st.sampled_from(["Room", "9", "-1", "secret", "scene", "(", ")", ",", ":", "ongoing", "é"])


def one(**cells):
    return from_values(kult.game.GAME, [{"name": "Eve", "side": "pc", **cells}]).rows[0].member


@pytest.mark.parametrize("path", examples("kult"), ids=lambda path: path.stem)
def test_an_example_is_known_by_its_columns_and_reads_back(path, tmp_path):
    encounter = gmkit.read_encounter(path)
    assert (encounter.game.id, encounter.warnings) == ("kult", [])
    assert bool(encounter.notes) == (path.stem != "party")
    assert gmkit.read_encounter(encounter.write_csv(tmp_path / "copy.csv")) == encounter
    assert gmkit.read_encounter(encounter.frame()) == encounter


def test_the_night_ward():
    stats = gmkit.read_encounter(WARD).stats().set_index("name")
    assert list(stats.index) == [DOC, RAY, ORDERLY, "Orderly 2", NURSE]
    assert stats.loc[RAY, ["stability", "armor", "violence", "soul"]].tolist() == [7, 1, 3, -2]
    assert stats.loc[NURSE, ["hidden", "wounds", "magic", "attacks"]].tolist() == [True, 8, 2, "Shears 3"]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        lambda text: ("sep=;\n" + text.replace(";", "|").replace(",", ";")).encode("cp1252"),
        lambda text: ("Ward 9\n\n" + text.replace(",-", ",−").replace(",+2", ",2.0")).encode("utf-8-sig"),
        lambda text: text.replace("Shaken", " shaken ").replace("Composed", "10").replace(",pc,", ",Player,").encode(),
        lambda text: text.replace("Shears 3", "Shears (Harm 3)").replace("brother 2", "brother: +2").encode(),
    ],
)
def test_the_night_ward_as_people_save_it(save, tmp_path):
    (tmp_path / "ward.csv").write_bytes(save(WARD.read_text()))
    assert gmkit.read_encounter(tmp_path / "ward.csv") == gmkit.read_encounter(WARD)


def test_a_workbook(tmp_path):
    gmkit.read_encounter(WARD).frame().to_excel(tmp_path / "ward.xlsx", index=False)
    assert gmkit.read_encounter(tmp_path / "ward.xlsx") == gmkit.read_encounter(WARD)


@pytest.mark.parametrize(
    ("column", "clean", "others"),
    [
        (
            "attacks",
            "Handgun 2",
            ["Handgun: 2", "Handgun (2)", "Handgun [2]", "Handgun 2 Harm", "Handgun - 2", "Handgun"],
        ),
        ("stability", "7", ["Shaken", "SHAKEN (7)", "7 shaken", "7.0", "7/10"]),
        ("relations", "Mum 1", ["Mum", "Mum (+1)", "Mum: 1"]),
        ("conditions", "Guilt-ridden", ["guilt ridden", "Guilt-ridden −1"]),
        ("modifiers", "Aim +1 forward", ["Aim 1", "Aim: +1 (Forward)"]),
        ("combat", "2", ["novice", "2,0", "Novice (2)"]),
    ],
)
def test_one_cell_in_many_hands(column, clean, others):
    assert [one(**{column: text}) for text in others] == [one(**{column: clean})] * len(others)


def test_every_problem_at_once(tmp_path):
    (tmp_path / "bad.csv").write_text(
        "name,side,stability,serious_wounds,attacks,relations,wounds,wounds_marked\n"
        'Ann,pc,Shakn,5,,Mum 3\nBo,pc,Shaken 4,,"Knife 2, Gun 3"\nIt,foe,,,Claws\nThat,foe,,,,,3,4\n'
    )
    with pytest.raises(gmkit.FileError) as refusal:
        gmkit.read_encounter(tmp_path / "bad.csv")
    assert [(each.row, each.column) for each in refusal.value.problems] == [
        (2, "stability"), (2, "serious_wounds"), (2, "relations"), (3, "stability"), (3, "attacks"),
        (4, "attacks"), (5, "wounds_marked"),
    ]  # fmt: skip
    assert "Did you mean Shaken?" in str(refusal.value)


@pytest.mark.parametrize(
    ("cells", "warning"),
    [
        ({"side": "pc", "fortitude": 3}, "a new PC has +2, +1, 0"),
        ({"violence": 2}, "only PCs roll"),
        ({"side": "pc", "wounds": 2}, "serious_wounds"),
        ({"side": "pc", "disadvantages": "Debt", "hold": "Debt 2, Drink 1"}, "not among their disadvantages"),
        ({"attacks": "Glock 17"}, "read as Harm 17"),
    ],
)
def test_what_may_be_a_slip_is_noted(cells, warning):
    assert warning in from_values(kult.game.GAME, [{"name": "Eve", **cells}]).warnings[0]


@settings(derandomize=True, deadline=None)
@given(st.lists(AWKWARD, min_size=1, max_size=5))
def test_any_name_that_play_accepts_reads_back(words):
    state = kult.game.GAME.state(roster=[one().but(id="#1")])
    try:
        name = plain_name(" ".join(words), "it")
    except gmkit.RuleError:
        return
    state = kult.add_condition(state, "Eve", name).state
    state = kult.add_modifier(state, "Eve", -1, "ongoing", name).state
    eve = kult.set_relation(state, "Eve", name, 2).state.roster[0]
    assert kult.game.GAME.rows.new(kult.game.GAME.rows.cells(eve)) == eve.but(id="")


@pytest.mark.parametrize("name", ["Debt 2, Drink 1", "Owes:", "13", "Haunted " + "again " * 60 + "tonight"])
def test_hold_on_any_disadvantage_can_be_exported(ward, name):
    ward.do(kult.edit, RAY, disadvantages=name)
    ward.do(kult.hold, RAY, by=+2)
    assert ward.table.party().rows[1].member.hold == {name: 2}


def test_the_party_leaves_and_comes_back_as_it_stood(ward, tmp_path):
    ward.do(kult.edit, RAY, serious_wounds=2, stabilized_wounds=1, critical_wound=True, stability="Anxious")
    ward.do(kult.edit, RAY, conditions="Angry; Marked secret", modifiers="Drugged -1 ongoing", hold="followed 2")
    other = gmkit.scratch_table("kult")
    other.load(ward.table.party().write_csv(tmp_path / "party.csv"))
    assert other.party() == ward.table.party()
    rested = ward.table.party(fresh=True).rows[1].member
    assert (rested.stability, rested.wound_words, rested.hold) == (10, [], {"Followed": 2})


def test_check_and_npc_commands():
    checked = json.loads(CliRunner().invoke(app, ["check", str(WARD), "--json"]).stdout)
    assert (checked["game"], len(checked["combatants"]), checked["warnings"]) == ("kult", 5, [])
    made = CliRunner().invoke(app, ["npc", "--game", "kult", "--tier", "pc", "--count", "2", "--format", "json"])
    assert [each["side"] for each in json.loads(made.stdout)["combatants"]] == ["pc", "pc"]
