import csv
import os

import pandas as pd
import pytest

import gmkit

WOLF = "name,Loot,soak,armor\nWolf,Pelt,2,\n"


def test_the_file_is_as_excel_wants_it_and_keeps_every_column(read, tmp_path):
    written = read(WOLF).write_csv(tmp_path / "copy.csv").read_bytes()
    assert written == b"\xef\xbb\xbfname,Loot,soak,armor\r\nWolf,Pelt,2,\r\n"


def test_text_is_never_a_formula_and_numbers_stay_numbers(tmp_path):
    names = ["=1+1", "+Plus", "-Minus", "@Home", "'=quoted", "'Tis"]
    encounter = gmkit.read_encounter(pd.DataFrame({"name": names, "hp": 3, "health_now": -1, "=x": "=y"}))
    path = encounter.write_csv(tmp_path / "copy.csv")
    header, *rows = csv.reader(path.read_text("utf-8-sig").splitlines())
    assert [row[0] for row in rows] == ["'=1+1", "'+Plus", "'-Minus", "'@Home", "''=quoted", "'Tis"]
    assert (header[3], rows[0][2:]) == ("'=x", ["-1", "'=y"])
    assert gmkit.read_encounter(path) == encounter


def test_a_file_that_changed_since_it_was_read_is_not_replaced(read, tmp_path):
    encounter, path = read(WOLF), tmp_path / "dock.csv"
    encounter.write_csv(path)
    encounter.write_csv(path)
    edited = gmkit.read_encounter(encounter.frame().assign(soak=3))
    path.write_text("name\nBear\n")
    for each in (encounter, edited):
        with pytest.raises(gmkit.FileError, match="has changed since it was read"):
            each.write_csv(path)
    assert path.read_text() == "name\nBear\n"
    assert gmkit.read_encounter(edited.write_csv(path, overwrite=True)) == edited


def test_a_failed_write_leaves_the_old_file_and_no_litter(read, tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    encounter = read(WOLF)
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(gmkit.FileError, match="No space left"):
        encounter.write_csv(tmp_path / "dock.csv")
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("dock.csv", WOLF)]


@pytest.mark.parametrize("name", ["missing/copy.csv", "copy.xlsx", "dock.csv/copy.csv"])
def test_a_path_that_will_not_do_is_refused(read, tmp_path, name):
    with pytest.raises(gmkit.FileError, match="copy"):
        read(WOLF).write_csv(tmp_path / name)


@pytest.mark.parametrize("game", ["kult", "greenland"])
def test_a_file_says_its_game_when_its_columns_would_not(read, tmp_path, game):
    encounter = read("name,armor\nGuard,1\n", game=game)
    assert gmkit.read_encounter(encounter.write_csv(tmp_path / "copy.csv")) == encounter
    assert gmkit.read_encounter(encounter.frame()) == encounter


@pytest.mark.parametrize("path", [None, 3, b"copy.csv", ["copy.csv"], "co\0py.csv"])
def test_what_is_no_path_is_refused_in_reading_and_in_writing(read, path):
    for act in (read(WOLF).write_csv, gmkit.read_encounter):
        with pytest.raises(gmkit.FileError):
            act(path)


def test_a_name_may_start_with_a_tilde(read, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    read(WOLF).write_csv("~draft.csv")
    assert gmkit.read_encounter("~draft.csv") == gmkit.read_encounter(tmp_path / "~draft.csv") == read(WOLF)


def test_a_wrong_kind_of_name_or_party_is_refused(read):
    wolf, kult = read(WOLF), read("name,side\nRay,pc\n", game="kult")
    for act in (
        lambda: wolf.pick(["Wolf"]),
        lambda: wolf.pick("Wolf", 2),
        lambda: wolf.cards("party.csv"),
        lambda: wolf.cards(kult),
    ):
        with pytest.raises(gmkit.RuleError, match="Give"):
            act()
