"""Greenland's columns, and its generator."""

import io
import json

import pandas as pd
import pytest

import gmkit
from gmkit.core.dice import Roller
from gmkit.files.npcs import reroll
from gmkit.files.shipped import examples
from gmkit.games import greenland as gl
from gmkit.games.greenland.character import stamina
from gmkit.games.greenland.game import GAME
from gmkit.games.greenland.npcs.people import PERSON, ROLE, STAGE, TIER
from tests.games.greenland.play import RAIDER, hit
from tests.servers import run

PRICES = {
    "Poor": -2,
    "Untrained": -2,
    "Weak": -1,
    "Novice": -1,
    "Exceptional": 1,
    "Expert": 1,
    "Legendary": 3,
    "Master": 3,
}


def read(**cells):
    return gmkit.read_encounter(pd.DataFrame([{"name": "Ulf"} | cells]), game="greenland")


@pytest.mark.parametrize("path", examples("greenland"), ids=lambda path: path.name)
def test_every_example_is_known_for_greenland_and_reads_back(path, tmp_path):
    encounter = gmkit.read_encounter(path)
    assert (encounter.game.id, encounter.warnings) == ("greenland", [])
    assert gmkit.read_encounter(encounter.write_csv(tmp_path / "copy.csv")) == encounter
    assert gmkit.read_encounter(encounter.frame()) == encounter
    assert gmkit.read_encounter(encounter.stats()).stat_rows() == encounter.stat_rows()


def test_a_file_as_a_spreadsheet_saves_it_reads_the_same(tmp_path):
    clean = next(path for path in examples("greenland") if path.stem == "ice-bridge")
    frame = pd.read_csv(clean, dtype=str).rename(columns=str.title).iloc[:, ::-1]
    frame["Abilities"] = frame.Abilities.str.upper().str.replace("; ", "\n")
    frame["Size"] = frame.Size.str.replace("-", "−") + ",0"
    frame.to_csv(tmp_path / "excel.csv", sep=";", index=False, encoding="utf-16", lineterminator="\r\n")
    assert gmkit.read_encounter(tmp_path / "excel.csv") == gmkit.read_encounter(clean)


@pytest.mark.parametrize(
    ("column", "typed", "meant"),
    [
        ("abilities", "parry (expert)|strength 4", "Parry: Expert; Strength: Exceptional"),
        ("abilities", "Ranged—Shot: average; Rowing Master", "Ranged Shot: Normal; Rowing: Master"),
        ("weapon", "Maul [Thrown] [HEAVY]", "Maul (heavy, thrown)"),
        ("weapon", "Knife; Knife (heavy damage)", "Knife; Knife 2 (heavy damage)"),
        ("wounds", "Medium wound (left arm); light", "medium: left arm; light"),
        ("armor_damage", "Light", "light damage"),
    ],
)
def test_cells_as_people_type_them(column, typed, meant):
    assert read(**{column: typed}).stat_rows()[0][column] == meant


def test_every_wrong_cell_is_named_at_once():
    wrong = {
        "abilities": "Parry: Expert, Dodge: Novice; Logic: Great; Survival",
        "weapon": "Axe (hevy); Bow (shot), Knife",
        "wounds": "nasty",
        "size": "big",
    }
    with pytest.raises(gmkit.FileError) as refusal:
        read(**wrong)
    assert {problem.column for problem in refusal.value.problems} == set(wrong)
    for cause in (
        "list with commas",
        "“Great” is not a tier",
        "needs an ability and its tier",
        "hevy",
        "not one weapon",
    ):
        assert cause in str(refusal.value)
    assert len(read(abilities="Pary: Expert", weapon="Axe, Knife", side="ennemy").warnings) == 3


def test_an_exported_party_keeps_what_play_did(fight, tmp_path):
    hit(fight, RAIDER, "Sigrun", "armor damaged")
    hit(fight, "Sigrun", RAIDER, "weapon breaks")
    fight.do(gl.wound, "Pavo", "heavy", "left leg")
    fight.do(stamina.spend, "Sigrun", 4)
    copy = gmkit.read_encounter(fight.party().write_csv(tmp_path / "party.csv"))
    assert copy.stat_rows() == [fight.game.rows.stats(each, fight.rules) for each in fight.state.roster[:2]]
    assert fight.party(fresh=True).stats().stamina_now.tolist() == [3, 3]


@pytest.mark.parametrize("tier", TIER.choices)
def test_people_are_legal_by_the_character_rules(tier):
    people = gl.generate_npcs(tier, count=150, seed=3)
    assert people.warnings == []
    for row in people.stat_rows():
        tiers = [ability.split(": ")[1] for ability in row["abilities"].split("; ")]
        assert sum(PRICES[each] for each in tiers) == 0
        assert tiers.count("Legendary") + tiers.count("Master") in ((1, 2) if tier == "renowned" else (0,))
        assert "heavy" not in row["weapon"] or any(f"Strength: {each}" in row["abilities"] for each in ("Exc", "Leg"))
        assert len(set(row["values"].split("; "))) == 2
    assert {row["role"] for row in people.stat_rows()} == set(ROLE.choices[1:])


@pytest.mark.parametrize(("stage", "jobs"), list(zip(STAGE.choices[1:], (0, 1, 2, 3, 3), strict=True)))
def test_each_stage_but_child_and_ancient_brings_a_job_and_a_child_is_half_grown(stage, jobs):
    for row in gl.generate_npcs(stage=stage, count=30, seed=4).stat_rows():
        taken = filter(None, row.get("jobs", "").split("; "))
        assert sum(int(job[-9]) if job.endswith("stages)") else 1 for job in taken) == jobs
        assert row["size"] == -(stage == "child")
        for measure in ("height", "weight") if stage == "child" else ():
            assert 2 * int(row[measure].split()[0]) <= int(row[f"adult_{measure}"].split()[0])


def test_a_reroll_suits_what_is_locked():
    child = gl.generate_npcs(stage="child", seed=1).rows[0].cells
    for seed in range(30):
        assert "armor" not in reroll(GAME, PERSON, {}, child, ["Life"], Roller(seed))
        again = reroll(GAME, PERSON, {"role": "warrior", "stage": "adult"}, child, ["Abilities"], Roller(seed))
        assert "heavy" not in again["weapon"]


def test_beasts_by_size_and_the_stock_can_all_fight(table):
    sizes = ("tiny", "small", "medium", "large", "huge", "vast")
    beasts = [gl.generate_npcs(size=size, seed=5) for size in sizes]
    assert [each.stat_rows()[0]["size"] for each in beasts] == [-2, -1, 0, 1, 2, 3]
    assert gl.generate_npcs(size="vast", seed=5) == beasts[-1]
    stock = gmkit.read_encounter(pd.read_csv(io.BytesIO(GAME.npcs.stock())))
    assert stock.warnings == []
    table.load(gmkit.read_encounter(*beasts, stock))
    for each in table.state.roster[6:]:
        hit(table, each.name, "Pavo", "light wound")
    assert len(table.state.find("Pavo").wounds) == 6 + len(stock)


def test_the_commands_take_greenland(tmp_path):
    made = run("npc", "--game", "greenland", "--tier", "seasoned", "--count", "2", "--format", "csv")
    (tmp_path / "npcs.csv").write_text(made.stdout, "utf-8")
    read_back = json.loads(run("check", tmp_path / "npcs.csv", "--json").stdout)
    assert (read_back["game"], len(read_back["combatants"]), read_back["warnings"]) == ("greenland", 2, [])
