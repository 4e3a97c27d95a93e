"""The whole of the official tools' files."""

import json

import pytest

import gmkit
from gmkit.files.encounter import from_values
from gmkit.files.reading import Upload
from gmkit.games.twenty_below import tables
from gmkit.games.twenty_below.character.gear import read_armor, read_attack
from gmkit.games.twenty_below.character.rests import month_passes
from gmkit.games.twenty_below.checks.prepare import prepare_check
from gmkit.games.twenty_below.game import GAME
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.rolls.modifiers import gather
from tests.files.imports import CHARACTER, EEL, GNAT
from tests.ui.driver import Driver

PLAIN = {key: CHARACTER[key] for key in ("name", "attributes", "subStats")}
MOVES = [
    {"name": "Foghorn", "level": 3, "source": "Presence", "wall": "Soak", "description": "Loud"},
    {"name": "Sneer", "level": 1, "source": "Ferocity", "wall": "Presence"},
    {"name": "Half made", "level": 1},
]
GIFTED = PLAIN | {
    "gifts": [{"name": "Tricks", "level": 12, "moves": MOVES}, {"name": "Lent", "level": 2, "notes": ["glaive"]}],
    "gearPurchases": [{"name": "Stab vest"}, {"name": "Sap", "damage": "5"}, {"name": "Lamp", "damage": "-"}],
    "everymanGearPackages": {
        "1": {"contents": "Twine, a Kukri, Knee and elbow pads, and a lucky Whip (flavor)."},
        "2": {"name": "Watch", "contents": "Derringer (old, loaded), two Javelins, Chalk and a Stab vest."},
    },
    "armourDamage": {"Stab vest#2": 1, "Cloak#1": 1},
    "resources": {"Wealth": 3, "Boat": 2},
    "resourcePenalties": {"Wealth": 2},
    "resourceZeroed": {"Boat": True},
    "discretionaryExtra": {"Fate Tokens": 2},
    "xpEarned": 12,
}


def upload(data):
    return Upload("import.json", json.dumps(data).encode())


def member(data, role="NPC"):
    return {"role": role, "text": json.dumps(data)}


def library():
    eels = [member(PLAIN | {"name": f"Bilge Eel {n}", "baseName": "Bilge Eel", "creature": EEL}) for n in (1, 2)]
    return {
        "format": "20below-library",
        "entries": [{"kind": "creature", "name": "Bilge Eel", "data": EEL}, {"kind": "character", "data": PLAIN}],
        "encounters": [
            {"name": "The Sump", "members": [*eels, member(PLAIN, "Ally")]},
            {"name": "Torn", "members": [{"role": "NPC", "text": "{"}]},
        ],
    }


def test_a_gifted_character_arrives_with_all_their_kit_and_survives_an_export():
    table, encounter = gmkit.scratch_table(), gmkit.read_encounter(upload(GIFTED))
    table.load(encounter)
    (read,), (exported,) = (
        encounter.combatants(),
        gmkit.read_encounter(Upload("a.csv", table.party().csv())).combatants(),
    )
    for who in (read, exported):
        assert list(map(str, who.sheet.attacks)) == ["Sap 5", "Kukri", "Derringer"]
        assert [(it.name, it.left) for it in who.sheet.armor] == [
            ("Stab vest", 2), ("Knee and elbow pads", 1), ("Stab vest", 1),
        ]  # fmt: skip
        assert who.sheet.armor[1].zones == ("Arms", "Legs")
        assert (who.extra["gear"], who.extra["XP earned"]) == ("Lamp; Twine; two Javelins; Chalk", "12")
        assert (who.fate, who.resource_level("Wealth"), who.resource_level("Boat")) == (3, 1, 0)
        assert who.sheet.effects.splitlines() == [
            "Foghorn: attack 3 + half presence against soak; 1 ki",
            "Sneer: social attack 1 + half ferocity",
            "Conjured Glaive: attack 5 + level",
        ]
        assert {it.name: it.level for it in who.holdings}["Conjured Glaive"] == 2
    for word, warning in zip(("Half made", "two Javelins", "Cloak#1"), encounter.warnings, strict=True):
        assert word in warning
    table.do(month_passes)
    assert [table.state.roster[0].resource_level(name) for name in ("Wealth", "Boat")] == [3, 2]


