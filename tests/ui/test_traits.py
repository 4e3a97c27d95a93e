"""The panels as widgets: their traits, what a panel out of sight costs, and `table.observe`."""

import subprocess
import sys

import ipywidgets
import pytest
from traitlets import TraitError

import gmkit
from gmkit.games import kult
from gmkit.games import twenty_below as tb
from tests.servers import until
from tests.ui.driver import Driver

MARA, HOUND = "Mara Okafor", "Yard hound 1"


@pytest.fixture
def table():
    with gmkit.scratch_table(seed=1) as table:
        table.load("party.csv")
        table.load("dock-ambush.csv")
        table.do(tb.start_fight, {MARA: 40})
        yield table


def heard(panel, name):
    values = []
    panel.observe(lambda change: values.append(change.new), name)
    return values


def test_initiative_follows_the_table_unshown_and_tells_only_of_changes(table):
    panel = gmkit.InitiativePanel(table)
    assert (panel.value, panel.round, panel.selected) == (None, 1, None)
    table.do(tb.next_turn)
    assert (panel.value, panel.selected) == (MARA, MARA)
    ups = heard(panel, "value")
    table.do(tb.note, "Rain.")
    table.undo()
    table.undo()
    table.redo()
    assert ups == [None, MARA]
    panel.selected = HOUND.lower()
    assert gmkit.InitiativePanel(table).selected == HOUND


def test_a_slider_and_the_panel_move_each_other(table):
    gm, slider = Driver(table, gmkit.KotodamaPanel), ipywidgets.IntSlider(2, min=1, max=9)
    prices = heard(gm.widget, "value")
    ipywidgets.link((slider, "value"), (gm.widget, "magnitude"))
    slider.value = 4
    gm.click("Shout")
    gm.click("a small coincidence")
    assert (slider.value, gm.widget.plausibility, prices) == (1, "shout", [2, 4, 7, 4])
    gm.widget.set_state({"reach": 2})  # As `jslink` does.
    assert prices[-1] == 6


def test_the_wall_check_rolls_what_its_traits_set_up(table):
    gm = Driver(table, lambda table: gmkit.WallCheckPanel(table, using="fists", target=HOUND, attacker=MARA))
    panel, results = gm.widget, heard(gm.widget, "value")
    assert (panel.attacker, panel.target, panel.using, panel.value) == (MARA, HOUND, "Fists", None)
    assert f"{float(panel.odds.hit):.0%}" in gm.text()
    gm.line("1 2")
    assert results == []
    gm.click("Apply")
    (result,) = results
    assert (result.actor.name, result.using, result.dice, result.success) == (MARA, "Fists", (1, 2), True)
    table.undo()
    panel.target = None
    assert (panel.value, panel.odds) == (None, None)


@pytest.mark.parametrize(
    ("panel", "name", "value", "why"),
    [
        ("InitiativePanel", "selected", "Mara Okafo", "Did you mean"),
        ("InitiativePanel", "round", 3, "read-only|cannot be set"),
        ("WallCheckPanel", "target", HOUND, "set the attacker first"),
        ("KotodamaPanel", "magnitude", 0, "from 1 to 99"),
        ("KotodamaPanel", "magnitude", True, "whole number"),
        ("KotodamaPanel", "duration", "ages", "permanent, transient"),
        ("KotodamaPanel", "unseen", "no", "True or False"),
        ("NpcPanel", "tier", "boss of all", "mook"),
        ("NpcPanel", "seed", "x", "whole number"),
        ("PrepPanel", "value", "missing.csv", "missing.csv"),
        ("Dashboard", "tab", "Loot", "Fight, Kotodama"),
    ],
)
def test_a_wrong_value_says_why_and_changes_nothing(table, panel, name, value, why):
    with pytest.raises(TraitError, match=why):
        getattr(gmkit, panel)(table, **{name: value})
    widget = getattr(gmkit, panel)(table)
    before = getattr(widget, name)
    with pytest.raises(TraitError, match=why):
        setattr(widget, name, value)
    assert getattr(widget, name) == before


def test_every_widget_takes_a_layout_and_no_misspelt_argument():
    for name in [name for name in gmkit.__all__ if name.endswith(("Panel", "Dashboard", "Screen"))]:
        assert getattr(gmkit, name)(layout={"width": "50%"}).layout.width == "50%"
    with pytest.raises(TypeError, match="magnitud"):
        gmkit.KotodamaPanel(magnitud=2)
    with pytest.raises(gmkit.GmkitError, match="is for KULT"):
        gmkit.MovePanel(gmkit.scratch_table())


