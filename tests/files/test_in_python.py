"""Making, joining and writing encounters from a program."""

import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gmkit
from gmkit.files.names import is_titled, safe_name, stem_keeping, stem_of
from gmkit.ui.prep.plan import Plan


def test_a_list_of_dicts_reads_like_its_csv(read):
    rows = [{"name": "Wolf", "count": 2, "HP": 4, "attacks": ["Bite 3", "Claw 2"]}, {"name": "NA", "hidden": True}]
    wolves = gmkit.read_encounter(rows)
    assert wolves == read("name,count,hp,attacks,hidden\nWolf,2,4,Bite 3; Claw 2,\nNA,,,,yes\n")
    assert gmkit.read_encounter(wolves.stats().to_dict("records")).stat_rows() == wolves.stat_rows()
    assert len(gmkit.read_encounter([])) == 0
    with pytest.raises(gmkit.FileError, match="List, row 2, soak: 14 is over"):
        gmkit.read_encounter([{"name": "A"}, {"name": "B", "soak": 14}])
    with pytest.raises(gmkit.FileError, match="lists of dictionaries"):
        gmkit.read_encounter(["a.csv"])


def test_two_are_joined_and_retitled_without_changing_either():
    wolf, rat = (gmkit.read_encounter([{"name": name}]) for name in ("Wolf", "Rat"))
    den = (wolf.replace(notes="Dark") + rat).replace(title="Den")
    assert ([each.name for each in den.combatants()], den.title, den.notes) == (["Wolf", "Rat"], "Den", "Dark")
    assert (len(wolf), wolf.title, wolf.notes, den.replace(notes="").notes) == (1, "", "", "")
    with pytest.raises(gmkit.FileError, match="different games"):
        wolf + gmkit.read_encounter([{"name": "Nurse"}], game="kult")
    with pytest.raises(gmkit.RuleError, match="as text"):
        wolf.replace(title=3)


def test_a_write_keeps_what_the_encounter_never_came_from(tmp_path, caplog):
    path, notes = tmp_path / "den.csv", tmp_path / "den.md"
    path.write_text("name\nBear\n")
    notes.write_text("Mine")
    gmkit.read_encounter([{"name": "Wolf"}]).replace(notes="New").write_csv(path)
    assert [(tmp_path / name).read_text() for name in ("den.csv.bak", "den.md.bak")] == ["name\nBear\n", "Mine"]
    assert "The den.csv that was there is kept as den.csv.bak." in caplog.messages
    gmkit.read_encounter([{"name": "Rat"}]).write_csv(path)
    assert "Wolf" in (tmp_path / "den.csv.2.bak").read_text() and "den.md was left as it is" in caplog.text
    caplog.clear()
    (gmkit.read_encounter(path) + gmkit.read_encounter([{"name": "Bat"}])).replace(notes="").write_csv(path)
    assert (len(list(tmp_path.glob("*.bak"))), caplog.text, gmkit.read_encounter(path).notes) == (3, "", "")


def test_counts_cost_little_memory_and_too_many_cells_are_refused():
    rats = gmkit.read_encounter([{"name": f"Rat {chr(65 + n)}", "count": 200, "hp": 1} for n in range(20)])
    rats.pick("Rat A").stats()
    tracemalloc.start()
    stats = rats.stats()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000 * len(stats) and list(stats.name[199:201]) == ["Rat A 200", "Rat B 1"]
    wide = [{"name": "Rat", "count": 200} | {f"own {n}": "" for n in range(900)}] * 150
    with pytest.raises(gmkit.RuleError, match="cells, over the limit"):
        gmkit.read_encounter(wide).stats()


def test_a_very_wide_row_is_loaded_kept_and_written_whole(tmp_path):
    own = {f"own {n}": str(n) for n in range(150)}
    table, rat = gmkit.scratch_table(), gmkit.read_encounter([{"name": "Rat", "hp": 2} | own])
    table.load(rat)
    assert table.shelf.keep(rat) == table.shelf.keep(rat) == ["Rat"] and table.state.find("Rat").extra == own
    assert table.read(rat.write_csv(tmp_path / "rat.csv")) == table.read(rat.frame()) == rat.pick("Rat") == rat
    assert Plan.model_validate_json(Plan.of(rat, "rat").model_dump_json()).encounter(rat.game) == rat


@pytest.mark.parametrize("word", ["aux", "Con", "NUL", "com1"])
def test_no_file_is_named_as_a_windows_device(word):
    stems = (stem_of(word), stem_keeping(word), safe_name(f"{word}.json").partition(".")[0])
    assert word.lower() not in [stem.lower() for stem in stems]


@given(st.text("aB-_ .~%2F/:'é?*\\con", min_size=1, max_size=12).filter(stem_of))
def test_a_title_comes_back_from_its_files_name(title):
    stem = stem_keeping(title)
    assert is_titled(f"{stem}.csv", title) and not set(stem) & set("/\\:?*") and stem[0] not in ".~"
