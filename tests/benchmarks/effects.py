"""Next turn with four effects on each of 12 combatants, against the same fight with none."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import gmkit
from gmkit.games import twenty_below as tb
from tests.benchmarks.figures import report, start_a_crowd
from tests.benchmarks.pages import bare_page, click_to_paint, dashboard
from tests.browser.conftest import FLAGS, NAMES
from tests.games.twenty_below.effects.gifted import SAMPLE

GIFTS = "Hammerhand: 3; Cornered Stag: 4; Moth Choir: 1; Quarrel Ledger: 3"
"""An attack, a bonus that follows Health, a resistance with a trigger, and a mark."""


def start_a_gifted_crowd(table):
    start_a_crowd(table, 12)
    shutil.copy(SAMPLE, table.effects.path)
    for each in table.state.roster:
        table.do(tb.edit, each.id, gifts=GIFTS, gifted=True)
    assert {len(each.abilities) for each in table.state.roster} == {4}


def main(folder, browser):
    start_a_crowd(gmkit.open_table(folder / "none"), 12)
    start_a_gifted_crowd(gmkit.open_table(folder / "gifted"))
    order = ("none", "gifted", "gifted", "none")
    first, second, third, fourth = (
        click_to_paint(browser, dashboard(folder / it), ".row[aria-current]") for it in order
    )
    none, gifted = (first + fourth) / 2, (second + third) / 2
    bare = click_to_paint(browser, bare_page(folder), ".widget-label")
    for baseline, ms, bound in [("with none", none, 1.2), ("the bare page", bare, 2.5)]:
        figure = f"{gifted:.0f} ms, {gifted / ms:.2f}×"
        report(
            "Next turn, 12 with four effects each", figure, f"{baseline} {ms:.0f} ms", f"{bound}×", gifted <= bound * ms
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        chromium = next(filter(None, map(shutil.which, NAMES)))
        main(Path(scratch), playwright.chromium.launch(executable_path=chromium, args=FLAGS))
