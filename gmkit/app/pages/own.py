"""The GM's own notebook as the dashboard."""

import os
import sys
from contextlib import chdir
from pathlib import Path
from typing import Any

import nbformat

from gmkit.app.pages import Page
from gmkit.core.errors import FileError, Problem
from gmkit.table.campaign import Campaign

_CELLS: dict[str, Any] = {"code": nbformat.v4.new_code_cell, "markdown": nbformat.v4.new_markdown_cell}
_FIRST_CELL = "__import__('gmkit.app.pages.own', fromlist=['begin']).begin()"


def as_page(path: Path) -> Any:
    """The notebook with no outputs, for our kernel, and with a first cell that calls `begin`."""
    try:
        own: Any = nbformat.reads(path.read_text("utf-8"), as_version=4)
        cells = [_CELLS[cell.cell_type](cell.source) for cell in own.cells if cell.cell_type != "raw"]
    except OSError as error:
        raise FileError(Problem(f"cannot be read: {error.strerror}", source=str(path))) from error
    except (ValueError, AttributeError, KeyError, nbformat.ValidationError) as error:
        raise FileError(Problem("is not a Jupyter notebook", source=str(path))) from error
    kernelspec = {"display_name": "gmkit page", "language": "python", "name": "gmkit-page"}
    return nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(_FIRST_CELL), *cells],
        metadata={"kernelspec": kernelspec, "title": own.metadata.get("title", path.stem), "gmkit_own": True},
    )


def begin() -> None:
    """Work in the notebook's folder if `gmkit.open_table()` finds the served campaign there, else in the campaign."""
    from gmkit.ui.widget import PartWidget

    page = Page.of_this_process()
    folder = page.own_notebook.parent if page.own_notebook else page.campaign
    with chdir(folder):
        inside = Campaign.at(None).folder == page.campaign
    os.chdir(folder if inside else page.campaign)
    sys.path.insert(0, str(folder))
    PartWidget.on_served_page = True
