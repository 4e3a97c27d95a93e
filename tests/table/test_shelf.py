"""The shelf: a file that is never lost, and copies that never change it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import gmkit
from gmkit.files.encounter import from_values
from gmkit.games import twenty_below as tb


@pytest.fixture
def table(tmp_path):
    with gmkit.open_table(tmp_path, seed=1) as table:
        yield table


def someone(name, **more):
    return from_values(tb.game.GAME, [{"name": name, "earth": 3, **more}])


def names(npcs):
    return [row.member.name for row in npcs.rows]


def test_an_improvised_npc_joins_at_once_and_is_there_next_week(table):
    table.load(someone("Mara", side="pc"))
    table.do(tb.start_fight)
    npc = tb.generate_npcs("mook", "bruiser", seed=4)
    (name,) = names(npc)
    table.load(npc)
    table.shelf.keep(npc)
    table.do(tb.adjust, name, health_now=-2)
    table.close()

    next_week = gmkit.open_table(table.folder)
    there = next_week.state.find(name)
    assert there.initiative is not None and there.lost == {"health": 2} and there.extra["want"]
    next_week.do(tb.end_fight)
    assert next_week.shelf.get(name) == npc == gmkit.read_encounter(next_week.shelf.path)


def test_sending_copies_and_one_on_the_table_does_not_stop_another(table):
    table.shelf.keep(gmkit.read_encounter(someone("Thug", count=5), someone("Lookout")))
    saved = table.shelf.path.read_bytes()
    for name in ("thug", "Lookout", "Guard dog", "Wild boar"):
        table.load(table.shelf.get(name))
    table.do(tb.edit, "Thug 2", earth=9)
    assert len(table.state.roster) == 8
    assert table.shelf.path.read_bytes() == saved and table.shelf.get("Thug") == someone("Thug", count=5)


def test_keeping_never_loses_a_namesake(table):
    shelf = table.shelf
    assert shelf.keep(someone("Ada")) == shelf.keep(someone("Ada")) == ["Ada"]
    assert shelf.keep(someone("Ada", air=2)) == shelf.keep(someone("Ada", air=2)) == ["Ada (2)"]
    assert shelf.keep(someone("ada", air=5), replace=True) == ["ada"]
    assert [row.cells["air"] for row in shelf.kept.rows] == ["5", "2"]


def test_whoever_is_discarded_can_be_put_back(table):
    table.shelf.keep(someone("Ada"))
    gone = table.shelf.discard("ADA")
    assert len(table.shelf.kept) == 0
    table.shelf.keep(gone)
    assert names(table.shelf.kept) == ["Ada"]
    with pytest.raises(gmkit.RuleError, match="Nobody kept is called “Guard dog”"):
        table.shelf.discard("Guard dog")


def test_the_gms_edits_to_the_file_are_followed_and_kept(table):
    table.shelf.keep(someone("Ada"))
    assert names(table.shelf.kept) == ["Ada"]
    table.shelf.path.write_bytes("Name;Earth;Owes\r\nInés;4;=300\r\n".encode("cp1252"))
    table.shelf.keep(someone("Bo"))
    assert [row.cells for row in table.shelf.kept.rows] == [
        {"name": "Inés", "earth": "4", "Owes": "=300"},
        {"name": "Bo", "earth": "3"},
    ]


def test_a_faulty_file_is_named_and_left_alone(table):
    table.shelf.keep(someone("Ada"))
    table.shelf.path.write_text("name,soak\nAda,14\n")
    with pytest.raises(gmkit.FileError, match=r"twenty-below\.csv, row 2, soak: 14 is over"):
        table.shelf.keep(someone("Bo"))
    assert table.shelf.path.read_text() == "name,soak\nAda,14\n"


def test_a_read_only_table_keeps_nobody(table):
    with pytest.raises(gmkit.StorageError, match="read-only"):
        gmkit.open_table(table.folder, read_only=True).shelf.keep(someone("Ada"))
    assert not table.shelf.path.exists()


def test_two_writers_lose_nobody(table):
    def keep_ten(letter):
        shelf = gmkit.open_table(table.folder).shelf
        for number in range(10):
            shelf.keep(someone(f"{letter}{number}"))

    with ThreadPoolExecutor() as pool:
        list(pool.map(keep_ten, "AB"))
    assert len(table.shelf.kept) == 20


def test_search_takes_any_words_in_any_case_and_puts_names_first(table):
    table.shelf.keep(gmkit.read_encounter(someone("Bo", notes="Owes Inés money"), someone("Inés", skills="Law")))
    assert names(table.shelf.search("INES "))[:2] == ["Inés", "Bo"]
    assert names(table.shelf.search("inés money")) == ["Bo"]
    assert len(table.shelf.search("creature")) == 12
    assert names(table.shelf.search("boss mystic")) == ["The Drowned Bishop"]


def test_the_stock_is_fifty_two_who_can_all_fight(table):
    stock = table.shelf.stock
    assert len(set(names(stock))) == len(stock) == 52 and stock.warnings == []
    assert all(row.cells.keys() >= {"look", "manner", "want", "notes"} for row in stock.rows)
    table.load(stock)
    table.load(someone("Dummy", health_levels=999))
    for name in names(stock):
        table.do(tb.attack, name, "Dummy", to_hit=11)
    assert sum("Dummy" in entry.text for entry in table.log()) > 52
