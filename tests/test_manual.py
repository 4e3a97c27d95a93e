"""Every Python sample in the README and docs/ runs, and every link in them leads somewhere."""

import json
import re
from pathlib import Path

import pytest

from tests.files.imports import EEL

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
SAMPLE = re.compile(r"```python\n(.*?)```", re.DOTALL)


@pytest.mark.parametrize("page", [path for path in PAGES if SAMPLE.search(PAGES[path])], ids=lambda path: path.name)
def test_the_samples_of_a_page_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "gmkit.toml").touch()
    (tmp_path / "bestiary.json").write_text(json.dumps([EEL, EEL | {"name": "Marsh Hound"}]))
    names = {"__name__": "__main__"}
    for sample in SAMPLE.finditer(PAGES[page]):
        lines_above = "\n" * PAGES[page].count("\n", 0, sample.start(1))
        exec(compile(lines_above + sample[1], str(page), "exec"), names)


def test_every_link_leads_to_a_file():
    links = [(page, link) for page, text in PAGES.items() for link in re.findall(r"\]\((?!\w+:)([^)#]+)", text)]
    assert links and [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
