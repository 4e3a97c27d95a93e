"""A row of six attacks as one, within its allowance and the screen; several rows are picked with the mouse."""

from playwright.sync_api import expect

from gmkit.files.reading import Upload
from gmkit.games import twenty_below as tb
from tests.browser.hands import FightHands
from tests.games.twenty_below.play import INES, MARA, TOBIAS, YUKI

THUGS = b"""name,count,hidden,attack,defense,soak,health_levels,attacks
Thug,6,,7,6,2,4,Hook 3
Lookout,2,yes,5,6,2,3,Sling 2
"""


def test_a_row_of_six_attacks_in_three_inputs(dashboard, served):
    gm, table = FightHands(dashboard), served.table()
    table.load("party.csv")
    table.load(Upload("gang.csv", THUGS))
    table.do(tb.start_fight, initiative={"Thug 1": 40, TOBIAS: 39})
    table.do(tb.next_turn)
    expect(gm.up).to_have_attribute("aria-label", "Thug 1")
    place = gm.button("Next turn").bounding_box()
    gm.click("As one")
    expect(gm.up).to_have_attribute("aria-label", "Thug ×6")

    def attacks():
        return [each.target for each in table.state.applied]

    with gm.at_most(3, lambda: attacks() == [MARA, MARA, TOBIAS, TOBIAS, INES, YUKI]):
        gm.click("At the whole party")
        gm.key("r")
        expect(gm.button("Apply all")).to_be_in_viewport(ratio=1)
        gm.key("Enter")
    assert gm.button("Next turn").bounding_box() == place
    with gm.at_most(1, lambda: table.state.active == table.state.find(TOBIAS).id):
        gm.key("n")

    gm.key("z")
    gm.key("z")
    gm.click("Discard")
    gm.click("At the whole party")
    for name in (MARA, INES, YUKI, TOBIAS):
        gm.pick(name)
    health = table.state.find(TOBIAS).now("health")
    with gm.at_most(4, lambda: table.state.find(TOBIAS).now("health") == health - 2):
        gm.pick(TOBIAS)
        gm.line("5 / 9 9 1; 18; 18; 18; 18; 5 / 9 1 1")
        gm.key("p")
        gm.key("Enter")
    assert table.state.find(TOBIAS).ki_spent == 1

    for name in ("Lookout 1", "Lookout 2"):
        gm.row(name).get_by_role("button", name=name).click(modifiers=["ControlOrMeta"])
    expect(gm.region("Several rows")).to_contain_text("2 picked")
    with gm.at_most(1, lambda: not any(each.hidden for each in table.state.roster)):
        gm.click("Reveal", gm.region("Several rows"))