def test_a_saved_encounter_is_played_from_the_screen():
    entries = gmkit.read_encounter(upload(library()))
    assert [row.member.figures.vitals["health"] for row in entries.rows] == [3, 9]
    assert any("Torn" in each and "left out" in each for each in entries.warnings)
    assert len(entries.pick("the sump")) == 3
    table = gmkit.scratch_table()
    gm = Driver(table)
    gm.click("+ Add")
    gm.upload("import.json", upload(library()).data, "From a file")
    gm.click("The Sump")
    assert [(it.name, it.side, it.now("health"), it.ki) for it in table.state.roster] == [
        ("Bilge Eel 1", "foe", 3, 0), ("Bilge Eel 2", "foe", 3, 0), ("Béa Tull", "ally", 9, 15),
    ]  # fmt: skip


def test_the_tables_are_whole_and_a_cell_keeps_its_own_numbers():
    assert (len(tables.WEAPON_TABLE), len(tables.ARMOR)) == (91, 33)
    assert all(read_attack(name).name == name for name in tables.WEAPONS)
    assert all(read_armor(str(read_armor(name))).zones == zones for name, (*_, zones) in tables.ARMOR.items())
    assert (read_attack("Halberd 2").dice, read_attack("Whip, barbed 3").name) == (2, "Whip, barbed")
    assert str(read_armor("Hazmat suit 1/1")) == "Hazmat suit 1/1 Center of Mass"
    (card,) = from_values(GAME, [{"name": "A", "air": 4, "attacks": "Crossbow"}]).cards()
    assert "Crossbow: 4 dice, Air 4 (20/50 m, ammunition 12, reload: action)" in repr(card)


def test_a_trait_is_a_named_line_whose_markdown_is_only_emphasis():
    traits = "**Slick** - *never* [Grabbed](rules.md#x) <img src=x>. **Cold** - numbs."
    cards = gmkit.read_encounter(upload(EEL | {"traits": traits})).cards()
    assert "Slick: never Grabbed <img src=x>.\nCold: numbs." in repr(cards)
    assert "- **Slick:** *never* Grabbed \\<img src=x\\>." in cards.markdown()
    assert "<i>never</i> Grabbed &lt;img src=x&gt;." in cards.html()


@pytest.mark.parametrize(("skill", "tn"), [("Swimming", 9), ("Stealth", 6 + 4), ("Law", 4)])
def test_a_creature_rolls_its_listed_skills(skill, tn):
    (eel,) = gmkit.read_encounter(upload(EEL)).combatants()
    assert prepare_check(eel, skill, 4).tn == tn


def test_split_defense_for_creatures_and_the_word_that_it_exists():
    gnat = GNAT | {"stats": {"Health Levels": 1, "Defense": 3, "Psyche": 4}}
    (who,), split = gmkit.read_encounter(upload(gnat)).combatants(), HouseRules(defense="split")
    assert [who.sheet.defense(kind, split) for kind in tables.KINDS] == [3, 6, 3]
    table = gmkit.scratch_table()
    assert sum("split" in each for each in table.read(table.read(upload([GNAT, GNAT]))).warnings) == 1


def test_an_untaught_trait_that_speaks_of_an_edge_is_a_chip():
    traits = "**Lurk** - Advantage in water. **Blur** - attackers are at Disadvantage. **Cold** - numbs."
    eel = {"name": "Eel", "attack": 5, "traits": traits}
    untaught, taught = from_values(GAME, [eel, eel | {"effects": "Lurk: nothing"}]).combatants()
    chips = [(it.name, it.value, it.on) for it in gather(untaught, {"attack"}, taught)]
    assert chips == [("Lurk", 1, False), ("Blur", -1, False), ("Target Blur", -1, False)]
    assert [it.name for it in gather(taught, {"check"})] == ["Blur"]
