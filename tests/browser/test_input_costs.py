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
    # A Skill check with no fight, typed, at a new Difficulty.
    with gm.at_most(4, lambda: logged("Yuki Harada rolls Occult")):
        gm.pick(YUKI)
        gm.click("Occult: Master")
        gm.click("Difficulty 3")
        gm.line("4 7 9")
    assert logged("Yuki Harada rolls Occult: a pass. 11 against TN 11")

    with gm.at_most(3, lambda: table.state.title == "Dock ambush"):  # Load a prepared fight.
        gm.load("Dock ambush")
    with gm.at_most(11, lambda: table.state.round == 1):  # Five Initiative totals and start, with no mouse.
        gm.key("n")
        for total in ("38", "39", "37", "36"):
            gm.line(total, enter=False)
            gm.key("Tab")
        gm.line("35")
    assert [one(name).initiative for name in (MARA, TOBIAS, INES, YUKI, THUG)] == [38, 39, 37, 36, 35]

    with gm.at_most(1, lambda: one(SNIPER).bracket == "slow"):  # Declare.
        gm.click("Slow", gm.row(SNIPER))
    with gm.at_most(1, lambda: table.state.active == one(TOBIAS).id):  # Next turn.
        gm.key("n")
    expect(gm.region("Card")).to_contain_text("Soak 5")
    with gm.at_most(1, lambda: not one(SNIPER).hidden):  # Reveal.
        gm.click("reveal", gm.row(SNIPER))
    assert (one(SNIPER).bracket, one(SNIPER).hidden, table.state.active) == ("slow", False, one(TOBIAS).id)

    with gm.at_most(3, lambda: logged("Dock thug 2 with Machete")):  # An attack, rolled and applied.
        gm.pick("Dock thug 2")
        expect(wall_check).to_contain_text("94% to hit")
        gm.key("r")
        gm.key("Enter")
    assert logged("Dock thug 2 with Machete") and not table.state.pending
    with gm.at_most(1, lambda: not logged("with Machete")):  # Undo.
        gm.key("z")
    assert not logged("with Machete")
    if table.state.pending:
        gm.click("Discard")

    with gm.at_most(4 + 1, lambda: one(TOBIAS).ki == 15):  # Real dice, and one Ki choice.
        gm.pick(THUG)
        gm.line("4 7 / 9 1 1 1")
        gm.key("i")
        gm.key("Enter")
    with gm.at_most(4, lambda: one(HOUND).now("health") == 1):  # The number through.
        gm.pick(HOUND)
        gm.click("3 through")
        gm.click("Apply")
    assert (one(THUG).now("health"), one(HOUND).now("health"), one(TOBIAS).ki) == (4, 1, 15)

    with gm.at_most(4, lambda: logged("Tobias Renn rolls Athletics")):  # A Skill check in a fight, rolled.
        gm.pick(TOBIAS)
        gm.key("k")
        gm.click("Athletics: Expert")
        gm.key("r")
    assert logged("Tobias Renn rolls Athletics")
    gm.key("a")
    with gm.at_most(4, lambda: logged("Mara Okafor rolls Perception")):  # The same check for the whole party.
        gm.key("k")
        gm.click("Perception", wall_check)
        gm.click("Difficulty 6")
        gm.click("Party", wall_check)
    assert len(table.state.checked.rolls) == 4
    gm.key("a")

    table.do(tb.edit, INES, fate=5)
    steps = {
        (6, 15): "Fate Tokens: more",
        (5, 15): "Fate Tokens: less",
        (4, 15): "Fate Tokens: less",
        (4, 14): "Ki: less",
    }
    for left, control in steps.items():
        with gm.at_most(2, lambda left=left: (one(INES).fate, one(INES).ki) == left):  # Give or spend a Token or Ki.
            gm.pick(INES)
            gm.click(control)
    assert (one(INES).fate, one(INES).ki, table.state.pool) == (4, 14, 2)

    for line, lost in {"3": {"health": 3}, "+1": {"health": 2}, "2 poise": {"health": 2, "poise": 2}}.items():
        with gm.at_most(3, lambda lost=lost: one(MARA).lost == lost):  # Harm or heal by hand.
            gm.pick(MARA)
            gm.key("h")
            gm.line(line)
    assert one(MARA).lost == {"health": 2, "poise": 2}

    with gm.at_most(3, lambda: one(YUKI).has("Prone")):  # A condition.
        gm.pick(YUKI)
        gm.key("c")
        gm.click("Prone", exact=True)
    with gm.at_most(4, lambda: one(INES).has("Blinded")):  # With a timer.
        gm.pick(INES)
        gm.key("c")
        gm.line("3", enter=False)
        gm.click("Blinded", exact=True)
    expect(gm.row(INES)).to_contain_text("Blinded · 3 rounds")
    with gm.at_most(1, lambda: not one(YUKI).has("Prone")):  # Clear it.
        gm.click("Prone", gm.row(YUKI))
    assert not one(YUKI).has("Prone")

    # One hazard on three.
    with gm.at_most(3 + 3, lambda: [each.target for each in table.state.applied] == [MARA, YUKI, THUG]):
        gm.key("x")
        for name in (MARA, YUKI, THUG):
            gm.pick(name)
        gm.click("8", gm.group("A fall"), exact=True)
        gm.click("Apply")
    assert [each.target for each in table.state.applied] == [MARA, YUKI, THUG]

    with gm.at_most(5, lambda: logged("The crane creaks.")):  # Price and pay a solo Kotodama.
        gm.tab("Kotodama")
        gm.line("The crane creaks.", enter=False)
        gm.click("a deliberate change")
        gm.click("Murmur")
        gm.click("Pays alone", gm.group(INES, gm.region("Payment")))
    assert one(INES).fate == 1 and logged("The crane creaks.")

    gm.tab("NPCs")
    jobs = {
        "Make NPC": gm.root.get_by_role("article").is_visible,
        "Send": lambda: len(table.state.roster) == 11,
        "Keep": lambda: len(table.shelf.kept) == 1,
    }
    for control, done in jobs.items():
        with gm.at_most(1, done):
            gm.click(control)
    assert len(table.state.roster) == 11 and len(table.shelf.kept) == 1

    state = table.state  # Saving costs nothing, and resuming is the launch command.
    served.stop()
    dashboard.goto("about:blank")
    dashboard.goto(served.start().url)
    expect(gm.up).to_have_attribute("aria-label", TOBIAS)
    assert table.state == state
