"""The shipped adventure from an empty campaign to its recap, and what of a scene may reach the players."""

import io

import pytest
from PIL import Image, PngImagePlugin
from playwright.sync_api import expect

from gmkit.core.campaign.experience import xp_of
from gmkit.games import twenty_below as tb
from tests.browser.hands import FightHands
from tests.browser.onlooker import MARKER as M
from tests.browser.test_accessibility import faults, faults_in_menus
from tests.pictures import picture

UNTOLD = ("The Verger", "Elias", "burnt by", "three strokes", "church.png")
STATUS = "(url) => fetch(url, { cache: 'no-store' }).then((it) => it.status)"
LOADED = "(image) => image.decode().then(() => image.naturalWidth)"


def open_dashboard(page, server):
    page.goto(server.url)
    page.wait_for_selector(".gmkit")
    return FightHands(page)


def shown_picture(tv, table):
    """Wait for the TV to draw the picture that the table shows, and give its width."""
    image = tv.page.locator(f"img[data-picture='{table.state.showing.picture}'][src]")
    expect(image).to_be_visible()
    return image.evaluate(LOADED)


def test_the_adventure_is_played_from_an_empty_campaign_through_a_restart_to_the_recap(page, serve, onlooker_at):
    server = serve()
    tv, table, gm = onlooker_at(server), server.table(), open_dashboard(page, server)
    screen, scene = tv.page.locator(".gmkit-players"), gm.region("Scene")

    def logged(words):
        return lambda: bool(table.log(search=words))

    def tide():
        return [each.filled for each in table.player_view().clocks]

    def tick(words):
        with gm.at_most(1, logged(f"Clue found {words}")):
            gm.click(scene.get_by_role("checkbox", name=words))

    def show(label):
        before = table.state.showing
        with gm.at_most(1, lambda: table.state.showing not in (before, None)):
            gm.click(f"Show {label}", scene)

    def go_on(title):
        with gm.at_most(1, lambda: table.state.title == title):
            gm.click("Next scene", scene, exact=True)

    with gm.at_most(1, lambda: table.state.title == "The wake"):
        gm.click(page.locator(".offer button").first)
    show("St Brannock")
    assert shown_picture(tv, table) == 1280
    expect(screen).to_contain_text("Widow Halloran")
    expect(screen).not_to_contain_text("Unhurt")
    show("“Tom Halloran")
    expect(screen).to_contain_text("The sheets were dry.")
    with gm.at_most(4, logged("Emeka Sato Medicine")):
        gm.click("Medicine, Difficulty 6")
        gm.pick("Emeka Sato")
        gm.key("r")
    tick("His lungs")
    tick("hiding a note")
    with gm.at_most(1, lambda: tide() == [1]):
        gm.click("The tide: on")
    assert faults(page) + faults_in_menus(gm, set()) == []
    show("Tom's note")
    assert shown_picture(tv, table) == 1280

    go_on("The tunnels")
    expect(screen).not_to_contain_text("Widow Halloran")
    expect(screen).to_contain_text("The tide")
    tick("Tom chalked")
    show("The storm drain")
    assert shown_picture(tv, table) == 1280

    tv.assert_nothing_leaked("The tide", UNTOLD)
    server.stop()
    server.start()
    gm = open_dashboard(page, server)
    expect(scene.get_by_role("checkbox", name="Tom chalked")).to_be_checked()
    expect(scene.get_by_role("checkbox", name="The hymn")).not_to_be_checked()
    with gm.at_most(1, lambda: tide() == [2]):
        gm.click("The tide: on")
    show("“The water is at your knees")
    expect(screen).to_contain_text("It is running uphill.")  # The players' page was never touched.

    go_on("The crypt")
    show("The bell")
    table.do(tb.start_fight, initiative={"Dagny Roux": 40})
    expect(gm.button("Next turn")).to_be_visible()
    gm.key("n")
    expect(screen).to_contain_text("The bell-ringer")
    with gm.at_most(4, lambda: table.state.find("The Verger").lost):
        gm.pick("The Verger")
        gm.key("t")
        gm.line("3 4 / 9 9 9")
        gm.click("Apply")
    boxes = [each.bounding_box() for each in (gm.region("Initiative"), scene, gm.row("Drowned chorister 4"))]
    roster, notes, row = (each | {"foot": each["y"] + each["height"]} for each in boxes)
    assert row["foot"] <= roster["foot"] and notes["foot"] <= 768
    assert roster["x"] + roster["width"] <= notes["x"] or roster["foot"] <= notes["y"]
    gm.click("The bell: on")
    tick("only wants his name")
    gm.click("End fight")
    show("“The water drains away")
    expect(screen).to_contain_text("the glasses are empty")

    def xp():
        return [xp_of(each) for each in table.state.roster if each.is_pc]

    with gm.at_most(8, lambda: all(xp())):
        gm.tab("Campaign")
        gm.click(page.get_by_role("checkbox", name="Everyone: Ran a risk"))
        gm.click("Close the evening")
        gm.click("Show on the TV")
    recap = table.recap(evening="last", public=True)
    for words in ("The wake", "The tunnels", "The crypt", "Widow Halloran", "sea water", "Tom chalked"):
        assert words in recap
        expect(screen).to_contain_text(words)
    assert len(recap.strip().splitlines()) <= 14
    tv.assert_nothing_leaked("The tide", UNTOLD)


