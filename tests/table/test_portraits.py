"""Portraits: where they come from, who may see them, and how they reach paper."""

import io
import json
import re
from base64 import b64decode

import pytest
from PIL import Image

import gmkit
from gmkit.core.roster.edits import note
from gmkit.core.roster.secrecy import hide, show_portrait
from gmkit.core.text.words import initials
from gmkit.display.sheet import sheet
from gmkit.games import greenland, kult
from gmkit.games import twenty_below as tb
from tests.files.imports import CHARACTER
from tests.pictures import picture
from tests.tables import fetched

GAMES = ["twenty-below", "kult", "greenland"]
RED = pytest.approx((255, 0, 0), abs=5)


@pytest.fixture
def cast(tmp_path):
    """`cast(cell)` is a file outside the campaign, with a red picture in a folder beside it."""
    (folder := tmp_path / "adventure" / "art").mkdir(parents=True)
    (folder / "Ada B.PNG").write_bytes(picture("red", (500, 900)))

    def write(cell="art/Ada B.PNG", side="pc", header="Portrait"):
        (path := folder.parent / "cast.csv").write_text(f"name,side,{header}\nAda,{side},{cell}\n")
        return path

    return write


def colour(data):
    return Image.open(io.BytesIO(data)).getpixel((1, 1))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("cell", ["art/Ada B.PNG", r"art\Ada B.PNG", "![[art/Ada B.PNG]]"])
def test_a_column_gives_a_portrait_that_outlives_its_file(game, cast, cell):
    table, path = gmkit.scratch_table(game), cast(cell)
    assert table.read(path).warnings == []
    ada = table.load(path).state.find("Ada")
    (path.parent / "art" / "Ada B.PNG").unlink()
    assert Image.open(io.BytesIO(fetched(table, ada.portrait))).size == (384, 384)
    assert colour(fetched(table, ada.portrait)) == RED
    assert table.stats()["Portrait"][0] == cell


def test_other_text_in_the_column_stays_the_gm_s_own(cast):
    table = gmkit.scratch_table()
    ada = table.load(cast("Tall and stooping")).state.find("Ada")
    assert (ada.portrait, len(table.log())) == ("", 1)
    table.set_portrait("Ada", cast().parent / "art/Ada B.PNG")
    assert table.stats()["Portrait"][0] == "Tall and stooping"
    assert "Portrait: Tall and stooping" in repr(table.party().cards())


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("lost.png", "is not in the campaign"),
        ("../private.png", "is not in the campaign"),
        ("link.png", "is not in the campaign"),
        ("https://example.invalid/ada.png", "another machine"),
        ("words.png", "is not a picture"),
    ],
)
def test_a_portrait_that_cannot_be_used_is_left_out_and_the_log_says_why(cast, tmp_path, cell, cause):
    table, path = gmkit.scratch_table(), cast(cell)
    (tmp_path / "private.png").write_bytes(picture())
    (path.parent / "link.png").symlink_to(tmp_path / "private.png")
    (path.parent / "words.png").write_text("words")
    assert table.load(path).state.find("Ada").portrait == ""
    assert re.match(f"Ada's portrait was left out.*{cause}", table.log()[-1].text)
    assert cell not in str(table.log(public=True))
    assert cause in repr(gmkit.read_encounter(path).cards())


def test_an_edit_or_a_changed_file_changes_the_portrait(cast):
    table = gmkit.scratch_table()
    table.load(cast(""))
    first = table.load(cast()).state.find("Ada").portrait
    (table.folder / "older.png").write_bytes(picture("blue"))
    second = table.do(tb.edit, "Ada", portrait="older.png").state.find("Ada").portrait
    assert "" != first != second != ""
    assert table.do(tb.edit, "Ada", portrait=None).state.find("Ada").portrait == ""
    table.undo()
    assert table.state.find("Ada").portrait == second


def test_the_official_file_s_portrait_is_copied_and_leaves_the_row(tmp_path):
    table = gmkit.scratch_table()
    (path := tmp_path / "bea.json").write_text(json.dumps(CHARACTER))
    (bea,) = table.load(path).state.roster
    assert colour(fetched(table, bea.portrait)) == pytest.approx((0, 128, 128), abs=5)
    assert "base64" not in bea.model_dump_json()
    path.write_text(json.dumps(CHARACTER | {"portrait": "data:image/png;base64," + "A" * 400_000}))
    assert "portrait was left out. The picture in the file: is not a picture" in table.read(path).warnings[-1]


def test_an_exported_party_keeps_a_dropped_portrait(cast):
    table = gmkit.scratch_table()
    table.load(cast("", header="notes"))
    given = table.set_portrait("Ada", cast().parent / "art/Ada B.PNG").state.find("Ada").portrait
    path = table.party().write_csv(table.folder / "ours.csv")
    table.do(tb.remove, "Ada")
    assert table.load(path).state.find("Ada").portrait == given
    assert table.set_portrait("Ada").state.find("Ada").extra == {}


@pytest.mark.parametrize("game", GAMES)
def test_nobody_hidden_or_under_an_alias_shows_a_portrait_unless_the_gm_says(game, cast):
    table = gmkit.scratch_table(game)
    portrait = table.load(cast(side="foe")).state.find("Ada").portrait
    assert fetched(table, portrait)
    table.do(table.game.edit, "Ada", alias="A stranger")
    assert not fetched(table, portrait)
    table.do(show_portrait, "Ada")
    assert fetched(table, portrait)
    table.do(hide, "Ada")
    assert not fetched(table, portrait)
    table.undo()
    table.do(table.game.edit, "Ada", alias="The mask")
    assert not fetched(table, portrait)


def test_a_printed_page_holds_its_portraits(cast):
    table = gmkit.scratch_table()
    table.load(cast())
    for page in (sheet(gmkit.read_encounter(cast()), None), table.party().cards().html()):
        (data,) = re.findall(r'src="data:image/webp;base64,([^"]+)"', page)
        assert colour(b64decode(data)) == RED
        assert "Ada B.PNG" not in page


def test_initials():
    names = ["Widow Halloran", "The bell-ringer", "Wolf 12", "Inés de la Cruz", "“Red” Ann", "A", "???", "The 7"]
    assert list(map(initials, names)) == ["WH", "B", "W12", "IC", "RA", "A", "?", "T7"]


@pytest.mark.parametrize(
    ("game", "fight", "roll", "end"),
    [
        ("twenty-below", "dock-ambush.csv", (tb.check, "Mara Okafor", "Athletics"), tb.new_scene),
        ("kult", "night-ward.csv", (kult.move, "Ray Dacosta", "Investigate"), kult.new_scene),
        ("greenland", "ice-bridge.csv", (greenland.check, "Sigrun", "Armed Melee"), greenland.end_encounter),
    ],
)
def test_with_no_fight_nobody_is_unhurt_and_old_news_leaves_with_its_scene(game, fight, roll, end):
    table = gmkit.scratch_table(game)
    table.load("party.csv")
    table.load(fight)
    table.do(*roll)
    table.do(note, "The tide turns.", public=True)
    if game == "twenty-below":
        table.do(tb.kotodama, "Lamps gutter.", tb.kotodama_cost(2, "murmur"), paid_by={"Yuki Harada": 3})
    view = table.player_view()
    assert (bool(view.roll), view.note, bool(view.quote)) == (True, "The tide turns.", game == "twenty-below")
    assert [row.words for row in view.rows if row.side == "foe"][:2] == [(), ()]
    table.do(end)
    view = table.player_view()
    assert (view.roll, view.note, view.quote) == (None, "", "")
