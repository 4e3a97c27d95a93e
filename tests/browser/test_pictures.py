"""Pictures from the GM's hand to the players' screen, served and in a notebook."""

from base64 import b64encode
from urllib.parse import urljoin

from playwright.sync_api import expect

import gmkit
from gmkit.games import twenty_below as tb
from tests.browser.hands import FightHands
from tests.browser.onlooker import MARKER as M
from tests.pictures import picture

_HAND_OVER = """(target, [kind, name, data, text]) => {
    const held = new DataTransfer();
    if (name) held.items.add(new File([Uint8Array.from(atob(data), (each) => each.charCodeAt(0))], name));
    if (text) held.setData("text/plain", text);
    const how = { bubbles: true, cancelable: true, dataTransfer: held, clipboardData: held };
    target.dispatchEvent(kind === "paste" ? new ClipboardEvent(kind, how) : new DragEvent(kind, how));
}"""


def hand_over(kind, target, name="", data=b"", text=""):
    target.evaluate(_HAND_OVER, [kind, name, b64encode(data).decode(), text])


def expect_width(image, width):
    expect(image).to_have_js_property("naturalWidth", width)


def test_what_is_dropped_or_pasted_is_shown_and_nothing_else_reaches_the_players(dashboard, served, onlooker_at):
    tv, table, gm = onlooker_at(served), served.table(), FightHands(dashboard)
    stage, frames = tv.page.locator(".ps-stage"), []
    for width, name in enumerate(["mask", "lurker", "letter", "map"], 31):
        (served.folder / f"{M}-{name}.png").write_bytes(picture(size=(width, width)))
    table.load("party.csv")
    table.load(
        [
            {"name": f"{M} heir", "alias": "A stranger", "portrait": f"{M}-mask.png"},
            {"name": f"{M} lurker", "hidden": True, "portrait": f"{M}-lurker.png"},
        ]
    )
    handed = table.show(f"{M}-letter.png", text=f"{M} words", to="Mara Okafor").state.handed
    unshown = [each.portrait for each in table.state.roster if each.portrait]
    unshown += [*(each.picture for (each,) in handed.values()), table.pictures.add(served.folder / f"{M}-map.png")]
    expect_width(gm.row(f"{M} heir").locator("img"), 31)

    def status(picture_id):
        return tv.page.request.get(urljoin(served.players_url, f"/pictures/{picture_id}")).status

    hand_over("dragover", dashboard.locator(".top"), f"{M}.png")
    expect(dashboard.locator(".drop-hint")).to_have_text("Show it to the players")
    hand_over("drop", dashboard.locator(".top"), f"{M}.png", picture(size=(300, 200)))
    expect_width(stage.locator("img"), 300)
    dropped = table.state.showing.picture
    assert status(dropped) == 200
    hand_over("paste", dashboard.locator("body"), f"{M}.png", picture(size=(200, 300)))
    expect_width(stage.locator("img"), 200)
    assert {status(each) for each in (dropped, *unshown, "0" * 24)} == {404}

    hand_over("drop", dashboard.locator(".top"), f"{M}.png", b"words")
    expect(dashboard.locator(".refusal")).to_contain_text("is not a picture")
    hand_over("paste", dashboard.locator("body"), text=f"A *bell* rings. ![]({M}.png) [[{M}|Listen]]. <b>x</b>")
    expect(dashboard.get_by_role("textbox", name="A passage", exact=True)).not_to_have_value("")
    assert table.state.showing.picture
    gm.click("Show it")
    expect(stage).to_have_text("A bell rings. Listen. <b>x</b>")
    with gm.at_most(1, done=lambda: table.state.showing is None):
        gm.click("Take down")

    gm.pick("Tobias Renn")
    hand_over("drop", gm.region("Card").locator(".details"), f"{M}.png", picture(size=(90, 120)))
    expect_width(tv.page.locator(".ps-row", has_text="Tobias Renn").locator("img"), 90)
    expect_width(gm.region("Card").locator(".controls img"), 90)

    dashboard.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    dashboard.reload()
    expect_width(gm.row("Tobias Renn").locator("img"), 90)
    table.do(tb.start_fight)
    for _ in range(4):
        table.do(tb.next_turn)
        tv.follow(table)
    table.do(tb.note, "Last of all.", public=True)
    expect(dashboard.get_by_text("Last of all.").first).to_be_visible()
    expect(tv.page.get_by_role("region", name="A note")).to_have_text("Last of all.")
    assert sum(frame.count(b"WEBPVP8") for frame in frames if isinstance(frame, bytes)) == 3
    tv.assert_nothing_leaked("Last of all.", markers=[M, *unshown], files=map(table.pictures.read, unshown))


def test_a_notebook_shows_pictures_with_no_server(run_in_lab, tmp_path):
    with gmkit.open_table(tmp_path / "campaign") as table:
        (table.folder / "ada.png").write_bytes(picture(size=(40, 40)))
        table.load([{"name": "Ada", "side": "pc", "portrait": "ada.png"}])
    lab = run_in_lab(
        "import gmkit\ntable = gmkit.open_table()\ngmkit.PlayerScreen(table)",
        "gmkit.InitiativePanel(table)",
        folder=table.folder,
    )
    expect_width(lab.locator(".ps-row img"), 40)
    expect_width(lab.locator(".gmkit .row img"), 40)
    hand_over("drop", lab.locator(".gmkit .alone > .bar"), "map.png", picture(size=(300, 200)))
    expect_width(lab.locator(".ps-stage img"), 300)
