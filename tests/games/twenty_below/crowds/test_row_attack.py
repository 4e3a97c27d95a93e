"""A folded row's attack, against the same attacks made one by one."""

from collections import Counter
from functools import cache

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from gmkit.core.dice import Roller
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.crowds import actions as crowds
from gmkit.games.twenty_below.crowds.playing import preview_row
from gmkit.games.twenty_below.house_rules import BOOK
from tests.games.twenty_below.crowds.gangs import THUGS, fight, gang
from tests.games.twenty_below.play import INES, MARA, TOBIAS, YUKI
from tests.seats import Player

ROW_EFFECTS = [
    "",
    "Hook: attack 3; inflict Prone on a hit | Pack: advantage on attacks against Prone",
    "Hook: attack 4; drains; 1 health",
    "Hook: attack 3; inflict Off Balance unless they pass stamina + 4 | Mend: when turn starts: heal 1 health",
    "Hook: attack 3; 1 ki; gift check",
    "Hook: attack 3; inflict Blinded; until next turn",
]
PC_EFFECTS = [
    "",
    "Thorns: when hit: attack 4",
    "Shell: armor hardness 3, health 2",
    "Grit: +2 soak while hurt",
    "Spite: when dropped: attack 5",
    "Guard: when an ally is hit: attack 2; 1 ki",
]


@pytest.fixture
def play():
    return fight(gang())


def roll(play, targets, line="", **more):
    play.do(crowds.roll_row_attack, play.up or THUGS[0], targets, line=line, **more)
    return play.table.state.row_attack.ticket


@cache
def staged(effects, fighting):
    person = {"gifted": True, "health": 1, "stamina": 1, "atropos": 1, "earth": 7, "moira": 2, "effects": effects}
    play = gang(**person, attack=None, defense=None, health_levels=None)
    assert not any(each.problem for each in play[THUGS[0]].abilities.values())
    return (fight(play) if fighting else play).table.state


def facts(events):
    return [each for each in events if each.kind not in ("attack held", "offer passed")]


def one_by_one(state, row, played, preserves):
    """By the actions for a single attack and for Next turn. Whoever would attack the fallen waits until last."""
    start, events, waited = state, [], []
    for one, its, preserve in zip(row.attacks, played, preserves, strict=True):
        by = state.find(one.attacker)
        if by.out or (state.find(one.target).out and not start.find(one.target).out):
            waited += [] if by.out else [by.id]
            state = state.with_members([by.but(initiative=by.initiative and 39)])
            continue
        if state.round and state.active != by.id:
            turn = tb.next_turn(state, roller=Roller(one.seed + 2))
            state, events = turn.state, [*events, *turn.events]
        rolled = its.result.rolled
        dice = {"to_hit": rolled.to_hit.dice, "damage": rolled.faces}
        attack = tb.attack(state, by.id, [one.target], "Hook", **dice, preserve=preserve, roller=Roller(one.seed))
        state, events = attack.state, [*events, *attack.events]
    if state.round and waited:
        turn = tb.next_turn(state, roller=Roller(row.attacks[0].seed + 3))
        state, events = turn.state, [*events, *turn.events]
    return state.with_members(each.but(initiative=start.find(each.id).initiative) for each in state.roster), events


