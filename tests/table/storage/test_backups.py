import sqlite3
from contextlib import closing

import pytest

import gmkit
from gmkit.api import check_games, restore_backup
from gmkit.app.setting_up import set_up
from gmkit.games import twenty_below as tb
from tests.servers import call


@pytest.fixture
def table(tmp_path):
    """Two launches: backup 1 is of an empty table, backup 2 has the party, and the table has foes too."""
    set_up(tmp_path).load("party.csv")
    table = set_up(tmp_path)
    table.load("dock-ambush.csv")
    return table


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def overwrite_a_page(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * 4096 + data[8192:])


def another_programs_database(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


SPOILERS = {
    "junk": (lambda path: path.write_bytes(b"Not a database. " * 100), "damaged"),
    "emptied": (lambda path: path.write_bytes(b""), "damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
    "one page": (overwrite_a_page, "damaged"),
    "foreign": (another_programs_database, "damaged"),
    "snapshot": (lambda path: sql(path, "UPDATE steps SET snapshot = x'00'"), "damaged"),
    "newer schema": (lambda path: sql(path, "PRAGMA user_version = 99"), "newer gmkit"),
    "newer snapshot": (lambda path: sql(path, "UPDATE steps SET format = 99"), "newer gmkit"),
}


def test_each_launch_makes_a_backup_and_the_last_ten_are_kept(table):
    backups = table.campaign.backups
    (backups.folder / "mine.sqlite").write_text("Not gmkit's to delete")
    backups.make("by-hand", check_games)
    for launch in range(4, 16):
        table.do(tb.note, f"Before launch {launch}")
        set_up(table.folder)
    expected = [(number, "launch", f"Before launch {number}") for number in range(15, 5, -1)]
    assert [(each.number, each.occasion, each.last_step()) for each in backups.all()] == [
        *expected,
        (3, "by-hand", "Load Dock ambush"),
    ]
    assert len(list(backups.folder.glob("*.*"))) == 12


def test_a_restore_keeps_what_it_replaces_and_brings_back_log_undo_and_player_view(table):
    now = table.state, table.log(), table.status(), table.player_view()
    assert "kept as backups" in restore_backup(table.campaign, "2")
    assert [each.side for each in table.state.roster] == ["pc"] * 4
    assert (len(table.log()), table.redo(), table.status()[1].to_undo) == (1, None, "Load Party")
    assert table.campaign.store.published() == table.player_view()
    table.do(tb.note, "A table that was open plays on from the restored game.")
    assert len(table.state.roster) == 4
    restore_backup(table.campaign, table.campaign.backups.all()[0].path.name)
    assert (table.state, table.log(), table.status(), table.campaign.store.published()) == now


def test_the_oldest_backup_survives_being_restored(table):
    for _ in range(10):
        restore_backup(table.campaign, "2")
    restore_backup(table.campaign, "3")  # Keeping what this replaces pushes number 3 itself out.
    assert len(table.state.roster) == 10


@pytest.mark.parametrize("how", SPOILERS)
def test_an_unreadable_database_is_never_written_over(table, how):
    spoil, cause = SPOILERS[how]
    path, backups = table.campaign.store.path, table.campaign.backups.all()
    spoil(path)
    spoiled = path.read_bytes()
    for attempt in (lambda: gmkit.open_table(table.folder).do(tb.note, "More"), lambda: set_up(table.folder)):
        with pytest.raises(gmkit.StorageError, match=cause) as refusal:
            attempt()
    assert cause != "damaged" or f"--restore {backups[0].name}" in str(refusal.value)
    assert (path.read_bytes(), table.campaign.backups.all()) == (spoiled, backups)

    restore_backup(table.campaign, backups[0].name)
    assert len(gmkit.open_table(table.folder).state.roster) == 4
    assert [each.read_bytes() for each in table.folder.glob("gmkit-set-aside-*.sqlite")] == [spoiled]


@pytest.mark.parametrize("how", SPOILERS)
def test_an_unreadable_backup_is_not_restored(table, how):
    SPOILERS[how][0](table.campaign.backups.find("2").path)
    before = table.campaign.store.path.read_bytes(), table.campaign.backups.all()
    with pytest.raises(gmkit.StorageError, match=r"Backup 002.* is damaged, or from a newer gmkit"):
        restore_backup(table.campaign, "2")
    assert (table.campaign.store.path.read_bytes(), table.campaign.backups.all()) == before


def test_a_missing_database_is_remarked_on_and_can_be_restored(table, capsys):
    table.campaign.store.path.unlink()
    restore_backup(table.campaign, "2")
    assert len(table.state.roster) == 4
    table.campaign.store.path.unlink()
    assert set_up(table.folder).state.roster == ()
    assert "is missing" in capsys.readouterr().err


def test_the_command_lists_and_restores(table):
    table.do(tb.note, "[red]Two\nlines\x1b[2J")
    set_up(table.folder)
    listed = [line.split(maxsplit=1) for line in call("backups", cwd=table.folder / "encounters").stdout.splitlines()]
    assert [step for _, step in listed] == [r"[red]Two lines\x1b[2J", "Load Party", "Nothing played yet"]

    for wrong in ("9", "../gmkit.sqlite", ""):
        refused = call("backups", table.folder, "--restore", wrong)
        assert (refused.returncode, len(table.state.roster)) == (1, 10)
        assert refused.stderr.startswith("There is no backup called")

    assert call("backups", table.folder, "--restore", listed[1][0]).stdout.startswith("Restored the backup of")
    assert len(table.state.roster) == 4


def test_serve_on_a_damaged_database_offers_the_newest_sound_backup(table):
    overwrite_a_page(table.campaign.store.path)
    overwrite_a_page(table.campaign.backups.find("2").path)
    done = call("serve", table.folder, "--no-browser")
    assert (done.returncode, done.stdout) == (1, "")
    assert "is damaged" in done.stderr
    assert f"--restore {table.campaign.backups.find('1').name}\n" in done.stderr
