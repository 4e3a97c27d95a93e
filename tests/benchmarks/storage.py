"""One action, saved; and the database after a long campaign."""

import itertools
import sqlite3
from contextlib import closing
from functools import partial

import ipywidgets

import gmkit
from gmkit.games import twenty_below as tb
from tests.benchmarks.figures import ms, report, seconds, start_a_crowd


def play(size):
    """A table, and the time of each action on it, in an endless mix of turns, declarations, attacks and healing."""
    table = gmkit.scratch_table(seed=1)
    start_a_crowd(table, size)

    def times():
        for number, foe in enumerate(itertools.cycle([each.name for each in table.state.roster[4:]])):
            steps = [(tb.next_turn,), (tb.declare, foe, "fast"), (tb.attack, "Mara Okafor", foe), (tb.next_turn,)]
            yield from (seconds(partial(table.do, *step)) for step in steps)
            yield seconds(partial(table.do, tb.edit, foe, health_now=None, notes=number))

    return table, times()


def bare_commits(folder):
    """What the disk itself takes to sync a one-row transaction."""
    with closing(sqlite3.connect(folder / "bare.sqlite", isolation_level=None)) as db:
        db.execute("PRAGMA synchronous = FULL")
        db.execute("CREATE TABLE bare (n)")
        return [seconds(lambda: db.execute("INSERT INTO bare VALUES (1)")) for _ in range(300)]


def widgets_and_slots(actions):
    """How many widgets are open, and how many pieces of HTML a dashboard holds, early and after so many turns."""
    table = gmkit.scratch_table(seed=1)
    start_a_crowd(table, 60)
    dashboard, sizes = gmkit.Dashboard(table), []
    dashboard._receive(None, {"hello": True}, [])  # As a browser does, so that each turn is drawn.
    for number in range(1, actions + 1):
        table.do(tb.next_turn)
        if number in (actions // 10, actions):
            sizes.append((len(ipywidgets.widgets.widget._instances), len(dashboard._drawing.slots)))
    return sizes


if __name__ == "__main__":
    for size, actions, bound in [(500, 300, 50), (60, 2000, 10)]:
        table, playing = play(size)
        times = list(itertools.islice(playing, actions))
        sync = f"a bare commit {ms(bare_commits(table.folder), 95):.1f} ms"
        report(
            f"One action, {size} combatants, 95th percentile",
            f"{ms(times, 95):.1f} ms",
            sync,
            f"{bound} ms",
            ms(times, 95) <= bound,
        )
    megabytes = table.campaign.store.path.stat().st_size / 1e6
    report("The database after 2,000 actions", f"{megabytes:.1f} MB", "", "10 MB", megabytes < 10)
    in_turn = itertools.islice(zip(play(60)[1], playing, strict=True), 200)  # So that any drift slows both alike.
    first, last = map(ms, zip(*in_turn, strict=True))
    report(
        "The next 200 actions, median",
        f"{last:.1f} ms",
        f"a new table's first 200 {first:.1f} ms",
        "1.25 times",
        last <= 1.25 * first,
    )
    early, late = (f"{widgets} widgets, {slots} slots" for widgets, slots in widgets_and_slots(2000))
    report("The page after 2,000 turns", late, f"after 200, {early}", "no growth", late == early)
