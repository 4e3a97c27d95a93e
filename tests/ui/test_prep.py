"""The Prep tab's plan: its drafts, its files and its background work, with no browser."""

import threading
from dataclasses import replace

import pandas as pd
import pytest

import gmkit
from gmkit.core.npcs.kinds import Npcs
from gmkit.files.reading import Upload
from gmkit.games import twenty_below as tb
from gmkit.ui.npcs.tab import NpcTab
from gmkit.ui.part import Window
from gmkit.ui.twenty_below.prep.background import Background
from gmkit.ui.twenty_below.prep.tab import Prep
from tests.servers import until


@pytest.fixture
def table():
    return gmkit.scratch_table(seed=1)


@pytest.fixture
def folder(table):
    return table.campaign.encounters / "twenty-below"


def opened(table, name="dock-ambush.csv"):
    prep = Prep(Window(table))
    if name:
        prep.open(name)
    return prep


def counts(encounter):
    return [row.count for row in encounter.rows]


def test_preparing_another_fight_leaves_a_paused_one_as_it_was(table):
    table.load(table.read("party.csv", "dock-ambush.csv"))
    table.do(tb.start_fight)
    while table.state.round < 4 or not table.state.active:
        table.do(tb.next_turn)
    table.do(tb.adjust, "Mara Okafor", health_now=-5)
    before = table.state, table.log(), table.status(), table.player_view()
    prep = opened(table, "toll-bridge.csv")
    assert prep.planner.encounter.rows[0].member.now("health") == 2
    prep.grid.rest(True)
    prep.grid.attend("Yuki Harada", False)
    assert [each.now("health") for each in prep.planner.encounter.combatants() if each.is_pc] == [7, 9, 6]
    prep.aside.fit("Fair")
    until(lambda: not prep.aside.fitting.busy)
    prep.window.before_drawing[0](table.state)
    prep.save()
    prep.print()
    assert tb.forecast(table.read(prep.planner.party.present(), "toll-bridge.csv"), seed=2).verdict == "Fair"
    assert (table.state, table.log(), table.status(), table.player_view()) == before


def test_unsaved_work_outlasts_a_reload_and_a_look_at_another_file(table, folder):
    was = (folder / "dock-ambush.csv").read_bytes()
    prep = opened(table)
    prep.grid.set(0, "soak", "14")
    prep.sources.write("Fog.")
    prep.start()
    prep.rename("Half an idea")
    prep.open("last-tram.csv")
    again = opened(table, None)
    assert again.planner.plan.title == "Last tram"
    assert sorted(again.context(table.state)["unsaved"].values()) == ["Dock ambush", "Half an idea"]
    again.open("dock-ambush.csv")
    assert (again.planner.plan.rows[0]["soak"], again.planner.plan.notes) == ("14", "Fog.")
    assert (folder / "dock-ambush.csv").read_bytes() == was


def test_two_tabs_on_one_encounter_keep_each_others_edits(table):
    one, other = opened(table), opened(table)
    one.grid.recount(0, 1)
    other.grid.recount(1, 2)
    assert counts(one.planner.without_party) == counts(other.planner.without_party) == [3, 4, 1, 1]


def test_a_wrong_cell_is_kept_named_and_stops_saving_sending_and_printing(table):
    prep = opened(table)
    prep.grid.set(1, "soak", "14")
    for act in (prep.save, prep.send, prep.print, prep.download):
        with pytest.raises(gmkit.FileError, match="row 2, soak: 14 is over the maximum of 10"):
            act()
    assert not table.state.roster and len(prep.planner.without_party.rows) == 3


def test_undo_takes_back_a_cell_at_a_time_and_a_revert(table):
    prep = opened(table)
    for typed in ("1", "12"):
        prep.grid.set(0, "count", typed)
    prep.grid.remove_row(1)
    prep.grid.remove_row(1)
    prep.revert()
    seen = [counts(prep.planner.without_party)]
    while prep.planner.undo():
        seen.append(counts(prep.planner.without_party))
    assert seen == [[2, 2, 1, 1], [12, 1, 1], [12, 2, 1, 1], [2, 2, 1, 1]]
    assert not prep.planner.plan.unsaved


