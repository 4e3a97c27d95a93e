"""The recap: what it tells, what it keeps back, and which evening it is of."""

from datetime import date

import pytest

import gmkit
from gmkit.api import check_games, restore_backup
from gmkit.core.campaign.closing import close_evening, rewrite_recap
from gmkit.core.campaign.recap import LINES
from gmkit.games import greenland, kult
from gmkit.games import twenty_below as tb
from gmkit.table.log import records
from gmkit.table.storage import ledger
from tests.evenings import at, clear, do, meet, stand

MARKER = "zanzibar"
FRIDAY = date(2031, 3, 7)


def lines(table, *args, **kwargs):
    return [line.removeprefix("- ") for line in table.recap(*args, **kwargs).splitlines()[2:]]


@pytest.fixture
def short_memory(monkeypatch):
    monkeypatch.setattr(ledger, "UNDO_STEPS", 3)
    monkeypatch.setattr(records, "ARCHIVED_AT_ONCE", 2)
    monkeypatch.setattr(records, "LATEST_ENTRIES", 2)


def test_an_evening_of_twenty_below():
    table = gmkit.scratch_table(seed=1)
    with at("2031-03-07T20:00"):
        table.load("party.csv")
        table.load("dock-ambush.csv")
        table.do(tb.edit, "Mara Okafor", fate=3)
        table.do(tb.kotodama, "The rope holds", tb.kotodama_cost(1, "whisper"), {"Mara Okafor": 1})
        for thug in ("Dock thug 1", "Dock thug 2"):
            table.do(tb.edit, thug, health_now=1)
            table.do(tb.adjust, thug, health_now=-1)
        table.do(tb.edit, "Mara Okafor", health_now=1)
        table.do(tb.adjust, "Mara Okafor", health_now=-2)
        stand(table, "The Harbormaster", "fled")
    assert table.recap().splitlines() == [
        "# Friday 7 March 2031",
        "",
        "- You met The Harbormaster.",
        "- A Kotodama was spoken: “The rope holds”",
        "- Mara Okafor took a Physical scar.",
        "- Dock thug ×2 and Mara Okafor fell. The Harbormaster fled.",
    ]
    table.undo()
    assert "fled" not in table.recap()


def test_scenes_and_ticked_clues_are_told_but_no_files_name(table, tmp_path):
    clues = f"- [ ] The rope is new\n- [ ] {MARKER} one\n- [ ] {MARKER} two\n\nThe {MARKER} did it."
    (tmp_path / f"{MARKER}-1.md").write_text(f"# The wake\n\n{clues}")
    (tmp_path / f"{MARKER}-2.md").write_text("- [ ] Who rang?")
    table.load(tmp_path / f"{MARKER}-1.md")
    table.tick_clue("rope")
    table.tick_clue("two")
    table.tick_clue("two", found=False)
    table.set_clock(MARKER, 6)
    table.next_scene(tmp_path / f"{MARKER}-2.md")
    table.tick_clue("rang")
    assert lines(table) == ["The wake. You learned: The rope is new.", "You learned: Who rang?"]
    assert lines(table, public=False)[2:] == ["*(GM only)* Zanzibar 2. You learned: Who rang?"]


def test_wounds_and_deaths_in_the_other_games():
    ward, fjord = gmkit.scratch_table("kult"), gmkit.scratch_table("greenland")
    for table in (ward, fjord):
        meet(table, "Night", {"name": "Ann", "side": "pc"}, "Grim")
        stand(table, "Grim", "dead")
    ward.do(kult.adjust, "Ann", serious_wounds=2)
    fjord.do(greenland.wound, "Ann", "medium")
    assert lines(ward) == ["You met Grim.", "Ann took a Serious Wound ×2.", "Grim died."]
    assert lines(fjord) == ["You met Grim.", "Ann took a medium wound.", "Grim died."]


@pytest.mark.parametrize("archived", [False, True])
def test_no_secret_is_in_the_public_recap(table, archived, request):
    hidden, masked, late, covered = (f"{MARKER} {name}" for name in ("Hidden", "Masked", "Late", "Covered"))
    rows = [{"name": hidden, "hidden": True}, {"name": masked, "alias": "Porter", "notes": MARKER}, late, covered]
    meet(table, MARKER, *rows[:3])
    table.do(table.game.edit, late, alias="Sailor")
    do(table, "note", MARKER)
    stand(table, hidden, "fled")
    stand(table, masked, "surrendered")
    table.blank()
    meet(table, f"{MARKER} 2", covered)
    stand(table, covered, "fled")
    do(table, "hide", covered)
    table.blank(False)
    clear(table)
    if archived:
        request.getfixturevalue("short_memory")
        for _ in range(6):
            do(table, "note", "Time passes.")
    assert lines(table) == ["You met Porter and Sailor.", "Porter surrendered."]
    assert MARKER not in table.recap()
    assert f"*(GM only)* {hidden} and {covered} fled. {masked} surrendered." in lines(table, public=False)


def test_a_long_evening_fits_a_dozen_lines_and_loses_nothing():
    table = gmkit.scratch_table()
    table.load("party.csv")
    for number in range(LINES + 3):
        table.do(tb.new_scene)
        table.do(tb.edit, "Mara Okafor", fate=1)
        table.do(tb.kotodama, f"Word {number}.", tb.kotodama_cost(1, "whisper"), {"Mara Okafor": 1})
    assert len(lines(table)) == LINES
    assert all(f"Word {number}." in table.recap() for number in range(LINES + 3))


def test_what_the_gm_wrote_is_the_recap_of_its_own_evening(table):
    assert table.recap() == ""
    table = gmkit.scratch_table(table.game.id)
    with at("2031-03-07T20:00"):
        meet(table, "The wake", "Grim")
    with at("2031-03-08T11:00"):
        table.do(close_evening, FRIDAY, " We *ran*.\n\n<b>Far</b> ")
        backup = table.campaign.backups.make("by-hand", check_games)
        table.do(rewrite_recap, FRIDAY, "We stood.")
    assert table.recap() == table.recap("2031-03-07") == "# Friday 7 March 2031\n\n- We stood.\n"
    table.undo()
    assert lines(table) == [r"We \*ran\*.", r"\<b\>Far\</b\>"]
    table.undo()
    assert (lines(table), table.recaps.written()) == (["You met Grim."], {})
    restore_backup(table.campaign, backup.name)
    assert table.recaps.written() == {FRIDAY: "We *ran*.\n<b>Far</b>"}
    with pytest.raises(gmkit.RuleError, match="no evening of 2031-01-01"):
        table.recap("2031-01-01")
