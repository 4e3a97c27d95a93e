"""Backups of the campaign's files, and a campaign that is not where it should be."""

import os
import random
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

import gmkit
from gmkit.api import check_games, reopen_table, restore_backup, switch_game
from gmkit.table.storage.store import address_of
from tests.ui.driver import Driver

FILES = ("gmkit.toml", "effects.csv", "encounters/kult/raid.csv", "shelf/kult.csv", "books/a.md", "bestiaries/kult/b")


@pytest.fixture
def table(tmp_path):
    table = gmkit.open_table(tmp_path / "campaign")
    for name in FILES:
        (table.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (table.folder / name).write_text(f"# {name}")
    table.campaign.backups.make("by-hand", check_games)
    return table


@pytest.mark.parametrize("damaged", [False, True])
def test_a_restore_brings_files_back_and_loses_none(table, damaged):
    for name in FILES:
        (table.folder / name).unlink()
    (table.folder / "effects.csv").write_text("Edited since")
    (table.folder / "encounters/new.csv").write_text("Made since")
    if damaged:
        table.store.path.write_bytes(b"junk" * 99)
    assert "and 3 more files. The files that this replaced are in backups" in restore_backup(table.campaign, "1")
    assert [(table.folder / name).read_text() for name in FILES] == [f"# {name}" for name in FILES]
    assert [each.read_text() for each in table.folder.glob("backups/replaced/*/*")] == ["Edited since"]
    assert (table.folder / "encounters/new.csv").read_text() == "Made since"
    assert table.campaign.backups.make("by-hand", check_games)


def test_a_content_is_stored_once_and_goes_with_its_last_backup(table):
    book, contents = table.folder / "books/a.md", table.folder / "backups/files"
    book.write_bytes(random.Random(1).randbytes(500_000))
    for each in contents.iterdir():
        os.utime(each, (0, 0))
    for _ in range(10):
        backup = table.campaign.backups.make("by-hand", check_games)
    assert len(list(contents.iterdir())) == len(FILES)
    assert backup.path.stat().st_size < 100_000
    max(contents.iterdir(), key=lambda each: each.stat().st_size).write_bytes(b"junk")
    assert "Could not bring back books/a.md." in restore_backup(table.campaign, backup.name)
    assert book.stat().st_size == 500_000


@pytest.mark.parametrize("blanked", [False, True])
@pytest.mark.parametrize("left", [b"junk" * 99, b"", None])
def test_a_blank_outlives_the_database(table, blanked, left):
    table.blank()
    table.blank(blanked)
    table.store.path.unlink()
    if left is None:
        assert gmkit.open_table(table.folder).blanked == blanked
    else:
        table.store.path.write_bytes(left)
    restore_backup(table.campaign, "1")
    assert table.store.published().blanked == blanked


def test_a_second_click_on_restore_does_nothing(table):
    gm = Driver(table)
    gm.tab("Campaign")
    gm.menu("Backups")
    button = gm.button("Restore")
    message = {"part": button.find_parent(attrs={"data-slot": True})["data-slot"], "intent": "restore"}
    gm.click(button)
    gm._ask(message | {"args": {"name": "1", "ticket": 0}})
    assert (len(table.campaign.backups.all()), gm.refusal) == (2, "")


def test_a_page_never_makes_a_moved_campaign_afresh(table, tmp_path):
    table.folder.rename(tmp_path / "moved")
    for attempt in (lambda: reopen_table(table.campaign), lambda: switch_game(table, "kult")):
        with pytest.raises(gmkit.StorageError, match="If the campaign has moved"):
            attempt()
    assert not table.folder.exists()


@pytest.mark.parametrize("folder", ["~no-such-user/c", "c" * 300, "c\0"])
def test_a_folder_that_cannot_be_is_refused(folder):
    with pytest.raises(gmkit.StorageError, match="cannot be used as a campaign"):
        gmkit.open_table(folder)


def test_the_address_of_a_windows_share_has_no_host(tmp_path):
    assert address_of(PureWindowsPath(r"\\nas\games\my c\gmkit.sqlite")) == "file:////nas/games/my%20c/gmkit.sqlite"
    assert address_of(PureWindowsPath(r"C:\c\gmkit.sqlite")) == "file:///C:/c/gmkit.sqlite"
    with closing(sqlite3.connect(address_of(PureWindowsPath(f"/{tmp_path}/db")), uri=True)) as db:
        db.execute("CREATE TABLE t (c)")
    assert (tmp_path / "db").exists()
