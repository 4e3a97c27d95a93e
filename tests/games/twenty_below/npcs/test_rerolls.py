"""Locking parts of an NPC and rolling the rest."""

import pytest
from hypothesis import strategies as st

import gmkit
from gmkit.core.dice import Roller
from gmkit.files.encounter import from_values
from gmkit.files.npcs import generate, reroll
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.game import GAME
from tests.sampling import sampled

PERSON, CREATURE, UNCANNY = GAME.npcs.kinds


@pytest.mark.parametrize("kind", [PERSON, CREATURE, UNCANNY], ids=lambda kind: kind.name)
@sampled(24, 120, data=st.data(), seed=st.integers(0, 10**6), squad=st.booleans())
def test_locked_parts_stay_and_the_whole_is_still_sound(kind, data, seed, squad):
    first, then = (
        {option.name: data.draw(st.sampled_from(option.choices)) for option in kind.options} for _ in range(2)
    )
    locks = data.draw(st.sets(st.sampled_from(list(kind.parts))))
    before = generate(GAME, first, kind=kind.name, count=3, seed=seed, squad=squad).rows[0].cells
    before |= {"notes": "Mine", "side": "ally"}
    after = reroll(GAME, kind, then, before, locks, Roller(seed + 1))
    for column in ("notes", "side", "count", *(column for part in locks for column in kind.parts[part])):
        assert after.get(column) == before.get(column)
    assert from_values(GAME, [after]).warnings == []
    assert GAME.npcs.kind_of(after) is kind


def test_what_is_not_locked_changes():
    before = tb.generate_npcs("boss", seed=1).rows[0].cells
    rolls = [reroll(GAME, PERSON, {"tier": "boss"}, before, [], Roller(seed)) for seed in range(2, 8)]
    for columns in PERSON.parts.values():
        assert any(after.get(column) != before.get(column) for after in rolls for column in columns)


@pytest.mark.parametrize("seed", range(15))
def test_the_rest_suits_what_is_locked(seed):
    before = tb.generate_npcs("veteran", seed=seed).rows[0].cells
    with_numbers = reroll(GAME, PERSON, {"tier": "bystander"}, before, ["Numbers"], Roller(99))
    assert "Expert" in with_numbers["skills"]
    with_look = reroll(GAME, PERSON, {"tier": "veteran"}, before, ["Look"], Roller(99))
    assert (with_look["trade"], with_look["role"]) == (before["trade"], before["role"])
    beast = tb.generate_npcs(kind="creature", seed=seed).rows[0].cells
    assert reroll(GAME, CREATURE, {}, beast, ["Name"], Roller(99))["attacks"] == beast["attacks"]


def test_anyone_from_the_shelf_or_a_file_can_be_rerolled():
    table = gmkit.scratch_table()
    for row in (*table.shelf.stock.rows, *table.read("party.csv", "dock-ambush.csv").rows):
        kind = GAME.npcs.kind_of(row.cells)
        assert kind.name == ("uncanny" if "form" in row.cells else row.member.figures.form)
        after = reroll(GAME, kind, kind.recorded(row.cells), row.cells, kind.parts.keys() - {"Want"}, Roller(1))
        assert after.pop("want") and after == {name: text for name, text in row.cells.items() if name != "want"}
