"""Whatever a seat sends, it changes only what is its own and learns nothing secret."""

import random
import re
from contextlib import suppress

import pytest
from pydantic import ValidationError

import gmkit
from gmkit.core.actions import SUPPLIED
from gmkit.core.seats.calls import call_for
from gmkit.core.seats.view import PICK
from gmkit.files.reading import Upload
from gmkit.games import greenland as gl
from gmkit.games import kult
from gmkit.games import twenty_below as tb
from gmkit.table.seats.phones import MOST_ASKING, Seats
from gmkit.table.seats.taps import Refusal, RefusedError, Tap, take_tap
from gmkit.ui.seats.drawing import PhoneState, draw_phone
from tests.seats import Player, requests

M = "Zqxsecret"
FOES = {
    "twenty-below": ("gifted-party.csv", "earth,water,attacks,effects", f"8,4,{M} hook 3,{M} hide: +1 soak"),
    "kult": ("party.csv", "wounds,combat,attacks", f"9,2,{M} hook 2"),
    "greenland": ("party.csv", "weapon,abilities", f"{M} hook,Parry: Expert"),
}


def secretive(game, seed):
    """Two seats. Every secret of the GM's, and all that is private to the second PC, holds the marker."""
    table, (party, columns, cells) = gmkit.scratch_table(game, seed=seed), FOES[game]
    table.load(table.read(party).frame().assign(twist=M))
    rows = f"name,side,count,hidden,alias,notes,{columns}\n"
    rows += f"{M} sniper,foe,1,yes,,{M},{cells}\n{M} thug,foe,2,,Sailor,{M},{cells}\n"
    table.load(Upload(f"{M}.csv", rows.encode()))
    one, other, *_ = (each.name for each in table.state.roster if each.is_pc)
    do = {name: each.function for name, each in table.game.actions.items()}
    table.do(table.game.edit, one, notes=M)
    table.do(do["set_counter"], one, f"{M} doses", 2)
    for who in (one, f"{M} thug 1"):
        table.do(do["add_condition"], who, f"{M} curse", secret=True)
    table.show(text=f"{M} letter", to=other)
    if game == "kult":
        table.do(table.game.edit, one, hold=f"{M} 2")
        table.do(table.game.edit, other, dark_secrets=M)
    elif game == "greenland":
        table.do(gl.start_encounter, first="pc")
        table.do(gl.take_turn, one)
    else:
        table.do(table.game.edit, other, nature=M)
        table.do(tb.start_fight, {one: 30, f"{M} sniper": 40})
    return table, Player(table, one), Player(table, other)


def gm_plays(table, pc, pick):
    actions, foe = table.game.actions, pick([f"{M} sniper", f"{M} thug 1"])
    waiting = [option for each in requests(table) for option in each.options if option.action]
    steps = [(actions[each.action].function, (), each.arguments) for each in waiting] * 3
    steps.append((call_for, (pick(table.game.seating.rollable(table.state, table.rules)),), {}))
    if table.game.id == "kult":
        steps += [(kult.attack, (foe, pc), {}), (kult.spotlight, (), {}), (kult.new_scene, (), {})]
    elif table.game.id == "greenland":
        steps += [(gl.attack, (foe, pc), {}), (gl.call_off, (), {}), (gl.call_off, (), {}), (gl.next_turn, (), {})]
    else:
        steps += [(tb.next_turn, (), {})] * 2 + [(actions["roll_attack"].function, (foe, pc), {})]
    action, args, kwargs = pick(steps)
    with suppress(gmkit.RuleError):
        table.do(action, *args, **kwargs)


def assert_keeps_secrets(player):
    sent = player.view.model_dump_json() + draw_phone(PhoneState.of(player.table, player.key), player.nonce)
    assert M.lower() not in sent.lower()
    assert not re.search(r"(?<!&)#\d+", sent), "An id would show a gap where someone is hidden"


