"""Whether running a Dashboard cell twenty times slows a turn.

Two tables are played in turn, so that the machine's drift falls on both. A view says hello and bye as a browser's does.
"""

import gmkit
from gmkit.games import twenty_below as tb
from tests.benchmarks.figures import ms, report, seconds, start_a_crowd

TURNS = 200


def after_running_the_cell(times):
    table, shown = gmkit.scratch_table(seed=1), None
    start_a_crowd(table, 12)
    for _ in range(times):
        if shown:
            shown._receive(None, {"bye": True}, [])
        shown = gmkit.Dashboard(table)
        shown._receive(None, {"hello": True}, [])
    return table


tables = [after_running_the_cell(1), after_running_the_cell(21)]
times = [[seconds(lambda table=table: table.do(tb.next_turn)) for table in tables] for _ in range(TURNS)]
first, rerun = map(ms, zip(*times, strict=True))
figure = f"{rerun:.1f} ms, {rerun / first:.2f}×"
report(
    "A turn after 20 reruns of a Dashboard cell", figure, f"after one run, {first:.1f} ms", "1.3×", rerun <= 1.3 * first
)
