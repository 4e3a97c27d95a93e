import asyncio
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pandas as pd
import pytest

import gmkit
from gmkit.core.outcome import Outcome
from gmkit.games import twenty_below as tb
from gmkit.table.storage import store

FIGHT = pd.DataFrame({"name": ["Mara", "Wolf"], "side": ["pc", "foe"], "hp": [900, 900], "attack": [7, 7]})


@pytest.fixture
def table(tmp_path):
    with gmkit.open_table(tmp_path, seed=1) as table:
        table.load(FIGHT)
        yield table


def health(table, who="Wolf"):
    return table.state.find(who).now("health")


def everything(table):
    with gmkit.open_table(table.folder) as reopened:
        return [(each.state, each.log(), each.status(), each.player_view()) for each in (table, reopened)]


def sql(table, statement):
    with closing(sqlite3.connect(table.campaign.store.path)) as db, db:
        return db.execute(statement).fetchall()


def test_a_change_is_on_disk_before_do_returns(table):
    outcome = table.do(tb.adjust, "wolf", health_now=-2)
    other = gmkit.open_table(table.folder)
    assert (other.state, health(other)) == (outcome.state, 898)
    assert other.log()[-1].text == outcome.entries[-1].text


def invalid(state):
    return Outcome(state.model_copy(update={"round": -1}))


def changing_the_wolf(state, **fields):
    mara, wolf = state.roster
    return Outcome(state.model_copy(update={"roster": (mara, wolf.model_copy(update=fields))}))


@pytest.mark.parametrize("fields", [{"acted": True}, {"acted": True, "ki_spent": False}, {"acted": 1, "notes": "Grey"}])
def test_the_state_in_hand_is_the_one_that_reads_back(table, fields):
    table.do(changing_the_wolf, **fields)
    assert table.state.roster[1].acted is True
    assert table.state.model_dump_json() == gmkit.open_table(table.folder).state.model_dump_json()


def crashing(state):
    raise ZeroDivisionError


@pytest.mark.parametrize(
    ("action", "arguments", "error", "cause"),
    [
        (tb.remove, ["Wulf"], gmkit.RuleError, "Did you mean Wolf"),
        (tb.note, ["\ud800"], gmkit.GmkitError, "surrogates"),
        (invalid, [], gmkit.RuleError, "Round must be at least 0"),
        (lambda state: changing_the_wolf(state, name=True), [], gmkit.RuleError, "Name"),
        (lambda state: changing_the_wolf(state, lost={"health": 9000}), [], gmkit.RuleError, "far end of its track"),
        (crashing, [], ZeroDivisionError, None),
    ],
)
def test_a_refusal_changes_nothing(table, action, arguments, error, cause):
    table.do(tb.note, "To redo.")
    table.undo()
    before = everything(table)
    with pytest.raises(error, match=cause):
        table.do(action, *arguments)
    assert everything(table) == before


def test_a_write_that_fails_halfway_changes_nothing(table):
    before = everything(table)
    sql(table, "CREATE TRIGGER full BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, 'disk full'); END")
    with pytest.raises(gmkit.StorageError, match="disk full"):
        table.do(tb.adjust, "Wolf", health_now=-2)
    assert everything(table) == before


def test_undo_and_redo_cross_restarts_and_never_reroll(table):
    loaded = table.state
    started = table.do(tb.start_fight).state
    log = table.log()
    label = gmkit.open_table(table.folder).undo()
    assert (table.state, len(table.log())) == (loaded, 1)
    assert gmkit.open_table(table.folder, seed=2).redo() == label
    assert (table.state, table.log(), table.redo()) == (started, log, None)


def test_a_new_step_drops_what_could_be_redone(table):
    table.do(tb.note, "First thought.")
    table.undo()
    table.do(tb.note, "Second thought.")
    assert table.redo() is None
    assert [entry.text for entry in table.log()[1:]] == ["Second thought."]


def test_undo_ends_at_the_empty_table(table):
    assert table.undo()
    assert (table.state.roster, table.log(), table.undo()) == ((), [], None)


