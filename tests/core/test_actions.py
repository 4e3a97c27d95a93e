"""The registry of actions, and who may call each."""

import importlib

import pytest

import gmkit
from gmkit.api import GAME_TITLES, find_game
from gmkit.core.actions import action_of
from gmkit.core.events import Event, narrate
from gmkit.games import twenty_below as tb


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_every_exported_action_is_the_one_registered_under_its_name(game_id):
    package = importlib.import_module(f"gmkit.games.{game_id.replace('-', '_')}")
    exported = {name: getattr(package, name) for name in package.__all__}
    actions = {name: each for name, each in exported.items() if "Outcome" in str(each.__annotations__.get("return"))}
    assert len(actions) > 15
    assert {name: find_game(game_id).actions[name].function for name in actions} == actions


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_each_event_of_a_game_has_words_and_a_kind_of_its_own(game_id):
    def family(kind):
        return [each for child in kind.__subclasses__() for each in (child, *family(child))]

    homes = ("gmkit.core", find_game(game_id).state.__module__.removesuffix(".state"))
    events = {each for each in family(Event) if each.__module__.startswith(homes) and "kind" in vars(each)}
    assert len({each.kind for each in events}) == len(events) > 20
    assert [each for each in events if narrate.dispatch(each) is narrate.dispatch(Event)] == []


def test_a_player_may_call_only_a_players_action_and_only_for_their_own_pc():
    table = gmkit.scratch_table()
    table.load(table.read("party.csv", "dock-ambush.csv"))
    state = table.state
    mara, yuki, hound = (state.find(name).id for name in ("Mara Okafor", "Yuki Harada", "Yard hound 1"))
    assert action_of(tb.declare).allows(state, mara, {"who": mara})
    assert not action_of(tb.declare).allows(state, mara, {"who": yuki})
    assert not action_of(tb.declare).allows(state, hound, {"who": hound})
    assert not action_of(tb.edit).allows(state, mara, {"who": mara})


def test_an_empty_choice_is_nobody():
    table = gmkit.scratch_table()
    table.load("dock-ambush.csv", hidden=True)
    stats = table.stats()
    for nobody in ([], stats.name[stats.name == "Nobody"]):
        assert repr(table.do(tb.reveal, nobody)) == "Nobody was chosen, so nothing changed."
    assert table.stats().hidden.all()
    table.do(tb.reveal)
    assert not table.stats().hidden.any()
