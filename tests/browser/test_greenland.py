"""Greenland's table, played by the screen."""

from playwright.sync_api import expect

from gmkit.games import greenland
from gmkit.games.greenland.attacks import damage
from gmkit.games.greenland.checks import helping
from tests.browser.hands import Hands
from tests.browser.onlooker import MARKER


class GreenlandHands(Hands):
    @property
    def action(self):
        return self.region("Action")

    @property
    def menu(self):
        return self.root.locator(".menu:popover-open")

    @property
    def step(self):
        return self.action.locator("[aria-current=step]")

    def row(self, name):
        return self.group(name, self.region("Sides"))

    def pick(self, name):
        self.click(name, self.row(name), exact=True)

    def fill(self, label, text):
        self.root.get_by_label(label, exact=True).fill(text)
        self.settle()


def sit_down(serve, page):
    server = serve("greenland")
    page.goto(server.url)
    page.wait_for_selector(".gmkit")
    return server, server.table(), GreenlandHands(page)


def test_the_ice_bridge_and_the_other_tabs(serve, page):
    _, table, hands = sit_down(serve, page)
    assert table.game.id == "greenland"
    play_the_ice_bridge(table, hands)
    play_the_rarer_moves(table, hands)
    use_the_other_tabs(table, hands)


def play_the_ice_bridge(table, hands):
    def now(name):
        return table.state.find(name)

    hands.click("Ice bridge")
    hands.key("n")
    hands.key("Enter")
    expect(hands.row("White bear")).to_contain_text("unaware")
    with hands.at_most(1, lambda: table.state.active == now("Pavo").id):
        hands.click("Go", hands.row("Pavo"))

    with hands.at_most(3, lambda: bool(table.state.last)):  # Undefended.
        hands.pick("Toll raider 1")
        expect(hands.button("Parry", hands.action)).to_contain_text("can parry only in melee")
        expect(hands.button("Deflect", hands.action)).to_contain_text("80%")
        expect(hands.action).to_contain_text("−2 net: 3d6, lowest")
        expect(hands.action.get_by_placeholder("Type 5 2 6, or deflect 5 2 6 1", exact=True)).to_be_visible()
        hands.key("r")
        expect(hands.step).to_have_text("Damage")
        hands.key("Enter")
    assert not table.state.stack
    assert "Pavo hits Toll raider 1" in table.state.last[0].text

    with hands.at_most(1, lambda: table.state.active == now("Sigrun").id):
        hands.key("n")
    with hands.at_most(5 + 1, lambda: bool(now("Toll raider 2").wounds)):  # A parry that fails, with real dice.
        hands.pick("Toll raider 2")
        hands.key("t")
        hands.line("parry 3")
        hands.line("5 2")
        expect(hands.action).to_contain_text("Medium wound")
        hands.button("Apply").dblclick()  # The one input to spare. It is one hit, and starts no other attack.
        hands.settle()
    assert ([str(each) for each in now("Toll raider 2").wounds], table.state.stack) == (["medium"], ())

    hands.pick("Toll raider 3")
    expect(hands.action).to_contain_text("Overexerts")
    hands.key("t")
    hands.line("parry 6")
    expect(hands.row("Sigrun")).to_contain_text("Winded")
    hands.click("Riposte")
    expect(hands.action).to_contain_text("has no stamina: no defense")
    hands.key("r")
    hands.choose("Result on Sigrun", "light wound")
    hands.key("t")
    hands.line("left arm")
    assert [str(each) for each in now("Sigrun").wounds] == ["light: left arm"]
    assert not table.state.stack

    hands.button("Next turn").dblclick()
    hands.settle()
    assert table.state.active == now("Toll raider 1").id
    while table.state.round == 1:
        hands.key("n")
    assert (table.state.round, now("Sigrun").stamina(table.rules)) == (2, 2)
    hands.key("n")
    hands.click("Go", hands.row("Toll raider 2"))
    hands.pick("Sigrun")
    hands.key("t")
    hands.line("parry 1 2 3 5")
    stamina = now("Sigrun").stamina(table.rules)
    hands.click("GM's call on the cost for Sigrun")
    hands.menu.get_by_label("Stamina").fill("0")
    hands.click("Riposte at this cost")
    assert now("Sigrun").stamina(table.rules) == stamina

    hands.page.reload()  # In mid-attack, two deep.
    expect(hands.action).to_contain_text("Sigrun: riposte")
    hands.key("t")
    hands.line("parry 6")  # The riposte is parried in turn.
    expect(hands.action).to_contain_text("Parry holds")
    with hands.at_most(1, lambda: now("Toll raider 2").reactions(table.rules) == 1):
        hands.click("Undo")
    expect(hands.step).to_have_text("Reactions")
    hands.key("y")
    hands.key("Enter")
    assert (table.state.stack, table.state.active) == ((), now("Toll raider 2").id)


