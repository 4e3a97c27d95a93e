"""The night ward by the screen alone, and what a player's browser gets of a KULT table."""

import pytest
from playwright.sync_api import expect

from gmkit.files.encounter import from_values
from gmkit.games import kult
from tests.browser.hands import Hands
from tests.browser.onlooker import MARKER, Onlooker
from tests.games.kult.play import DOC, NURSE, ORDERLY, RAY
from tests.servers import Served


class KultHands(Hands):
    def card(self, name):
        return self.group(name, self.region("Cast"))

    def pick(self, name):
        self.click(name, self.card(name), exact=True)

    def move(self, name):
        self.click(name, self.group("Moves"), exact=True)

    def option(self, name):
        self.click(name, self.region("Move").locator(".flow"), exact=True)

    @property
    def modifier(self):
        return self.group("Modifier").locator("> *")

    @property
    def menu(self):
        return self.root.locator(".menu:popover-open")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Served(tmp_path_factory.mktemp("kult") / "campaign", "kult").start()
    yield server
    server.stop()


@pytest.fixture
def table(server):
    """Empty again after each test."""
    table = server.table()
    yield table
    while table.undo():
        pass


def test_the_night_ward(page, server, table):
    page.goto(server.url)
    gm = KultHands(page)
    panel = gm.region("Move")

    def last_roll():
        return next(((each.lineup.move, each.dice) for each in reversed(table.state.rolls)), None)

    with gm.at_most(1, lambda: len(table.state.roster) == 5):
        gm.click("Night ward")

    with gm.at_most(3, lambda: last_roll() == ("Keep it Together", (6, 1))):
        gm.pick(RAY)
        gm.move("Keep it Together")
        expect(gm.modifier).to_have_text(["2d10 −1", "Willpower 0", "Shaken −1"])
        expect(gm.group("Odds").locator("b")).to_have_text(["15%", "40%", "45%"])
        gm.line("6 1")
    # A mistyped die: undo lines the Move up again.
    with gm.at_most(2, lambda: last_roll() == ("Keep it Together", (6, 7))):
        gm.key("z")
        gm.line("6 7")
    expect(gm.group(f"{RAY} picks a condition")).to_be_visible()
    with gm.at_most(1, lambda: table.state.find(RAY).stability == 6):
        gm.option("Scared")
    expect(gm.card(RAY)).to_contain_text("Distressed")

    gm.click("Restraints 1", gm.card(ORDERLY))
    gm.key("z")
    expect(gm.group("Lineup")).to_have_count(0)
    with gm.at_most(3, lambda: last_roll() == ("Endure Injury", (6, 7))):
        gm.click("Shears 3", gm.card(NURSE))
        gm.option("Endure Injury")
        expect(gm.modifier).to_have_text(["2d10 +0", "Fortitude +2", "Harm −3", "Armor +1", "Scared −1"])
        gm.line("6 7")
    page.reload()
    with gm.at_most(1, lambda: table.state.find(RAY).serious_wounds == 1):
        gm.click("Serious Wound", gm.group("The GM picks one"))
    expect(gm.card(RAY)).to_contain_text("1 Serious")
    with gm.at_most(1, lambda: table.state.find(RAY).serious_wounds == 0):
        gm.key("z")
    gm.option("Serious Wound")

    gm.pick("Orderly 2")
    gm.move("Read a Person")
    gm.choose("Target", table.state.find(DOC).id)
    gm.line("1 1")
    gm.option("Deal damage")
    expect(panel).to_contain_text("faces 1 Harm from Orderly 2's Restraints")
    gm.option("Call it off")
    gm.move("Engage in Combat")
    gm.click("Scared −1", gm.group("Modifier"))
    table.do(kult.remove, ORDERLY)
    expect(gm.card(ORDERLY)).to_have_count(0)
    gm.line("13")
    expect(panel).to_contain_text("14: Partial success")
    gm.click("Late help")
    gm.click(DOC, gm.menu)
    gm.line("7 7")
    gm.option("Help")
    expect(panel).to_contain_text("Orderly 2 marks 2 Wounds")

    gm.move("Act Under Pressure")
    gm.pick(DOC)
    gm.move("Help or Hinder")
    gm.line("9 9")
    gm.option("Hinder")
    expect(gm.modifier).to_contain_text(["Coolness +2", "Serious Wounds −1", f"Hinder from {DOC} −2"])
    gm.key("r")
    assert (table.state.rolls[-1].lineup.modifier, table.state.find(RAY).modifiers) == (-1, ())

    moves = table.state.spotlight_moves
    gm.button("Next spotlight").dblclick()
    gm.settle()
    assert table.state.spotlight_moves == moves + 1
    gm.move("Disadvantage")
    gm.line("1 1")
    gm.click("Spend Hold", gm.region("GM's Moves"))
    gm.button(f"Hold on {DOC}, Sleepless: more").dblclick()  # A stepper counts both.
    gm.settle()
    expect(gm.group(f"Hold on {DOC}, Sleepless").locator("output")).to_have_text("4")
    gm.move("Investigate")
    gm.line("9 9")
    gm.click("A hunch", panel)
    gm.button("A hunch", panel).dispatch_event("click", {"detail": 2})  # A double click's second half, come late.
    gm.settle()
    expect(gm.card(DOC)).to_contain_text("Investigate: 1 question")

    gm.key("c")
    gm.menu.get_by_label("Secret").check()
    gm.menu.get_by_label("Condition", exact=True).focus()
    gm.line("Limping -1")
    gm.key("c")
    gm.line("Soaked")
    assert [each.secret for each in table.state.find(DOC).conditions] == [True, False]
    gm.click("Stability: less")
    gm.click("Her brother", gm.card(DOC))
    gm.click("Gives comfort", gm.menu)
    gm.click("stabilize", gm.card(RAY))
    gm.click("heal", gm.card(RAY))
    gm.click("Scared", gm.card(RAY))
    doc, ray = table.state.pcs
    assert (doc.stability, doc.conditions[0].value, ray.serious_wounds, ray.conditions) == (10, -1, 0, ())

    gm.click("Scene ▾")
    with page.expect_download() as download:
        gm.click("Export the party", gm.menu)
    assert "Sleepless 4" in download.value.path().read_text("utf-8-sig")

    gm.tab("NPCs")
    gm.click("hard fighter")
    gm.click("Send into the scene")
    assert len(table.state.opponents) == 3
    gm.tab("Prep")
    gm.key("o")
    gm.click("Open house", gm.menu)
    expect(gm.region("Odds").get_by_role("row", name="Long fingers").locator("td")).to_have_text(
        ["6 30 64", "21 43 36"]
    )
    gm.tab("Rules")
    expect(gm.root).to_contain_text("Making a Move")
    expect(page.locator(".trouble")).to_have_count(0)

    gm.choose("Game", "twenty-below")
    expect(gm.root.get_by_role("tab", name="Kotodama")).to_be_visible()
    gm.choose("Game", "kult")
    for name in ("party.csv", "last-tram.csv"):
        table.load(name)
    for name in (DOC, RAY):
        table.do(kult.remove, name)
    expect(gm.card(RAY)).to_have_count(0)
    gm.click("Keep hidden")
    expect(gm.button("Keep hidden")).to_have_count(0)
    expect(gm.region("Cast").locator(".name")).to_have_count(12)
    assert gm.region("Cast").locator(".roster").evaluate("box => box.scrollHeight <= box.clientHeight")


