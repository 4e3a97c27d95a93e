"""A real Chromium. Every page fails its test on a script error or on a request to another host."""

import os
import re
import shutil
from contextlib import ExitStack
from urllib.parse import urlsplit

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.onlooker import Onlooker
from tests.servers import Lab

PATIENCE_MS = 60_000
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-gpu",
    # The first line's are Playwright's, whose list this replaces. The rest spend seconds on a toolbar for each window.
    "--disable-features=HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
    "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(scope="session")
def chromium_path():
    wanted = [os.environ["GMKIT_CHROMIUM"]] if os.environ.get("GMKIT_CHROMIUM") else NAMES
    if found := next(filter(None, map(shutil.which, wanted)), None):
        return found
    give_up = pytest.fail if os.environ.get("CI", "").lower() in ("true", "1") else pytest.skip
    return give_up(
        "The browser tests need Chromium or Chrome. Install one (on Debian: apt-get install chromium), "
        "or put the path of one in GMKIT_CHROMIUM."
    )


@pytest.fixture(scope="package")
def browser(chromium_path):
    """For this folder alone: Playwright's event loop must be gone before a test of another kind starts its own."""
    expect.set_options(timeout=PATIENCE_MS / 2)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path, args=FLAGS)


@pytest.fixture
def new_page(browser):
    """`new_page(width, height)` gives a page with cookies of its own, as on another device.

    Its `faults` list must be empty when the test ends.
    """
    pages = []

    def make(width=1366, height=768, **options):
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.faults = []

        def asked(request):
            address = urlsplit(request.url)
            if address.scheme in ("http", "https", "ws", "wss") and address.hostname != "127.0.0.1":
                page.faults.append(f"Asked another host for {request.url}")

        context.on("request", asked)
        page.on("websocket", asked)
        page.on("pageerror", lambda error: page.faults.append(f"Script error: {error.stack or error}"))
        pages.append(page)
        return page

    yield make
    for page in pages:
        page.context.close()
    # On a busy machine anywidget gives up after two seconds, and a served page then reloads itself.
    assert [fault for page in pages for fault in page.faults if "Failed to initialize model" not in fault] == []


@pytest.fixture
def page(new_page):
    """A blank page of 1366×768."""
    return new_page()


@pytest.fixture
def dashboard(page, served):
    """The page, showing the dashboard of `served`."""
    page.goto(served.url)
    page.wait_for_selector(".gmkit")
    return page


@pytest.fixture
def onlooker_at(new_page):
    """`onlooker_at(server)` opens its players' screen on a TV of 1280×720, and records all that arrives."""
    return lambda server: Onlooker(new_page(1280, 720), server.players_url)


@pytest.fixture
def run_in_lab(new_page, tmp_path):
    """`run_in_lab(*cells, folder=None)` starts `gmkit lab`, runs a notebook of these cells, and gives its page.

    The notebook is in the campaign, so `gmkit.open_table()` finds that. The output area is about 900 px wide.
    """
    stack = ExitStack()

    def run(*cells, folder=None):
        lab = stack.enter_context(Lab(folder or tmp_path / "lab-campaign"))
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(cell) for cell in cells],
            metadata={"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}},
        )
        nbformat.write(notebook, lab.folder / "trial.ipynb")
        page = new_page(1366, 2400)
        stack.callback(page.close)
        page.goto(lab.url.replace("/lab?", "/lab/tree/trial.ipynb?"))
        # The toolbar's own indicator says idle before there is a kernel, and Run All then does nothing.
        page.locator("#jp-main-statusbar").get_by_text(re.compile(r"Python 3.*\| Idle")).wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu-item[data-command='runmenu:run-all']").click()
        expect(page.locator(".jp-InputPrompt").last).to_have_text(f"[{len(cells)}]:", timeout=PATIENCE_MS)
        return page

    with stack:
        yield run
