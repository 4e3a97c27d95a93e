"""Prep's odds for any pairing."""

from types import SimpleNamespace

import pandas as pd

from gmkit.ui.greenland.prep.pairings import Pairings


def test_two_rows_of_one_name_get_their_own_odds(gm):
    rows = pd.DataFrame({"name": ["Ulf", "Wolf", "Wolf"], "side": ["pc", "foe", "foe"], "size": [0, 0, -1]})

    class Planned(Pairings):
        encounter = gm.table.read(rows)

        def __init__(self):
            self.window = SimpleNamespace(table=gm.table)

    assert Planned().for_sheet()[1:] == ["Ulf on: Wolf 33%, Wolf (2) 56%", "Wolf on: Ulf 33%", "Wolf (2) on: Ulf 11%"]
