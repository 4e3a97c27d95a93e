"""Scenes, clues, clocks and the line-up, from Python."""

import shutil

import pytest

import gmkit
from gmkit.games import twenty_below as tb
from tests.tables import names

GAMES = ("twenty-below", "kult", "greenland")
WAKE = (
    "# The wake\n\n- [ ] The rope is new (Perception, Difficulty 6)\n- [x] He drowned\n\nClock: The tide 1/4 public\n"
)


@pytest.fixture
def table(tmp_path, request):
    with gmkit.open_table(tmp_path / "campaign", getattr(request, "param", None), seed=1) as table:
        table.campaign.encounters.mkdir()
        for name, text in {
            "wake.md": WAKE,
            "crypt.md": "Dark.",
            "crypt.csv": "name\nVerger",
            "dawn.md": "Sun.",
        }.items():
            (table.campaign.encounters / name).write_text(text)
        table.load([{"name": "Ann", "side": "pc"}])
        yield table


def said(outcome):
    return [each.text for each in outcome.entries]


@pytest.mark.parametrize("table", GAMES, indirect=True)
def test_an_evening_goes_from_scene_to_scene_and_back_by_undo(table):
    table.line_up("wake.md", "crypt.csv", "dawn.md")
    assert said(table.next_scene()) == ["Scene: The wake"] and table.state.notes == WAKE.strip()
    table.show(text="Candles")
    table.next_scene()
    assert (table.state.title, table.state.notes, names(table)) == ("Crypt", "Dark.", ["Ann", "Verger"])
    assert table.player_view().showing is None
    in_crypt = table.state
    table.next_scene()
    assert (table.state.title, names(table)) == ("Dawn", ["Ann"])
    with pytest.raises(gmkit.RuleError, match="No scene is left"):
        table.next_scene()
    assert table.undo() == "Go to Dawn" and table.state == in_crypt


def test_a_scene_outlasts_its_fight_and_an_encounters_notes_do_not(table):
    table.load("crypt.csv")
    table.do(tb.end_fight)
    assert (table.state.title, table.state.notes) == ("", "")
    table.load("crypt.md")
    table.do(tb.end_fight)
    assert (table.state.title, table.state.notes, names(table)) == ("Crypt", "Dark.", ["Ann"])


def test_next_scene_ends_the_fight_and_comes_back_for_one_that_was_skipped(table):
    table.line_up("wake.md", "crypt.md", "dawn.md")
    table.next_scene("crypt.md")
    table.do(tb.start_fight)
    table.next_scene()
    assert (table.state.round, table.state.title, table.state.story.up_next.title) == (0, "Dawn", "The wake")


def test_a_tick_is_logged_undone_and_kept_through_an_edit_but_never_written(table):
    path = table.campaign.encounters / "wake.md"
    table.load("wake.md")
    assert said(table.tick_clue("ROPE")) == ["Clue found: The rope is new"] and path.read_text() == WAKE
    assert table.undo() and said(table.tick_clue("rope")) and not said(table.tick_clue("drowned"))
    path.write_text(WAKE.replace("- [ ]", "- [ ] A new rope burn\n- [ ]"))
    assert table.load("wake.md").label == "Read the notes of Wake again"
    with pytest.raises(gmkit.RuleError, match="2 clues"):
        table.tick_clue("rope")
    table.next_scene("dawn.md"), table.next_scene("wake.md")
    assert said(table.tick_clue("rope is", found=False)) == ["Clue unticked: The rope is new"]
    assert said(table.tick_clue("burn")) == ["Clue found: A new rope burn"]


def test_a_line_up_holds_when_the_campaign_is_moved(table, tmp_path):
    table.line_up("wake.md", "crypt.md")
    table.next_scene()
    shutil.move(table.folder, tmp_path / "moved")
    with gmkit.open_table(tmp_path / "moved") as moved:
        moved.next_scene()
        assert names(moved) == ["Ann", "Verger"]


@pytest.mark.parametrize("table", GAMES, indirect=True)
def test_players_know_of_a_clock_only_while_it_is_public(table):
    table.set_clock("Alarm", 2)
    assert not table.player_view().clocks and "Alarm" not in table.log_markdown(public=True)
    table.set_clock("alarm", 3, public=True)
    table.set_clock("The tide", 4, of=4, public=True)
    assert [(e.name, e.filled, e.of) for e in table.player_view().clocks] == [("Alarm", 3, 6), ("The tide", 4, 4)]
    assert [each.text for each in table.log(public=True, last=2)] == ["Alarm: 3 of 6.", "The tide: 4 of 4. It is full."]
    table.set_clock("Alarm", None)
    assert len(table.player_view().clocks) == 1


def test_a_clock_takes_its_size_from_the_notes_and_refuses_what_does_not_fit(table):
    table.load("wake.md")
    assert not table.player_view().clocks
    table.set_clock("the tide", 2)
    assert [(e.name, e.filled, e.of) for e in table.player_view().clocks] == [("The tide", 2, 4)]
    for wrong in (("The tide", 5), ("The tide", -1), ("The tide", 2, 0), (" ", 1), ("Long", 1, 25), ("Half", 1.5)):
        with pytest.raises(gmkit.RuleError):
            table.set_clock(*wrong)


@pytest.mark.parametrize(
    ("text", "cast", "is_scene"),
    [
        ("name,hp\nWolf,4\n", ["Wolf"], False),
        ("name\nWolf\n", ["Wolf"], False),
        ("My fight\n\nname;hp\nWolf;4\n", ["Wolf"], False),
        ('[{"name": "Wolf"}]', ["Wolf"], False),
        ("# Den\n\n|Name|\n|-|\n|Wolf|\n", ["Wolf"], False),
        ("It stinks.\n\n|Name|HP|\n|-|-|\n|Wolf|4|\n", ["Wolf"], True),
        ("Guests:\n\n|Name|Wants|Notes|\n|-|-|-|\n|Ida|Out|Lies|\n", [], True),
        ("|d6|Rumour|\n|-|-|\n|1|Rain|\n", [], True),
        ("[[The crypt]] is below.", [], True),
        ("She will not tell a stranger her trade, name, or street.", [], True),
        ("---\nname: Wake\n---\nName\n\n- [ ] A clue", [], True),
        ("", [], True),
    ],
)
def test_a_markdown_file_is_rows_or_a_scene_by_what_it_holds(tmp_path, text, cast, is_scene):
    (tmp_path / "den.md").write_text(text)
    read = gmkit.read_encounter(tmp_path / "den.md")
    assert ([each.name for each in read.combatants()], read.is_scene, read.warnings) == (cast, is_scene, [])


def test_a_scene_past_the_limit_or_that_is_no_text_is_refused(table):
    for data, cause in ((b"word " * 20_001, "100,000 characters"), (b"\x89PNG\0\0\0\r", "not text")):
        (table.folder / "odd.md").write_bytes(data)
        with pytest.raises(gmkit.FileError, match=cause):
            table.load("odd.md")