def test_saving_never_replaces_what_it_has_not_seen_without_asking(table, folder):
    prep = opened(table)
    prep.grid.recount(0, 1)
    (folder / "dock-ambush.csv").write_text("name\nWritten elsewhere\n")
    prep.save()
    assert "has changed since it was opened" in prep.context(table.state)["clash"]
    prep.rename("Last tram")
    prep.sources.write("")
    prep.save()
    assert "last-tram.csv exists already" in prep.context(table.state)["clash"]
    assert table.read("dock-ambush.csv").rows[0].member.name == "Written elsewhere"
    prep.save(anyway=True)
    assert table.read("last-tram.csv") == prep.planner.without_party and not table.read("last-tram.csv").notes
    prep.grid.recount(0, 1)
    prep.save()
    assert counts(table.read("last-tram.csv"))[0] == 4 and not prep.planner.plan.unsaved


def test_a_name_cannot_lead_out_of_the_campaign_and_unknown_columns_are_kept(table, folder):
    prep = opened(table, None)
    prep.upload(Upload("x.csv", "name;hp;Loot\n=Señor;3;a key\n".encode("cp1252")))
    prep.rename("..")
    with pytest.raises(gmkit.RuleError, match="a name first"):
        prep.save()
    prep.rename("../../Señor's den")
    prep.save()
    assert prep.planner.path.parent == folder and table.read(prep.planner.path).title == "../../Señor's den"
    (row,) = table.read(prep.planner.path).rows
    assert (row.member.name, row.member.extra) == ("=Señor", {"Loot": "a key"})


def test_a_file_with_pcs_of_its_own_is_not_given_the_party(table):
    prep = opened(table)
    assert len(prep.planner.encounter) == 10
    prep.grid.set(2, "side", "pc")
    assert len(prep.planner.encounter) == 6
    prep.send()
    assert len(table.state.roster) == 6


def test_sending_brings_the_party_who_are_present_and_adds_nobody_twice(table):
    prep = opened(table)
    prep.grid.attend("Yuki Harada", False)
    prep.send(hidden=True)
    prep.send()
    assert [each.hidden for each in table.state.roster] == [False] * 3 + [True] * 6
    assert prep.notice.reports[-1].repeatable


def test_a_spoiled_draft_or_file_does_not_stop_prep(table, folder):
    opened(table)
    (table.folder / "drafts" / "twenty-below" / "newer.json").write_text('{"format": 2}')
    (folder / "dock-ambush.csv").write_text("No header")
    (folder / "party.csv").write_text("name,soak\nOops,99\n")
    prep = opened(table, None)
    assert len(prep.planner.encounter) == 6 and prep.planner.plan.unsaved
    assert "party.csv, row 2, soak" in prep.planner.party.trouble


def test_an_edit_during_a_fit_outranks_it(table):
    prep = opened(table)
    prep.aside.fit("Ruinous")
    until(lambda: not prep.aside.fitting.busy)
    prep.grid.recount(0, -1)
    prep.window.before_drawing[0](table.state)
    assert counts(prep.planner.without_party) == [1, 2, 1, 1]


def test_a_new_question_stops_the_work_on_the_last():
    redrawn, stopped = threading.Event(), threading.Event()
    background = Background(redrawn.set)

    def endless(progress):
        try:
            while not stopped.wait(0.001):
                progress(1, 2)
        finally:
            stopped.set()

    background.ask("first", endless)
    assert redrawn.wait(30) and background.busy and background.done == 0.5
    background.ask("second", lambda progress: tb.forecast("nonsense"))
    assert stopped.wait(30)
    until(lambda: not background.busy)
    assert background.answer is None and "read_encounter" in background.trouble


def test_a_game_with_no_generator_still_has_its_npc_tab(table):
    table.game = replace(table.game, npcs=Npcs(()))
    tab = NpcTab(Window(table))
    tab.shelf.look_in("table")
    table.load("party.csv")
    tab.shelf.pick_first()
    assert tab.generator is None and [each.cells["name"] for each in tab.cards.candidates.shown] == ["Mara Okafor"]


def test_opening_a_workbook_shows_its_warnings_once_and_its_csv_is_told_apart(table, folder):
    rows = {"Name": ["Ogre"], "Qty": [4], "Earth": [4], "Soak": [4], "Potence": [4]}
    pd.DataFrame(rows).to_excel(folder / "sump.xlsx", index=False)
    prep = opened(table, "sump.xlsx")
    (above,), (in_grid,) = prep.notice.lines, prep.planner.without_party.warnings
    assert above.endswith("Did you mean count?") and "add up to 8, not 4" in in_grid
    prep.save()
    assert {"sump.csv", "sump.xlsx", "Last tram"} <= set(prep.context(table.state)["openable"].values())