def forged(table, player, chance):
    """A tap for every action of the game, under a ticket that is good, with others' ids and wrong types."""
    state, offers = table.state, player.offers()
    others = [value for each in state.roster if each.name != player.name for value in (each.id, each.name)]
    tickets = re.findall(r'"ticket":"([^"]+)"', state.model_dump_json())
    values = [*others, *tickets, player.pc.id, None, True, -1, 10**9, 1.5, "", M, [], others, {"who": others[0]}]
    for name, action in table.game.actions.items():
        wanted = [each for each in action.parameters if each not in SUPPLIED]
        arguments = {each: chance.choice(values) for each in wanted if chance.random() < 0.8}
        yield chance.choice(offers)[1].but(action=name, arguments=arguments)
    for _, tap in chance.sample(offers, min(4, len(offers))):
        for name in chance.sample([*tap.arguments, "who", "secret", "modifier"], 2):
            yield tap.but(arguments=tap.arguments | {name: chance.choice([*others, [others[-1]]])})


def play(game, seed, steps, fuzz_every):
    chance, (table, player, other), played = random.Random(seed), secretive(game, seed), set()
    for step in range(steps):
        if step % fuzz_every == 1 and player.offers():
            before, offered = (table.status(), table.setups.get(Seats)), [tap for _, tap in player.offers()]
            for tap in forged(table, player, chance):
                if tap not in offered:
                    with pytest.raises(RefusedError) as refusal:
                        player.send(tap)
                    assert str(refusal.value) == Refusal.not_offered
            assert (table.status(), table.setups.get(Seats)) == before
        who = player if chance.random() < 0.7 else other
        if (offers := who.offers()) and chance.random() < 0.75:
            weights = [8 if option.primary else 3 if tap.arguments.get("name") == "at" else 1 for option, tap in offers]
            ((option, tap),) = chance.choices(offers, weights)
            if chance.random() < 0.5:
                tap = tap.but(dice={e.name: [chance.randint(1, e.sides) for _ in range(e.count)] for e in option.dice})
            before = table.state
            who.send(tap)
            played.add(tap.action)
            assert tap.action == PICK or table.game.actions[tap.action].player
            if tap.action not in ("end_turn", "drop", "seat_choice"):
                assert [e for e in table.state.roster if e.name != who.name] == [
                    e for e in before.roster if e.name != who.name
                ], tap
        else:
            gm_plays(table, player.name, chance.choice)
        assert_keeps_secrets(player)
    assert M in draw_phone(PhoneState.of(table, other.key), "")
    return played


@pytest.mark.parametrize("game", FOES)
def test_a_seat_changes_nothing_forbidden_and_learns_no_secret(game):
    assert len(play(game, seed=1, steps=14, fuzz_every=14)) >= 2


@pytest.mark.slow
@pytest.mark.parametrize("game", FOES)
def test_the_same_at_length(game):
    played = {action for seed in (2, 3) for action in play(game, seed, steps=150, fuzz_every=25)}
    own = {"twenty-below": "seat_attack", "kult": "seat_move", "greenland": "seat_defense"}[game]
    assert {"answer_call", own} <= played


@pytest.fixture
def table():
    table = gmkit.scratch_table(seed=1)
    table.load("party.csv")
    return table


def refusal_of(player, tap):
    before = player.table.state
    with pytest.raises(RefusedError) as refusal:
        player.send(tap)
    assert player.table.state == before
    return str(refusal.value)


