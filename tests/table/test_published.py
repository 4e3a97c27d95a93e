"""The one read that the players' kernel makes."""

import sqlite3
from contextlib import closing

import pandas as pd

import gmkit
from gmkit.api import switch_game
from tests.ui.driver import Driver


def names(view):
    return [row.name for group in view.groups for row in group.rows]


def test_it_follows_the_game_last_played_and_stays_blank_across_a_change_of_game():
    table = gmkit.scratch_table()
    published = table.campaign.store.published
    assert names(published()) == []
    table.load("party.csv")
    other = switch_game(table, "kult")
    assert names(published()) == []
    assert "Mara Okafor" in names(published("twenty-below"))
    other.blank()
    switch_game(other, "twenty-below")
    assert published().blanked
    table.blank(False)
    assert published() == table.player_view()


def test_it_needs_neither_the_snapshots_nor_the_log():
    table = gmkit.scratch_table()
    table.load("party.csv")
    view = table.player_view()
    with closing(sqlite3.connect(table.campaign.store.path)) as db:
        db.executescript("DROP TABLE steps; DROP TABLE log")
    assert table.campaign.store.published() == view


def test_an_open_panel_publishes_edited_house_rules_with_no_action():
    table = gmkit.scratch_table("greenland")
    table.load(pd.DataFrame({"name": ["Sigrun"], "side": ["pc"]}))
    dashboard = Driver(table)
    (table.folder / "greenland.toml").write_text("[stamina]\npool = 5\n")
    table.watch.check()
    (row,) = table.campaign.store.published().groups[0].rows
    assert [track.most for track in row.tracks if track.label == "Stamina"] == [5]
    dashboard.close()


def test_its_limit_does_not_stay_on_a_connection_that_a_click_shares():
    table = gmkit.scratch_table()
    table.load("party.csv")
    with table.store.kept_open():
        table.store.published()
        assert table.undo()
