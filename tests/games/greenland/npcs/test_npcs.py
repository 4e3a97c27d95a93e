"""Greenland's generator."""

import io
import json

import pandas as pd
import pytest

import gmkit
from gmkit.core.dice import Roller
from gmkit.files.npcs import reroll
from gmkit.games import greenland as gl
from gmkit.games.greenland.game import GAME
from gmkit.games.greenland.npcs.people import PERSON, ROLE, STAGE, TIER
from tests.games.greenland.play import hit
from tests.servers import call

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
    made = call("npc", "--game", "greenland", "--tier", "seasoned", "--count", "2", "--format", "csv")
    (tmp_path / "npcs.csv").write_text(made.stdout, "utf-8")
    read_back = json.loads(call("check", tmp_path / "npcs.csv", "--json").stdout)
    assert (read_back["game"], len(read_back["combatants"]), read_back["warnings"]) == ("greenland", 2, [])
