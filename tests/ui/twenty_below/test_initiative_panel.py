"""The controls of the rows and the card that call an action by its name."""

import gmkit
from gmkit.games import twenty_below as tb
from tests.games.twenty_below.play import MARA, Play
from tests.ui.driver import Driver


def test_bump_is_offered_to_those_who_have_yet_to_act_in_each_round():
    play = Play("party.csv")
    play.table.do(tb.start_fight)
    gm, offers = Driver(play.table, gmkit.InitiativePanel), []
    for _ in range(7):
        offered = [each.name for each in play.table.state.roster if gm.row(each.name).select("[data-do=bump]")]
        assert offered == [each.name for each in play.table.state.roster if not each.acted]
        offers.append(len(offered))
        gm.click("Next turn")
    assert offers == [4, 4, 3, 2, 1, 4, 4]


def test_a_row_and_a_card_reach_their_actions():
    play = Play("party.csv")
    play.add("Porter", health_levels=3, gear="Crowbar")
    play.add("Latecomer", health_levels=3, arrives=2)
    gm = Driver(play.table, gmkit.InitiativePanel)
    gm.click("Start fight")
    gm.click("Start", "Start the fight")
    gm.fill("Initiative", "30", gm.row(MARA))
    gm.click("Slow", gm.row(MARA), exact=True)
    gm.choose("Slow action", "Brace", gm.row(MARA))
    gm.click("Bump", gm.row(MARA))
    assert (play[MARA].initiative, play[MARA].bracket, play[MARA].empowered) == (30, "normal", "Brace")

    gm.click("Porter", gm.row("Porter"))
    gm.key("m")
    gm.enter("Its dice", "4")
    assert str(play["Porter"].sheet.attacks[-1]) == "Crowbar 4"

    while play.table.state.round == 1:
        gm.click("Next turn")
    gm.click("Bring in", exact=True)
    assert play["Latecomer"].takes_turns
    gm.click("End fight")
    assert not gm.has("Start, party Surprised")
    gm.close()


def test_the_card_has_the_range_and_ammunition_of_the_weapon_in_use():
    play = Play("party.csv")
    play.add("Gunman", earth=4, attacks="Compact pistol; Machete")
    gm = Driver(play.table)
    gm.click("Gunman", gm.row("Gunman"))
    gm.key("a")
    assert "Compact pistol 15/40 m, ammunition 15, reload: action" in gm.text("Card")
    gm.choose("Attack", "Machete")
    assert "ammunition" not in gm.text("Card")
    gm.close()