def play_the_rarer_moves(table, hands):
    def now(name):
        return table.state.find(name)

    hands.click("Go", hands.row("Toll raider 3"))
    hands.pick("Pavo")
    hands.click("Aim")
    hands.fill("Any wound falls on", "head")
    hands.click(hands.menu.get_by_label("The spot is guarded"))
    hands.key("Escape")
    expect(hands.button("Dodge", hands.action)).to_contain_text("5d6")
    hands.click("Declare")

    hands.key("i")  # Help stacks on the attack, and an attack on reach stacks on the help.
    hands.menu.get_by_label("Who reacts").select_option(now("Toll raider 1").id)
    hands.click("Helps them")
    hands.key("i")
    hands.menu.get_by_label("Who reacts").select_option(now("Pavo").id)
    hands.menu.get_by_label("Stamina for the attack").fill("0")
    hands.click("Attacks as they enter reach")
    assert table.state.stack[-1].cost == 0
    expect(hands.action.get_by_role("list", name="The stack")).to_contain_text("Toll raider 1: help")
    hands.choose("Enter the outcome", "no effect")
    hands.click("Apply")
    hands.key("Enter")
    expect(hands.step).to_have_text("Still on?")
    hands.key("Enter")
    hands.click("Other effects")
    hands.click("Queue it")
    hands.key("t")
    hands.line("6 6 1")
    hands.key("Enter")
    hands.key("t")
    hands.line("")
    assert now("Pavo").standing == "in"  # Enter never confirms a death.
    hands.click("Heavy wound")
    expect(hands.action).to_contain_text("A fall")
    hands.click("Call off")
    assert [str(each) for each in now("Pavo").wounds if "head" in str(each)] == ["heavy: head"]

    with hands.at_most(3 + 3, lambda: len(table.state.last) == 3):
        hands.key("h")
        for number in (1, 2, 3):
            hands.pick(f"Toll raider {number}")
        hands.key("r")
        assert hands.page.evaluate("document.querySelector('.body').scrollHeight <= innerHeight")
        hands.key("Enter")

    with hands.at_most(4, lambda: now("White bear").aware):
        hands.key("k")
        hands.pick("White bear")
        hands.key("t")
        hands.line("1 1 5")
    with hands.at_most(3, lambda: not now("Sigrun").wounds):
        hands.pick("Sigrun")
        hands.key("w")
        hands.click("Heal", hands.menu, exact=True)
    with hands.at_most(3, lambda: bool(now("Sigrun").conditions)):
        hands.key("c")
        hands.line("Dazed 2 rounds")
    with hands.at_most(1, lambda: not now("Sigrun").conditions):
        hands.click("Dazed · 2 rounds")
    for secret in (True, False):
        hands.key("c")
        if secret:
            hands.click(hands.menu.get_by_label("Secret"))
        hands.click("Held" if secret else "Prone", hands.menu)
    assert [each.secret for each in now("Sigrun").conditions] == [True, False]
    hands.click("Gear")
    hands.click("heavy", hands.group("Great axe", hands.menu))
    expect(hands.row("Sigrun")).to_contain_text("Great axe· heavy")
    hands.click("Repair", hands.menu)
    assert now("Sigrun").weapons[0].wear == 0
    hands.key("Escape")

    hands.key("a")
    hands.click("End encounter")
    hands.click("Rest ▾")
    with hands.page.expect_download() as download:
        hands.click("Export the party")
    assert "heavy: head" in download.value.path().read_text("utf-8-sig")
    hands.click("Wolves at the fold")
    hands.key("n")
    with hands.at_most(1, lambda: table.state.round == 1):
        hands.click("Start with this side unaware")
    assert (table.state.sides[0], table.state.sides[-1], now("Pavo").aware) == ("wolves", "pc", False)
    hands.key("n")
    hands.pick("Sigrun")
    hands.click("Several targets")
    hands.pick("Prize ram")
    hands.click("unaware", hands.row("Sigrun"))
    hands.click("GM's call on the defense of Sigrun")
    hands.click("It holds")
    hands.key("r")
    assert [target.held for target in table.state.stack[-1].targets] == [True, False]


