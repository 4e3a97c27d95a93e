"""What a launch adds to a campaign that an earlier gmkit made."""

import shutil

import pytest

from gmkit.app.setting_up import set_up
from gmkit.files.shipped import SHIPPED

EXAMPLES = SHIPPED / "encounters/twenty-below"


@pytest.fixture
def folder(tmp_path):
    """As 0.1.0 left it, less the examples that the GM has deleted."""
    (folder := tmp_path / "encounters/twenty-below").mkdir(parents=True)
    for name in ("party.csv", "toll-bridge.csv"):
        shutil.copy(EXAMPLES / name, folder)
    return folder


def test_an_old_campaign_gets_what_is_new_once_and_nothing_that_it_deleted(folder, tmp_path):
    (folder / "bell-foundry.md").write_text("Mine")
    set_up(tmp_path)
    assert (folder / "the-drowned-bell/church.png").is_file() and (folder / "gifted-party.csv").is_file()
    assert not (folder / "dock-ambush.csv").exists() and not (folder / "bell-foundry.csv").exists()
    assert (folder / "bell-foundry.md").read_text() == "Mine"
    shutil.rmtree(folder / "the-drowned-bell")
    set_up(tmp_path)
    assert not (folder / "the-drowned-bell").exists()


@pytest.mark.parametrize("how", ["unticked", "deleted"])
def test_a_gm_who_put_the_examples_away_gets_no_more(folder, tmp_path, how):
    if how == "unticked":
        (folder / ".no-examples").touch()
    else:
        (folder / "party.csv").unlink(), (folder / "toll-bridge.csv").rename(folder / "mine.csv")
    before = set(folder.iterdir())
    set_up(tmp_path)
    assert set(folder.iterdir()) == before
