"""A year's campaign beside a new one."""

import itertools
from datetime import datetime, timedelta
from functools import partial
from unittest.mock import patch

import pandas as pd

import gmkit
from gmkit.core.outcome import Outcome
from gmkit.games import twenty_below as tb
from gmkit.table.log import records
from gmkit.table.storage import ledger
from gmkit.ui.campaign.finding import search
from tests.benchmarks.figures import ms, report, seconds, start_a_crowd

EVENINGS, OFFSTAGE, ENTRIES, SHELF, TURNS = 50, 300, 50_000, 300, 500


def fight(state, *, roller):
    """An evening's share of entries. The year is played in steps this long, since saving each action takes minutes."""
    pcs, foes = ([each.name for each in state.roster if each.is_pc == is_pc] for is_pc in (True, False))
    events = []
    for pc, foe in zip(itertools.cycle(pcs), itertools.cycle(foes)):
        steps = [(tb.attack, pc, foe), (tb.attack, foe, pc), (tb.check, pc, "Perception"), (tb.next_turn,)]
        for action, *args in [*steps, *((partial(tb.edit, health_now=None), who) for who in (pc, foe))]:
            outcome = action(state, *args, roller=roller)
            state = outcome.state
            events += outcome.events
        if len(events) >= ENTRIES // EVENINGS:
            break
    return Outcome(state, tuple(events))


def play_an_evening(table, number):
    foes = tb.generate_npcs(tier="veteran", count=OFFSTAGE // EVENINGS, seed=number).frame()
    table.load(foes.assign(name=foes["name"] + f" of week {number}.", named=True))
    for action in (tb.start_fight, fight, tb.end_fight):
        table.do(action)


def a_year():
    table = gmkit.scratch_table(seed=1)
    table.load("party.csv")
    for number in range(EVENINGS):
        table.shelf.keep(tb.generate_npcs(count=SHELF // EVENINGS, seed=1000 + number))
        with patch.object(records, "datetime") as clock, patch.object(ledger, "UNDO_STEPS", 4):
            clock.now.return_value = datetime.now() - timedelta(weeks=EVENINGS - number)
            play_an_evening(table, number)
    assert (len(table.state.offstage), len(table.shelf.kept)) == (OFFSTAGE, SHELF)
    assert len(table.log()) >= ENTRIES
    return table


if __name__ == "__main__":
    old, new = a_year(), gmkit.scratch_table(seed=1)
    dashboards = {table: gmkit.Dashboard(table) for table in (old, new)}
    for table, dashboard in dashboards.items():
        start_a_crowd(table, 12)
        dashboard._receive(None, {"hello": True}, [])  # As a browser does, so that each turn is drawn.
    times = pd.DataFrame([[seconds(partial(t.do, tb.next_turn)) for t in (old, new)] for _ in range(TURNS)])
    slow, quick = ms(times[0]), ms(times[1])
    figure = f"{slow:.1f} ms, {slow / quick:.2f} times"
    report(
        "A turn, saved and drawn, median", figure, f"a new campaign {quick:.1f} ms", "1.3 times", slow <= 1.3 * quick
    )
    large, small = (table.store.path.stat().st_size / 1e6 for table in (old, new))
    report(f"The database after {TURNS} more", f"{large:.1f} MB", f"a new campaign {small:.1f} MB", "15 MB", large < 15)
    for dashboard in dashboards.values():
        dashboard.tab = "NPCs"
    for what, work in {
        "Drawing the NPC tab, with its shelf": lambda table: dashboards[table].redraw(),
        "A search that finds one evening's foes": lambda table: table.log(search="week 17."),
        "A search that finds thousands": lambda table: table.log(search="ines hits"),
        "Exporting one evening": lambda table: table.log_markdown(table.log_days()[len(table.log_days()) // 2]),
        "Drafting one evening's recap": lambda table: table.recap(table.log_days()[len(table.log_days()) // 2]),
        "Ctrl K, for each key typed": lambda table: search(table, table.state, table.rules, (), "week 17."),
    }.items():
        slow, quick = (ms([seconds(partial(work, table)) for _ in range(9)]) for table in (old, new))
        report(what, f"{slow:.0f} ms", f"a new campaign {quick:.0f} ms", "100 ms", slow < 100)