def test_no_secret_of_a_scene_reaches_the_players_browser_or_their_recap(page, served, onlooker_at):
    folder = served.folder / "encounters" / "twenty-below" / f"{M} folder"
    folder.mkdir()
    (metadata := PngImagePlugin.PngInfo()).add_text("Comment", M)
    Image.new("RGB", (64, 48), "navy").save(shown := io.BytesIO(), "PNG", pnginfo=metadata)
    files = {
        f"1 {M}.md": f"---\nplot: {M}\n---\n## {M}\nThe {M} did it.\n\n"
        f"> Rain on [[{M}|the roof]]. %%{M}%%\n\n> {M} waits.\n\n"
        f"- [x] {M} known\n- [ ] {M} unfound\n- [ ] {M} mistaken\n- [ ] A wet [[{M}|print]]\n  - Means {M}\n\n"
        f"Clock: {M} doom 0/4\n\nClock: {M} later 0/4 public\n\nClock: Dusk 0/4 public\n\n"
        f"![Open {M}]({M}-open.png) ![Shut {M}]({M}-shut.png)",
        f"1 {M}.csv": f"name,side,named,alias,portrait,notes\n{M} Smith,neutral,yes,A stranger,{M}-face.png,{M}",
        f"2 {M}.md": "# The quay",
        f"3 {M}.md": f"# The {M} finale",
        f"{M}-open.png": shown.getvalue(),
        f"{M}-shut.png": picture("red"),
        f"{M}-face.png": picture("green"),
    }
    for name, content in files.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    files_as_saved = [each for each in files.values() if isinstance(each, bytes)]
    tv, table, gm = onlooker_at(served), served.table(), open_dashboard(page, served)

    def click(what):
        gm.click(what)
        tv.follow(table)

    def status(picture_id):
        return tv.page.evaluate(STATUS, f"/pictures/{picture_id}")

    click(f"{M} folder")
    for clue in (f"{M} mistaken", f"{M} mistaken", "A wet print"):
        click(page.get_by_role("checkbox", name=clue))
    for button in (f"{M} doom: on", "Dusk: on", "Show “Rain"):
        click(button)
    expect(tv.page.locator(".gmkit-players")).to_contain_text("Rain on the roof.")
    click("Show Open")
    assert shown_picture(tv, table) == 64
    opened = table.state.showing.picture
    unshown = [table.pictures.add(folder / f"{M}-shut.png"), table.state.find(f"{M} Smith").portrait]
    assert [status(each) for each in (opened, *unshown)] == [200, 404, 404]
    tv.assert_nothing_leaked("Dusk")
    click(gm.button("Next scene", exact=True))
    assert status(opened) == 404
    gm.tab("Campaign")
    click("Show on the TV")
    recap = table.recap(evening="last", public=True)
    assert "A wet print" in recap and "The quay" in recap and "A stranger" in recap
    assert M.lower() not in (recap + table.log_markdown(public=True)).lower()
    tv.assert_nothing_leaked("A wet print", files=[*map(table.pictures.read, unshown), *files_as_saved])
    with pytest.raises(AssertionError, match="secret file"):
        tv.assert_nothing_leaked("A wet print", files=[table.pictures.read(opened)])
