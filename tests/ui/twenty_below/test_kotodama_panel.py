"""A half-built Kotodama belongs to the campaign."""

import pytest

import gmkit
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.fate.tokens import harden, set_pool
from tests.games.twenty_below.play import INES, MARA, TOBIAS, Play
from tests.ui.driver import Driver


@pytest.fixture
def gm():
    driver = Driver(Play("party.csv").table, gmkit.KotodamaPanel)
    driver.fill("What becomes true", "The lamps gutter.")
    driver.click("a decisive feat")
    driver.click("Murmur")
    yield driver
    driver.close()


def offer(gm, **shares):
    for who, tokens in shares.items():
        for _ in range(tokens):
            gm.click("Share: more", gm.group(who))


def test_it_outlasts_a_reload_shows_on_another_page_and_comes_back_with_undo(gm):
    gm.table.do(tb.start_fight)
    gm.table.do(tb.declare, TOBIAS, "slow")
    gm.reload()
    offer(gm, Mara=1, Inés=3)
    gm.click("Distracts Tobias")
    built, before = gm.text("Payment"), gm.table.state
    assert "4 Tokens" in built and "The price is met" in built

    other = Driver(gm.reload(), gmkit.KotodamaPanel)
    assert other.text("Payment") == gm.text("Payment") == built
    other.close()

    gm.click("Pay", exact=True)
    after = gm.table.state
    assert after.pool == before.pool + 4 and after.find(TOBIAS).has("Distracted")
    assert [before.find(who).fate - after.find(who).fate for who in (MARA, INES)] == [1, 3]
    assert gm.value("What becomes true") == "" and "1 short" in gm.text("Payment")

    gm.table.undo()
    gm.reload()
    assert gm.text("Payment") == built and gm.pressed("Distracts Tobias")
    assert gm.value("What becomes true") == "The lamps gutter."


def test_undoing_a_claim_brings_back_its_words_and_price(gm):
    gm.table.do(set_pool, 5)
    gm.reload()
    gm.click("Claim: 4")
    assert gm.table.state.pool == 1 and gm.has("Claim: 1")
    gm.table.undo()
    gm.reload()
    assert gm.has("Claim: 4") and gm.value("What becomes true") == "The lamps gutter."


def test_it_is_priced_as_it_is_paid_and_a_refusal_loses_nothing(gm):
    offer(gm, Mara=1, Inés=3)
    pay = gm.button("Pay", exact=True)
    gm.table.do(set_pool, 1)
    gm.table.do(harden)
    gm.click(pay)
    assert "costs 5 and 4 is offered" in gm.refusal
    gm.reload()
    assert "1 short" in gm.text("Payment") and gm.value("What becomes true") == "The lamps gutter."


def test_a_cleansing_that_is_no_longer_needed_does_not_block_payment(gm):
    gm.table.do(tb.edit, TOBIAS, corruption=1)
    gm.reload()
    gm.click("Cleanses Tobias")
    offer(gm, Mara=1, Inés=3)
    gm.table.do(tb.edit, TOBIAS, corruption=0)
    gm.click("Pay", exact=True)
    assert not gm.refusal and gm.table.state.spoken.words == "The lamps gutter."
