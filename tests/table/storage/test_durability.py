"""Real processes that compete, die, and run out of disk."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

import gmkit
from gmkit.api import check_games
from gmkit.app.setting_up import set_up
from gmkit.games import twenty_below as tb
from tests.servers import PATIENCE, run

WRITER = """
import itertools, sys, gmkit
from gmkit.core.roster.events import Noted
from gmkit.core.outcome import Draft

def count(state, writer):
    draft, mara = Draft(state), state.find("Mara Okafor")
    total = mara.counters.get("total", 0) + 1
    draft.update(mara, counters={"total": total})
    draft.report(Noted(text=f"{writer} {total}"))
    return draft.done()

table = gmkit.open_table(sys.argv[1])
print("ready", flush=True)
for _ in range(int(input())):
    print(table.do(count, sys.argv[2]).entries[0].text, flush=True)
"""


@pytest.fixture
def table(tmp_path):
    table = set_up(tmp_path)
    table.load("party.csv")
    return table


def writer(table, name):
    words = [sys.executable, "-c", WRITER, str(table.folder), name]
    process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    assert process.stdout.readline() == "ready\n"
    return process


def total(table):
    return table.state.find("Mara Okafor").counters["total"]


@pytest.mark.slow
def test_two_processes_make_200_changes_each_and_none_is_lost(table):
    writers = [writer(table, name) for name in "AB"]
    for each in writers:
        print(200, file=each.stdin, flush=True)
    acknowledged = [each.communicate(timeout=PATIENCE)[0].splitlines() for each in writers]
    assert [len(lines) for lines in acknowledged] == [200, 200]
    assert total(table) == 400
    assert sorted(entry.text for entry in table.log()[1:]) == sorted(acknowledged[0] + acknowledged[1])


@pytest.mark.slow
def test_a_writer_killed_20_times_loses_nothing_that_it_acknowledged(table):
    chance, acknowledged = random.Random(1), []
    for life in range(20):
        with writer(table, f"life-{life}") as process:
            print(10**6, file=process.stdin, flush=True)
            acknowledged.append(process.stdout.readline().strip())
            time.sleep(chance.uniform(0, 0.03))
            process.kill()
            acknowledged += [line.strip() for line in process.stdout if line.endswith("\n")]
        published = table.campaign.store.published()  # The players' kernel may be first to meet the journal.
        reopened = gmkit.open_table(table.folder)
        check_games(reopened.campaign.store)
        logged = [entry.text for entry in reopened.log()[1:]]
        assert set(acknowledged) <= set(logged)
        assert total(reopened) == len(logged)
        assert published == reopened.player_view()


CRAMPED = """
import os, resource, sys, gmkit
from gmkit.api import restore_backup
from gmkit.app.setting_up import set_up
from gmkit.games import twenty_below as tb

table = set_up(sys.argv[1])
table.do(tb.note, "Saved")
{trouble}
for attempt in (lambda: table.do(tb.note, "Refused " * 9000), table.undo, lambda: restore_backup(table.campaign, "1")):
    try:
        attempt()
    except gmkit.StorageError as error:
        print(error)
print(set_up(table.folder).log()[-1].text)
"""
FULL_DISK = "resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))"
READ_ONLY = """
for path in (table.folder, table.folder / "backups"):
    path.chmod(0o555)
if os.geteuid() == 0:  # Root may write anywhere.
    os.seteuid(65534)
"""


@pytest.mark.skipif(os.name != "posix", reason="It uses POSIX limits and permissions.")
@pytest.mark.parametrize(("trouble", "cause"), [(FULL_DISK, "disk is full"), (READ_ONLY, "cannot be written")])
@pytest.mark.slow
def test_a_disk_that_takes_no_more_refuses_the_action_and_keeps_the_game(trouble, cause):
    with tempfile.TemporaryDirectory() as folder:
        done = run("-c", CRAMPED.format(trouble=trouble), folder, command=[sys.executable])
        *refusals, last_seen = done.stdout.splitlines()
        assert len(refusals) == 3, done.stderr
        assert all(cause in each for each in refusals[:2])
        assert last_seen == "Saved"
        assert done.stderr.startswith("Warning: No backup was made.")
        assert [each.suffix for each in Path(folder, "backups").iterdir() if each.is_file()] == [".sqlite"]
        Path(folder).chmod(0o700)
        table = gmkit.open_table(folder)
        table.do(tb.note, "Room again")
        assert [entry.text for entry in table.log()] == ["Saved", "Room again"]
