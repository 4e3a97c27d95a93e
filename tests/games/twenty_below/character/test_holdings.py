import pytest

import gmkit
from gmkit.files.encounter import from_values
from gmkit.files.reading import Upload
from gmkit.games.twenty_below.character.holdings import read_traits
from gmkit.games.twenty_below.game import GAME
from gmkit.games.twenty_below.migrations import to_format_2
from gmkit.games.twenty_below.state import TwentyBelow

ROW = {
    "name": "Ann",
    "earth": 4,
    "gifts": "Hammerhand: 4; Party Pieces: 12",
    "Gift Notes": "Hammerhand, adders: Wide Swing, Long Arm\nHammerhand, limiters: Bare\n"
    "Hammerhand: Old habit\nDebt: Dean",
    "boons": "One Eye Open",
    "flaws": "Debt: 2",
    "traits": "**Slick** - slips away.",
    "Gear": "Rope; Chalk",
    "attacks": "Machete",
    "effects": 'Coughs at night; "=1" | ???',
}


def test_everything_held_is_listed_with_its_level_and_survives_a_file():
    written = from_values(GAME, [ROW])
    (ann,) = gmkit.read_encounter(Upload("ann.csv", written.csv())).combatants()
    assert [(it.name, it.sort, it.level, it.gift, it.text) for it in ann.holdings] == [
        ("Hammerhand", "Gift", 4, "", "Old habit"),
        ("Wide Swing", "Adder", 4, "Hammerhand", ""),
        ("Long Arm", "Adder", 4, "Hammerhand", ""),
        ("Bare", "Limiter", 4, "Hammerhand", ""),
        ("Party Pieces", "Gift", 12, "", ""),
        ("One Eye Open", "Boon", 1, "", ""),
        ("Debt", "Flaw", 2, "", "Dean"),
        ("Slick", "trait", 1, "", "slips away."),
        ("Rope", "item", 1, "", ""),
        ("Chalk", "item", 1, "", ""),
        ("Machete", "attack", 1, "", ""),
    ]
    assert ann.sheet.effects == ROW["effects"]
    assert GAME.rows.new(GAME.rows.cells(ann)) == ann


@pytest.mark.parametrize(
    ("text", "traits"),
    [
        ("**A** - one. **B** - leaves them **Prone** - hard.", [("A", "one."), ("B", "leaves them **Prone** - hard.")]),
        ("- **A**: one\n- **B:** two\nmore", [("A", "one"), ("B", "two\nmore")]),
        ("A: one\nTwo heads, both awake", [("A", "one"), ("Two heads", "Two heads, both awake")]),
        ("", []),
    ],
)
def test_traits_are_told_apart(text, traits):
    assert list(read_traits(text)) == traits


def test_a_stored_effects_column_of_the_gms_own_moves_to_the_sheet():
    stored = {"name": "Ann", "extra": {"Effects": "limps", "gear": "Rope"}, "loaded": {"party": {"Effects": "limps"}}}
    (ann,) = TwentyBelow.model_validate(to_format_2({"roster": [stored]})).roster
    assert (ann.sheet.effects, ann.extra, ann.loaded) == ("limps", {"gear": "Rope"}, {"party": {"effects": "limps"}})
    assert [each.name for each in ann.holdings] == ["Rope"]


def test_anyone_can_be_given_traits_and_gear():
    table = gmkit.scratch_table()
    table.load(from_values(GAME, [{"name": "Ann", "Gear": "Rope"}]))
    table.do(GAME.edit, "Ann", gear="Chalk", traits="Slick: slips away")
    assert table.state.find("Ann").extra == {"Gear": "Chalk", "traits": "Slick: slips away"}
