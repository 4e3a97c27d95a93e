"""A seat in KULT."""

import pytest

import gmkit
from gmkit.core.seats.calls import call_for
from gmkit.games import kult
from tests.seats import Player, press

RAY, DOCTOR = "Ray Dacosta", "Dr. Lindqvist"


@pytest.fixture
def table():
    table = gmkit.scratch_table("kult", seed=1)
    table.load("night-ward.csv")
    return table


def foe_of(table):
    return next(each for each in table.state.opponents if each.seen and each.wounds > 2)


def test_an_attack_waits_and_keeps_its_dice_when_sent_back(table):
    ray, foe = Player(table, RAY), foe_of(table)
    ray.tap("Engage in Combat", foe.public_name)
    ray.roll([9, 8])
    assert (foe_of(table), table.state.rolls) == (foe, ())
    press(table, "Send back")
    ray.tap("Roll the same dice")
    press(table, "Apply")
    assert (table.state.rolls[-1].dice, foe_of(table).wounds_marked) == ((9, 8), 2 - foe.armor)


def test_a_move_is_rolled_once_until_the_gm_moves_on_or_calls_for_it(table):
    ray = Player(table, RAY)
    ray.tap("Investigate")
    ray.roll([1, 1])
    assert "Investigate" not in ray.labels
    table.do(call_for, "Investigate", who=[RAY])
    ray.roll([10, 10])
    ray.tap("A hunch")
    assert ray.pc.questions_left == 1
    table.do(kult.spotlight, DOCTOR)
    assert "Investigate" in ray.labels


def test_a_seats_roll_leaves_the_spotlight_and_the_gms_open_choices(table):
    ray = Player(table, RAY)
    table.do(kult.move, DOCTOR, "Act Under Pressure", dice=[1, 1])
    before = table.state
    ray.tap("Act Under Pressure")
    ray.roll([10, 10])
    assert (table.state.spotlight, table.state.spotlight_moves) == (before.spotlight, before.spotlight_moves)
    assert table.state.rolls[0] == before.rolls[0]


def test_harm_is_answered_and_only_the_players_own_choices_are_offered(table):
    ray, doctor = Player(table, RAY), Player(table, DOCTOR)
    table.do(kult.attack, foe_of(table).id, RAY)
    ray.tap("Endure Injury")
    assert "%" not in ray.view.model_dump_json()
    ray.roll([1, 1])
    assert (ray.labels, "Die" in doctor.labels) == (["Knocked out", "Critical Wound", "Die"], False)
    ray.tap("Knocked out")
    assert (ray.pc.status, ray.labels) == ("knocked out", [])


def test_a_seat_spends_the_question_and_the_edge_that_it_sees_before_secret_ones(table):
    table.do(kult.edit, RAY, advantages="Sharp eyes")
    table.effects.set("Sharp eyes", "roll reason; edges 2,2,2")
    for secret in (True, False):
        for move in ("Investigate", "Sharp eyes"):
            table.do(kult.move, RAY, move, total=20, secret=secret)
    ray = Player(table, RAY)
    ray.tap("A hunch", "Spend an Edge: Sharp eyes")
    for banked in (ray.pc.questions, ray.pc.edges):
        assert {each.secret: each.left for each in banked} == {True: 2, False: 1}
