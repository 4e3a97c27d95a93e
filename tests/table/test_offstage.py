"""Those who are offstage are stored once, and undo still covers them."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pandas as pd
import pytest

import gmkit
from gmkit.api import check_games, restore_backup
from gmkit.games import twenty_below as tb
from gmkit.table.storage import ledger


def meet(table, *names):
    table.load(pd.DataFrame({"name": names, "named": True, "health_levels": 4, "soak": 2}))
    table.do(tb.start_fight)
    table.do(tb.adjust, names[0], health_now=-1)
    table.do(tb.end_fight)


def stored(table):
    with closing(sqlite3.connect(table.store.path)) as db:
        return [text for (text,) in db.execute("SELECT json FROM objects") if "name" in text]


@pytest.fixture
def table():
    table = gmkit.scratch_table(seed=1)
    meet(table, "Ann", "Bo")
    return table


def test_every_step_reads_back_in_another_process(table):
    states = [table.state]
    for step in (lambda: table.load(pd.DataFrame({"name": ["Ann"]})), lambda: table.do(tb.note, "Ann is back.")):
        step()
        states.append(table.state)
    assert [[each.name for each in state.offstage] for state in states] == [["Ann", "Bo"], ["Bo"], ["Bo"]]
    for state in reversed(states):
        assert gmkit.open_table(table.folder).state == state == table.state
        table.undo()
    assert table.state.offstage == ()


def test_each_is_stored_once_and_goes_when_no_step_has_them(table, monkeypatch):
    meet(table, "Cy")
    assert len(stored(table)) == 3
    table.undo()
    table.do(tb.note, "Cy stays.")
    assert len(stored(table)) == 2
    monkeypatch.setattr(ledger, "UNDO_STEPS", 2)
    table.do(tb.end_fight)
    meet(table, "Ann")
    for _ in range(3):
        table.do(tb.note, "Time passes.")
    assert len(stored(table)) == 3
    assert gmkit.open_table(table.folder).state == table.state


def test_a_backup_brings_them_back(table):
    state, backup = table.state, table.campaign.backups.make("by-hand", check_games)
    meet(table, "Ann", "Cy")
    restore_backup(table.campaign, backup.name)
    assert table.state == state == gmkit.open_table(table.folder).state


def test_a_migration_reaches_them(table):
    def noted(state):
        return state | {"offstage": [each | {"notes": "Migrated"} for each in state["offstage"]]}

    later = gmkit.Table(table.campaign, replace(table.game, migrations=[*table.game.migrations, noted]))
    assert [each.notes for each in later.state.offstage] == ["Migrated"] * 2
