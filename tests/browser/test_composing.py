"""Panels among other widgets: in JupyterLab, served from the GM's own notebook, and in other hosts."""

import re
import socket
import sys

import nbformat
import pytest
from playwright.sync_api import expect

import gmkit
from gmkit.files.shipped import SHIPPED
from gmkit.games import twenty_below as tb
from tests.browser.test_notebooks import run_another_cell
from tests.servers import Server, fetch, until

OPEN = "import gmkit, ipywidgets as w; table = gmkit.open_table()"
KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}


def start_a_fight(folder):
    table = gmkit.open_table(folder)
    table.load(table.read(*(SHIPPED / "encounters/twenty-below" / name for name in ("party.csv", "dock-ambush.csv"))))
    table.do(tb.start_fight, {"Mara Okafor": 40})
    return table


def write_notebook(path, *cells):
    nbformat.write(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)), metadata=KERNEL), path)
    return path


def menu(lab, title, command):
    lab.get_by_role("menuitem", name=title, exact=True).click()
    lab.locator(f".lm-Menu-item[data-command='{command}']").click()


def test_panels_link_compose_save_and_dim_in_jupyterlab(dashboard, served, run_in_lab):
    table = start_a_fight(served.folder)
    lab = run_in_lab(
        OPEN,
        "up, label = gmkit.InitiativePanel(table), w.Label('Nobody')\n"
        "up.observe(lambda change: setattr(label, 'value', f'Up: {change.new}'), 'value')\n"
        "w.VBox([label, w.HBox([up, gmkit.WallCheckPanel(table)])])",
        "price, slider = gmkit.KotodamaPanel(table), w.IntSlider(2, min=1, max=6)\n"
        "w.link((slider, 'value'), (price, 'magnitude'))\n"
        "total = w.Label(); w.dlink((price, 'value'), (total, 'value'), lambda tokens: f'Costs {tokens}')\n"
        "w.VBox([slider, total, price])",
        "log = gmkit.LogPanel(table); log",
        folder=served.folder,
    )
    initiative, wall_check, kotodama, log = (lab.locator(".gmkit").nth(place) for place in range(4))
    expect(log).to_be_visible()
    half = lab.locator(".widget-hbox").first.bounding_box()["width"] / 2
    assert half > 400
    until(lambda: all(abs(each.bounding_box()["width"] - half) < 10 for each in (initiative, wall_check)), 10)

    lab.locator(".noUi-handle").press("ArrowRight")
    expect(lab.get_by_text("Costs 3", exact=True)).to_be_visible()
    kotodama.get_by_role("button", name="a small coincidence").click()
    expect(lab.locator(".widget-readout")).to_have_text("1")

    dashboard.get_by_role("heading", name="Round 1").wait_for()
    dashboard.keyboard.press("n")
    expect(lab.get_by_text("Up: Mara Okafor", exact=True)).to_be_visible()

    menu(lab, "Settings", "@jupyter-widgets/jupyterlab-manager:saveWidgetState")
    table.do(tb.note, "The tide turns.")
    expect(log).to_contain_text("The tide turns.")
    log.focus()
    lab.keyboard.press("Control+s")
    until(lambda: "The tide turns." in (served.folder / "trial.ipynb").read_text("utf-8"), 20)

    lab.locator(".jp-InputPrompt").last.click()
    menu(lab, "Edit", "editmenu:clear-current")
    expect(lab.locator(".gmkit")).to_have_count(3)
    run_another_cell(lab, "print('Shown:', log._shown, up._shown)")
    expect(lab.get_by_text("Shown: False True")).to_be_visible()

    menu(lab, "Kernel", "kernelmenu:restart")
    lab.get_by_role("button", name="Confirm Kernel Restart").click()
    expect(lab.get_by_text("Run its cell to use it.")).to_have_count(3)
    expect(initiative.get_by_title(str(served.folder))).to_be_hidden()
    run_another_cell(lab, "print('Back:', 6 * 7)")  # JupyterLab cannot be stopped in the middle of a restart.
    expect(lab.get_by_text("Back: 42")).to_be_visible()


@pytest.mark.slow
def test_the_gms_own_notebook_is_served_as_the_dashboard(page, serve, tmp_path):
    table = start_a_fight(tmp_path / "campaign")
    panels = "w.VBox([w.Label('My screen'), w.HBox([gmkit.InitiativePanel(table), gmkit.LogPanel(table)])])"
    mine = write_notebook(tmp_path / "mine.ipynb", OPEN, panels)
    server = serve(None, table.folder, "--notebook", str(mine))
    assert fetch(server.url.partition("?")[0])[0] in (302, 403)
    page.goto(server.url)
    expect(page.get_by_text("My screen")).to_be_visible()
    page.locator(".gmkit").first.press("n")
    until(lambda: table.state.active)
    page.goto(server.players_url)
    expect(page.locator(".ps-row.active")).to_contain_text("Mara Okafor")
    assert "My screen" not in page.content()
    page.goto(server.url)
    expect(page.get_by_text("My screen")).to_be_visible()
    server.stop()
    expect(page.get_by_text("Connection lost").first).to_be_visible()


def play_a_turn(page, table):
    panel = page.locator(".gmkit")
    panel.get_by_role("heading", name="Round 1").wait_for()
    panel.press("n")
    expect(panel.locator(".row[aria-current]")).to_contain_text("Mara Okafor")
    panel.get_by_label("Note", exact=True).fill("Typed here.")
    page.keyboard.press("Enter")
    until(lambda: table.log(search="Typed here."), 20)
    table.do(tb.note, "From elsewhere.")
    expect(panel).to_contain_text("From elsewhere.")


class Notebook7(Server):
    ready = "Control-C"

    def __init__(self, folder):
        super().__init__(folder, "--ip=127.0.0.1", "--allow-root", command=[sys.executable, "-m", "notebook"])


@pytest.mark.slow
def test_notebook_7(page, tmp_path):
    """It and marimo come with the `dev` extra."""
    table = start_a_fight(tmp_path)
    write_notebook(tmp_path / "trial.ipynb", f"{OPEN}; gmkit.Dashboard(table)")
    with Notebook7(tmp_path) as server:
        page.goto(server.url.replace("/tree?", "/notebooks/trial.ipynb?"))
        page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for()
        page.get_by_role("button", name=re.compile("Python 3")).wait_for()
        page.faults.clear()  # Notebook 7 raises an error of its own as it starts, before any cell has run.
        menu(page, "Run", "runmenu:run-all")
        play_a_turn(page, table)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Marimo(Server):
    ready = "URL"

    def __init__(self, notebook):
        super().__init__(notebook, "run", "--host", "127.0.0.1", command=[sys.executable, "-m", "marimo"])
        self._words[-1] = "--headless"


@pytest.mark.slow
def test_marimo(page, tmp_path, monkeypatch):
    monkeypatch.setenv("MARIMO_SKIP_UPDATE_CHECK", "1")
    table = start_a_fight(tmp_path)
    (tmp_path / "trial.py").write_text(
        "import marimo\napp = marimo.App(width='full')\n\n@app.cell\ndef _():\n    import gmkit\n"
        f"    gmkit.Dashboard(gmkit.open_table({str(tmp_path)!r}))\n    return\n"
    )
    with Marimo(tmp_path / "trial.py") as server:
        until(lambda: is_listening(server.port))  # It prints its address first.
        page.goto(f"http://127.0.0.1:{server.port}/")
        play_a_turn(page, table)
