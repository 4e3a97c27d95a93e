import pytest

from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.fate import kotodama, tokens
from tests.games.twenty_below.play import BOSS, INES, MARA, TOBIAS, YUKI


@pytest.mark.parametrize(
    ("magnitude", "plausibility", "unseen", "total"),
    [
        (1, "whisper", False, 1),
        (2, "murmur", False, 3),
        (3, "shout", True, 4),
        (3, "shout", False, 6),
        (4, "shout", False, 7),
    ],
)
def test_published_prices(magnitude, plausibility, unseen, total):
    assert tb.kotodama_cost(magnitude, plausibility, unseen=unseen).total == total


def test_every_part_counts_and_the_price_is_never_under_1():
    assert tb.kotodama_cost(2, "Murmur", duration="cyclic", reach=3, hardening=2, thin=1).total == 9
    assert tb.kotodama_cost(1, "whisper", unseen=True, thin=4).total == 1


def test_pooled_tokens_go_to_the_gm_and_an_npcs_are_gone(dock):
    dock.do(tb.kotodama, "Dark.", tb.kotodama_cost(3, "shout"), paid_by={MARA: 2, INES: 4, YUKI: 0})
    dock.do(tb.edit, BOSS, fate=2)
    dock.do(tb.kotodama, "Light.", tb.kotodama_cost(1), paid_by={BOSS: 1})
    assert [(dock[who].fate, dock[who].spends) for who in (MARA, INES, YUKI, BOSS)] == [(2, 1), (2, 1), (3, 0), (1, 1)]
    assert dock.table.state.pool == 6


@pytest.mark.parametrize(
    ("magnitude", "paid_by", "cause"),
    [
        (3, {TOBIAS: 2}, "1 short"),
        (1, {TOBIAS: 2}, "1 too many"),
        (4, {MARA: 1, TOBIAS: 3}, "Tobias Renn has 2 Fate Tokens and needs 3"),
        (5, {INES: 5}, "two or more payers"),
        (1, {MARA: 2, INES: -1}, "share of Inés"),
        (1, {"Nobody": 1}, "Nobody on the table"),
    ],
)
def test_an_unaffordable_kotodama_changes_nothing(dock, magnitude, paid_by, cause):
    with dock.refuses(cause):
        dock.do(tb.kotodama, "No.", tb.kotodama_cost(magnitude), paid_by=paid_by)


def test_counted_spends_are_capped_until_the_next_scene(dock):
    def whisper():
        dock.do(tb.kotodama, "", tb.kotodama_cost(1), paid_by={INES: 1})

    for _ in range(4):
        whisper()
    with dock.refuses("0 counted spends left"):
        whisper()
    dock.do(tb.new_scene)
    whisper()
    assert dock[INES].fate == 1


def test_the_table_prices_again_with_its_house_rules_and_hardening(dock):
    dock.house_rules("kotodama.murmur = 2")
    dock.do(tokens.set_pool, 3)
    dock.do(tokens.harden, 2)
    with dock.refuses("costs 5"):
        dock.do(tb.kotodama, "", tb.kotodama_cost(1, "murmur"), paid_by={INES: 2})
    dock.do(tb.kotodama, "", tb.kotodama_cost(1, "murmur"), paid_by={INES: 5})
    dock.do(tb.kotodama, "", tb.kotodama_cost(1), paid_by={INES: 1})
    assert dock.table.state.pool == 7


def test_the_pool_buys_twists_and_claims(dock):
    dock.do(tokens.set_pool, 7)
    with dock.refuses("1, 3, or 5"):
        dock.do(tokens.twist, 2)
    dock.do(tokens.twist, 3)
    dock.do(kotodama.claim, "The bridge is out.", tb.kotodama_cost(2, "murmur"))
    with dock.refuses("has 1 Fate Token"):
        dock.do(tokens.twist, 5)


def test_corruption_5_takes_a_pooled_kotodama_of_6(dock):
    dock.do(tb.edit, YUKI, corruption=5)
    with dock.refuses("cannot be burned off"):
        dock.do(tokens.burn_corruption, YUKI)
    with dock.refuses("pooled Kotodama of 6"):
        dock.do(tb.kotodama, "", tb.kotodama_cost(3, "shout"), paid_by={INES: 6}, cleanses=YUKI)
    dock.do(tb.kotodama, "", tb.kotodama_cost(3, "shout"), paid_by={INES: 5, MARA: 1}, cleanses=YUKI)
    assert dock[YUKI].corruption == 0
