"""Whom the campaign remembers, in every game."""

from datetime import date

import pytest

import gmkit
from gmkit.core.campaign.people import bring_back, find_person, forget, note_person, people
from gmkit.games import twenty_below as tb
from tests.evenings import at, clear, meet, others, stand

WIDOW = {"name": "Widow Halloran", "side": "neutral", "notes": "Has the key"}
FRIDAY, NEXT_FRIDAY = date(2031, 3, 7), date(2031, 3, 14)


def remembered(table):
    return sorted(each.name for each in people(table.state))


def test_only_those_with_a_name_whom_the_party_saw(table):
    extras = [{"name": "Wolf", "count": 3}, {"name": "Vane", "hidden": True}, "Rooftop sniper"]
    meet(table, "The wake", WIDOW, {"name": "old trader", "side": "neutral"}, "Grim the bold", "Ludo van Dam", *extras)
    table.do(table.game.edit, "Wolf 2", name="Greymuzzle")
    met = ["Greymuzzle", "Grim the bold", "Ludo van Dam", "Widow Halloran", "old trader"]
    assert remembered(table) == met
    clear(table)
    clear(table)
    assert sorted(each.name for each in people(table.state) if each.first_seen) == met
    assert not others(table)


def test_clearing_foes_spares_neutrals_until_only_they_are_left(table):
    rows = [WIDOW, "Grim", {"name": "Latecomer", "side": "neutral", "arrives": 3}]
    meet(table, "The wake", *rows)
    clear(table)
    assert others(table) == ["Widow Halloran"]
    assert "Widow Halloran" in [row.name for group in table.player_view().groups for row in group.rows]
    meet(table, "The wake", *rows)
    assert others(table) == ["Widow Halloran", "Grim", "Latecomer"]
    clear(table)
    clear(table)
    assert others(table) == []


def test_where_when_and_how_they_were_left(table):
    with at("2031-03-07T23:30"):
        meet(table, "The wake", WIDOW, "Grim")
    with at("2031-03-08T00:40"):
        stand(table, "Grim", "surrendered")
        clear(table)
        clear(table)
    grim = find_person(gmkit.open_table(table.folder, table.game.id).state, "grim")
    assert (grim.last_seen.day, grim.last_seen.where, grim.last_seen.how) == (FRIDAY, "The wake", "Surrendered")
    table.do(note_person, "Widow Halloran", "Owes them a favour")
    with at("2031-03-14T20:00"):
        meet(table, "The market", WIDOW)
        assert table.state.find("Widow Halloran").notes == "Owes them a favour"
        outcome = table.do(table.game.remove, "Widow Halloran")
    assert outcome.state == table.state
    (widow,) = (each for each in people(table.state) if each.name == "Widow Halloran")
    seen = [(each.day, each.where) for each in (widow.first_seen, widow.last_seen)]
    assert seen == [(FRIDAY, "The wake"), (NEXT_FRIDAY, "The market")]


def test_bringing_back_and_forgetting_are_steps(table):
    meet(table, "The wake", WIDOW | {"alias": "A mourner"})
    clear(table)
    gone = table.state
    table.do(bring_back, "Widow Halloran")
    assert (table.state.find("Widow Halloran").notes, table.state.offstage) == ("Has the key", ())
    assert table.log(public=True)[-1].text == "A mourner joins the table."
    with pytest.raises(gmkit.RuleError, match="on the table already"):
        table.do(bring_back, "Widow Halloran")
    table.undo()
    assert table.state == gone
    table.do(forget, "Widow Halloran")
    with pytest.raises(gmkit.RuleError, match="met nobody called"):
        table.do(bring_back, "Widow Halloran")
    table.undo()
    table.do(bring_back, "Widow Halloran", hidden=True)
    assert not table.state.find("Widow Halloran").seen


def test_a_foe_who_is_not_named_is_loaded_afresh_and_keeps_the_notes():
    table, grim = gmkit.scratch_table(seed=1), {"name": "Grim", "health_levels": 3}
    meet(table, "The ford", grim)
    table.do(tb.adjust, "Grim", health_now=-3)
    clear(table)
    assert find_person(table.state, "Grim").last_seen.how == "Out"
    table.do(note_person, "Grim", "Swore revenge")
    meet(table, "The ford", grim)
    (again,) = people(table.state)
    assert (again.now("health"), again.notes) == (3, "Swore revenge")


def test_someone_removed_in_a_fight_comes_back_hurt_and_with_a_turn_to_take():
    table = gmkit.scratch_table(seed=1)
    meet(table, "The ford", {"name": "Grim", "health_levels": 3}, "Ann")
    table.do(tb.start_fight, {"Grim": 50})
    table.do(tb.adjust, "Grim", health_now=-1)
    table.do(tb.next_turn)
    table.do(tb.next_turn)
    table.do(tb.remove, "Grim")
    table.do(bring_back, "Grim")
    grim = table.state.find("Grim")
    assert (grim.now("health"), grim.acted, grim.initiative < 50) == (2, False, True)
    table.undo()
    table.do(bring_back, "Grim", rested=True)
    assert table.state.find("Grim").now("health") == 3


def test_those_who_are_in_two_scenes_running_are_remembered_once(table, tmp_path):
    for scene in ("wake", "crypt"):
        (tmp_path / f"{scene}.md").write_text(f"# The {scene}")
        (tmp_path / f"{scene}.csv").write_text("name,side\nWidow Halloran,neutral\nGrim,foe")
    table.load(tmp_path / "wake.md")
    table.next_scene(tmp_path / "crypt.md")
    assert remembered(table) == ["Grim", "Widow Halloran"]
    assert table.state.find("Widow Halloran").first_seen.where == "The wake"
