"""A seat in 20 Below, against the same play by the GM's own actions."""

from datetime import date
from pathlib import Path

import pytest

import gmkit
from gmkit.core.campaign.closing import close_evening
from gmkit.core.seats.calls import answer_for_the_rest, call_for
from gmkit.files.reading import Upload
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.attacks.actions import roll_attack
from gmkit.games.twenty_below.attacks.pending import apply
from gmkit.games.twenty_below.fate.prices import PriceChoices
from gmkit.games.twenty_below.seats.pledges import ask_for_pledges
from gmkit.table.seats.phones import Seats
from gmkit.ui.seats.drawing import PhoneState, draw_phone
from tests.seats import Player, press, requests

DAGNY, EMEKA, NOOR = "Dagny Roux", "Emeka Sato", "Noor Halloran"
FOES = b"""name,count,hidden,earth,soak,psyche,health_levels,defense,attacks
Thug,2,,8,5,4,9,6,Hook 3
Sniper,1,yes,2,1,1,4,7,
"""


@pytest.fixture
def table():
    """Dagny is up, then Noor."""
    table = gmkit.scratch_table(seed=1)
    table.load("gifted-party.csv")
    table.load(Upload("foes.csv", FOES))
    table.do(tb.start_fight, {DAGNY: 40, NOOR: 30})
    table.do(tb.next_turn)
    return table


def test_two_attacks_and_the_end_of_the_turn_cost_the_gm_one_apply_and_come_to_what_the_gms_own_would(table):
    start, dagny = table.state, Player(table, DAGNY)
    dagny.tap("Hammerhand", "Thug 1")
    dagny.roll([3, 4], [9, 8, 4, 3, 2, 1])
    dagny.tap("2 Ki", "Done: 12 Ki left", "Metal pipe", "Thug 2")
    dagny.roll([3, 4], [9, 6, 7])
    assert dagny.labels[0] == "End turn"
    dagny.tap("End turn")
    assert (table.state.roster[4:], table.state.active) == (start.roster[4:], start.active)
    press(table, "Apply")
    by_seat = table.state
    assert requests(table) == []
    assert sum("(Seat: Dagny Roux, real dice)" in each.text for each in table.log()) == 2
    while table.state != start:
        table.undo()
    table.do(tb.attack, DAGNY, "Thug 1", "Hammerhand", to_hit=[3, 4], damage=[9, 8, 4, 3, 2, 1], infuse=2)
    table.do(tb.attack, DAGNY, "Thug 2", "Metal pipe", to_hit=[3, 4], damage=[9, 6, 7])
    table.do(tb.next_turn)
    assert (by_seat.roster, by_seat.active) == (table.state.roster, table.state.active)
    assert [each.now("health") for each in by_seat.roster[4:6]] == [5, 6]


def test_a_miss_uses_up_an_action_and_dice_that_are_sent_back_are_kept(table):
    dagny = Player(table, DAGNY)
    dagny.tap("Thug 1")
    dagny.roll([10, 9])
    dagny.tap("Hammerhand")
    dagny.roll([6, 6], [1, 1, 1, 2, 2, 6])
    assert not {"Roll", "End turn"} & set(dagny.labels)
    press(table, "Send back")
    assert (dagny.pc.ki, dagny.banner) == (15, "Your turn: 1 action")
    dagny.tap("Metal pipe", "Thug 2", "Roll the same dice")
    (rolled,) = table.state.proposals[0].dice.attacks
    assert (rolled.to_hit.dice, rolled.faces) == ((6, 6), (1, 1, 1))
    dagny.tap("Done: 15 Ki left")
    assert dagny.banner == "Your turn: no action left"


def test_a_seats_dice_and_the_gms_block_neither(table):
    dagny, noor = Player(table, DAGNY), Player(table, NOOR)
    table.do(roll_attack, "Thug 2", NOOR, line="3 4 / 9 9 9")
    ticket = table.state.pending.ticket
    table.do(call_for, "Earth", 4)
    dagny.tap("Thug 1")
    dagny.send(next(tap for _, tap in dagny.offers() if tap.action == "seat_attack").but(dice={"To hit": [3, 4]}))
    noor.roll([2, 2])
    noor.tap("2 Ki")
    assert (table.state.pending.ticket, table.state.calls[0].answers[noor.pc.id].text) == (ticket, "4: a pass")
    table.do(apply, ticket)
    assert (noor.pc.now("health"), noor.pc.ki, len(table.state.proposals)) == (6, 14, 1)


def test_a_hidden_turn_looks_like_the_next_players_and_cannot_be_skipped(table):
    noor = Player(table, NOOR)
    table.do(tb.next_turn)
    own_turn = noor.view
    table.undo()
    table.do(tb.edit, "Sniper", initiative_total=35)
    table.do(tb.next_turn)
    assert (table.state.active, noor.view) == (table.state.find("Sniper").id, own_turn)
    noor.tap("End turn")
    assert [each.action for each in requests(table)[0].options if each.label == "Apply"] == [""]
    table.do(tb.next_turn)
    press(table, "Apply")
    assert noor.pc.acted


