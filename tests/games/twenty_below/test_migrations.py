from gmkit.games.twenty_below.migrations import to_format_2
from gmkit.games.twenty_below.narration.checks import tn_working
from gmkit.games.twenty_below.state import TwentyBelow

SOURCES = [{"name": "Aim", "sign": 1}, {"name": "Long range", "sign": -1, "on": False}]


def migrated(**snapshot):
    return TwentyBelow.model_validate(to_format_2(snapshot))


def test_dice_on_the_table_and_the_last_attack_keep_their_modifiers_and_their_wall():
    def blow():
        return {"strike": {"name": "Mace", "sources": SOURCES, "dice": 2, "wall": 5}, "faces": [9, 2], "preserve": 1}

    dice = [{"face": 9, "fate": "through"}, {"face": 2, "fate": "stopped"}]
    dented = {"blow": blow(), "dice": dice, "armor": 0, "against": "Hardness 3", "summary": "Vest stops it: 2 → 1"}
    state = migrated(pending={"ticket": "a", "blows": [blow()]}, applied=[dented, {"blow": blow()}])
    waiting, last = state.pending.attacks[0], state.applied[0]
    assert (waiting.attack.edge, waiting.faces, waiting.preserve) == ("advantage", (9, 2), 1)
    assert (last.wall_name, last.wall, last.summary) == ("Hardness", 3, "Vest stops it: 2 → 1")
    assert [die.outcome for die in last.dice] == ["through", "stopped"]


def test_the_last_checks_working_reads_as_it_did():
    workings = {
        11: "TN 11 = Moira 8 + Difficulty 3",
        0: "TN 0 = Difficulty 0, Untrained",
        12: "TN 12 = current Ki",
        8: "TN 8 = Level 3 + Difficulty 5",
    }
    attempts = [{"who": "#1", "name": "Law", "tn": tn, "working": text} for tn, text in workings.items()]
    state = migrated(checked={"rolls": [{"attempt": each, "name": "Ann"} for each in attempts]})
    assert [tn_working(each.check) for each in state.checked.rolls] == list(workings.values())
