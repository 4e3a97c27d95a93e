"""What any release stored opens whole, and the paths by which a format can change."""

import json
import shutil
from dataclasses import replace

import pytest

import gmkit
from gmkit.api import GAME_TITLES, check_games, restore_backup
from gmkit.core.roster.edits import note
from gmkit.games import twenty_below as tb
from gmkit.table.storage import store
from tests.stored.make_campaign import HERE, contents

STORED = [
    pytest.param(path.parent, game, expected, id=f"{path.parent.name}-{game}")
    for path in sorted(HERE.glob("*/expected.json"))
    for game, expected in json.loads(path.read_text()).items()
]


def test_every_game_has_a_stored_campaign():
    assert {each.values[1] for each in STORED} == set(GAME_TITLES)


def within(then, now):
    """`now` without the fields that were added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: within(then[name], now[name]) for name in then if name in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(within, then, now))
    return now


@pytest.mark.parametrize(("folder", "game", "expected"), STORED)
def test_a_stored_campaign_opens_whole_and_plays_on(folder, game, expected, tmp_path):
    table = gmkit.open_table(shutil.copytree(folder, tmp_path / "copy"), game)
    if expected["format"] != table.game.format:  # A migration may rename any field, but loses nobody.
        people = {name: expected["state"][name] for name in ("roster", "offstage")}
        expected = expected | {"format": table.game.format, "state": people}
    assert within(expected, contents(table)) == expected
    assert "A stranger" in gmkit.PlayerScreen(table)._html
    assert not any('class="trouble"' in html for html in gmkit.Dashboard(table)._first.values())

    state = table.state
    assert table.redo() == "This was undone."
    steps = len(list(iter(table.undo, None)))
    assert table.state.roster == ()
    for _ in range(steps - 1):
        table.redo()
    assert table.state == state
    table.do(note, "A later release plays on.")
    assert table.log()[-1].text == "A later release plays on."


@pytest.fixture
def table(tmp_path):
    table = gmkit.open_table(tmp_path)
    table.load(tb.generate_npcs(seed=1))
    table.do(note, "Before the upgrade")
    return table


def test_snapshots_are_migrated_in_order_on_reading_and_the_older_gmkit_then_refuses_them(table):
    def adding(word):
        return lambda state: state | {"notes": state.get("notes", "") + word}

    def upgraded(*more):
        return gmkit.Table(table.campaign, replace(tb.game.GAME, migrations=[*tb.game.GAME.migrations, *more]))

    assert upgraded(adding("two"), adding(", three")).state.notes == "two, three"
    assert table.state.notes == ""  # Reading wrote nothing.
    second = upgraded(adding("two"))
    second.do(note, "After the upgrade")
    assert upgraded(adding("two"), adding(", three")).state.notes == "two, three"
    with pytest.raises(gmkit.StorageError, match="newer gmkit"):
        table.do(note, "From the older gmkit")
    second.undo()
    with pytest.raises(gmkit.StorageError, match="newer gmkit"):
        table.do(note, "This would drop a step that the newer one can redo")
    assert second.redo() == "After the upgrade"


def test_a_new_schema_is_applied_on_opening_and_to_an_old_backup_as_it_is_restored(table, monkeypatch):
    backup = table.campaign.backups.make("launch", check_games)
    as_made = backup.path.read_bytes()
    monkeypatch.setattr(store, "SCHEMAS", [*store.SCHEMAS, ("ALTER TABLE log ADD COLUMN mood TEXT",)])
    later = gmkit.open_table(table.folder)
    later.do(note, "After the upgrade")
    restore_backup(later.campaign, backup.name)
    assert later.log()[-1].text == "Before the upgrade"
    assert backup.path.read_bytes() == as_made
    monkeypatch.undo()
    with pytest.raises(gmkit.StorageError, match="newer gmkit"):
        gmkit.open_table(table.folder)


@pytest.mark.parametrize(("folder", "game", "expected"), STORED)
def test_a_stored_campaign_is_read_whole_without_being_changed(folder, game, expected, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "copy")
    table = gmkit.open_table(copy, game, read_only=True)
    assert table.log_frame().text.tolist() == [each.text for each in table.log()] != []
    assert not any('class="trouble"' in html for html in gmkit.Dashboard(table)._first.values())
    assert (copy / "gmkit.sqlite").read_bytes() == (folder / "gmkit.sqlite").read_bytes()
