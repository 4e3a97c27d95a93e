"""The players' server with a TV and six phones, against the reload of a stock Voilà page."""

import shutil
import tempfile
from pathlib import Path

import pandas as pd
from playwright.sync_api import sync_playwright

import gmkit
from gmkit.games import twenty_below as tb
from gmkit.table.seats.phones import Seats
from tests.benchmarks.figures import ms, report
from tests.benchmarks.pages import ON_PAINT, bare_page, open_page
from tests.browser.conftest import FLAGS, NAMES
from tests.games.twenty_below.play import EXAMPLES
from tests.servers import Served, until

PHONES, RELOADS, TAPS, IDLE_SECONDS = 6, 7, 30, 20
SINCE_NAVIGATION = "(selector) => document.querySelector(selector) && performance.now()"


def start_a_fight(table):
    parties = [table.read(EXAMPLES / name).frame() for name in ("gifted-party.csv", "party.csv")]
    table.load(pd.concat(parties).head(PHONES))
    table.load(EXAMPLES / "dock-ambush.csv")
    table.do(tb.start_fight)
    return [each.name for each in table.state.roster if each.is_pc]


def seat(browser, server, table, name):
    page = browser.new_page(viewport={"width": 390, "height": 760})
    page.goto(server.players_url.replace("/?", "/seat?"))
    page.get_by_role("button", name=name).click()
    key, state = until(lambda: table.setups.get(Seats).asking)[0].key, table.state
    table.setups.change(Seats, lambda seats: seats.let_in(key, state))
    page.wait_for_selector(".seat-banner")
    return page


def reload(page, usable):
    times = []
    for _ in range(RELOADS):
        page.reload(wait_until="commit")
        times.append(page.wait_for_function(SINCE_NAVIGATION, arg=usable, timeout=90_000).json_value() / 1000)
        page.wait_for_timeout(500)
    return ms(times)


def tap_to_dashboard(phone, gm, name):
    """From the click on the phone to the paint of that PC's declaration on the dashboard."""
    times, watched = [], f'.row[aria-label="{name}"] [aria-pressed=true]'
    for number in range(TAPS):
        gm.evaluate(f"(watched) => {{ window.painted = ({ON_PAINT})(watched) }}", watched)
        button = phone.get_by_role("button", name="Normal" if number % 2 else "Fast", exact=True)
        start = button.evaluate("(it) => { const now = Date.now(); it.click(); return now }")
        times.append((gm.evaluate("window.painted") - start) / 1000)
        phone.wait_for_timeout(337)
    return ms(times)


def main(folder, browser):
    with bare_page(folder) as (url, _):
        page = open_page(browser, url)
        bare = reload(page, ".jupyter-button")
        page.close()
    names = start_a_fight(table := gmkit.open_table(folder / "campaign"))
    with Served(folder / "campaign") as server:
        (process,) = (each for each in server.family() if "players.server" in " ".join(each.cmdline()))
        alone = process.memory_info().rss / 1e6
        gm, tv = open_page(browser, server.url), browser.new_page()
        tv.goto(server.players_url)
        phones = [seat(browser, server, table, name) for name in names]
        tap = tap_to_dashboard(phones[0], gm, names[0])
        pages = {"A phone": reload(phones[0], ".seat-banner"), "The TV": reload(tv, ".ps-row")}
        tv.wait_for_timeout(5000)
        process.cpu_percent()
        tv.wait_for_timeout(1000 * IDLE_SECONDS)
        idle, added = process.cpu_percent(), process.memory_info().rss / 1e6 - alone
    report("A TV and six phones add", f"{added:.0f} MB", f"the server with none {alone:.0f} MB", "30 MB", added < 30)
    report("The players' server, idle with them", f"{idle:.1f}% of a core", "", "2%", idle < 2)
    for what, ours in pages.items():
        figure, baseline = f"{ours:.0f} ms, {ours / bare:.2f}×", f"the bare page {bare:.0f} ms"
        report(f"{what}, reload to usable", figure, baseline, "0.25×", ours <= bare / 4)
    report("A tap reaches the dashboard", f"{tap:.0f} ms", "", "150 ms", tap <= 150)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        chromium = next(filter(None, map(shutil.which, NAMES)))
        main(Path(scratch), playwright.chromium.launch(executable_path=chromium, args=FLAGS))
