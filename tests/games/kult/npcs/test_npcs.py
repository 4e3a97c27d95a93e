"""Opponents by threat, PCs that are legal, and the Rules tab's topics."""

import pytest

import gmkit
from gmkit.core.dice import Roller
from gmkit.core.text.topics import look_up
from gmkit.files.npcs import reroll
from gmkit.files.reading import Upload
from gmkit.games import kult
from gmkit.games.kult.moves.catalog import MOVES
from gmkit.games.kult.npcs.opponents import OPPONENT, ROLES
from gmkit.games.kult.tables import ACTIVE, PASSIVE

WOUNDS = {"minor": (3, 3), "serious": (4, 6), "hard": (4, 6), "monster": (10, 99), "legend": (10, 99)}


@pytest.mark.parametrize("tier", WOUNDS)
@pytest.mark.parametrize("role", ROLES)
def test_an_opponent_fits_the_threat(tier, role):
    made = kult.generate_npcs(tier, role, count=12, seed=3)
    assert (len({each.name for each in made.combatants()}), made.warnings) == (12, [])
    for each in made.combatants():
        assert WOUNDS[tier][0] <= each.wounds <= WOUNDS[tier][1]
        assert {arena: len(set(moves)) for arena, moves in each.moves.items()} == each.levels
        assert each.levels[ROLES[role][0]] == max(each.levels.values()) <= 6
        assert each.attacks and all(1 <= attack.harm <= 4 for attack in each.attacks)
        assert each.when_hurt and not each.attributes


def test_pcs_are_legal_and_can_play_at_once(ward):
    made = kult.generate_npcs("pc", count=40, seed=1)
    assert made.warnings == []
    for pc in made.combatants():
        assert sorted(map(pc.attribute, PASSIVE)) == [0, 1, 2]
        assert sorted(map(pc.attribute, ACTIVE)) == [-2, -1, 0, 1, 1, 2, 3]
        assert (pc.is_pc, pc.composure, len(pc.disadvantages), len(pc.relations)) == (True, "Composed", 2, 3)
    ward.table.load(soldier := kult.generate_npcs(role="soldier", seed=2))
    assert ward.items(soldier.rows[0].member.name, "Engage in Combat") == {"Violence": 3}


def test_seeds_squads_and_locks():
    first, again, other = (kult.generate_npcs(count=3, seed=seed) for seed in (7, 7, 8))
    assert first == again != other
    assert [row.count for row in kult.generate_npcs("minor", count=4, squad=True).rows] == [4]
    with pytest.raises(gmkit.RuleError, match="minor, serious, hard, monster or legend"):
        kult.generate_npcs("veteran")
    old = kult.generate_npcs("legend", seed=1).rows[0].cells
    new = reroll(kult.game.GAME, OPPONENT, {"tier": "minor"}, old, ["Numbers"], Roller(1))
    assert (new["wounds"], new["name"][:4]) == (old["wounds"], "The ")


def test_the_stock_is_clean_and_every_card_draws(ward):
    stock = ward.table.read(Upload("stock.csv", kult.game.GAME.npcs.stock()))
    assert stock.warnings == []
    assert all("Endure Injury" in repr(card) for card in stock.cards(ward.table.party()))
    assert "Stability 7 Shaken" in repr(ward.table.party().cards())


def test_the_rules_tab_has_every_move_and_the_stability_table():
    topics = kult.game.GAME.topics(None)
    assert set(MOVES) <= {topic.title for topic in topics}
    assert (7, "Shaken", "−2", "−1", "0") in look_up(topics, "stability")[0].table
    assert "The player picks one: Knocked out" in look_up(topics, "endure injury")[0].table[3][1]
