"""Sheets and cards as Chromium prints them, read back from the PDF."""

import io

import pytest
from pypdf import PdfReader

import gmkit
from gmkit.games import greenland, kult
from gmkit.games import twenty_below as tb
from tests.ui.driver import Driver

FIGHTS = {"twenty-below": "Dock ambush", "kult": "Night ward", "greenland": "Ice bridge"}


def printed(page, html, paper):
    """The words on each page, without the spaces, which a PDF does not keep as they were."""
    page.goto("about:blank")
    page.set_content(html)
    return [squeezed(each.extract_text()) for each in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


def squeezed(text):
    return "".join(str(text).split()).replace("ﬁ", "fi").replace("ﬂ", "fl").replace("ﬀ", "ff").casefold()


@pytest.mark.parametrize("game", FIGHTS)
def test_preps_sheet_is_one_page_with_everyone_and_their_numbers(page, game):
    gm = Driver(gmkit.scratch_table(game, seed=1))
    gm.tab("Prep")
    gm.click(FIGHTS[game])
    gm.click("Print")
    ((name, html),) = gm.downloads.items()
    cards = gm.table.read(name.replace(".html", ".csv")).cards()
    assert len(cards) > 1
    (text,) = printed(page, bytes(html).decode(), "Letter")
    for card in cards:
        assert squeezed(card.name) in text
        assert squeezed("".join(f"{each.label}{each.value}" for each in card.tracks)) in text


@pytest.mark.parametrize("game", [tb, kult, greenland], ids=list(FIGHTS))
def test_cards_print_several_to_a_page_and_none_is_cut_in_two(page, game):
    cards = game.generate_npcs(count=14, seed=3).cards()
    pages = printed(page, cards.html(), "A4")
    assert 1 < len(pages) <= len(cards) / 3
    for card in cards:
        (its,) = (text for text in pages if squeezed(card.name) in text)
        after_its_name = its[its.index(squeezed(card.name)) :]
        assert [line.label for line in card.lines if squeezed(line.value)[-20:] not in after_its_name] == []
