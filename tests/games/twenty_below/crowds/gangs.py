"""The sample party against a folded row of six."""

from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.crowds import actions as crowds
from tests.games.twenty_below.play import INES, MARA, TOBIAS, YUKI, Play

THUGS = [f"Thug {number}" for number in range(1, 7)]


def gang(**columns):
    play = Play("party.csv")
    thug = {"count": 6, "attack": 7, "defense": 6, "soak": 2, "health_levels": 4, "attacks": "Hook 3"}
    play.add("Thug", **thug | columns)
    play.do(crowds.fold, THUGS[0])
    return play


def fight(play):
    play.do(tb.start_fight, {THUGS[0]: 40, MARA: 4, TOBIAS: 3, INES: 2, YUKI: 1})
    play.next()
    return play
