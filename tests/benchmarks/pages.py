"""The served pages, against a stock Voilà page with one button that changes one label."""

import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright

import gmkit
from gmkit.games import twenty_below as tb
from tests.benchmarks.figures import ms, report, seconds, start_a_gifted_crowd
from tests.browser.conftest import FLAGS, NAMES
from tests.games.twenty_below.play import EXAMPLES
from tests.servers import Served, fetch, free_ports, until

BARE = """import ipywidgets as w
button, label = w.Button(description="Next turn"), w.Label("0")
button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
w.VBox([button, label])"""
ON_PAINT = """(watched) => new Promise((done) => {
  const text = () => document.querySelector(watched)?.textContent;
  const before = text();
  const observer = new MutationObserver(() => {
    if (text() === before) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.timeOrigin + performance.now())));
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
})"""
USABLE = "[...document.querySelectorAll('button')].some((each) => each.textContent.includes('Next turn'))"
LAUNCHES, CLICKS = 5, 40
SECONDS_BETWEEN_RELOADS = 6


@contextmanager
def bare_page(folder):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BARE)], metadata=kernel)
    nbformat.write(notebook, folder / "bare.ipynb")
    url = f"http://127.0.0.1:{(port := free_ports())}/"
    words = [sys.executable, "-m", "voila", "bare.ipynb", "--no-browser", f"--port={port}", "--Voila.ip=127.0.0.1"]
    server = subprocess.Popen(words, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def answers():
        with suppress(OSError):
            return fetch(url + "api/kernels/none")

    try:
        until(answers)
        yield url, None
    finally:
        server.terminate()
        server.wait()


@contextmanager
def dashboard(folder):
    with Served(folder) as server:
        yield server.url, server.players_url


def open_page(browser, url):
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.goto(url)
    page.get_by_role("button", name="Next turn").wait_for(timeout=90_000)
    return page


def launch(browser, server):
    """The seconds from the command to a usable page and any TV beside it, and then those of a reload."""
    start = time.perf_counter()
    with server as (url, players_url):
        pages = [browser.new_page(viewport={"width": 1366, "height": 768})]
        pages[0].goto(url, wait_until="commit")
        if players_url:
            pages.append(browser.new_page())
            pages[1].goto(players_url)
            pages[1].wait_for_selector(".ps-row")
        pages[0].wait_for_function(USABLE, timeout=90_000)
        launched = time.perf_counter() - start
        pages[0].wait_for_timeout(1000 * SECONDS_BETWEEN_RELOADS)
        reloaded = seconds(lambda: (pages[0].reload(wait_until="commit"), pages[0].wait_for_function(USABLE)))
        for page in pages:
            page.close()
    return launched, reloaded


def click_to_paint(browser, server, watched, pause=150):
    with server as (url, _):
        page, times = open_page(browser, url), []
        button = page.get_by_role("button", name="Next turn")
        timed = f"""async (button, watched) => {{
          const [painted, start] = [({ON_PAINT})(watched), performance.timeOrigin + performance.now()];
          button.click();
          return (await painted) - start;
        }}"""
        for _ in range(CLICKS):
            times.append(button.evaluate(timed, watched) / 1000)
            page.wait_for_timeout(pause)
        page.close()
    return ms(times)


def reaching_the_players(browser, folder):
    with Served(folder) as server:
        gm, table, times = open_page(browser, server.url), server.table(), []
        page = browser.new_page()
        page.goto(server.players_url)
        page.wait_for_selector(".ps-row")
        for number in range(CLICKS):
            page.evaluate(f"() => {{ window.painted = ({ON_PAINT})('.ps-rows') }}")
            start = time.time()
            table.do(tb.adjust, "Mara Okafor", health_now=1 if number % 2 else -1)
            times.append(page.evaluate("window.painted") / 1000 - start)
            page.wait_for_timeout(137)
        gm.close()
        page.close()
    return ms(times)


def main(folder, browser):
    for size in (12, 60):
        start_a_gifted_crowd(table := gmkit.open_table(folder / str(size)), size)
        table.load(EXAMPLES / "the-drowned-bell" / "2-the-tunnels.md")
    bare = click_to_paint(browser, bare_page(folder), ".widget-label")
    for size, bound in [(12, 2.5), (60, 3.5)]:
        ours = click_to_paint(browser, dashboard(folder / str(size)), ".row[aria-current]")
        figure, baseline = f"{ours:.0f} ms, {ours / bare:.1f}×", f"the bare page {bare:.0f} ms"
        report(f"Next turn to paint, {size} Gifted, a scene", figure, baseline, f"{bound}×", ours <= bound * bare)
    hurried = click_to_paint(browser, dashboard(folder / "60"), ".row[aria-current]", pause=0)
    figure, baseline = f"{hurried:.0f} ms, {hurried / ours:.1f}×", f"with pauses {ours:.0f} ms"
    report("The same, each click as soon as the last is painted", figure, baseline, "1.5×", hurried <= 1.5 * ours)
    reach = reaching_the_players(browser, folder / "12")
    report("A change reaches the players' screen", f"{reach:.0f} ms", "", "150 ms", reach <= 150)
    pairs = [(launch(browser, dashboard(folder / "12")), launch(browser, bare_page(folder))) for _ in range(LAUNCHES)]
    for place, what in enumerate(["gmkit serve to a usable dashboard and TV", "Reloading the dashboard"]):
        ours, bare = (ms([each[place] for each in times]) / 1000 for times in zip(*pairs, strict=True))
        report(what, f"{ours:.1f} s, {ours / bare:.2f}×", f"the bare page {bare:.1f} s", "1×", ours <= bare)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        chromium = next(filter(None, map(shutil.which, NAMES)))
        main(Path(scratch), playwright.chromium.launch(executable_path=chromium, args=FLAGS))
