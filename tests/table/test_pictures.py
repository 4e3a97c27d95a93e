"""Pictures: how they are copied, shown and handed out, and which of them players may fetch."""

import io
import struct
import zlib

import pytest
from PIL import Image

import gmkit
from gmkit.core.errors import FileError, RuleError, StorageError
from gmkit.core.roster.edits import note
from gmkit.core.text.markdown import passage
from gmkit.files.pictures import cleaned
from tests.pictures import picture
from tests.tables import fetched


@pytest.fixture
def table(tmp_path):
    with gmkit.open_table(tmp_path / "campaign") as table:
        table.load(gmkit.scratch_table().read("party.csv"))
        yield table


def test_a_photo_is_turned_upright_scaled_down_and_stripped():
    photo = Image.new("RGB", (2400, 600), "blue")
    photo.paste("red", (0, 0, 1200, 600))
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "MARKER"  # To be turned clockwise, which puts its left side on top.
    photo.save(saved := io.BytesIO(), "JPEG", exif=exif, comment="MARKER", icc_profile=b"MARKER")
    assert saved.getvalue().count(b"MARKER") == 3

    data = cleaned("photo.jpg", saved.getvalue())
    copy = Image.open(io.BytesIO(data))
    assert copy.size == (480, 1920)
    assert copy.getpixel((240, 100)) == pytest.approx((255, 0, 0), abs=5)
    assert b"MARKER" not in data
    assert not copy.getexif()


@pytest.mark.parametrize(
    ("mode", "kind", "colour", "expected"),
    [
        ("CMYK", "JPEG", (0, 255, 255, 0), (255, 0, 0, 255)),
        ("I;16", "PNG", 32768, (128, 128, 128, 255)),
        ("LA", "PNG", (200, 100), (200, 200, 200, 100)),
        ("P", "GIF", "red", (255, 0, 0, 255)),
        ("1", "TIFF", 1, (255, 255, 255, 255)),
        ("RGB", "BMP", "red", (255, 0, 0, 255)),
    ],
)
def test_every_kind_of_picture_keeps_its_colour(mode, kind, colour, expected):
    Image.new(mode, (20, 10), colour).save(saved := io.BytesIO(), kind)
    copy = Image.open(io.BytesIO(cleaned("any", saved.getvalue()))).convert("RGBA")
    assert copy.getpixel((5, 5)) == pytest.approx(expected, abs=5)


def png_claiming(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return picture()[:12] + header + struct.pack(">I", zlib.crc32(header)) + picture()[33:]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"", "is not a picture"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "is not a picture"),
        (lambda: picture(size=(300, 300))[:200], "damaged or unfinished"),
        (lambda: png_claiming(10_000, 5_001), "50 million pixels"),
        (lambda: png_claiming(12_000, 10_000), "50 million pixels"),
        (lambda: png_claiming(90_000, 90_000), "50 million pixels"),
        (lambda: picture().ljust(20_000_001, b"\0"), "20 MB"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(table, tmp_path, data, cause):
    (path := tmp_path / "map.png").write_bytes(data())
    before = table.state
    with pytest.raises(FileError, match=rf"map\.png: .*{cause}"):
        table.show(path)
    assert table.state == before
    assert not (table.folder / "gmkit-pictures").exists()


def test_players_may_fetch_a_picture_only_while_it_is_shown(table, tmp_path):
    (path := tmp_path / "the-traitor.png").write_bytes(picture())
    shown = table.show(path).state.showing.picture
    path.unlink()
    assert fetched(table, shown).startswith(b"RIFF")
    assert table.log()[-1].text == "Shown: the-traitor.png"
    assert "traitor" not in f"{table.player_view()} {table.log(public=True)} {table.pictures.path(shown).name}"
    table.blank()
    assert fetched(table, shown) is None
    table.blank(False)
    table.show()
    assert fetched(table, shown) is None
    table.undo()
    assert fetched(table, shown)
    table.show(text="A bell rings.")
    assert fetched(table, shown) is None


def test_showing_the_same_twice_or_taking_down_nothing_is_no_step(table):
    table.show()
    table.show(text="A bell rings.")
    table.show(text="A bell rings.")
    assert [table.undo(), table.undo()[:4]] == ["Shown: “A bell rings.”", "Load"]


def test_a_handout_is_for_its_players_alone(table):
    (table.folder / "letter.png").write_bytes(picture())
    mara = table.state.find("Mara Okafor").id
    table.show("letter.png", to="Mara Okafor")
    state = table.show(text="Trust nobody.", to=["Mara Okafor"]).state
    letter, words = state.handed[mara]
    assert (list(state.handed), state.showing, words.text) == ([mara], None, "Trust nobody.")
    assert fetched(table, letter.picture) is None
    assert table.pictures.fetch(letter.picture, table.player_view().but(handouts=state.handed[mara]))
    assert "Trust" not in str(table.log(public=True))
    assert table.show(to="Mara Okafor").state.handed == {}


def test_bad_arguments_are_refused(table):
    with pytest.raises(RuleError, match="at most 5,000 characters"):
        table.show(text="a" * 5001)
    with pytest.raises(FileError, match="not the name of a file"):
        table.show(7)
    with pytest.raises(FileError, match="no such file"):
        table.show("A bell rings.")
    (table.folder / "map.png").write_bytes(picture())
    table.close()
    with pytest.raises(StorageError, match="closed"):
        table.show("map.png")
    assert not (table.folder / "gmkit-pictures").exists()


def test_a_restore_brings_back_a_lost_picture(table):
    (table.folder / "map.png").write_bytes(picture())
    shown = table.show("map.png").state.showing.picture
    data = fetched(table, shown)
    backup = table.campaign.backups.make("by-hand", lambda store: None)
    table.show()
    table.pictures.path(shown).unlink()
    table.campaign.backups.restore(backup.name, lambda store: None)
    assert fetched(table, shown) == data


def test_a_note_is_on_the_screen_while_it_is_public(table):
    def on_screen():
        return table.store.published(table.game.id).note

    table.do(note, "The tide turns.", public=True)
    table.do(note, "It is a trap.")
    assert on_screen() == "The tide turns."
    tide, trap = table.log(last=2)
    table.change_note(tide.id, "private")
    assert on_screen() == ""
    table.change_note(trap.id, "public")
    assert on_screen() == "It is a trap."
    table.change_note(trap.id, "deleted")
    assert on_screen() == ""
    table.undo()
    table.show()
    assert on_screen() == ""


def test_a_notebook_s_players_screen_sends_only_what_it_shows(table, monkeypatch):
    for name in ("red", "blue"):
        (table.folder / f"{name}.png").write_bytes(picture(name))
    old, new = (table.show(f"{name}.png").state.showing.picture for name in ("red", "blue"))
    screen, sent = gmkit.PlayerScreen(table), {}
    monkeypatch.setattr(screen, "send", lambda message, buffers=(): sent.update({message.get("picture"): buffers}))
    screen._receive(None, {"pictures": [old, new]}, [])
    screen.close()
    assert (sent[old], sent[new]) == ([], [table.pictures.read(new)])


@pytest.mark.parametrize(
    "named", ["![](a secret.png)", "![secret](<secret (1).png>)", "![[secret.png]]", "[](file:secret.md)", "%%secret%%"]
)
def test_a_passage_names_no_file(named):
    assert passage(f"*Bells*{named}") == "<p><em>Bells</em></p>\n"
