"""Hasty hands, and changes that arrive while the GM is in the middle of something."""

from playwright.sync_api import expect

from gmkit.games import twenty_below as tb
from tests.browser.hands import FightHands
from tests.games.twenty_below.play import BOSS, HOUND, INES, MARA, THUG, TOBIAS, YUKI


def test_every_input_counts_once_and_a_redraw_disturbs_nothing(dashboard, served):
    gm, table, keyboard = FightHands(dashboard), served.table(), dashboard.keyboard
    table.load(table.read("party.csv", "dock-ambush.csv"))
    table.do(tb.start_fight, initiative={YUKI: 39, MARA: 38, TOBIAS: 37})
    expect(gm.button("Next turn")).to_be_visible()
    place = gm.button("Next turn").bounding_box()

    # Two quick presses are two turns and a double click is one, and the button stays where it is.
    keyboard.type("nn")
    expect(gm.up).to_have_attribute("aria-label", MARA)
    keyboard.type("zz")
    expect(gm.up).to_have_count(0)
    gm.button("Next turn").dblclick()
    gm.settle()
    assert gm.up.get_attribute("aria-label") == YUKI
    gm.key("n")
    assert gm.button("Next turn").bounding_box() == place

    # A double click on Apply is one hit, and its second half rolls nothing.
    gm.pick(THUG)
    gm.line("5 / 9 1 1", enter=False)
    gm.button("Roll R").dblclick()
    gm.settle()
    expect(gm.refusal).to_have_count(0)
    gm.button("Apply").dblclick()
    gm.settle()
    assert (table.state.find(THUG).now("health"), table.state.pending) == (5, None)

    # Enter takes a hazard as it is set up, and a typed Initiative counts on Tab.
    gm.key("x")
    gm.pick(BOSS)
    gm.line("1 1")
    assert [each.faces for each in table.state.pending.attacks] == [(1, 1)]
    gm.key("z")
    gm.key("a")
    gm.row(BOSS).get_by_label("Initiative").fill("2")
    gm.key("Tab")
    assert table.state.find(BOSS).initiative == 2
    gm.pick(THUG)

    # 2 and Enter, twice, is two hits. N and Z are only letters in a field, and nothing with a modifier.
    keyboard.type("h2\n2\n")
    expect(gm.row(THUG).locator(".pips")).to_have_text("1")
    state = table.state
    keyboard.type("nz")
    gm.pick(BOSS)
    for chord in ("Alt+n", "Control+z", "Meta+z"):
        gm.key(chord)
    assert table.state == state

    # Others come and go in mid-attack: the choices, the focus and the half-typed dice all stay.
    gm.choose("Attack", "Combat knife")
    keyboard.type("4 7 /")
    table.do(tb.remove, HOUND)
    table.load("dock-ambush.csv", again=True)
    expect(gm.row("Dock thug 4")).to_be_attached()
    gm.line(" 9 9 9")
    attack = table.state.pending.attacks[0].attack
    assert (attack.name, *(table.state.find(who).name for who in (attack.attacker, attack.target))) == (
        "Combat knife", MARA, BOSS,
    )  # fmt: skip
    gm.key("Enter")

    # A long list keeps the active row in sight, and a Dying PC is one click from getting up.
    table.do(tb.edit, INES, health_now=-2, fate=1)
    table.load("dock-ambush.csv", again=True)
    table.do(tb.declare, "Dock thug 4", "slow")
    gm.turn_of("Dock thug 4")
    expect(gm.up).to_be_in_viewport(ratio=1)
    gm.click("Get up", gm.row(INES))
    assert (table.state.find(INES).now("health"), table.state.find(INES).fate) == (1, 0)

    # Every key that a control takes is listed.
    gm.key("?")
    listed = " ".join(gm.root.locator(".key-list:visible kbd").all_inner_texts()).lower()
    bound = gm.root.evaluate("root => [...root.querySelectorAll('[data-key]')].map(each => each.dataset.key)")
    spelled = {"ArrowUp": "↑", "ArrowDown": "↓", "Control+k": "K"}
    assert {spelled.get(key, key).lower() for key in bound if key} <= set(listed.replace(",", " ").split())
    expect(gm.root.locator(".key-list:visible")).to_contain_text("Let the picked one act")  # Not Prep's S, which saves.

    # A Named foe comes back as they left, or rested.
    gm.key("Escape")
    table.do(tb.edit, BOSS, health_now=3)
    gm.click("End fight")
    gm.click("Dock ambush")
    assert table.state.find(BOSS).now("health") == 3
    gm.click("They have rested")
    assert table.state.find(BOSS).now("health") == 8
