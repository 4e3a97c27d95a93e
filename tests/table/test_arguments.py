"""Calls as a notebook makes them: values out of DataFrames, and slips of type."""

import numpy as np
import pandas as pd
import pytest

import gmkit
from gmkit.games import greenland
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.checks import actions

MARA, YUKI, HOUND = "Mara Okafor", "Yuki Harada", "Yard hound 1"


@pytest.fixture
def table():
    table = gmkit.scratch_table(seed=1)
    table.load(table.read("party.csv", "dock-ambush.csv"))
    return table


def test_values_from_a_dataframe_count_as_plain_ones(table):
    table.do(tb.start_fight, initiative=pd.Series({MARA: 40.0, YUKI: 30.0}))
    assert table.stats().initiative_total[:2].tolist() == [40, 30]
    table.do(tb.attack, MARA, HOUND, to_hit=np.float64(7), damage=pd.Series([7, 1, 9]), rules=None, secret=np.True_)
    assert table.state.find(HOUND).now("health") == 2
    table.do(tb.edit, HOUND, soak=np.nan, defense=pd.NA)
    assert table.stats().set_index("name").loc[HOUND, ["soak", "defense"]].tolist() == [0, 10]
    assert table.log(last=np.int64(1)) == table.log()[-1:]


def test_a_numpy_seed_rolls_like_the_same_plain_one():
    def rolled(seed):
        table = gmkit.scratch_table(seed=seed)
        table.load("party.csv")
        return repr(table.do(tb.start_fight))

    assert rolled(np.int64(3)) == rolled(3) != rolled(4)


def test_one_name_and_a_collection_of_names_stand_for_each_other(table):
    table.do(actions.group_check, "Stealth", who=MARA)
    assert [each.name for each in table.state.checked.rolls] == [MARA]
    table.do(tb.rest, "short", pd.Series([MARA, YUKI]))
    assert [each.name for each in table.state.roster if each.short_rested] == [MARA, YUKI]
    assert "Long range" in repr(table.do(tb.attack, MARA, HOUND, switch="long range"))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda t: t.do(tb.remove, [MARA]), "Who must be text"),
        (lambda t: t.do(tb.attack, MARA, HOUND, using=3), "Using must be text, not 3"),
        (lambda t: t.do(tb.attack, MARA, HOUND, secret="maybe"), "True or False"),
        (lambda t: t.do(tb.attack, MARA, HOUND, rules=greenland.HouseRules()), "of this game"),
        (lambda t: t.do(tb.start_fight, initiative=[12]), "dictionary"),
        (lambda t: t.do(tb.kotodama, "Open.", 3, paid_by={YUKI: 3}), "must be a Price"),
        (lambda t: t.do(tb.adjust, MARA), "Say what to change"),
        (lambda t: t.do(tb.roll_odds, 12), "without table.do"),
        (lambda t: t.load("party.csv", t.party().frame()), "one encounter at a time"),
        (lambda t: t.party().stats(rules="split"), "rules=table.rules"),
        (lambda t: gmkit.read_encounter(t.party(), game="kult"), "for 20 Below, not KULT"),
        (lambda t: gmkit.Dashboard(t.party()), "shows a table"),
        (lambda t: gmkit.PlayerScreen("my-campaign"), "shows a table"),
        (lambda t: gmkit.open_table(t), "path of its folder"),
        (lambda t: gmkit.scratch_table(seed=[3]), "seed"),
        (lambda t: tb.kotodama_cost(1, rules="split"), "rules=table.rules"),
        (lambda t: tb.HouseRules(defense="both"), "'single' or 'split'"),
        (lambda t: greenland.HouseRules(stamina={"pol": 4}), "pol"),
    ],
)
def test_a_slip_is_named_and_changes_nothing(table, call, cause):
    before = table.state
    with pytest.raises(gmkit.GmkitError, match=cause):
        call(table)
    assert table.state == before


@pytest.mark.parametrize("game", ["twenty-below", "kult", "greenland"])
def test_an_empty_table_has_the_columns_of_a_full_one(game):
    table = gmkit.scratch_table(game)
    empty = table.stats()
    table.load("party.csv")
    assert empty.empty
    assert list(empty.columns) == list(table.stats().columns)


def test_one_combatant_is_singular():
    assert "1 combatant," in repr(tb.generate_npcs(count=1))
