"""Events, their words for the players, and the stored format."""

import pytest

from gmkit.core.events import Event, narrate
from gmkit.games import greenland as gl
from gmkit.games.greenland import events
from gmkit.games.greenland.game import GAME
from gmkit.games.greenland.migrations import name_the_targets
from gmkit.games.greenland.state import Greenland
from tests.games.greenland.play import RAIDER, of


def test_every_event_has_its_own_kind_and_its_words():
    classes = [each for each in vars(events).values() if isinstance(each, type) and "kind" in vars(each)]
    assert len({each.kind for each in classes}) == len(classes) > 20
    assert [each for each in classes if narrate.dispatch(each) is narrate.dispatch(Event)] == []


def test_every_exported_action_is_registered():
    assert set(gl.__all__) - GAME.actions.keys() == {"HouseRules", "damage_odds", "generate_npcs", "generate_group"}


def test_the_log_keeps_every_roll_as_data(fight):
    fight.do(gl.attack, "Sigrun", RAIDER)
    fight.do(gl.defend, RAIDER, "dodge", dice=[1, 4, 2])
    fight.do(gl.roll_damage, [2, 5])
    line = fight.do(gl.apply).entries[0].text
    assert line == (
        "Sigrun hits Toll raider 1: medium wound. "
        "Net +1 (Armed Melee Expert +1, heavy +1, armor −1); rolled 2 5. [house]"
    )
    fight.do(gl.check, "Sigrun", "Logic", "hard", dice=[6, 1])
    rows = fight.log_frame().query("kind in ('defense', 'attack', 'check')")
    assert rows[["kind", "round", "actor", "using", "total", "success"]].to_numpy().tolist() == [
        ["defense", 1, RAIDER, "Dodge", 4, False],
        ["attack", 1, "Sigrun", "Great axe", 5, True],
        ["check", 1, "Sigrun", "Logic", 6, True],
    ]
    assert fight.log_frame().query("kind == 'payment'")["round"].tolist() == [1, 1]


@pytest.mark.parametrize("declaration", [(gl.attack, "Sigrun", "Pavo"), (gl.hazard, "Ice", "Pavo")])
def test_a_secret_attack_or_hazard_is_secret_to_its_end(fight, declaration):
    told = fight.log(public=True)
    fight.do(*declaration, secret=True)
    fight.do(gl.defend, "Pavo", "dodge", held=False)
    fight.do(gl.roll_damage, result="light wound")
    fight.do(gl.apply)
    assert (fight.log(public=True), fight.player_view().roll, of(fight, "Pavo")["wounds"]) == (told, None, "light")


def test_a_secret_check_does_not_tell_what_its_helper_paid(fight):
    told = fight.log(public=True)
    fight.do(gl.check, "Sigrun", "Logic", helpers="Pavo", secret=True)
    assert (fight.log(public=True), of(fight, "Pavo")["reactions_now"]) == (told, 0)


def test_format_1_opens_with_dice_on_the_table():
    attack = {"by": "#1", "name": "Axe", "blows": [{"target": "#2", "faces": [5], "result": "medium wound"}]}
    state = Greenland.model_validate(name_the_targets({"stack": [{"by": "#2", "helped": "#1"}, attack]}))
    assert (state.stack[0].helped, state.stack[1].target("#2").faces) == ("#1", (5,))


def test_players_see_every_target_that_they_know_of(fight):
    fight.do(gl.hazard, "Ice", ["Sigrun", RAIDER, "Pavo", "White bear"])
    fight.do(gl.defend, "Pavo", "dodge", held=True)
    fight.do(gl.roll_damage, result="medium wound")
    fight.do(gl.apply)
    shown = fight.player_view().roll
    assert shown.headline == "Ice hits Sigrun and Toll raider 1"
    assert shown.result == "Sigrun: medium wound; Toll raider 1: medium wound; Pavo: Dodge holds"


def test_a_foes_open_check_does_not_name_its_skill(fight):
    fight.do(gl.check, RAIDER, "Legerdemain", helpers="Toll raider 2")
    told = " ".join(entry.text for entry in fight.log(public=True)) + fight.player_view().model_dump_json()
    assert ("Legerdemain" in told, "Legerdemain" in fight.log()[-1].text) == (False, True)