@pytest.mark.slow
def test_500_steps_can_be_undone_and_the_log_is_kept_beyond_them(table):
    for _ in range(505):
        table.do(tb.adjust, "Wolf", health_now=-1)
    assert len(table.log()) == 506
    assert sum(1 for _ in iter(table.undo, None)) == 500
    assert (health(table), len(table.log())) == (895, 6)


def test_the_log_is_the_gms_unless_marked(table):
    table.do(tb.note, "The ledger is fake.")
    table.do(tb.note, "Rain sets in.", public=True)
    assert [(each.text, each.public) for each in table.log(last=2)] == [
        ("The ledger is fake.", False),
        ("Rain sets in.", True),
    ]
    assert [each.text for each in table.log(public=True)] == ["Mara and Wolf join the table.", "Rain sets in."]


def test_two_tables_follow_each_other(table):
    async def follow():
        heard = asyncio.Queue()
        with gmkit.open_table(table.folder) as other:
            other.watch.listen(lambda: heard.put_nowait(health(other)))
            table.do(tb.adjust, "Wolf", health_now=-2)
            first = await asyncio.wait_for(heard.get(), 30)
            table.undo()
            return first, await asyncio.wait_for(heard.get(), 30)

    with ThreadPoolExecutor(1) as pool:  # Playwright may hold this thread's event loop.
        assert pool.submit(asyncio.run, follow()).result() == (898, 900)


@pytest.mark.parametrize("shared", [True, False])
def test_writers_never_lose_each_others_changes(table, shared):
    def harm(_):
        mine = table if shared else gmkit.open_table(table.folder)
        for _ in range(15):
            mine.do(tb.adjust, "Wolf", health_now=-1)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(harm, range(4)))
    assert (health(table), len(table.log())) == (840, 61)


def test_a_seed_repeats_the_dice():
    def rolled():
        with gmkit.scratch_table(seed=7) as table:
            table.load(FIGHT.assign(count=[1, 20]))
            return [each.initiative for each in table.do(tb.start_fight).state.roster]

    assert rolled() == rolled()
    assert len(set(rolled())) > 1


def test_a_read_only_or_closed_table_takes_no_change(table):
    watcher = gmkit.open_table(table.folder, read_only=True)
    table.close()
    for each, cause in ((watcher, "read-only"), (table, "closed")):
        with pytest.raises(gmkit.StorageError, match=cause):
            each.do(tb.note, "Hello.")
        with pytest.raises(gmkit.StorageError, match=cause):
            each.undo()
    assert health(watcher) == 900


@pytest.mark.parametrize("newer", ["UPDATE steps SET format = 99", f"PRAGMA user_version = {len(store.SCHEMAS) + 1}"])
def test_a_newer_format_is_refused_untouched(table, newer):
    sql(table, newer)
    saved = table.campaign.store.path.read_bytes()
    with pytest.raises(gmkit.StorageError, match="newer gmkit"):
        gmkit.open_table(table.folder)
    assert table.campaign.store.path.read_bytes() == saved


def test_an_older_format_is_migrated_on_reading(table):
    game = replace(tb.game.GAME, migrations=[*tb.game.GAME.migrations, lambda old: old | {"title": "Migrated"}])
    assert gmkit.Table(table.campaign, game).state == table.state.but(title="Migrated")


def test_the_campaign_is_the_nearest_above_or_else_in_the_documents(table, tmp_path_factory, monkeypatch):
    (table.folder / "notebooks").mkdir(exist_ok=True)
    monkeypatch.chdir(table.folder / "notebooks")
    assert gmkit.open_table().state == table.state
    documents = tmp_path_factory.mktemp("documents")
    monkeypatch.chdir(documents)
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: documents)
    assert gmkit.open_table().folder.parent == documents


@pytest.mark.slow
def test_importing_gmkit_loads_nothing_heavy():
    heavy = {"anywidget", "ipywidgets", "numpy", "pandas"}
    code = f"import sys, gmkit, gmkit.games.twenty_below; print(sorted(set(sys.modules) & {heavy}))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"
