"""Every tutorial runs top to bottom, ships without outputs, and leaves the user's campaign alone."""

import nbformat
import pytest
from nbclient import NotebookClient

from gmkit.files.shipped import SHIPPED

TUTORIALS = sorted(path for path in (SHIPPED / "notebooks").glob("*.ipynb") if path.stem != "dashboard")


@pytest.mark.slow
@pytest.mark.parametrize("path", TUTORIALS, ids=lambda path: path.stem)
def test_a_tutorial_runs_top_to_bottom(path, tmp_path):
    (tmp_path / "gmkit.toml").touch()
    notebook = nbformat.read(path, as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    NotebookClient(notebook, timeout=300).execute(cwd=str(tmp_path))
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert outputs and [each.text for each in outputs if each.get("name") == "stderr"] == []
    assert not (tmp_path / "gmkit.sqlite").exists()


@pytest.mark.slow
def test_a_notebook_run_with_no_browser_saves_its_panel_as_it_ended(tmp_path):
    cells = ["import gmkit; table = gmkit.scratch_table(); gmkit.LogPanel(table)", "table.load('party.csv');"]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    NotebookClient(notebook, timeout=120, kernel_name="python3").execute(cwd=str(tmp_path))
    assert "Mara Okafor" in str(notebook.metadata.widgets)
