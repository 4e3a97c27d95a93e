"""Files that could be taken for something else are read rightly, or with a warning."""

import pandas as pd
import pytest

import gmkit
from gmkit.files.reading import PASTED, Upload
from gmkit.games import twenty_below as tb

GAMES = ("twenty-below", "kult", "greenland")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("header", ["secret", "Hide"])
def test_a_yes_under_secret_hides_a_foe_and_the_gms_own_text_is_kept(read, game, header, tmp_path):
    flags = read(f"name,side,{header}\nSpy,,yes\nGuard,,no\nAda,pc,yes\n", game=game)
    assert [each.hidden for each in flags.combatants()] == [True, False, False]
    assert "was read as hidden" in flags.warnings[0] and flags.combatants()[0].extra == {header: "yes"}
    assert gmkit.read_encounter(flags.write_csv(tmp_path / "again.csv")) == flags
    own = read(f"name,{header}\nSpy,Sold the map\n", game=game)
    assert [(each.hidden, each.extra) for each in own.combatants()] == [(False, {header: "Sold the map"})]
    assert own.warnings[0].endswith("hides nobody. Did you mean hidden?")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("name,Health\nRat,3", "3 was read as the sub-stat, so they have 8 Health Levels"),
        ("name,HP,Max HP\nRat,3,9", "“HP” was read as health_levels. Head this health_levels, and “HP” health_now"),
        ("name,HP,Current HP\nRat,9,3", "Did you mean health_now?"),
        ("name,earth,Ki,Ki (max)\nAda,4,3,9", "Head this ki, and “Ki” ki_now"),
        ("name,reactions,Stamina,Max stamina\nAda,1,3,9", "Head this stamina, and “Stamina” stamina_now"),
        ("name,conditions,earth\nRat,Bleeding,2", "conditions: was only kept as text, and has no effect"),
        ("name,initiative_total\nRat,12", "initiative_total: was only kept as text, and has no effect"),
        ("My fight\nMonster,HP\nRat,3", "row 2, Monster: was read as the name column"),
    ],
)
def test_what_may_be_misread_gets_a_warning(read, text, warning):
    (only,) = read(text).warnings
    assert warning in only


def test_stats_read_back_say_what_of_play_they_leave(read):
    table = gmkit.scratch_table(seed=1)
    table.load("party.csv")
    assert table.read(table.stats()).warnings == []
    table.do(tb.start_fight)
    table.do(tb.add_condition, "Mara Okafor", "Bleeding")
    said = " ".join(table.read(table.stats()).warnings)
    assert "conditions: was only kept" in said and "initiative_total: was only kept" in said


def test_a_markdown_table_reads_like_its_csv(read):
    clean = read('name,hp,notes\nWolf,4,"Big, grey | old"\nRat,1,\n')
    text = "# Den\r\n\r\n|Name|HP|Notes|\r\n|:--|--:|-|\r\n| **Wolf** | 4 | Big, grey \\| old |\r\n| Rat | 1 | |\r\n"
    assert read(text + "\r\nThey flee.", "den.md") == clean == gmkit.read_encounter(Upload(PASTED, text.encode()))
    assert "not the one at line 8" in read(text + "\nname | hp\n-|-\nBear | 9\n").warnings[0]
    quoted = read('name,notes\nWolf,"Pack\n| name | hp |\n|--|--|\n| Cub | 1 |"\n')
    assert [each.name for each in quoted.combatants()] == ["Wolf"]


@pytest.mark.parametrize("game", ["twenty-below", "kult"])
@pytest.mark.parametrize(("column", "cell"), [("size", "Small"), ("size", "1"), ("weapon", "Teeth")])
def test_an_everyday_column_does_not_make_a_file_another_games(game, column, cell, tmp_path):
    table = gmkit.scratch_table(game)
    rat = table.read(Upload("rats.csv", f"name,{column}\nRat,{cell}\n".encode()))
    assert rat.combatants()[0].extra == {column: cell}
    assert gmkit.read_encounter(rat.write_csv(tmp_path / "rats.csv")) == rat
    with pytest.raises(gmkit.RuleError, match="is for Greenland"):
        table.read(Upload("bear.csv", b"name,size,abilities\nBear,2,Parry 3\n"))


def test_an_assumed_encoding_is_said_of_a_file_and_its_notes(read, tmp_path):
    (tmp_path / "dock.md").write_bytes("Żółw".encode("cp1250"))
    rows, notes = read("name\nŁukasz\n".encode("cp1250")).warnings
    assert rows.startswith("dock.csv: is not Unicode, so it was read as Windows-1252") and "UTF-8" in rows
    assert notes.startswith("dock.md: is not Unicode")
    assert [read("name\nŁukasz\n".encode(each), "pier.csv").warnings for each in ("utf-8", "utf-16")] == [[], []]


@pytest.mark.parametrize("name", ["x" * 300 + ".csv", "~nobody/c.csv"])
def test_an_impossible_name_is_refused_in_words(name):
    table = gmkit.scratch_table()
    for attempt in (gmkit.read_encounter, table.load, table.shelf.keep, table.read("party.csv").write_csv):
        with pytest.raises(gmkit.FileError):
            attempt(name)


def test_the_shelf_keeps_a_frame():
    assert gmkit.scratch_table().shelf.keep(pd.DataFrame({"name": ["Rat"], "hp": [1]})) == ["Rat"]


def test_greenlands_own_tier_names_are_read_at_its_table():
    table = gmkit.scratch_table("greenland")
    tiers = '[greenland.abilities]\nskill_tiers = ["Green", "Fair", "Good", "Great", "Grand"]\n'
    (table.folder / "gmkit.toml").write_text(tiers)
    house, plain = (table.read([{"name": "Ulf", "abilities": f"Parry: {tier}"}]) for tier in ("Great", 4))
    assert house == plain
