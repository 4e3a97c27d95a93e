"""The GM's own book, as its two editions and as people type it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import gmkit
from gmkit.display.sheet import sheet
from gmkit.effects.books import Book, read_book
from tests.samples import SAMPLES

PLAIN = (SAMPLES / "book-plain.md").read_text()


def entry(text, name):
    return Book(tuple(read_book("b.md", text))).get(name)


def labels(found):
    return [each.label for each in found.passages]


def test_the_plain_edition():
    found = entry(PLAIN, "hammer hand")
    options = ["Wide Swing (Adder)", "Ringing Ears (Adder)", "Bare Knuckles (Limiter)"]
    assert labels(found) == ["", *(f"Level {n}" for n in range(1, 6)), *options]
    assert [each.level for each in found.up_to(2)] == [0, 1, 2]
    assert found.option("Bare Knuckles").text() == "not while you hold anything."


def test_the_web_edition_has_its_levels_after_its_options():
    (found,) = read_book("b.md", (SAMPLES / "book-web.md").read_text())
    assert found.name == "Kiln Glass"
    assert labels(found) == ["", "", "Cutting Edge (Adder)", "Glows (Limiter)", "Level 1", "Level 2"]
    assert found.up_to(2)[-1].text == "Hardness rises to **5**, Health Levels rise to **2**."
    assert "<" not in found.text()


def test_the_web_edition_as_a_browser_saves_it():
    source = (SAMPLES / "book-web.md").read_text()
    page = f"<!DOCTYPE html>\n<html><body>\n{MarkdownIt().render(source)}</body></html>"
    assert entry(page, "Kiln Glass").text() == entry(source, "Kiln Glass").text()


@pytest.mark.parametrize(
    "text",
    [
        "## Spark\nWarm.\n\n**1** - One.\n\n**2** - Two.\n\n**Adders**\n\n- **Flare** (Lesser, 3 pts): Big.",
        "Spark\n=====\nWarm.\n\nAdders:\n\n* Flare: Big.\n\nLevel 1: One.\n\nLevel 2 – Two.",
        "# **Spark**\nWarm.\n## Level 1\nOne.\n## Level 2\nTwo.\n## Adders\n### Flare\nBig.\n# Other\nElse.",
        "# Spark\nWarm.\n\n- **Level 1:** One.\n- **Level 2:** Two.\n- **Flare** (Greater, 6 pts): Big.",
        "# Spark\nWarm.\n\nLevel 1: One.\nLevel 2: Two.\n\nAdders\n- Flare: Big.",
        "# Spark\nWarm.\n\n1. One.\n2. Two.\n\n**Adders**\n1. Flare: Big.",
        '<p class="boon-name">Spark</p>\nWarm.\n\n|Lvl|Effect|\n|-|-|\n|**1**|One.|\n|2|Two.|\n\nAdders\n- Flare: Big.',
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_book_as_people_type_it(text, newline):
    found = entry(text.replace("\n", newline), "Spark")
    assert [(each.level, each.text) for each in found.up_to(5)] == [(0, "Warm."), (1, "One."), (2, "Two.")]
    assert found.option("Flare").text().endswith("Big.")


@given(
    st.lists(st.sampled_from([*PLAIN.splitlines(), *(SAMPLES / "book-web.md").read_text().splitlines()]) | st.text())
)
def test_any_text_gives_entries_with_text(lines):
    assert all(each.passages and each.text() is not None for each in read_book("b.md", "\n".join(lines)))


def test_a_rule_at_the_top_that_opens_no_front_matter():
    assert entry("---\n" + "-a: b\n" * 49 + "# Spark\nWarm.", "Spark").text() == "Warm."


def test_a_page_cut_off_in_a_name_adds_nothing_to_the_entry_before():
    assert entry('# Spark\nWarm.\n\n<p class="gift-name">Soo', "Spark").text() == "Warm."


def test_a_table_of_boons_gives_way_to_their_fuller_entries():
    text = "## Spark\nWarm, and then some.\n## All\n|Boon|Points|Effect|\n|-|-|-|\n|Spark|1|Warm.|\n|**Soot**|3|Dark.|"
    assert [entry(text, name).text() for name in ("Spark", "Soot")] == ["Warm, and then some.", "3 · Dark."]


def test_a_card_has_the_levels_held_and_the_options_taken():
    table = gmkit.scratch_table()
    assert "No effect yet: Hammerhand." in repr(table.load(SAMPLES / "official-gifted.json"))
    assert table.books.add(SAMPLES / "book-plain.md") == 1
    card = repr(table.party().cards())
    assert all(each in card for each in ("No effect yet", "4 + half your Ferocity", "everyone in reach", "hold any"))
    assert not any(each in card for each in ("5 + half", "Ringing Ears", "Deafened"))
    assert not table.effects.lines
    assert "6 dice (Level 3 + half Presence 6)" in sheet(table.read("bell-foundry.csv"), table.rules)


def test_those_picked_from_an_encounter_keep_the_book_on_their_cards():
    table = gmkit.scratch_table()
    table.books.add(SAMPLES / "book-plain.md")
    assert "4 + half your Ferocity" in repr(table.read(SAMPLES / "official-gifted.json").pick().cards())


def test_books_are_read_as_they_are_dropped_in_and_a_bad_one_stops_nothing():
    table = gmkit.scratch_table()
    table.books.folder.mkdir()
    (table.books.folder / "gifts.pdf").write_bytes(b"%PDF")
    (table.books.folder / "bare.md").write_text("No headings.")
    (table.books.folder / "gifts.md").write_text(PLAIN, "utf-16")
    assert [each.name for each in table.books.book] == ["Hammerhand"]
    assert [each.split(".")[1] for each in table.books.warnings] == [
        "md: has no heading with text under it",
        "pdf: is not Markdown",
    ]
    table.books.add(table.books.folder / "gifts.md")
    (table.folder / "gifts.md").write_text("# Spark\nWarm.")
    table.books.add(table.folder / "gifts.md")
    assert [each.name for each in table.books.book] == ["Spark"]
    assert (table.books.folder / "gifts.md.bak").read_text("utf-16") == PLAIN
    (table.folder / "huge.md").write_text("# A\n" + "b" * 2_000_000)
    with pytest.raises(gmkit.FileError, match="over the limit of 2 MB"):
        table.books.add(table.folder / "huge.md")
