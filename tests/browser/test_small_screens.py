"""Other people's machines: narrow screens, other keyboards, and a connection that drops."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import FightHands
from tests.browser.phones import Phone

pytestmark = pytest.mark.browser

CUT = "all => all.filter(it => it.scrollWidth > it.clientWidth || it.clientWidth < 20).map(it => it.textContent)"


def press(page, key, code):
    page.dispatch_event(".gmkit", "keydown", {"key": key, "code": code})


def test_names_fit_keys_work_and_typing_outlasts_a_dropped_connection(dashboard):
    page, gm = dashboard, FightHands(dashboard)
    gm.click("Dock ambush")
    gm.click("The Harbormaster", exact=True)
    expect(page.locator(".cards .title")).to_contain_text("The Harbormaster")
    for width in (390, 1280):
        page.set_viewport_size({"width": width, "height": 720})
        assert page.locator(".roster .name, .cards .title").evaluate_all(CUT) == []

    gm.tab("Prep")
    gm.click("Dock ambush", gm.region("Cast"))
    expect(page.locator("tr.line")).to_have_count(4)
    assert page.locator(".prep-grid > .scroll.fill").evaluate_all(CUT) == []
    press(page, "ы", "KeyS")
    expect(page.locator(".toast")).to_contain_text("Saved")
    toast, save = page.locator(".toast").bounding_box(), gm.button("Save").bounding_box()
    assert toast["y"] + toast["height"] <= save["y"]
    press(page, "z", "KeyW")  # AZERTY
    expect(page.locator(".toast")).to_contain_text("nothing to undo in Prep")

    names = page.locator("tr.line .name input")
    names.first.fill("Stevedore")
    expect(page.locator("tr[aria-label=Stevedore]")).to_be_visible()
    page.evaluate("() => { WebSocket.prototype.send = () => {} }")
    names.last.fill("Lookout")
    expect(page.locator(".link-lost")).to_contain_text("Your last input may not have arrived")
    page.reload()
    gm.tab("Prep")
    expect(page.locator("tr[aria-label=Stevedore], tr[aria-label=Lookout]")).to_have_count(2)


def test_the_top_bar_is_one_line_and_the_dice_are_in_sight_on_a_laptop_and_a_tablet(dashboard, served, new_page):
    page, gm = dashboard, FightHands(dashboard)
    gm.click("Dock ambush")
    Phone(new_page(390, 844, has_touch=True), served.players_url).sit("Mara Okafor", gm)
    gm.key("b")  # The bar is at its fullest, with Seats and Unblank.
    gm.pick("Mara Okafor")
    gm.pick("The Harbormaster")
    for width, height in ((1280, 720), (1024, 768), (768, 1024)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator(".top").bounding_box()["height"] < 50, width
        assert page.locator(".cards .tools").bounding_box()["height"] < 30, width
        expect(gm.button("Roll R")).to_be_in_viewport(ratio=1)

    blank = gm.button("Unblank").bounding_box()
    gm.tab("Prep")
    assert gm.button("Unblank").bounding_box() == blank


def test_a_kult_scene_leaves_room_to_roll_and_cuts_no_hold(dashboard):
    page, gm = dashboard, FightHands(dashboard)
    page.set_viewport_size({"width": 1280, "height": 720})
    gm.choose("Game", "kult")
    gm.click("Last tram")
    gm.click("Closing doors")
    expect(gm.region("Scene")).to_be_in_viewport(ratio=0.99)
    expect(gm.button("Roll R")).to_be_in_viewport(ratio=1)
    names = gm.region("Hold").locator(".scroll .grow")
    assert (names.count(), names.evaluate_all(CUT)) == (2, [])


def test_the_grid_cuts_no_name_while_it_has_room(dashboard, served):
    rows = "name,attacks\nThe Harbourmaster's nephew,Boathook 3\nRat,\n"
    (served.folder / "encounters" / "twenty-below" / "quay.csv").write_text(rows)
    gm = FightHands(dashboard)
    gm.tab("Prep")
    gm.key("o")
    gm.click("Quay", dashboard.locator(":popover-open"))
    for view in ("Elements", "Main"):
        gm.click(view, gm.group("Columns"))
        name = gm.region("Cast").get_by_role("textbox", name="name", exact=True).first
        assert name.evaluate("(it) => it.scrollWidth <= it.clientWidth")