def test_no_secret_reaches_the_players(new_page, server, table):
    onlooker = Onlooker(new_page(1280, 720), server.players_url)
    secret = {name: f"{MARKER} {name}" for name in ("notes", "combat_moves", "when_hurt", "lair")}
    ghost, masked, spy = f"{MARKER} ghost", f"{MARKER} masked", f"{MARKER} spy"
    rows = [
        {"name": "Ann", "side": "pc", "disadvantages": MARKER, "dark_secrets": MARKER, "relations": MARKER, **secret},
        {"name": spy, "side": "pc", "hidden": True},
        {"name": ghost, "hidden": True, "wounds": 7, "attacks": f"{MARKER} 3", **secret},
        {"name": masked, "alias": "Porter", "count": 2, "wounds": 3, "attacks": f"{MARKER} 1", **secret},
        {"name": f"{MARKER} late", "arrives": 2},
    ]
    table.load(from_values(kult.game.GAME, rows, MARKER))
    onlooker.follow(table)

    def do(action, *args, **kwargs):
        table.do(action, *args, **kwargs)
        onlooker.follow(table)

    do(kult.attack, ghost, "Ann")
    do(kult.move, "Ann", "Endure Injury", total=15)
    do(kult.choose, "Serious Wound")
    do(kult.move, "Ann", "Engage in Combat", target=ghost, total=20)
    do(kult.move, "Ann", "Engage in Combat", target=f"{masked} 2", total=13)
    do(kult.choose, "Counterattack")
    do(kult.move, "Ann", "Read a Person", target=ghost, total=20)
    do(kult.choose, "Truth or lie")
    do(kult.move, spy, "Help", target="Ann", attribute="soul", total=20)
    do(kult.move, spy, "Influence Other", target="Ann", total=2)
    do(kult.add_condition, "Ann", MARKER, -1, secret=True)
    do(kult.add_condition, f"{masked} 1", MARKER, secret=True)
    do(kult.move, "Ann", "Keep it Together", tick=[MARKER], total=12)
    do(kult.choose, "Obsessed", about=ghost)

    before = table.player_view(), table.log(public=True)
    do(kult.move, "Ann", MARKER, total=2)
    do(kult.hold, "Ann")
    do(kult.harm, ghost, 2)
    do(kult.gm_move, "Future trouble", "Ann")
    assert (table.player_view(), table.log(public=True)) == before
    assert table.state.find("Ann").hold == {MARKER: 2}

    do(kult.new_scene)
    assert MARKER not in table.log_markdown(public=True)
    onlooker.assert_nothing_leaked("Porter 2", markers=(MARKER, "Disadvantage"))
