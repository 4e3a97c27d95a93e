import numpy as np
import pandas as pd
import pytest

import gmkit
from gmkit.files.shipped import SHIPPED

DOCK = SHIPPED / "encounters/twenty-below/dock-ambush.csv"
PARTY = DOCK.with_name("party.csv")


def test_a_frame_reads_back_as_it_was():
    encounter = gmkit.read_encounter(PARTY, DOCK)
    again = gmkit.read_encounter(encounter.frame())
    assert (again, again.title, again.warnings) == (encounter, "Dock ambush", [])
    pd.testing.assert_frame_equal(again.frame(), encounter.frame())


def test_what_pandas_makes_of_a_file_reads_like_the_file():
    encounter = gmkit.read_encounter(DOCK)
    assert gmkit.read_encounter(pd.read_csv(DOCK)) == encounter
    assert gmkit.read_encounter(pd.read_csv(DOCK, index_col="name").convert_dtypes()) == encounter


def test_a_frame_takes_the_edits_that_come_naturally():
    frame = gmkit.read_encounter(DOCK).frame()
    frame.loc[frame.name == "Dock thug", "count"] += 1
    frame.loc[0, "hidden"] = True
    frame.loc[1, "hidden"] = "yes"
    frame.loc[1, "health_levels"] = 9
    frame.loc[2, "armor"] = None
    frame.loc[2, "ki_now"] = 3
    frame.loc[len(frame)] = {"name": "Roof", "side": "neutral"}
    stats = gmkit.read_encounter(frame[~frame.name.str.contains("sniper")]).stats().set_index("name")
    assert list(stats.index[stats.hidden]) == [*(f"Dock thug {n}" for n in (1, 2, 3)), "Yard hound 1", "Yard hound 2"]
    assert stats.loc["Yard hound 2", "health_levels"] == 9
    assert list(stats.loc["The Harbormaster", ["armor", "ki_now"]]) == ["", 3]
    assert stats.index[-1] == "Roof"


def test_python_values_are_cells():
    row = {"Name": "NA", "Hidden": np.True_, "soak": np.float32(2), "attacks": ["Mace", "Bite 3"], "fate": pd.NaT}
    (stats,) = gmkit.read_encounter(pd.DataFrame([row | {"skills": {"Law": "Adept"}}])).stat_rows()
    expected = {"name": "NA", "hidden": True, "soak": 2, "attacks": "Mace; Bite 3", "skills": "Law: Adept"}
    assert {key: stats[key] for key in expected} == expected


def test_a_wrong_frame_says_where():
    with pytest.raises(gmkit.FileError, match="DataFrame, row 3, soak: 14 is over the maximum of 10"):
        gmkit.read_encounter(pd.DataFrame({"name": ["A", "B"], "soak": [1, 14]}))
    with pytest.raises(gmkit.FileError, match="no name column"):
        gmkit.read_encounter(pd.DataFrame({"soak": [1]}))


def test_stats_read_back_to_the_same_stats():
    stats = gmkit.read_encounter(PARTY, DOCK).stats()
    pd.testing.assert_frame_equal(gmkit.read_encounter(stats).stats(), stats)
