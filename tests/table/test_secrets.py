"""What the players' log and screen keep back, in every game."""

import shutil
from pathlib import Path

import pytest

import gmkit
from gmkit.api import GAME_TITLES, reopen_table, switch_game
from gmkit.app.setting_up import set_up
from gmkit.core.events import Event, Mention, narrate, tell
from gmkit.core.outcome import Outcome
from gmkit.core.roster.edits import note
from gmkit.core.roster.secrecy import hide, reveal
from gmkit.files.reading import Upload
from gmkit.table.log import records
from gmkit.table.storage import ledger
from tests.ui.driver import Driver


class Waved(Event):
    kind = "wave"
    actor: Mention


@narrate.register
def _(event: Waved):
    return tell(event.actor, "waves.")


def wave(state, who):
    return Outcome(state, (Waved(actor=state.find(who).mention),))


@pytest.fixture(params=GAME_TITLES)
def table(request):
    return gmkit.scratch_table(request.param)


def load(table, *names):
    """A name that ends in a star is hidden."""
    rows = [f"{name.rstrip('*')},{'yes' * name.endswith('*')}" for name in names]
    table.load(Upload("foes.csv", "\n".join(["name,hidden", *rows]).encode()), again=True)


def told(table, search=""):
    return [entry.text for entry in table.log(public=True, search=search)]


def on_screen(table):
    return sorted(row.name for group in table.store.published().groups for row in group.rows)


@pytest.mark.parametrize("blanked", [False, True])
def test_those_who_took_no_part_are_masked_in_earlier_lines(table, blanked):
    table.blank(blanked)
    load(table, "Harbormaster", "Hound", "Traitor", "Extra")
    table.do(table.game.edit, "Harbormaster", alias="Sailor")
    table.do(hide, "Hound")
    table.do(table.game.edit, "Traitor", name="Friend")
    table.do(table.game.remove, "Extra")
    assert bool(told(table)) != blanked
    table.blank(False)
    assert told(table) == ["Sailor and Friend join the table."]
    for name in ("Harbormaster", "Hound", "Traitor", "Extra"):
        assert name not in table.log_markdown(public=True)
        assert not told(table, name)
        assert table.log(search=name)
    for _ in range(4):
        table.undo()
    assert told(table) == ["Harbormaster, Hound, Traitor and Extra join the table."]
    table.redo()
    assert told(table) == ["Sailor, Hound, Traitor and Extra join the table."]


def test_what_players_saw_stays_and_what_a_blank_covered_does_not(table):
    load(table, "Hound", "Sniper*")
    table.do(wave, "Hound")
    table.blank()
    table.do(table.game.edit, "Hound", alias="Wolf")
    table.do(wave, "Hound")
    table.do(hide, "Hound")
    table.do(reveal, "Sniper")
    table.do(note, "It rains.", public=True)
    assert told(table) == ["Hound joins the table.", "Hound waves.", "It rains."]
    table.blank(False)
    assert told(table) == ["Hound joins the table.", "Hound waves.", "Sniper is revealed.", "It rains."]


def test_a_note_is_made_private_or_deleted_from_the_screen(table):
    gm = Driver(table)
    gm.click("Public", "Log", exact=True)
    gm.enter("Note", "The butler did it", "Log")
    gm.enter("Note", "He has a twin", "Log")
    assert told(table) == ["The butler did it"]
    gm.click("Make private", "Log")
    assert told(table) == []
    gm.key("/")
    gm.click("Delete the note", "The whole log")
    assert [entry.text for entry in table.log()] == list(table.log_frame().text) == ["He has a twin"]
    gm.click("Make public", "The whole log")
    assert told(table) == ["He has a twin"]
    assert table.undo() == "Make a note public: He has a twin"
    table.undo()
    table.undo()
    assert told(table) == ["The butler did it"]


def test_an_archived_note_can_be_changed(monkeypatch):
    monkeypatch.setattr(ledger, "UNDO_STEPS", 3)
    monkeypatch.setattr(records, "ARCHIVED_AT_ONCE", 2)
    monkeypatch.setattr(records, "LATEST_ENTRIES", 2)
    table = gmkit.scratch_table()
    for number in range(12):
        table.do(note, f"Clue {chr(97 + number) * 2}", public=number == 0)
    first, second = table.log()[:2]
    table.change_note(first.id, "private")
    table.change_note(second.id, "public")
    assert (told(table), told(table, "aa"), told(table, "bb")) == (["Clue bb"], [], ["Clue bb"])
    table.change_note(second.id, "deleted")
    assert (told(table), table.log(search="bb"), len(table.log_frame())) == ([], [], 11)
    with pytest.raises(gmkit.RuleError, match="no longer in the log"):
        table.change_note(second.id, "public")
    table.undo()
    assert told(table) == ["Clue bb"]


def test_a_log_of_the_first_release_stays_as_it_is_but_for_its_notes(tmp_path):
    stored = next((Path(__file__).parents[1] / "stored/0.1.0").rglob("gmkit.sqlite"))
    shutil.copyfile(stored, tmp_path / stored.name)
    table = gmkit.open_table(tmp_path, "twenty-below")
    old = table.log()
    table.do(hide, next(each.id for each in table.state.roster if each.seen))
    assert table.log()[: len(old)] == old
    jotted = next(entry for entry in old if entry.style == "note")
    table.change_note(jotted.id, "deleted")
    assert jotted not in table.log()
    table.undo()
    assert jotted in table.log()


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Subject 13", "Subject 7"], ["Subject 13", "Subject 7"]),
        (["Subject 7", "Subject 8"], ["Subject 7", "Subject 8"]),
        (["Guard 1", "Guard 2*", "Guard 3"], ["Guard 1", "Guard 2"]),
        (["Guard 1*", "Guard 2"], ["Guard"]),
        (["Guard 5", "Guard 6*", "Guard 7"], ["Guard 1", "Guard 2"]),
    ],
)
def test_a_number_stays_in_a_name_unless_it_counts_or_shows_a_gap(table, names, shown):
    load(table, *names)
    assert on_screen(table) == shown
    table.do(table.game.edit, names[-1], notes="Any edit")
    assert on_screen(table) == shown


def test_hiding_one_of_a_run_leaves_no_gap_and_a_rename_shows(table):
    load(table, "Guard 5", "Guard 6", "Guard 7", "Subject 13")
    table.do(hide, "Guard 6")
    table.do(table.game.edit, "Subject 13", name="Subject 14")
    assert on_screen(table) == ["Guard 1", "Guard 2", "Subject 14"]
    table.do(hide, "Subject 14")
    table.do(reveal)
    assert on_screen(table) == ["Guard 1", "Guard 2", "Guard 3", "Subject 14"]


def test_only_the_gms_choice_switches_the_players_screen(tmp_path):
    kult, greenland = gmkit.open_table(tmp_path, "kult"), gmkit.open_table(tmp_path, "greenland")
    load(kult, "Cultist")
    load(greenland, "Bear")
    assert on_screen(kult) == ["Cultist"]
    assert set_up(tmp_path).game.id == "greenland"
    switch_game(kult, "greenland")
    kult.undo()
    assert on_screen(kult) == ["Bear"]
    assert set_up(tmp_path).game.id == reopen_table(kult.campaign).game.id == "greenland"
    assert gmkit.open_table(tmp_path).game.id == "kult"