def use_the_other_tabs(table, hands):
    hands.tab("Prep")
    hands.key("o")
    hands.click("The stranded whale", hands.menu)
    hands.click("Hallvard the Loud on Sigrun")
    expect(hands.region("Pairings")).to_contain_text("+1 net: 2d6, highest")
    expect(hands.region("Pairings").locator(".chances")).to_contain_text("3%death")

    hands.tab("Rules")
    damage_table = hands.root.get_by_role("article", name="The damage table")
    expect(damage_table).to_contain_text("with dice addeddeath")
    (table.folder / "greenland.toml").write_text('damage.sixes = "heavy wound"\n')
    expect(damage_table).to_contain_text("with dice addedheavy wound")
    hands.tab("Prep")
    expect(hands.region("Pairings").locator(".chances")).not_to_contain_text("death")

    hands.tab("NPCs")
    before = len(table.state.roster)
    hands.click("seasoned")
    expect(hands.root).to_contain_text("Values")
    hands.click("Send into the fight")
    assert len(table.state.roster) == before + 1


def test_nothing_secret_reaches_the_players(serve, onlooker_at, tmp_path):
    server = serve("greenland")
    table, onlooker = server.table(), onlooker_at(server)
    lurker, masked = f"{MARKER} lurker", f"{MARKER} masked"
    (tmp_path / f"{MARKER}.csv").write_text(
        "name,side,hidden,alias,arrives,weapon,abilities,notes,plot\n"
        f"Sigrun,pc,,,,Axe,,{MARKER},{MARKER}\n"
        f"{MARKER} lurker,{MARKER}s,yes,,,{MARKER} bow (shot),{MARKER}: Expert,{MARKER},{MARKER}\n"
        f"{MARKER} masked,foe,,Stranger,,{MARKER} blade,{MARKER}: Expert,{MARKER},{MARKER}\n"
        f"{MARKER} latecomer,{MARKER} kin,,,9,,,,\n"
    )
    table.load(tmp_path / f"{MARKER}.csv")
    for action, *args in [
        (greenland.start_encounter, f"{MARKER}s"),
        (greenland.next_turn,),
        (greenland.attack, lurker, "Sigrun"),
        (helping.step_in, masked, lurker),
        (helping.give_help,),
        (greenland.defend, "Sigrun", "dodge"),
        (greenland.call_off,),
        (greenland.next_turn,),
        (greenland.attack, "Sigrun", [lurker, masked]),
        (greenland.defend, lurker, "dodge"),
        (greenland.roll_damage,),
        (greenland.apply,),
        (greenland.wound, masked, "heavy", MARKER),
        (greenland.set_counter, "Sigrun", MARKER, 2),
        (greenland.check, masked, MARKER),
        (greenland.note, MARKER),
        (greenland.attack, masked, "Sigrun"),
        (greenland.roll_damage,),
        (damage.overrule, "Sigrun", "weapon breaks"),
        (greenland.apply,),
    ]:
        table.do(action, *args, **({"death": False} if action is greenland.apply else {}))
        onlooker.follow(table)
    table.do(greenland.add_condition, masked, MARKER, secret=True)
    table.do(greenland.add_condition, masked, "Limping")
    onlooker.follow(table)
    expect(onlooker.page.locator("h1")).to_have_text("Round 1 · The party to act")
    onlooker.assert_nothing_leaked("Limping")
    assert MARKER not in " ".join(entry.text for entry in table.log(public=True))
