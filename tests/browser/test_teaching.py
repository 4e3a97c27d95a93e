"""An official character plays as written, from an empty campaign and the GM's own book."""

from playwright.sync_api import expect

from gmkit.games import twenty_below as tb
from tests.browser.hands import FightHands
from tests.samples import SAMPLES

BRAM = "Bram Teller"


def test_an_official_character_fights_with_his_gifts(dashboard, served):
    gm, table = FightHands(dashboard), served.table()
    gm.key("l")
    files = [SAMPLES / "official-gifted.json", SAMPLES / "book-plain.md"]
    gm.root.locator(":popover-open input[type=file]").set_input_files(files)
    expect(gm.button("The book's suggestions")).to_be_visible()
    gm.key("Escape")
    with gm.at_most(2, lambda: table.effects.lines.get("Hammerhand") and table.effects.lines.get("Wide Swing")):
        gm.click("The book's suggestions")
        gm.click("Accept all")
    expect(gm.root).not_to_contain_text("No effect yet")

    gm.pick(BRAM)
    gm.key("v")
    sheet = gm.root.locator(":popover-open")
    for has in ("Switchblade", "Compact pistol", "Riot helmet", "Stab vest: Hardness 3, 1 of 2 Levels left", "Fate 3"):
        expect(sheet).to_contain_text(has)
    gm.key("Escape")

    gm.load("Dock ambush")
    gm.key("n")
    gm.key("Enter")
    gm.turn_of(BRAM)
    for name, target, dice, ki in [
        ("Hammerhand", "Dock thug 1", 6, 1),
        ("Last Peal", "Dock thug 2", 5, 1),
        ("Conjured Halberd", "Yard hound 1", 7, 0),
    ]:
        before = table.state

        def landed(before=before):
            return table.state.applied != before.applied and not table.state.pending

        expect(gm.button(name, gm.group("Gift buttons"))).to_contain_text(f"{dice} dice")
        with gm.at_most(4, landed):
            gm.pick(target)
            gm.click(name, gm.group("Gift buttons"))
            gm.line(f"3 4 / {'9 ' * dice}")
            gm.key("Enter")
        (result,) = table.state.applied
        assert (result.rolled.attack.name, result.rolled.attack.dice) == (name, dice)
        assert (before.find(BRAM).ki - table.state.find(BRAM).ki, result.through) == (ki, dice)


def test_a_gift_is_taught_from_a_shape(dashboard, served):
    gm, table = FightHands(dashboard), served.table()
    table.load(SAMPLES / "official-gifted.json")
    table.do(tb.edit, BRAM, gifts="Hammerhand: 2")
    gm.pick(BRAM)
    with gm.at_most(4, lambda: table.effects.lines.get("Hammerhand")):
        gm.click("Hammerhand: what does it do?")
        gm.click("A strike")
        gm.line("; drains", enter=False)
        expect(gm.group("Reading")).to_contain_text("4 dice (Level 2 + half Ferocity 5)")
        expect(gm.group("Reading")).to_contain_text("They regain")
        gm.key("Enter")
    assert table.effects.lines.get("Hammerhand").text == "attack level + half ferocity; 1 ki; drains"
