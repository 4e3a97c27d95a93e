"""docs/files.md against the product."""

import json
import re

import pytest

from gmkit.api import GAME_TITLES, find_game
from gmkit.files.shipped import SHIPPED
from tests.files.imports import EEL

PAGE = (SHIPPED / "docs/files.md").read_text("utf-8")


@pytest.mark.parametrize("game", GAME_TITLES)
def test_it_has_every_column(game):
    assert [name for name in find_game(game).rows.by_name if f"`{name}`" not in PAGE] == []


def test_its_samples_run(tmp_path, monkeypatch, read):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bestiary.json").write_text(json.dumps([EEL, EEL | {"name": "Marsh Hound"}]))
    exec("".join(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)), names := {})
    assert {"Dock thug 4", "Marsh Hound 2"} <= set(names["table"].stats()["name"])
    assert len(read(re.search(r"```csv\n(.*?)```", PAGE, re.DOTALL)[1])) == 3
