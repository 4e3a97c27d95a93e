"""Lines proposed from a book. The Gifts here are our own."""

import pytest

import gmkit
from gmkit.effects.books import read_book
from gmkit.games.twenty_below.teaching.suggestions import suggest
from tests.samples import SAMPLES


def test_the_sample_books():
    table = gmkit.scratch_table()
    assert table.effects.suggest("Hammerhand") is None
    for name in ("book-plain.md", "book-web.md"):
        table.books.add(SAMPLES / name)
    assert {name: table.effects.suggest(name) for name in ("Hammerhand", "Kiln Glass", "Wide Swing", "Glows")} == {
        "Hammerhand": "attack level + half ferocity; ki by level 1,1,1,1,0",
        "Kiln Glass": "armor hardness 3 + level, health level; gift check each turn; until dropped",
        "Wide Swing": "2 ki; once per scene",
        "Glows": None,
    }
    assert not table.effects.lines


@pytest.mark.parametrize(
    ("levels", "line"),
    [
        (
            [
                "Shout for **1 + half your Presence** dice against their **Soak**. No Ki.",
                "2 + half your Presence dice.",
                "3 + half your Presence dice. It now costs 1 Ki.",
                "4 + half your Presence dice. Ki cost rises to **2**.",
            ],
            "attack level + half presence against soak; ki by level 0,0,1,2",
        ),
        (
            ["Spend 1 Ki and roll your Level + half your Psyche vs. the target’s Psyche. It deals no damage.", "Two."],
            "mental attack level + half psyche; no damage; 1 ki",
        ),
        (
            ["Your quills deal 2d10 against Soak.", "3d10.", "4d10. You may spend 1 Ki on a hit for 6d10 of venom."],
            "attack 1 + level",
        ),
        (
            ["Whoever touches you takes 1d10 vs their Soak.", "Now 3d10."],
            "when hit: attack by level 1,3; no roll to hit",
        ),
        (
            ["Spend 2 Ki to restore 1 Health Level to an ally.", "Restore 2 Health Levels."],
            "heal level health; on an ally; 2 ki",
        ),
        (["Once per Scene, spend 1 Ki to hear a wall.", "Twice per Scene."], "1 ki; level per scene"),
        (["Folding up takes a Gift Check; failure costs 1 Ki."], "gift check"),
        (
            ["You smell lies. No Ki, no Gift Check.", "Spend 1 Ki to learn why.", "The cost drops to 0."],
            "ki by level 0,1,0",
        ),
        (["Spend 1 Ki: 2d10 against Psyche. A connecting die steals a name."], "mental attack 2; no damage; 1 ki"),
        (["Melting takes a Gift Check.", "Once per Scene, spend 1 Ki to pour uphill."], "gift check"),
        (["Spend 1 Ki to heal 1 Health.", "The Ki cost for a plague rises to 2."], "heal 1 health; 1 ki"),
        (["Your hound bites for 1d10 against Soak. Spend 1 Ki for 3d10 against Soak of your own."], None),
        (["Spend 1 Ki to throw a fistful of dice against their Soak."], None),
        (["You never get lost."], None),
        (["Add +2 dice to a roll against a lock."], None),
        (["You hum.\n\n**Adders**\n\n- **Shriek**: spend 1 Ki for 3 + half your Presence dice against Soak."], None),
    ],
)
def test_what_the_levels_say(levels, line):
    text = "# Gift\n\n" + "\n\n".join(f"**{level}** - {words}" for level, words in enumerate(levels, 1))
    assert suggest(read_book("b.md", text)[0]) == line
