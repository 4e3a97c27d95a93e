"""A GM's own lists for NPCs."""

import pytest

import gmkit
from gmkit.games import greenland, kult
from gmkit.games import twenty_below as tb

MODULES = {"twenty-below": tb, "kult": kult, "greenland": greenland}
LISTS = """
names = ["Aldith", "Bran", "Cwen", "Dunstan"]
family_names = ["of Ely", "Reeve", "atte Wode"]
trades = ["Miller", "Pardoner"]
looks = ["Flour to the elbows", "A pilgrim’s badge"]
wants = ["The “true” cross"]
"""


def table_with(text, game="twenty-below", encoding="utf-8"):
    table = gmkit.scratch_table(game)
    (table.folder / "lists").mkdir()
    (table.folder / "lists" / f"{game}.toml").write_bytes(text.encode(encoding))
    return table


def column(npcs, name):
    return [row.cells[name] for row in npcs.rows]


@pytest.mark.parametrize("game", MODULES)
def test_lists_take_the_place_of_ours(game):
    lists, module = table_with(f'replace = "all"{LISTS}', game).lists, MODULES[game]
    tier = {"greenland": "seasoned"}.get(game)
    npcs = module.generate_npcs(tier, count=8, seed=1, lists=lists)
    assert len(set(column(npcs, "name"))) == 8
    assert {name.split()[0] for name in column(npcs, "name")} == {"Aldith", "Bran", "Cwen", "Dunstan"}
    assert set(column(npcs, "trade")) == {"Miller", "Pardoner"}
    assert set(column(npcs, "look")) == {"Flour to the elbows", "A pilgrim’s badge"}
    assert set(column(npcs, "want")) == {"The “true” cross"}
    for seed in range(4):
        gang = module.generate_group("gang", seed=seed, lists=lists)
        assert set(column(gang, "trade")) <= {"Miller", "Pardoner"}
        assert len(set(column(gang, "name"))) == len(gang.rows)


def test_lists_add_to_ours_and_their_trades_can_be_asked_for():
    knight = '[[trades]]\nname = "Hedge knight"\nrole = "guardian"\nweapons = "Halberd"\narmour = ["Chainmail"]'
    table = table_with(f'wants = "A horse"\n{knight}')
    trades = {tb.generate_npcs(seed=seed, lists=table.lists).rows[0].cells["trade"] for seed in range(12)}
    assert "Hedge knight" in trades and len(trades) > 2
    (row,) = tb.generate_npcs(describe="veteran hedge knight", lists=table.lists).rows
    assert [row.cells[name] for name in ("role", "attacks", "armor")] == ["guardian", "Halberd", "Chainmail"]
    assert row.member.side == "foe" and "Melee Weapons" in row.cells["skills"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it_reads_the_same(encoding):
    typed = LISTS.replace('["Miller", "Pardoner"]', "[“Miller”, “Pardoner”]").replace("looks", "Look")
    assert table_with(typed.replace("\n", "\r\n"), encoding=encoding).lists == table_with(LISTS).lists


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('nmes = ["Ada"]', "Did you mean names"),
        ("names = [Ada]", "line 1"),
        ("names = [[1]]", "must be a list of texts"),
        ('replace = ["wants"]\nnames = ["Ada"]', "has no wants"),
        ('family_names = ["Ely"]', "needs names"),
        ('[[trades]]\nrole = "face"', "needs a name"),
        ('[[trades]]\nname = "Reeve"\nrole = "wizard"', "not a role for Reeve"),
        ('[[trades]]\nname = "Reeve"\nweapons = ["Zweihander"]', "Reeve: .*Zweihander"),
    ],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(gmkit.FileError, match=message):
        _ = table_with(text).lists
