"""Dice in a row's count."""

import pytest

import gmkit
from gmkit.ui.part import Window
from gmkit.ui.parts.loading.notice import LoadNotice


def rats(count):
    return gmkit.read_encounter([{"name": "Rat", "count": count, "hp": 1}, {"name": "Piper", "hp": 4}])


@pytest.mark.parametrize(
    ("dice", "mean", "counts"), [("1d4", 3, {1, 2, 3, 4}), ("D2 + 1", 3, {2, 3}), ("2d2−2", 1, {0, 1, 2})]
)
def test_dice_are_rolled_as_they_are_loaded_and_count_as_their_mean_until_then(dice, mean, counts):
    encounter, table, seen = rats(dice), gmkit.scratch_table(seed=1), set()
    assert len(encounter) == mean + 1 and encounter.warnings[0].endswith(f"Until then it counts as {mean}")
    for _ in range(16):
        first = table.load(encounter).entries[0]
        seen.add(many := len(table.state.roster) - 1)
        assert first.text == f"Rat: {dice} rolls {many}."
        table.undo()
    assert seen == counts


def test_a_second_load_rolls_nothing_and_players_are_not_told():
    table = gmkit.scratch_table(seed=2)
    table.load(rats("3d20"), hidden=True)
    before = table.state
    assert "already on the table" in table.load(rats("3d20")).label and table.state == before
    assert table.log(public=True) == []


def test_the_dice_outlast_a_frame_a_file_and_a_card(tmp_path):
    encounter = gmkit.read_encounter(rats("1d6").frame())
    assert gmkit.read_encounter(encounter.write_csv(tmp_path / "rats.csv")).rows[0].cells["count"] == "1d6"
    assert encounter.cards()[0].title == "Rat ×1d6"


def test_a_load_on_screen_reports_the_roll():
    notice = LoadNotice(Window(gmkit.scratch_table(seed=3)))
    for _ in range(3):
        before = len(notice.table.state.roster)
        report = notice.load(rats("1d20"), again=True)
        assert len(report.seated) == len(notice.table.state.roster) - before
        assert report.lines == [f"Rat: 1d20 rolls {len(report.seated) - 1}."]


@pytest.mark.parametrize(
    ("dice", "message"),
    [("0d6", "cannot be rolled"), ("1d4-9", "cannot be rolled"), ("3d100", "can roll 300"), ("1d", "whole number")],
)
def test_wrong_dice_are_refused(dice, message):
    with pytest.raises(gmkit.FileError, match=message):
        rats(dice)
