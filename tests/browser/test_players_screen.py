"""The players' screen of a 20 Below table, with the GM's controls for it."""

import pandas as pd
from playwright.sync_api import expect

from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.fate import tokens
from tests.browser.hands import FightHands
from tests.browser.onlooker import MARKER
from tests.servers import token_of

M = MARKER
AMBUSH = f"""\
name,side,count,hidden,alias,arrives,named,earth,air,water,attacks,armor,skills,gifts,nature,notes,{M}-column
{M} ghoul,foe,2,,Sailor,,,5,4,6,{M} claws 3,,{M} lore: Adept,,{M},{M} hunger,{M}
{M} captain,foe,1,yes,Captain,,yes,5,4,6,{M} sabre 3,{M} coat 3/2,,{M}: 2,{M},{M} plan,{M}
{M} sniper,foe,1,yes,{M} alias,,yes,2,7,4,{M} rifle 2,,Stealth: Expert,,,{M} perch,
{M} latecomer,foe,1,,,9,,3,3,3,,,,,,,
Lookout,foe,1,yes,,,,3,3,3,,,,,,{M} bribe,
"""
MARKUP = """<img src=x onerror="window.ran=1"><b>'"**Bo**[red]x[/]&amp;$x$\x1b[31m{{7*7}}"""


def in_sight(page, selector):
    """Whether it is whole on the screen, and nothing covers its middle."""
    return page.locator(selector).evaluate(
        """(it) => {
            const box = it.getBoundingClientRect();
            const whole = box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
            return whole && it.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
        }"""
    )


def test_a_fight_is_played_through_and_no_secret_reaches_the_players_browser(dashboard, served, onlooker_at):
    tv, table = onlooker_at(served), served.table()
    dashboard.bring_to_front()  # The players' window never has the focus again.
    (served.folder / "encounters" / f"{M}.csv").write_text(AMBUSH)
    (served.folder / "encounters" / f"{M}.md").write_text(f"The {M} is below deck.")

    class Watched(FightHands):
        def settle(self):
            super().settle()
            tv.follow(table)

    def do(*action, **options):
        table.do(*action, **options)
        tv.follow(table)

    gm, names = Watched(dashboard), tv.page.locator(".ps-name")
    expect(dashboard.get_by_role("link", name="Players' screen")).to_have_attribute("href", served.players_url)
    table.load("party.csv")
    expect(gm.row("Mara Okafor")).to_be_visible()
    gm.load(M)
    do(tb.edit, "Mara Okafor", notes=f"{M} debt")
    do(tb.set_counter, "Mara Okafor", f"{M} doses", 2)
    do(tb.note, f"The {M} stirs.")
    expect(names).to_have_text(["Mara Okafor", "Tobias Renn", "Inés Valcárcel", "Yuki Harada", "Sailor 1", "Sailor 2"])

    do(tb.start_fight, initiative={f"{M} sniper": 40, "Tobias Renn": 30})
    expect(gm.button("Next turn")).to_be_visible()
    gm.key("n")
    expect(gm.up).to_contain_text(f"{M} sniper")
    expect(tv.page.locator(".ps-row.active")).to_contain_text("Tobias Renn")
    do(tb.attack, f"{M} sniper", "Yuki Harada", to_hit=5, damage=[9, 1])
    do(tb.adjust, f"{M} sniper", health_now=-1)
    do(tb.add_condition, f"{M} sniper", f"{M} cramp")

    gm.key("n")
    gm.pick(f"{M} ghoul 2")
    gm.key("t")
    gm.line("3 4 / 9 1 1 1")
    gm.click("Apply")
    expect(tv.page.get_by_role("region", name="The last roll")).to_contain_text("Tobias Renn hits Sailor 2")

    gm.pick(f"{M} ghoul 1")
    gm.key("c")
    dashboard.get_by_role("checkbox", name="Secret").check()
    dashboard.get_by_role("textbox", name="Condition and timer").focus()
    gm.line(f"{M} curse")
    assert table.state.find(f"{M} ghoul 1").has(f"{M} curse").secret
    gm.click("Secret", gm.region("Wall check"), exact=True)
    gm.key("t")
    gm.line("19")
    assert "misses" in table.log()[-1].text
    expect(tv.page.get_by_role("region", name="The last roll")).to_contain_text("hits Sailor 2")
    do(tb.hazard, "A fall", [f"{M} sniper"], 1)
    do(tokens.set_pool, 1)
    do(tokens.twist, 1, f"{M} twist")

    with gm.at_most(1, done=lambda: not table.state.find(f"{M} captain").hidden):
        gm.click("reveal", gm.row(f"{M} captain"))
    expect(names.filter(has_text="Captain")).to_be_visible()
    do(tb.attack, "Tobias Renn", f"{M} captain", to_hit=5)
    do(tb.attack, f"{M} captain", "Mara Okafor", to_hit=5)
    do(tb.kotodama, "The lamps gutter.", tb.kotodama_cost(2, "murmur"), paid_by={"Yuki Harada": 3})
    while table.state.round == 1:
        gm.key("n")
    gm.key("z")

    gm.click("Blank")
    expect(names).to_have_count(0)
    gm.pick("Lookout")
    gm.key("e")
    dashboard.get_by_role("textbox", name="Alias").focus()
    gm.line("Fisher")
    gm.pick(f"{M} captain")
    gm.key("m")
    gm.click("Hide from the players")
    do(tb.remove, f"{M} sniper")
    with gm.at_most(1, done=lambda: not any(each.hidden for each in table.state.roster)):
        gm.click("Reveal all")
    gm.key("b")
    expect(names.filter(has_text="Fisher")).to_be_visible()
    expect(names.filter(has_text="Captain")).to_be_visible()
    gm.click("End fight")
    assert M in dashboard.content()
    tv.assert_nothing_leaked("The lamps gutter.", markers=[M, "Lookout", token_of(served.url)])


