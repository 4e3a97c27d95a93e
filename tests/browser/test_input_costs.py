"""What each frequent action may cost, where a click, a key or a typed line counts as one."""

from playwright.sync_api import expect

from gmkit.games import twenty_below as tb
from tests.browser.hands import FightHands
from tests.games.twenty_below.play import HOUND, INES, MARA, SNIPER, THUG, TOBIAS, YUKI


def test_no_action_costs_more_than_its_allowance(dashboard, served):
    gm, table = FightHands(dashboard), served.table()
    wall_check = gm.region("Wall check")

    def one(name):
        return table.state.find(name)

    def logged(words):
        return any(words in entry.text for entry in table.log(last=12))

    gm.load("Party")
    with gm.at_most(4):  # A Skill check with no fight, typed, at a new Difficulty.
        gm.pick(YUKI)
        gm.click("Occult: Master")
        gm.click("Difficulty 3")
        gm.line("4 7 9")
    assert logged("Yuki Harada rolls Occult: a pass. 11 against TN 11")

    with gm.at_most(3):  # Load a prepared fight.
        gm.load("Dock ambush")
    with gm.at_most(11):  # Five Initiative totals and start, with no mouse.
        gm.key("n")
        for total in ("38", "39", "37", "36"):
            gm.line(total, enter=False)
            gm.key("Tab")
        gm.line("35")
    assert [one(name).initiative for name in (MARA, TOBIAS, INES, YUKI, THUG)] == [38, 39, 37, 36, 35]

    with gm.at_most(1):  # Declare.
        gm.click("Slow", gm.row(SNIPER))
    with gm.at_most(1):  # Next turn.
        gm.key("n")
    expect(gm.region("Card")).to_contain_text("Soak 5")
    with gm.at_most(1):  # Reveal.
        gm.click("reveal", gm.row(SNIPER))
    assert (one(SNIPER).bracket, one(SNIPER).hidden, table.state.active) == ("slow", False, one(TOBIAS).id)

    with gm.at_most(3):  # An attack, rolled and applied.
        gm.pick("Dock thug 2")
        expect(wall_check).to_contain_text("94% to hit")
        gm.key("r")
        gm.key("Enter")
    assert logged("Dock thug 2 with Machete") and not table.state.pending
    with gm.at_most(1):  # Undo.
        gm.key("z")
    assert not logged("with Machete")
    if table.state.pending:
        gm.click("Discard")

    with gm.at_most(4 + 1):  # Real dice, and one Ki choice.
        gm.pick(THUG)
        gm.line("4 7 / 9 1 1 1")
        gm.key("i")
        gm.key("Enter")
    with gm.at_most(4):  # The number through.
        gm.pick(HOUND)
        gm.click("3 through")
        gm.click("Apply")
    assert (one(THUG).now("health"), one(HOUND).now("health"), one(TOBIAS).ki) == (4, 1, 15)

    with gm.at_most(4):  # A Skill check in a fight, rolled.
        gm.pick(TOBIAS)
        gm.key("k")
        gm.click("Athletics: Expert")
        gm.key("r")
    assert logged("Tobias Renn rolls Athletics")
    gm.key("a")
    with gm.at_most(4):  # The same check for the whole party.
        gm.key("k")
        gm.click("Perception", wall_check)
        gm.click("Difficulty 6")
        gm.click("Party", wall_check)
    assert len(table.state.checked.rolls) == 4
    gm.key("a")

    table.do(tb.edit, INES, fate=5)
    for control in ("Fate Tokens: more", "Fate Tokens: less", "Fate Tokens: less", "Ki: less"):
        with gm.at_most(2):  # Give or spend a Token or Ki.
            gm.pick(INES)
            gm.click(control)
    assert (one(INES).fate, one(INES).ki, table.state.pool) == (4, 14, 2)

    for line in ("3", "+1", "2 poise"):
        with gm.at_most(3):  # Harm or heal by hand.
            gm.pick(MARA)
            gm.key("h")
            gm.line(line)
    assert one(MARA).lost == {"health": 2, "poise": 2}

    with gm.at_most(3):  # A condition.
        gm.pick(YUKI)
        gm.key("c")
        gm.click("Prone", exact=True)
    with gm.at_most(4):  # With a timer.
        gm.pick(INES)
        gm.key("c")
        gm.line("3", enter=False)
        gm.click("Blinded", exact=True)
    expect(gm.row(INES)).to_contain_text("Blinded · 3 rounds")
    with gm.at_most(1):  # Clear it.
        gm.click("Prone", gm.row(YUKI))
    assert not one(YUKI).has("Prone")

    with gm.at_most(3 + 3):  # One hazard on three.
        gm.key("x")
        for name in (MARA, YUKI, THUG):
            gm.pick(name)
        gm.click("8", gm.group("A fall"), exact=True)
        gm.click("Apply")
    assert [each.target for each in table.state.applied] == [MARA, YUKI, THUG]

    with gm.at_most(5):  # Price and pay a solo Kotodama.
        gm.tab("Kotodama")
        gm.line("The crane creaks.", enter=False)
        gm.click("a deliberate change")
        gm.click("Murmur")
        gm.click("Pays alone", gm.group(INES, gm.region("Payment")))
    assert one(INES).fate == 1 and logged("The crane creaks.")

    gm.tab("NPCs")
    for control in ("Make NPC", "Send", "Keep"):
        with gm.at_most(1):
            gm.click(control)
    assert len(table.state.roster) == 11 and len(table.shelf.kept) == 1

    state = table.state  # Saving costs nothing, and resuming is the launch command.
    served.stop()
    dashboard.goto("about:blank")
    dashboard.goto(served.start().url)
    expect(gm.up).to_have_attribute("aria-label", TOBIAS)
    assert table.state == state