def test_odds_against_foes_wait_for_the_switch(table):
    dagny = Player(table, DAGNY)
    dagny.tap("Thug 1")
    hidden = dagny.view
    table.do(tb.edit, "Thug 1", defense=2, soak=1)
    assert dagny.view == hidden
    assert "%" not in hidden.model_dump_json()
    table.setups.change(Seats, lambda seats: seats.but(odds=True))
    assert "36% to hit" in dagny.view.model_dump_json()  # TN 9: 36 of the 100 pairs.


def test_a_gift_on_oneself_is_used_at_once_and_one_on_several_foes_waits(table):
    table.do(tb.next_turn)
    noor = Player(table, NOOR)
    noor.tap("Far Sight", "Use")
    assert (noor.pc.ki, requests(table), "Far Sight" in noor.labels) == (15, [], False)
    noor.tap("Lullaby Debt", "Thug 1", "Thug 2")
    noor.roll([3, 4], [9, 9, 9, 9, 9])
    assert not any(each.conditions for each in table.state.roster)
    table.do(tb.remove, "Thug 1")
    press(table, "Apply")
    assert table.state.find("Thug 2").has("Off Balance")


def test_an_upkeep_is_the_players_to_roll(table):
    emeka = Player(table, EMEKA)
    table.do(tb.use, EMEKA, "Kiln Glass", [NOOR], check=3)
    while table.state.active != emeka.pc.id:
        table.do(tb.next_turn)
    ki = emeka.pc.ki
    emeka.send(emeka.tap_for("Keep it up", [10, 10]))
    assert (emeka.pc.ki, table.state.offers) == (ki - 1, ())


def test_a_call_is_answered_once_and_the_gm_can_roll_the_rest(table):
    dagny = Player(table, DAGNY)
    table.do(call_for, "Perception", 6, [DAGNY, NOOR])
    table.do(call_for, "Perception", 6, [DAGNY, NOOR])
    (call,) = table.state.calls
    assert (dagny.view.prompts[0].lines, dagny.view.prompts[0].chance) == (("TN 11 = Water 5 + Difficulty 6",), "55%")
    dagny.roll([10, 10])
    assert "answer_call" not in [tap.action for _, tap in dagny.offers()]
    table.do(answer_for_the_rest, call.ticket)
    assert table.state.calls[0].answers[dagny.pc.id].total == 20
    assert table.state.calls[0].verdict.startswith("The group fails")


def test_pledges_are_spent_only_when_the_gm_has_them_paid(table):
    dagny, noor = Player(table, DAGNY), Player(table, NOOR)
    table.do(ask_for_pledges, "It holds.", PriceChoices(magnitude=3))
    taps = dagny.tap_for("2"), noor.tap_for("1")
    dagny.send(taps[0])
    noor.send(taps[1])
    assert (dagny.pc.fate, noor.pc.fate) == (2, 2)
    press(table, "Pay the pledges")
    assert (dagny.pc.fate, noor.pc.fate, table.state.pool, table.state.pledging) == (0, 1, 3, None)


def test_the_sheet_says_what_each_gift_does(table):
    texts = {each.label: each.text for each in Player(table, DAGNY).view.texts}
    assert "6 dice" in texts["Hammerhand"]


def test_a_seat_has_its_whole_sheet_the_books_text_and_the_recaps():
    table, samples = gmkit.scratch_table(), Path(__file__).parents[3] / "samples"
    table.load(samples / "official-gifted.json")
    table.books.add(samples / "book-plain.md")
    table.do(close_evening, date(2031, 3, 7), "The bell was found.")
    player = Player(table, table.state.roster[0].name)
    page = draw_phone(PhoneState.of(table, player.key), "")
    shown = ("Work gloves", "XP earned", "4 + half your Ferocity", "Friday 7 March 2031", "The bell was found.")
    assert [each for each in shown if each not in page] == []
    assert "5 + half" not in page


def test_an_attack_is_offered_by_its_name_alone(table):
    table.do(tb.edit, DAGNY, attacks="Clapper 4")
    assert Player(table, DAGNY).labels[0] == "Clapper"


@pytest.mark.parametrize("steps", [1, 2])
@pytest.mark.parametrize("slow_action", ["Aim", "Study a Target"])
def test_a_bumped_slow_action_is_one_action_even_once_its_benefit_is_used(table, slow_action, steps):
    table.do(tb.declare, DAGNY, "slow", slow_action)
    table.do(tb.bump, DAGNY, steps)
    dagny = Player(table, DAGNY)
    dagny.tap("Thug 1")
    if slow_action == "Aim":
        dagny.roll([10, 10, 9])
    else:
        dagny.tap("Study")
    assert (dagny.pc.empowered, dagny.banner) == ("", "Your turn: no action left")
    while (table.state.round, table.state.active) != (2, dagny.pc.id):
        table.do(tb.next_turn)
    assert dagny.banner == "Your turn: 2 actions"
