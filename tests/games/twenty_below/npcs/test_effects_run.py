"""The uncanny and the Gifted: every line is read, and does something at the table."""

import pytest

import gmkit
from gmkit.core.npcs.kinds import word_lists
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.npcs.builds import ROLES, TIERS
from tests.games.twenty_below.npcs.test_npcs import assert_legal

PACKAGE = "gmkit.games.twenty_below.npcs"
FORMS = word_lists(PACKAGE, "uncanny.toml")
GIFTS = word_lists(PACKAGE, "gifts.toml")
POWERS = {name: line.format(dice=4, few=3) for form in FORMS.values() for name, line in form["powers"]}
SHEET = {"earth": 6, "air": 6, "fire": 6, "water": 6, "moira": 6, "hp": 30}


def assert_readable(npc, many):
    assert len(npc.abilities) == many
    assert [each.problem for each in npc.abilities.values()] == [""] * many


@pytest.mark.parametrize("seeds", [range(35), pytest.param(range(1000), marks=pytest.mark.slow)], ids=len)
def test_everyone_is_legal_and_every_effect_is_read(seeds):
    for seed in seeds:
        tier, role = list(TIERS)[seed % 5], list(ROLES)[seed % 7]
        person = tb.generate_npcs(tier, role, seed=seed)
        assert_legal(person.stat_rows(), tier, role)
        assert_readable(person.rows[0].member, {"peer": 1, "boss": 2}.get(tier, 0))
        thing = tb.generate_npcs(list(TIERS)[1 + seed % 4], kind="uncanny", seed=seed)
        assert thing.warnings == person.warnings == []
        assert thing.rows[0].cells.keys() >= {"sign", "weakness", "look", "manner", "want"}
        assert_readable(thing.rows[0].member, 2)


@pytest.mark.slow
@pytest.mark.parametrize("name", [*GIFTS, *POWERS])
def test_each_gift_and_power_is_used_or_is_always_on(name):
    table = gmkit.scratch_table(seed=1)
    holder = {"name": "Holder", "gifted": "yes", "gifts": f"{name}: 3", "effects": f"{name}: {(GIFTS | POWERS)[name]}"}
    table.load([SHEET | holder, SHEET | {"name": "Friend", "health_now": 5}, SHEET | {"name": "Ann", "side": "pc"}])
    (ability,) = table.state.find("Holder").abilities.values()
    assert not ability.problem
    if parts := ability.buttons or ability.always.moments:
        on = {"self": None, "ally": ["Friend"]}.get(ability.parts[parts[0]].on, ["Ann"])
        assert name in " ".join(entry.text for entry in table.do(tb.use, "Holder", name, on).entries)
    else:
        assert ability.always != type(ability.always)() or ability.chips


def test_a_weakness_changes_the_roll():
    table = gmkit.scratch_table()
    table.load([SHEET | {"name": "Ann", "side": "pc", "attacks": "Iron poker 3; Plank 3"}])
    table.load(table.shelf.get("The Night Nurse"))
    table.do(tb.attack, "Ann", "The Night Nurse", using="Plank", to_hit=9, damage=[3, 3, 3])
    assert table.state.find("The Night Nurse").now("health") == 4
    table.do(tb.attack, "Ann", "The Night Nurse", using="Iron poker", to_hit=9, damage=[3, 3, 3])
    assert table.state.find("The Night Nurse").now("health") == 1


def test_the_shelf_has_a_dozen_uncanny_and_its_gifts_run():
    shelf = gmkit.scratch_table().shelf
    assert len(shelf.search("ghost")) >= 3 and len(shelf.search("undead")) >= 6
    assert sum("form" in row.cells for row in shelf.stock.rows) == 12
    for row in shelf.stock.rows:
        assert_readable(row.member, 2 if "form" in row.cells else len(row.member.sheet.gifts))
