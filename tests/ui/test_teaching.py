"""Teaching a Gift from the screen."""

import pytest
from typer.testing import CliRunner

import gmkit
from gmkit.app.cli import app
from gmkit.games.twenty_below.attacks.prepare import prepare_attacks
from gmkit.games.twenty_below.teaching import SHAPES
from tests.samples import SAMPLES
from tests.ui.driver import Driver


@pytest.fixture
def gm():
    gm = Driver(gmkit.scratch_table())
    gm.key("l")
    gm.upload(SAMPLES / "official-gifted.json")
    yield gm
    gm.close()


def taught(gm):
    return {each.name: each.text for each in gm.table.effects.lines}


def test_a_shape_is_read_back_with_the_holders_numbers(gm):
    assert gm.text("Untaught").startswith("No effect yet: Hammerhand Teach")
    gm.click("Hammerhand", "Untaught")
    for shape in SHAPES:
        gm.click(shape)
        assert gm.value("Effect") == SHAPES[shape]
        assert ("Gift Check" if shape == "A barrier" else "Costs 1 Ki") in gm.text("Reading")
    gm.click("A strike")
    assert gm.text("Reading") == (
        "A Physical attack of 6 dice (Level 4 + half Ferocity 5) against Soak, on Health. Costs 1 Ki."
    )
    gm.enter("Effect", "atack 3")
    assert "Did you mean attack?" in gm.text("Reading") and "Did you mean" in gm.refusal and not taught(gm)
    gm.enter("Effect", "")
    assert "Nothing to run" in gm.refusal and not taught(gm)
    gm.fill("Note", "Bare fists")
    gm.enter("Effect", "attack 3")
    assert gm.table.effects.frame().to_numpy().tolist() == [["Hammerhand", "attack 3", "Bare fists", ""]]
    assert "No effect yet" not in gm.text()


def test_nothing_to_run_is_an_answer_and_can_be_changed(gm):
    gm.click("Bram Teller", "Initiative")
    gm.click("Hammerhand: what does it do?")
    gm.click("Nothing to run")
    gm.reload()
    assert not gm.has("what does it do") and taught(gm) == {"Hammerhand": "nothing to run"}
    gm.menu("Gifts", "Card")
    gm.click("Change Hammerhand")
    gm.enter("Effect", "2 ki")
    assert taught(gm) == {"Hammerhand": "2 ki"}


def test_a_holders_own_line_is_changed_in_their_cell_and_undone(gm):
    before = gm.table.state.roster[0].sheet.effects
    gm.click("Hammerhand", "Untaught")
    gm.click("Last Peal", "Also held")
    gm.enter("Effect", "attack 9")
    after = gm.table.state.roster[0].sheet.effects
    assert set(after.splitlines()) - set(before.splitlines()) == {"Last Peal: attack 9"} and not taught(gm)
    assert len(after.splitlines()) == len(before.splitlines())
    gm.key("z")
    assert gm.table.state.roster[0].sheet.effects == before


def test_a_book_suggests_and_nothing_is_taught_until_it_is_accepted(gm):
    gm.click("Teach from your book")
    assert "It is in none of your books" in gm.text("No effect yet")
    gm.upload(SAMPLES / "book-plain.md", label="Add a book")
    assert "6 dice" in gm.text("No effect yet") and not taught(gm)
    gm.click("Accept all 2")
    assert list(taught(gm)) == ["Hammerhand", "Wide Swing"] and not gm.on_top()
    gm.click("Bram Teller", "Initiative")
    shown = gm.text(gm.menu("Gifts", "Card"))
    assert "Level 4 4 + half" in shown and "hold anything" in shown
    assert "Level 5" not in shown and "Ringing Ears" not in shown
    gm.key("Escape")
    gm.tab("Rules")
    gm.fill("Search the rules", "ringing ears")
    assert "clapper on a bell" in gm.text("Hammerhand")


def test_a_book_with_an_encounter_is_not_taken_for_its_notes_and_stays_text(gm):
    gm.key("l")
    gm.upload("g.md", b"# Gifts\n## Hammerhand\n\nLevel 1: <script>alert(1)</script> <img src=x> [a](javascript:b)")
    gm.click("Hammerhand", "Untaught")
    assert not gm.table.state.notes and "<script>alert(1)</script>" in gm.text("Text")
    assert not gm.region("Text").find(["script", "img", "a"])


def test_a_scene_with_levels_in_it_is_no_book(gm):
    gm.key("l")
    gm.upload("mine.md", b"# The mine\n\n## Level 1\n\n1. Rats\n2. Gas\n\n## Gifts\n\nA lamp.")
    assert not gm.table.books.book


def test_a_trait_is_taught_like_a_gift_and_is_then_no_longer_a_guess(gm):
    gm.key("l")
    gm.upload(
        "eel.csv", b"name,hp,attack,attacks,traits\nEel,4,7,Bite 3,**From Below** - Advantage out of *deep* water"
    )
    gm.click("Eel", "Initiative")
    assert gm.menu("Traits", "Card").i.text == "deep"
    gm.click("Teach From Below")
    gm.enter("Effect", "advantage on Bite")
    assert prepare_attacks(gm.table.state, "Eel", ["Bram Teller"], "Bite")[0].edge == "advantage"


def test_check_names_what_is_untaught_and_what_cannot_be_read(monkeypatch):
    table = gmkit.scratch_table()
    monkeypatch.chdir(table.folder)

    def said():
        return CliRunner().invoke(app, ["check", str(SAMPLES / "official-gifted.json")]).output

    assert "No effect yet: Hammerhand, held by Bram Teller" in said()
    table.effects.path.write_text("name,effect\nHammerhand,atack 3\n")
    assert "No effect yet: Hammerhand" in said() and "effects.csv, row 2, Hammerhand" in said()
    table.effects.set("Hammerhand", "attack 3")
    assert "No effect yet" not in said()
