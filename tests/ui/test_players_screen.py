"""What the players' screen makes of a view."""

import re

import pandas as pd

import gmkit
from gmkit.games import twenty_below as tb
from gmkit.ui.players.drawing import draw


def names(table):
    found = re.findall(r'class="ps-name">(.*?)</b>\s*(?:<b>(×\d+)</b>)?', draw(table.player_view()))
    return [" ".join(filter(None, each)) for each in found]


def test_like_foes_are_one_row_until_players_can_tell_them_apart():
    table = gmkit.scratch_table(seed=1)
    table.load(pd.DataFrame([{"name": "Wolf", "count": 7, "health_levels": 4}]))
    table.do(tb.hide, "Wolf 7")
    assert names(table) == ["Wolf ×6"]
    table.do(tb.adjust, "Wolf 6", health_now=-1)
    assert names(table) == ["Wolf ×5", "Wolf 6"]
    table.do(tb.start_fight, initiative={f"Wolf {number}": 20 - number for number in range(1, 8)})
    table.do(tb.next_turn)
    assert names(table) == ["Wolf 1", "Wolf 2", "Wolf ×3", "Wolf 6"]
