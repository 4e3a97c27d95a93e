"""Greenland's columns."""

import pandas as pd
import pytest

import gmkit
from gmkit.files.shipped import examples
from gmkit.games import greenland as gl
from gmkit.games.greenland.character import stamina
from tests.games.greenland.play import RAIDER, hit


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
