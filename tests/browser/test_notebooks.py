"""The panels in JupyterLab, and the dashboard under plain Voilà."""

import shutil
import sys

from playwright.sync_api import expect

import gmkit
from gmkit.files.shipped import SHIPPED
from tests.servers import Server


def run_another_cell(lab, code):
    lab.get_by_text("Click to add a cell.").dispatch_event("click")
    lab.locator(".jp-Cell .cm-content").last.fill(code)
    lab.keyboard.press("Control+Enter")


def test_the_four_panels_work_in_jupyterlab_and_the_served_dashboard_follows(dashboard, served, run_in_lab):
    dashboard.evaluate("window.neverReloaded = true")
    lab = run_in_lab(
        "import gmkit; from gmkit.games import twenty_below as tb; table = gmkit.open_table()",
        "table.load('party.csv'); table.load('dock-ambush.csv'); gmkit.InitiativePanel(table)",
        "gmkit.WallCheckPanel(table)",
        "gmkit.KotodamaPanel(table)",
        "gmkit.NpcPanel(table)",
        "gmkit.PlayerScreen(table)",
        folder=served.folder,
    )
    initiative, wall_check, kotodama, npcs = (lab.locator(".gmkit").nth(place) for place in range(4))

    def shows(name, track):
        for screen in (initiative, dashboard):
            expect(screen.get_by_role("group", name=name).get_by_title(track)).to_be_visible()

    initiative.get_by_role("button", name="Start fight").click()
    initiative.get_by_role("dialog").get_by_label("Mara Okafor").fill("30")
    lab.keyboard.press("Enter")  # JupyterLab keeps this key from any field in a cell, unless it is stopped.
    expect(dashboard.get_by_role("heading", name="Round 1")).to_be_visible()
    initiative.focus()
    lab.keyboard.press("n")
    expect(dashboard.locator(".row[aria-current]")).to_have_count(1)
    lab.keyboard.press("a")  # In the notebook itself, this key adds a cell.

    wall_check.get_by_label("Attacker", exact=True).select_option(label="Mara Okafor")
    wall_check.get_by_label("Target", exact=True).select_option(label="Yard hound 1")
    wall_check.get_by_role("button", name="2 through").click()
    wall_check.get_by_role("button", name="Apply").click()
    shows("Yard hound 1", "2 of 4")
    expect(lab.locator(".jp-Cell")).to_have_count(6)

    kotodama.get_by_label("What becomes true").fill("The gate is unlocked.")
    kotodama.get_by_role("group", name="Mara Okafor").get_by_role("button", name="Pays alone").click()
    expect(dashboard.get_by_text("The gate is unlocked.").first).to_be_visible()

    before = len(served.table().state.roster)
    npcs.get_by_role("button", name="Make NPC").click()
    npcs.get_by_role("button", name="Send into the fight").click()
    expect(dashboard.locator(".roster .row[data-id]")).to_have_count(before + 1)

    run_another_cell(lab, "table.do(tb.adjust, 'Yard hound 2', health_now=-1)")
    shows("Yard hound 2", "3 of 4")
    expect(lab.locator(".gmkit-players .ps-row", has_text="Yard hound 2")).to_contain_text("Hurt")

    dashboard.keyboard.press("z")
    shows("Yard hound 2", "4 of 4")
    assert dashboard.evaluate("window.neverReloaded")
    expect(lab.locator(".trouble, [data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)


class PlainVoila(Server):
    ready = "Voilà is running at"

    def __init__(self, notebook):
        super().__init__(notebook, "--Voila.ip=127.0.0.1", command=[sys.executable, "-m", "voila"])


def test_plain_voila_serves_the_nearest_campaign(page, tmp_path):
    gmkit.open_table(tmp_path).load(SHIPPED / "encounters" / "twenty-below" / "party.csv")
    (tmp_path / "notebooks").mkdir()
    with PlainVoila(shutil.copy(SHIPPED / "notebooks" / "dashboard.ipynb", tmp_path / "notebooks")) as server:
        page.route("https://**", lambda route: route.abort())
        page.goto(f"http://127.0.0.1:{server.port}/")
        page.get_by_role("button", name="Dock ambush").click()
        expect(page.get_by_role("group", name="The Harbormaster")).to_be_visible()
    assert len(gmkit.open_table(tmp_path).state.roster) == 10
    page.faults[:] = [fault for fault in page.faults if "fontawesome" not in fault]  # Voilà's own page asks for these.