def test_it_shows_text_as_text_takes_no_keys_and_fits_a_tv_and_a_phone(dashboard, served, onlooker_at):
    tv, table = onlooker_at(served), served.table(seed=1)
    page = tv.page
    table.load("party.csv")
    cultists = [{"name": f"Brother {letter}", "earth": 3} for letter in "ABCDEFGHIJKLMNOPQRST"]
    table.load(pd.DataFrame([*cultists, {"name": MARKUP, "notes": MARKUP}]))
    table.do(tb.start_fight, initiative={MARKUP: 40})
    table.do(tb.add_condition, MARKUP, MARKUP)
    table.do(tb.kotodama, MARKUP, tb.kotodama_cost(2, "murmur"), paid_by={"Yuki Harada": 3})
    table.do(tb.adjust, "Inés Valcárcel", health_now=-1, poise_now=-1, sanity_now=-1)
    table.do(tb.next_turn)
    tv.follow(table)
    expect(dashboard.locator(".row[aria-current]")).to_contain_text(MARKUP)
    assert dashboard.locator(".gmkit").inner_text().count(MARKUP) >= 4  # The name, the condition, the notes, the log.
    assert page.locator(".ps-frame").inner_text().count(MARKUP) == 3
    for each in (dashboard, page):
        assert each.evaluate("[window.ran, document.querySelectorAll('img, mjx-container').length]") == [None, 0]

    before = table.state
    for key in "nzb":
        page.keyboard.press(key)
    table.do(tb.note, "Comes after the keys.")
    expect(dashboard.get_by_text("Comes after the keys.")).to_be_visible()
    assert (table.state, table.blanked) == (before, False)

    expect(page.locator(".ps-row")).to_have_count(25)
    for turn in range(24):
        if turn == 20:  # One who has yet to act jumps to the top, far from whoever is up.
            last = table.stats().name.iloc[-1]
            table.do(tb.edit, last, initiative_total=50)
        tv.follow(table)
        assert in_sight(page, ".ps-row.active"), turn
        assert in_sight(page, ".ps-row.next"), turn
        table.do(tb.next_turn)
    sizes = page.locator(".ps-name").evaluate_all("(all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize))")
    assert min(sizes) >= 20

    page.set_viewport_size({"width": 360, "height": 700})
    table.undo()
    tv.follow(table)
    assert in_sight(page, ".ps-row.active")
    rights = page.locator(".ps-frame *").evaluate_all("(all) => all.map((it) => it.getBoundingClientRect().right)")
    assert max(rights) <= 360
