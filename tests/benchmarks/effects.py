"""Next turn with four effects on each of 12 combatants, against the same fight with none."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import gmkit
from tests.benchmarks.figures import report, start_a_crowd, start_a_gifted_crowd
from tests.benchmarks.pages import click_to_paint, dashboard
from tests.browser.conftest import FLAGS, NAMES


def main(folder, browser):
    start_a_crowd(gmkit.open_table(folder / "none"), 12)
    start_a_gifted_crowd(gmkit.open_table(folder / "gifted"), 12)
    order = ("none", "gifted", "gifted", "none")
    first, second, third, fourth = (
        click_to_paint(browser, dashboard(folder / it), ".row[aria-current]") for it in order
    )
    none, gifted = (first + fourth) / 2, (second + third) / 2
    figure = f"{gifted:.0f} ms, {gifted / none:.2f}×"
    report("Next turn, 12 with four effects each", figure, f"with none {none:.0f} ms", "1.2×", gifted <= 1.2 * none)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        chromium = next(filter(None, map(shutil.which, NAMES)))
        main(Path(scratch), playwright.chromium.launch(executable_path=chromium, args=FLAGS))