@pytest.mark.parametrize("examples", [25, pytest.param(300, marks=pytest.mark.slow)])
def test_a_rows_attack_comes_to_what_its_attacks_do_one_by_one_with_the_same_dice(examples):
    seen = Counter()

    @settings(max_examples=examples, derandomize=True, deadline=None, phases=[Phase.generate])
    @given(
        effects=st.sampled_from(ROW_EFFECTS),
        fighting=st.booleans(),
        pcs=st.lists(st.tuples(st.sampled_from(PC_EFFECTS), st.integers(1, 6)), min_size=2, max_size=2),
        targets=st.lists(st.sampled_from([MARA, TOBIAS]), min_size=1, max_size=6),
        preserves=st.lists(st.integers(0, 2), min_size=6, max_size=6),
        seed=st.integers(0, 9999),
    )
    def check(effects, fighting, pcs, targets, preserves, seed):
        start, roller = staged(effects, fighting), Roller(seed)
        for name, (line, health) in zip((MARA, TOBIAS), pcs, strict=True):
            start = tb.edit(start, name, effects=line, health_now=health, roller=roller).state
        state = crowds.roll_row_attack(start, THUGS[0], targets, "Hook", roller=roller).state
        ticket = state.row_attack.ticket
        for place, levels in enumerate(preserves):
            if levels and (result := crowds.result_at(state, ticket, place, BOOK)):
                state = crowds.preserve_in_row(state, ticket, place, min(levels, result.most_preserve)).state
        played = preview_row(state, state.row_attack, BOOK)
        together = crowds.apply_row_attack(state, ticket)
        alone, events = one_by_one(start.but(folded=()), state.row_attack, played, preserves)
        assert (together.state.roster, together.state.active) == (alone.roster, alone.active)
        assert facts(together.events) == facts(events)
        results = [each.result for each in played if each.result]
        assert list(together.state.applied) == results
        seen.update(each.kind for each in together.events)
        seen.update(dent=any(each.dented for each in results), preserve=any(each.preserved for each in results))
        seen.update(trigger=any(getattr(each, "moment", "") == "hit" for each in together.events))

    check()
    assert all(seen[each] for each in ("attack held", "condition", "dent", "preserve", "trigger")), seen


def test_armor_wears_out_part_way_and_the_rest_get_through(play):
    ticket = roll(play, [MARA], "5 / 9 1 1; 5 / 9 1 1; 5 / 9 9 1; 18; 18; 5 / 3 1 1")
    assert play.health(MARA) == 7
    play.do(crowds.apply_row_attack, ticket)
    assert (play.health(MARA), play[MARA].armor[0].left) == (4, 0)
    assert not play.do(crowds.apply_row_attack, ticket).events
    play.table.undo()
    assert (play.health(MARA), play[MARA].armor[0].left, play.up) == (7, 2, THUGS[0])


def test_those_whose_target_has_dropped_keep_their_turn_unless_a_preserve_keeps_the_target_up(play):
    ticket = roll(play, [INES], "5 / 9 9 9; 5 / 9 9 9; 18; 18; 18; 18")
    said = repr(play.do(crowds.apply_row_attack, ticket))
    assert "Thug 3, Thug 4, Thug 5 and Thug 6 do not attack. Inés Valcárcel is already" in said
    assert (play.health(INES), play.up) == (0, THUGS[2])
    play.do(crowds.apply_row_attack, roll(play, [TOBIAS], "18; 18; 18; 5 / 9 1 1"))
    assert (play.health(TOBIAS), play.next()) == (8, MARA)
    for _ in range(4):
        play.table.undo()
    play.do(crowds.preserve_in_row, ticket, 1, 1)
    play.do(crowds.apply_row_attack, ticket)
    assert (play.health(INES), play[INES].ki_spent, len(play.table.state.applied)) == (1, 1, 6)


def test_a_row_that_is_sent_at_someone_already_down_attacks_them(play):
    play.do(tb.edit, TOBIAS, health_now=0)
    play.do(crowds.apply_row_attack, roll(play, [TOBIAS], "5 / 9 9 9; 5 / 9 9 9; 18; 18; 18; 18"))
    assert play.health(TOBIAS) == -2


def test_one_next_turn_applies_the_dice_and_passes_the_whole_row(play):
    roll(play, [TOBIAS], "5 / 9 1 1; 18; 18; 18; 18; 18")
    assert (play.next(), play.health(TOBIAS), play.table.state.row_attack) == (MARA, 8, None)
    assert play.rest_of_round() == [TOBIAS, INES, YUKI]
    play.do(tb.declare, THUGS[3], "slow")
    assert play.rest_of_round() == [MARA, TOBIAS, INES, YUKI, THUGS[0]]
    play.do(crowds.unfold, THUGS[0])
    assert play.rest_of_round()[:6] == THUGS


