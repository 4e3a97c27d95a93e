"""The GM's side of seats."""

import pytest

import gmkit
from gmkit.games import twenty_below as tb
from gmkit.table.seats.phones import Seats
from tests.seats import Player
from tests.ui.driver import Driver

MARA = "Mara Okafor"
ADDRESSES = ["http://127.0.0.1:1/?token=t", "http://192.0.2.1:1/?token=t"]


@pytest.fixture
def table():
    table = gmkit.scratch_table(seed=1)
    table.load(table.read("party.csv", "dock-ambush.csv"))
    return table


def test_seats_take_no_room_until_a_phone_can_come(table):
    assert not Driver(table).has("Seats")
    gm = Driver(table, lambda table: gmkit.Dashboard(table, players=ADDRESSES))
    gm.click("Seats")
    gm.click("Put the QR code on the TV")
    assert table.setups.get(Seats).inviting
    for number, pc in enumerate(each for each in table.state.roster if each.is_pc):
        table.setups.change(Seats, lambda seats, number=number, pc=pc: seats.ask(f"{number}" * 64, pc))
        gm.click("Let in")
    assert (len(table.setups.get(Seats).seated_in(table.state)), table.setups.get(Seats).inviting) == (4, False)


def test_a_seats_attack_leaves_the_gms_set_up_and_takes_one_key(table):
    mara, gm = Player(table, MARA), Driver(table)
    table.do(tb.start_fight, {MARA: 40})
    gm.key("n")
    gm.click("Yard hound 1", "Initiative")
    gm.click("Hazard", "Wall check")
    before = gm.text("Wall check")
    mara.tap("Dock thug 1")
    mara.roll([3, 4], [10] * next(option.dice[1].count for option, _ in mara.offers() if option.dice))
    mara.tap("End turn")
    assert gm.text("Wall check") == before
    gm.key("Enter")
    assert (table.state.find("Dock thug 1").lost["health"] > 0, mara.pc.acted) == (True, True)
    gm.key("z")
    assert (table.state.find("Dock thug 1").lost, mara.pc.acted) == ({}, False)
    gm.click("Send back End turn")
    assert "End turn" in mara.labels