def test_a_tap_counts_once_and_only_on_the_screen_that_it_was_made_on(table):
    mara, yuki = Player(table, "Mara Okafor"), Player(table, "Yuki Harada")
    table.do(tb.edit, mara.name, fate=3)
    spend = mara.tap_for("Whatever the GM has ruled")
    mara.send(spend)
    assert (refusal_of(mara, spend), mara.pc.fate) == (Refusal.stale, 2)
    table.undo()
    assert (refusal_of(mara, spend), mara.pc.fate) == (Refusal.stale, 3)

    table.do(tb.start_fight)
    fast, slow = mara.tap_for("Fast"), yuki.tap_for("Slow")
    mara.send(fast)
    yuki.send(slow)
    assert (mara.pc.bracket, yuki.pc.bracket) == ("fast", "slow")
    late = mara.tap_for("Slow")
    while table.state.round == 1:
        table.do(tb.next_turn)
    table.do(tb.declare, mara.name, "fast")
    assert refusal_of(mara, late) == Refusal.stale


def test_real_dice_must_be_those_that_the_phone_asked_for(table):
    mara = Player(table, "Mara Okafor")
    table.do(call_for, "Earth")
    for dice in ({"Roll": [2]}, {"Roll": [1, 11]}, {"Roll": [0, 1]}, {"Roll": [1, 1, 1]}, {"Other": [1, 1]}):
        assert refusal_of(mara, mara.tap_for("Roll").but(dice=dice)) == Refusal.dice
    with pytest.raises(ValidationError):
        Tap.model_validate({"ticket": "", "action": "", "dice": {"Roll": ["4", True]}})


def test_a_secret_condition_counts_and_does_not_show(table):
    mara = Player(table, "Mara Okafor")
    table.do(call_for, "Fire")
    before = mara.view
    table.do(tb.add_condition, mara.name, "Flustered", secret=True)
    assert mara.view == before
    mara.roll([3, 4])
    assert len(table.state.checked.rolls[0].roll.dice) == 3


def test_nobody_plays_until_let_in_or_behind_a_blank(table):
    mara = Player(table, "Mara Okafor")
    tap, state, other = mara.tap_for("An automatic success"), table.state, "f" * 64
    table.setups.change(Seats, lambda seats: seats.ask(other, mara.pc))
    with pytest.raises(RefusedError, match="no seat"):
        take_tap(table, other, mara.nonce, tap)
    assert "Nature" not in draw_phone(PhoneState.of(table, other), "")
    table.blank()
    assert (mara.view, refusal_of(mara, tap)) == (table.player_view(), Refusal.stale)
    table.blank(False)
    table.setups.change(Seats, lambda seats: seats.let_in(other, state))
    assert refusal_of(mara, tap) == Refusal.not_seated
    take_tap(table, other, mara.nonce, tap)
    assert mara.pc.fate == state.find(mara.name).fate - 1


def test_a_seat_follows_its_pc_and_never_passes_to_another_with_their_id(table):
    mara = Player(table, "Mara Okafor")
    first = mara.pc.id
    table.do(tb.edit, first, name="Mara Vance")
    assert PhoneState.of(table, mara.key).view.name == "Mara Vance"
    while table.undo():
        pass
    table.load("gifted-party.csv")
    assert table.state.get(first)
    assert PhoneState.of(table, mara.key).absent
    table.load("party.csv")
    assert PhoneState.of(table, mara.key).view.name == "Mara Okafor"


def test_a_foe_under_a_pc_s_name_is_not_taken_for_them_on_their_phone(table):
    mara = Player(table, "Mara Okafor")
    tracks = mara.view.tracks
    table.load(Upload("double.csv", b"name,alias,earth\nChangeling,Mara Okafor,3\n"))
    table.do(tb.start_fight, {"Changeling": 40})
    assert mara.view.tracks == tracks
    assert table.state.find("Changeling").public_name == "Mara Okafor 1"


def test_only_so_many_phones_wait_at_the_door(table):
    seats = Seats()
    for number in range(MOST_ASKING + 3):
        seats = seats.ask(f"{number:064}", table.state.roster[0])
    assert [int(each.key) for each in seats.asking] == list(range(3, MOST_ASKING + 3))


def test_only_a_pc_has_a_seat(table):
    table.load("dock-ambush.csv")
    with pytest.raises(gmkit.RuleError, match="Only a PC"):
        table.player_view(seat="Yard hound 1")