def test_folding_in_a_fight_brings_the_row_to_whoever_is_up_and_gives_nobody_a_second_turn():
    play = gang()
    play.do(crowds.unfold, THUGS[0])
    play.do(tb.start_fight, dict(zip([*THUGS, MARA], [50, 40, 9, 8, 7, 6, 30], strict=True)))
    play.next(2)
    play.do(crowds.fold, THUGS[5])
    play.do(crowds.apply_row_attack, roll(play, [TOBIAS]))
    assert [each.attacker for each in play.table.state.applied][:2] == THUGS[1:3]
    assert ({play[each].initiative for each in THUGS}, play.next()) == ({40}, MARA)


def test_each_hit_keeps_its_own_offer(play):
    play.do(tb.edit, TOBIAS, effects="Riposte: when hit: attack 2; 1 ki")
    play.do(crowds.apply_row_attack, roll(play, [TOBIAS], "5 / 1 1 1; 18; 5 / 1 1 1; 18; 18; 18"))
    assert [each.on for each in play.table.state.offers] == [(play[THUGS[0]].id,), (play[THUGS[2]].id,)]


def test_a_member_infuses_with_their_own_ki():
    play = fight(gang(gifted=True, ferocity=2, moira=4))
    ticket = roll(play, [TOBIAS], "18; 5 / 5 1 1; 18; 18; 18; 18", using="Hook")
    with play.refuses("only for a die"):
        play.do(crowds.infuse_in_row, ticket, 1, 1)
    play.do(crowds.infuse_in_row, ticket, 1, 0)
    play.do(crowds.apply_row_attack, ticket)
    assert (play.health(TOBIAS), [play[each].ki_spent for each in THUGS[:2]]) == (8, [0, 1])


def test_the_dice_outlast_an_attacker_or_a_target_who_is_removed(play):
    ticket = roll(play, [TOBIAS, YUKI], "5 / 9 1 1; 5 / 9 1 1; 5 / 9 1 1")
    for name in (THUGS[0], YUKI):
        play.do(tb.remove, name)
    assert "target has left" in repr(play.do(crowds.apply_row_attack, ticket))
    assert (play.health(TOBIAS), play.up) == (7, THUGS[3])


@pytest.mark.parametrize(
    ("targets", "line", "cause"),
    [
        ([], "", "Pick a target"),
        ([MARA] * 7, "", "6 attackers cannot take on 7"),
        ([MARA], "18; 5 / 9 9", "Thug 2: Hook takes 3 dice, not 2"),
        ([MARA], "18;" * 7, "dice for 7 attacks"),
    ],
)
def test_a_roll_that_cannot_be_made_is_refused(play, targets, line, cause):
    with play.refuses(cause):
        roll(play, targets, line)


def test_no_other_dice_go_on_the_table_until_the_rows_are_discarded(play):
    ticket = roll(play, [MARA])
    with play.refuses("dice on the table"):
        roll(play, [MARA])
    play.do(crowds.discard_row_attack, ticket)
    assert (play.table.state.row_attack, play.table.player_view().roll, play.up) == (None, None, THUGS[0])


def test_a_seat_chooses_a_preserve_for_each_open_hit_and_learns_nothing_of_a_hidden_one(play):
    play.do(tb.edit, THUGS[5], hidden=True)
    tobias = Player(play.table, TOBIAS)
    ticket = roll(play, [TOBIAS], "5 / 9 9 1; 18; 5 / 9 1 1; 18; 18; 5 / 9 1 1")

    def details():
        return [[e.detail for e in each.options] for each in tobias.view.prompts if "Preserve" in each.banner]

    assert details() == [["Health 9 → 7", "Health 9 → 8", "Health 9 → 9"], ["Health 7 → 6", "Health 7 → 7"]]
    assert (tobias.view.roll.headline, tobias.view.roll.result) == ("5 attacks on Tobias Renn", "2 hits")
    tobias.tap("2 Ki")
    assert details()[1] == ["Health 9 → 8", "Health 9 → 9"]
    play.do(crowds.apply_row_attack, ticket)
    assert (play.health(TOBIAS), play[TOBIAS].ki_spent) == (7, 2)
    assert [each.name for each in play.table.state.to_reveal] == [THUGS[5]]


def test_players_see_nothing_of_a_secret_roll(play):
    tobias = Player(play.table, TOBIAS)
    before = tobias.view
    roll(play, [TOBIAS], "5 / 9 9 1", secret=True)
    assert tobias.view == before