def test_the_npc_panel_makes_what_the_function_does(table):
    panel = gmkit.NpcPanel(table, tier="mook", seed=7)
    assert panel.value.frame().equals(tb.generate_npcs("mook", seed=7).frame())
    made = heard(panel, "value")
    panel.seed = 8
    assert [each.frame().name[0] for each in made] == [tb.generate_npcs("mook", seed=8).frame().name[0]]
    pc = gmkit.NpcPanel(gmkit.scratch_table("kult"), tier="pc", role="thief", seed=1)
    assert pc.value.frame().equals(kult.generate_npcs("pc", "thief", seed=1).frame())


def test_prep_forecasts_the_encounter_that_it_is_given():
    table = gmkit.scratch_table()
    fight = table.read("party.csv", "dock-ambush.csv")
    assert gmkit.PrepPanel(table).forecast is None
    gm = Driver(table, lambda table: gmkit.PrepPanel(table, value=fight))
    assert len(gm.widget.value) == 10
    assert gm.widget.forecast.party_wins == tb.forecast(fight, seed=1).party_wins
    gmkit.PrepPanel(table, value=fight)
    assert len(list((table.folder / "drafts").rglob("*.json"))) == 1


def test_the_tab_is_a_trait_and_an_npc_kept_in_a_cell_appears(table):
    gm = Driver(table, lambda table: gmkit.Dashboard(table, tab="npcs"))
    (name,) = table.shelf.keep(tb.generate_npcs(seed=3))
    assert name in gm.text()
    tabs = heard(gm.widget, "tab")
    gm.tab("Rules")
    gm.widget.tab = "Fight"
    assert tabs == ["Rules", "Fight"] and gm.has("Yard hound 1")


def test_a_panel_that_nobody_shows_draws_nothing_but_exports_as_it_stands(table, monkeypatch):
    gm = Driver(table, gmkit.LogPanel)
    gm.widget._receive(None, {"bye": True}, [])
    with monkeypatch.context() as patch:
        patch.setattr(gm.widget, "_draw", pytest.fail)
        table.do(tb.note, "The tide turns.")
    assert not table.watch._listeners
    assert "The tide turns." in "".join(gm.widget.get_state()["_first"].values())
    gm.widget._receive(None, {"hello": True}, [])
    table.do(tb.note, "And turns again.")
    assert "The tide turns." in gm.text() and "And turns again." in gm.text()


def test_a_callback_that_fails_is_shown_and_breaks_nothing(table, capsys):
    calls, gm = [], Driver(table, gmkit.InitiativePanel)
    stop_failing = table.observe(lambda table: 1 / 0)
    stop = table.observe(calls.append)
    table.do(tb.next_turn)
    assert calls == [table] and "ZeroDivisionError" in gm.toast and "1 / 0" in capsys.readouterr().err
    stop_failing()
    gm.widget.selected = HOUND
    assert calls == [table]
    stop()
    stop()
    gm.widget.observe(lambda change: [][0], "value")
    gm.key("n")
    assert calls == [table] and "IndexError" in gm.toast and not gm.refusal


def test_a_callback_may_change_the_table(table):
    table.observe(lambda table: table.do(tb.note, "Seen."))
    table.do(tb.next_turn)
    table.watch.check()
    assert len(table.log(search="Seen.")) == 1


@pytest.mark.slow
def test_a_plain_script_hears_another_process(table):
    rounds = []
    table.observe(lambda table: rounds.append(table.state.round))
    code = "import gmkit, sys; gmkit.open_table(sys.argv[1]).undo()"
    subprocess.run([sys.executable, "-c", code, table.folder], check=True)
    assert until(lambda: rounds) == [0]


def test_an_outcome_gives_its_dice_and_amounts(table):
    before = table.stats().set_index("name").health_now[HOUND]
    outcome = table.do(tb.attack, MARA, HOUND, "Chair 2", to_hit=[1, 3], damage=[10, 1])
    (hit,) = [event for event in outcome.events if event.kind == "attack"]
    assert (hit.target.name, hit.dice, hit.total, hit.damage, hit.through) == (HOUND, (1, 3), 4, (10, 1), 1)
    assert hit.amount == before - table.stats().set_index("name").health_now[HOUND] == 1
    (note,) = table.do(tb.note, "Ouch.").events
    assert (note.actor, note.dice, note.amount) == (None, (), None)
