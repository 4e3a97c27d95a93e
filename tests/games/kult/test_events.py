"""Events as data, and snapshots of the first format."""

from gmkit.games import kult
from gmkit.games.kult.migrations import name_attackers
from gmkit.games.kult.narration import cause
from gmkit.games.kult.state import Kult
from tests.games.kult.play import NURSE, RAY


def test_the_log_frame_has_an_attack_and_its_answer(ward):
    ward.do(kult.attack, NURSE, RAY)
    ward.do(kult.move, RAY, "Endure Injury", dice=[6, 7])
    rows = ward.table.log_frame().set_index("kind")
    assert rows.loc["attack", ["actor", "target", "using", "amount"]].tolist() == [NURSE, RAY, "Shears", 3]
    assert rows.loc["move", ["actor", "using", "total", "success"]].tolist() == [RAY, "Endure Injury", 13, True]
    assert rows.loc["move", "text"] == (
        f"{RAY} rolls Endure Injury ({NURSE}'s Shears): 6 + 7 = 13 (Fortitude +2, Harm −3, Armor +1). Partial success."
    )


def test_harm_in_an_old_snapshot_gains_its_attacker_and_reads_as_before():
    sources = ["Ann's dog's Teeth", "Ann", "Annie's Knife", "a fall"]
    lineup = {"who": "#1", "move": "Avoid Harm", "title": "Avoid Harm", "source": sources[0], "threat": "t1"}
    old = {
        "roster": [{"id": "#1", "name": "Ann", "side": "pc"}, {"id": "#2", "name": "Ann's dog"}],
        "threats": [{"ticket": "t2", "target": "#1", "source": source, "harm": 2} for source in sources],
        "rolls": [{"id": "r1", "lineup": lineup, "dice": [1, 2]}],
    }
    state = Kult.model_validate(name_attackers(old))
    harms = [*state.threats, state.rolls[0].lineup]
    assert [each.attacker and each.attacker.id for each in harms] == ["#2", "#1", None, None, "#2"]
    assert [cause(each.attacker, each.source) for each in harms] == [*sources, sources[0]]
