"""Cards show all that a sheet holds, and the GM's text stays text wherever one is drawn."""

import io

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from rich.console import Console

import gmkit
from gmkit.files.encounter import from_values
from gmkit.files.shipped import SHIPPED
from gmkit.games import twenty_below as tb

EXAMPLES = SHIPPED / "encounters" / "twenty-below"
HOSTILE = "<img src=x onerror=alert(1)> [red]a[/] **b** [c](http://d) $e$ &amp;"


def in_terminal(cards):
    console = Console(file=io.StringIO(), width=100)
    console.print(cards)
    return console.file.getvalue()


def text_of(html):
    page = BeautifulSoup(html, "html.parser")
    assert not page.select("img, a, script")
    return page.get_text(" ")


VIEWS = {
    "notebook": lambda cards: text_of(cards._repr_html_()),
    "page": lambda cards: text_of(cards.html(HOSTILE)),
    "markdown": lambda cards: text_of(MarkdownIt().render(cards.markdown())),
    "terminal": lambda cards: in_terminal(cards).replace("│", ""),
    "plain": repr,
}


def seen(view, **row):
    return " ".join(VIEWS[view](from_values(tb.game.GAME, [row]).cards()).split())


@pytest.mark.parametrize("view", VIEWS)
def test_a_card_shows_whatever_the_sheet_holds(view):
    text = seen(
        view,
        **{"name": "Odile", "earth": 4, "air": 6, "health": 2, "health_now": 3, "attacks": "Crossbow; Hex 2 mental"},
        **{"armor": "Gambeson", "skills": "Law: Expert", "gifts": "Far sight: 2", "flaws": "Owes money: 1"},
        **{"boons": "One eye open", "resources": "Barge: 3", "scars": "Limp", "notes": "Knows the code"},
        **{"alias": "The clerk", "favourite_tea": "Smoked", "want": "Out", "count": 3},
    )
    for fact in (
        *("Odile ×3", "Health 3/7", "Move 11", "Earth 4", "Soak 2", "Crossbow: 4 dice, Air 6", "Hex: 2 dice Mental"),
        *("Gambeson: Hardness 2", "Expert: Law", "Far sight 2", "Owes money 1", "One eye open", "Barge 3", "Limp"),
        *("Knows the code", "The clerk", "Favourite tea", "Smoked", "Out"),
    ):
        assert fact in text


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("column", ["name", "notes", "trade", "look", "anything"])
def test_the_gms_text_stays_text(view, column):
    assert HOSTILE in seen(view, **{"name": "Odile", "earth": 3, column: HOSTILE})


@pytest.mark.parametrize("view", ["terminal", "plain", "markdown"])
def test_a_terminal_is_sent_no_escape(view):
    assert "\x1b" not in seen(view, name="A\x1b[2J", notes="B\x1b]0;x\x07", **{"c\x1b[1m": "d"})


def test_a_name_only_row_and_a_creature_show_only_what_they_have():
    assert seen("plain", name="Falling roof") == "Falling roof"
    hound = seen("plain", name="Hound", attack=7, health_levels=4, ferocity=2, attacks="Bite 3 natural")
    assert "Bite: 3 dice at +2 each, Attack 7" in hound and "Poise" not in hound and "Ki" not in hound


@pytest.mark.parametrize(
    ("armor", "line"),
    [
        ("Concealable vest", "Concealable vest: Hardness 3, 2 Levels"),
        ("Chainmail (1 left)", "Chainmail: Hardness 4, 1 of 3 Levels left, on Center of Mass and Arms"),
        ("Pot 2/1 head (broken)", "Pot: Hardness 2, broken, on Head"),
    ],
)
def test_armor_says_which_number_is_which(armor, line):
    assert seen("plain", name="Guard", earth=3, armor=armor).endswith(line)


def test_the_line_on_the_party_agrees_with_the_published_odds():
    """The hound's Attack 7 meets Defenses of 6 to 9; the party's best Elements, 6 to 8, meet its Defense 6."""
    party, ambush = (gmkit.read_encounter(EXAMPLES / name) for name in ("party.csv", "dock-ambush.csv"))
    assert ambush.cards(party)[1].measure == "Hits the party 72–90% of the time; they hit back 64–79%."
    assert {card.measure for card in (*ambush.cards(), *party.cards())} == {""}


def test_a_small_encounter_draws_cards_and_a_large_one_a_table():
    small, large = (BeautifulSoup(tb.generate_npcs(count=n, seed=1)._repr_html_(), "html.parser") for n in (3, 30))
    assert (len(small.select("article")), len(large.select("article")), len(large.select("tr"))) == (3, 0, 31)


def test_imported_traits_show_without_their_asterisks():
    assert "Mudfoot: never slowed, 2 * 3 m" in seen("plain", name="A", traits="**Mudfoot** - never slowed, 2 * 3 m")
