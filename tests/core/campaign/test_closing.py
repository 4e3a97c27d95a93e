"""XP: earning it in every game, and 20 Below's prices."""

from datetime import date

import pytest

import gmkit
from gmkit.core.campaign.closing import close_evening, set_xp, spend_xp
from gmkit.core.campaign.experience import xp_of
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.character.experience import advances
from tests.evenings import meet

DAY = date(2031, 3, 7)
ADA = {
    **{"name": "Ada", "side": "pc", "earth": 6, "soak": 4, "potence": 2, "xp": 200},
    "skills": "Stealth: Trained; Law: Adept; Occult: Expert; Insight: Master",
    "gifts": "Kiln Glass: 3; Ember: 1",
    "gift notes": "Kiln Glass, limiters: Loud, Slow\nEmber, limiters: A, B, C, D, E, F",
    "resources": "Wealth: 2 (1 left); Safehouse: 1",
    "flaws": "Debt: 2; Limp: 1",
}


def test_xp_adds_up_outlasts_a_reload_of_the_party_and_is_exported(table):
    first, second = table.state.roster[:2]
    table.do(close_evening, DAY, "", {first.name: 3, second.name: 0})
    table.do(spend_xp, first.name, called="A trick", price=2)
    table.do(close_evening, DAY, "", {first.name: 4})
    table.load("party.csv")
    cells = [row.cells for row in table.party().rows]
    assert (cells[0]["XP"], cells[0]["XP earned"], "XP" in cells[1]) == ("5", "7", False)
    with pytest.raises(gmkit.RuleError, match="has 5 XP, and that costs 6"):
        table.do(spend_xp, first.name, price=6)


def test_someones_own_text_in_the_column_is_not_written_over(table):
    meet(table, "More", {"name": "Ada", "side": "pc", "xp": "ask Jo", "xp_earned": "lots"})
    with pytest.raises(gmkit.RuleError, match="The xp of Ada reads “ask Jo”"):
        table.do(close_evening, DAY, "", {"Ada": 1})
    table.do(set_xp, "Ada", 2)
    table.do(close_evening, DAY, "", {"Ada": 1})
    assert table.state.find("Ada").extra == {"xp": "3", "xp_earned": "lots"}


@pytest.fixture
def ada():
    table = gmkit.scratch_table()
    meet(table, "Party", ADA)
    return table


def test_the_prices_are_the_books_and_each_changes_the_sheet(ada):
    rows = ada.game.rows
    for name, price, column, text in [
        ("Archery", 3, "skills", "Archery: Trained"),
        ("Athletics", 2, "skills", "Athletics: Adept"),
        ("Stealth", 2, "skills", "Stealth: Adept"),
        ("Law", 4, "skills", "Law: Expert"),
        ("Occult", 6, "skills", "Occult: Master"),
        ("Kiln Glass", 13, "gifts", "Kiln Glass: 4"),
        ("Ember", 1, "gifts", "Ember: 2"),
        ("A new Gift", 7, "gifts", "Novelty: 1"),
        ("An Adder for Ember", 6, "gift notes", "Ember, adders: Novelty"),
        ("Earth", 54, "soak", "5"),
        ("Safehouse", 3, "resources", "Wealth: 2 (1 left); Safehouse: 2"),
        ("Wealth", 6, "resources", "Wealth: 3 (2 left); Safehouse: 1"),
        ("A new Resource", 4, "resources", "Novelty: 1"),
        ("Debt", 3, "flaws", "Debt: 1; Limp: 1"),
    ]:
        key = next(
            key for key, each in advances(ada.state.find("Ada"), ada.rules).items() if each.name.startswith(name)
        )
        ada.do(spend_xp, "Ada", key, "Novelty")
        after = ada.state.find("Ada")
        assert (200 - xp_of(after), text in rows.cells(after)[column]) == (price, True), name
        with pytest.raises(gmkit.RuleError, match=r"no longer|already"):
            ada.do(spend_xp, "Ada", key, "Novelty")
        ada.undo()
    assert not any(each.name == "Insight" for each in advances(ada.state.find("Ada"), ada.rules).values())


def test_a_house_ruled_everyman_skill_is_bought_from_trained(ada):
    rules = tb.HouseRules(everyman=["Archery"])
    key = next(key for key in advances(ada.state.find("Ada"), rules) if "Archery" in key)
    after = ada.do(spend_xp, "Ada", key, rules=rules).state.find("Ada")
    assert (after.sheet.skills["Archery"], xp_of(after)) == ("Adept", 198)


def test_a_boon_needs_its_name_and_its_price(ada):
    key = next(key for key in advances(ada.state.find("Ada"), ada.rules) if "A Boon" in key)
    with pytest.raises(gmkit.RuleError, match="what it is called"):
        ada.do(spend_xp, "Ada", key, price=6)
    with pytest.raises(gmkit.RuleError, match="Type its price"):
        ada.do(spend_xp, "Ada", key, "One Eye Open")
    ada.do(spend_xp, "Ada", key, "One Eye Open", 6)
    assert (ada.state.find("Ada").sheet.boons, xp_of(ada.state.find("Ada"))) == (("One Eye Open",), 194)
