"""The Campaign tab and Ctrl K, in a browser."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from gmkit.core.campaign.experience import xp_of
from tests.browser.hands import FightHands
from tests.browser.onlooker import MARKER
from tests.evenings import at, clear, do, meet, stand

M = MARKER
CAST = [
    {"name": "Widow Halloran", "side": "neutral", "notes": f"Keeps the {M} key"},
    {"name": f"{M} Verger", "alias": "A tall man"},
    {"name": f"{M} Lurker", "hidden": True},
]


def test_an_evening_is_closed_and_its_recap_shown_next_week_with_no_secret(page, served, onlooker_at):
    table = served.table()
    with at((datetime.now() - timedelta(weeks=1)).isoformat()):
        table.load("party.csv")
        meet(table, M, *CAST)
        do(table, "note", M)
        for each in CAST[1:]:
            stand(table, each["name"], "fled")
        clear(table)
        clear(table)
    tv = onlooker_at(served)
    page.goto(served.url)
    gm, pcs = FightHands(page), [each.name for each in table.state.roster]
    recap = page.get_by_role("textbox", name="Recap")
    expect(gm.row(pcs[0])).to_be_visible()

    with gm.at_most(8, lambda: bool(table.recaps.written())):
        gm.tab("Campaign")
        for tick in ("Everyone: Ran a risk", f"{pcs[0]}: Standout moment", f"{pcs[1]}: Learned something"):
            gm.click(page.get_by_role("checkbox", name=tick))
        expect(recap).to_have_value("You met Widow Halloran and A tall man.\nA tall man fled.")
        recap.click(position={"x": 300, "y": 150})
        gm.line(" The bell rang twice.", enter=False)
        gm.button("Close the evening").dblclick()
    assert [xp_of(each) for each in table.state.roster] == [3, 3, 2, 2]

    page.reload()
    expect(gm.button("Show the recap")).to_be_visible()
    with gm.at_most(1, lambda: table.state.showing is not None):
        gm.click("Show the recap")
    expect(tv.page.get_by_text("A tall man fled. The bell rang twice.")).to_be_visible()
    assert M in table.recap(public=False)
    assert M not in table.recap()
    tv.assert_nothing_leaked("The bell rang twice")

    # From inside a field, and typed on before the kernel has answered.
    gm.key("j")
    page.keyboard.press("Control+k")
    gm.line("hallor")
    person = page.get_by_role("article", name="Widow Halloran")
    person.get_by_role("textbox").fill("Owes them a favour")
    gm.button("Bring back", person, exact=True).dblclick()
    expect(person).to_contain_text("On the table")
    expect(gm.refusal).to_have_count(0)
    assert table.state.find("Widow Halloran").notes == "Owes them a favour"
