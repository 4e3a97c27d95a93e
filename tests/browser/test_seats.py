"""Phones at the table, with the dashboard and a TV."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from gmkit.files.reading import Upload
from gmkit.games import greenland as gl
from gmkit.games import kult
from gmkit.games import twenty_below as tb
from tests.browser.hands import FightHands
from tests.browser.onlooker import MARKER
from tests.browser.phones import Phone
from tests.pictures import picture

DAGNY, EMEKA, NOOR = "Dagny Roux", "Emeka Sato", "Noor Halloran"
FOES = f"""\
name,side,count,hidden,alias,earth,air,water,soak,health_levels,defense,attacks,notes
{MARKER} thug,foe,2,,Sailor,8,3,4,5,9,8,{MARKER} hook 3,{MARKER} orders
{MARKER} sniper,foe,1,yes,,2,7,4,1,4,7,{MARKER} rifle 2,
"""
_AUDIT = """async (root) => (await axe.run(root, { resultTypes: ["violations"], preload: false })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]))"""


def serious(page, root="html"):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.locator(root).evaluate(_AUDIT)


def assert_fit_for_thumbs(phone):
    assert (phone.too_small(), serious(phone.page)) == ([], [])


@pytest.fixture
def phone_at(new_page):
    return lambda server: Phone(new_page(390, 760, has_touch=True), server.players_url)


def test_three_phones_play_a_round_through_a_restart(served, dashboard, onlooker_at, phone_at):
    table, gm = served.table(), FightHands(dashboard)
    table.load("gifted-party.csv")
    table.load(Upload("foes.csv", FOES.encode()))
    table.do(tb.edit, DAGNY, notes=f"{MARKER} debt")
    table.do(tb.add_condition, NOOR, f"{MARKER} curse", secret=True)
    tv, phones = onlooker_at(served), [phone_at(served) for _ in range(3)]
    expect(phones[0].button(DAGNY)).to_be_visible()
    assert_fit_for_thumbs(phones[0])
    dagny, emeka, noor = (phone.sit(name, gm) for phone, name in zip(phones, (DAGNY, EMEKA, NOOR), strict=True))
    requests = gm.region("From the seats")
    expect(gm.button("Seats")).to_contain_text("3/3")

    gm.click("Seats")
    assert serious(dashboard, ".seats-menu") == []
    gm.click("Ask", exact=True)
    expect(dagny.page.get_by_role("heading", name="Perception, Difficulty 5")).to_contain_text("%")
    assert_fit_for_thumbs(dagny)
    dagny.roll(1, 3)
    emeka.roll(2, 2)
    noor.roll(10, 9)
    assert serious(dashboard, ".seat-requests") == []
    requests.get_by_role("textbox").fill("19")
    gm.click("Roll for Casimir Oyelaran")
    expect(requests).to_contain_text("The group passes: 2 of 4 pass")
    expect(tv.page.get_by_text("The group passes")).to_be_visible()
    gm.click("Close", requests)

    gm.key("n")
    for phone, face in ((dagny, 10), (emeka, 5), (noor, 1)):
        phone.roll(face)
    expect(dashboard.get_by_placeholder("rolled 3")).to_be_visible()
    gm.key("Enter")
    assert [table.state.find(each).initiative for each in (DAGNY, EMEKA, NOOR)] == [12, 7, 3]

    for phone in phones:
        expect(phone.banner).to_have_text("Round 1: declare")
    for phone, bracket in ((dagny, "Fast"), (emeka, "Fast"), (noor, "Slow")):  # None waits for another's answer.
        phone.button(bracket).dispatch_event("click")
    expect(noor.button("Slow")).to_have_attribute("aria-pressed", "true")
    assert_fit_for_thumbs(noor)
    noor.tap("Bump to Normal")
    assert [table.state.find(each).bracket for each in (DAGNY, EMEKA, NOOR)] == ["fast", "fast", "normal"]
    gm.key("n")

    # Hammerhand 3 has six dice. Soak is 5, and Ferocity 6 carries any of them over.
    ki = table.state.find(DAGNY).ki
    dagny.tap("Hammerhand", "Sailor 1")
    assert_fit_for_thumbs(dagny)
    dagny.tap("My own dice")
    assert_fit_for_thumbs(dagny)
    dagny.tap("Cancel")
    dagny.roll(3, 4, 9, 8, 4, 3, 2, 1)
    expect(dagny.banner).to_have_text("A hit! Spend Ki?")
    expect(dagny.button("2 Ki")).to_contain_text("4 through")
    dagny.tap("1 Ki")
    assert_fit_for_thumbs(dagny)

    for page in (dashboard, tv.page, *(each.page for each in phones)):
        page.evaluate("window.stale = true")
    tv.assert_nothing_leaked("The group passes")
    served.stop()
    expect(dagny.page.locator(".link-lost")).to_contain_text("Connection lost")
    served.start()
    for page in (dashboard, tv.page, *(each.page for each in phones)):
        page.wait_for_function("!window.stale && document.querySelector('.gmkit .top, .ps-row')")
    expect(dagny.button("1 Ki")).to_have_attribute("aria-pressed", "true")
    dagny.tap("2 Ki", f"Done: {ki - 3} Ki left", "End turn")
    thug = f"{MARKER} thug 1"
    expect(requests).to_contain_text("Ends their turn")
    assert table.state.find(thug).now("health") == 9
    with gm.at_most(1, done=lambda: table.state.active == table.state.find(EMEKA).id):
        gm.key("Enter")
    assert (table.state.find(thug).now("health"), table.state.find(DAGNY).ki) == (5, ki - 3)

    emeka.tap("Kiln Glass", NOOR, "Use")
    expect(requests).to_contain_text(f"Kiln Glass → {NOOR}")
    gm.key("Enter")
    assert table.state.find(NOOR).barriers
    emeka.tap("End turn")

    health, ki = table.state.find(EMEKA).now("health"), table.state.find(EMEKA).ki
    table.do(tb.edit, EMEKA, armor="")
    table.do(table.game.actions["roll_attack"].function, thug, EMEKA, line="3 4 / 9 9 1")
    expect(emeka.banner).to_have_text("You are hit. Preserve?")
    assert_fit_for_thumbs(emeka)
    emeka.tap("1 Ki")
    expect(gm.group("Preserve")).to_contain_text("1 Ki")
    gm.key("Enter")
    assert (table.state.find(EMEKA).now("health"), table.state.find(EMEKA).ki) == (health - 1, ki - 1)

    gm.tab("Kotodama")
    gm.line("The tide turns.", enter=False)
    gm.click("a decisive feat")
    gm.click("Ask for pledges")
    dagny.tap("2")
    expect(noor.page.get_by_text("Dagny Roux 2. 1 short.")).to_be_visible()
    assert_fit_for_thumbs(noor)
    noor.tap("1")
    expect(requests).to_contain_text("The price is met")
    gm.click("Pay the pledges")
    expect(tv.page.get_by_text("The tide turns.")).to_be_visible()
    assert [table.state.find(each).fate for each in (DAGNY, EMEKA, NOOR)] == [0, 2, 1]

    gm.click(gm.root.get_by_role("tab").first)
    while table.state.round == 1:
        gm.key("n")
    expect(noor.banner).to_have_text("Round 2: declare")
    table.show(Upload("map.png", picture()), text="For your eyes.", to=NOOR)
    for tab in ("Sheet", "Fate", "Table", "Story"):
        noor.tap(tab)
        assert_fit_for_thumbs(noor)
    noor.page.wait_for_function("document.querySelector('.ps-picture img')?.naturalWidth")
    address = noor.page.locator(".ps-picture img").evaluate("it => it.src")
    assert dagny.page.evaluate("async (it) => (await fetch(it)).status", address) == 404
    assert "For your eyes" not in "".join(dagny.frames)
    assert MARKER.lower() not in "".join(frame for phone in phones for frame in phone.frames).lower()

    gm.click("Seats")
    gm.click("Unseat", gm.group(f"Seat of {NOOR}"))
    expect(noor.page.get_by_text("Who are you playing?")).to_be_visible()


def test_a_phone_rolls_a_move_in_kult_and_a_defense_in_greenland(serve, page, phone_at):
    served = serve("kult")
    table, gm = served.table(), FightHands(page)
    table.load("night-ward.csv")
    page.goto(served.url)
    pc = table.state.pcs[0]
    phone = phone_at(served).sit(pc.name, gm)
    phone.tap("Keep it Together")
    assert_fit_for_thumbs(phone)
    face = 6 - kult.line_up(table.state, pc.id, "Keep it Together").modifier
    phone.roll(6, face)
    expect(phone.banner).to_have_text("Your choice")
    assert_fit_for_thumbs(phone)
    phone.tap("Scared")
    assert table.state.find(pc.id).stability == pc.stability - 1
    expect(phone.button("Keep it Together")).to_be_disabled()

    gm.choose("Game", "greenland")
    table = served.table(game="greenland")
    table.load("ice-bridge.csv")
    phone.sit("Sigrun", gm)
    table.do(gl.start_encounter, first="pc")
    table.do(gl.take_turn, "Sigrun")
    phone.tap("Toll raider 1")
    assert_fit_for_thumbs(phone)
    phone.tap("Attack")
    expect(gm.region("From the seats")).to_contain_text("Sigrun attacks Toll raider 1")
    gm.key("Enter")
    phone.tap("Roll")
    assert table.state.stack[-1].rolled
    table.do(gl.apply, death=False)

    stamina = table.state.find("Sigrun").stamina(table.rules)
    table.do(gl.attack, "Toll raider 2", "Sigrun")
    phone.tap("Dodge")
    assert_fit_for_thumbs(phone)
    phone.tap("Roll")
    assert table.state.stack[-1].targets[0].defense == "dodge"
    assert table.state.find("Sigrun").stamina(table.rules) < stamina
    assert "(Seat: Sigrun)" in "".join(each.text for each in table.log(last=4))
