"""Each of the sample effects, against figures worked out by hand."""

from fractions import Fraction

import gmkit
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.attacks.odds import target_odds
from gmkit.games.twenty_below.effects.actions import set_chip
from tests.games.twenty_below.effects.gifted import Gifted

HIT, MISS = 7, 19


def test_hammerhand():
    play = Gifted("Hammerhand: 3")
    assert (play.prepared("Hammerhand").dice, play.prepared("Hammerhand").working) == (5, "Level 3 + half Ferocity 5")
    play.do(tb.attack, "Ann", "Cy", using="Hammerhand", to_hit=MISS)
    assert (play.spent(), play.health("Cy")) == (1, 8)
    play.do(tb.attack, "Ann", "Cy", using="Hammerhand", to_hit=HIT, damage=[9, 9, 4, 3, 1])
    assert (play.spent(), play.health("Cy")) == (2, 5)
    play.do(tb.edit, "Ann", gifts="Hammerhand: 4", ki_now=0)
    assert play.prepared("Hammerhand").dice == 6
    with play.refuses("0 Ki and needs 1"):
        play.do(tb.attack, "Ann", "Cy", using="Hammerhand")


def test_tollbell():
    play = Gifted("Tollbell: 1").fight()
    play.do(tb.attack, "Ann", "Cy", using="Tollbell", to_hit=HIT, damage=[9, 1, 1])
    assert (play.spent(), play.health("Cy"), play.conditions("Cy")) == (0, 7, [])
    play.do(tb.edit, "Ann", gifts="Tollbell: 4")
    assert play.prepared("Tollbell").infusion == 4
    play.do(tb.attack, "Ann", "Cy", using="Tollbell", to_hit=HIT, damage=[9, 1, 1, 1, 1, 1])
    assert (play.spent(), play.health("Cy"), play.conditions("Cy")) == (2, 6, ["Off Balance"])
    assert (play.next(2), play.conditions("Cy")) == ("Cy", ["Off Balance"])
    assert (play.next(), play.conditions("Cy")) == ("Di", [])


def test_lullaby_debt_and_drowsing():
    play = Gifted("Lullaby Debt: 4")
    attack = play.prepared("Lullaby Debt")
    assert (attack.dice, attack.attribute) == (7, None)
    assert target_odds(play.table.state, attack).decisive[0] == 1 - Fraction(6, 10) ** 7  # 97.2%
    with play.refuses("takes 3 targets, not 4"):
        play.do(tb.use, "Ann", "Lullaby Debt", on=["Bo", "Cy", "Di", "Ed"])
    play.do(tb.use, "Ann", "Lullaby Debt", on=["Cy", "Di", "Ed"], damage=[7, 1, 1, 1, 1, 1, 1])
    assert play.spent() == 1
    assert [(play.conditions(each), play[each].lost) for each in ("Cy", "Di", "Ed")] == [(["Drowsing"], {})] * 3
    assert play.prepared(by="Cy", on="Ann").edge == play.prepared("Ridicule", "Cy", "Ann").edge == "disadvantage"
    assert len(play.do(tb.check, "Cy", "Law").state.checked.rolls[0].roll.dice) == 3
    play.do(tb.new_scene)
    assert play.conditions("Cy") == []


def test_leech_lantern():
    play = Gifted("Leech Lantern: 3", health_now=6)
    play.do(tb.attack, "Ann", "Cy", using="Leech Lantern", to_hit=MISS)
    assert play.offers == []
    play.do(tb.attack, "Ann", "Cy", using="Leech Lantern", to_hit=HIT, damage=[9, 9, 9, 1, 1])
    assert (play.health("Ann"), play.health("Cy"), play.offers, play.spent()) == (8, 5, ["Leech Lantern"], 0)
    play.do(tb.use, "Ann", "Leech Lantern")
    assert (play.conditions("Cy"), play.offers, play.spent()) == (["Drowsing"], [], 1)
    play.do(tb.check, "Cy", "Law", dice=9)
    assert play.conditions("Cy") == []


def test_kiln_glass():
    play = Gifted("Kiln Glass: 3").fight()
    play.do(tb.use, "Ann", "Kiln Glass", on=["Bo"], check=9)
    assert ([(it.hardness, it.left) for it in play["Bo"].armor], play["Ann"].armor) == ([(6, 3)], ())
    assert (play.next(6), play.offers) == ("Ann", ["Kiln Glass"])
    play.do(tb.use, "Ann", "Kiln Glass", check=20)
    assert (play.spent(), play.spent("Bo"), play.offers) == (1, 0, [])
    for zone in ("Head", "Legs", None):
        play.do(tb.attack, "Cy", "Bo", to_hit=HIT, damage=[7], zone=zone)
    assert (play.health("Bo"), play["Bo"].armor, play.conditions("Bo")) == (8, (), [])
    assert (play.next(6), play.offers) == ("Ann", [])


def test_cornered_stag():
    play = Gifted("Cornered Stag: 3", health_now=7)
    assert play.prepared().dice == 1
    play.do(tb.edit, "Ann", health_now=3)
    assert (play.prepared().dice, play.prepared("Ridicule").dice) == (3, 1)
    play.do(tb.edit, "Ann", health_now=1, gifts="Cornered Stag: 4")
    assert (play.prepared().dice, play.prepared(by="Cy", on="Ann").wall) == (4, 5)
    assert play.table.stats().set_index("name").soak["Ann"] == play.table.party().stats().soak[0] == 5
    assert gmkit.read_encounter(play.table.party().frame()).rows[0].cells["soak"] == "3"
    play.do(tb.adjust, "Ann", soak=1)
    assert play["Ann"].figures["soak"] == 4
    play.do(tb.adjust, "Ann", health_now=5)
    assert (play.prepared().dice, play.prepared(by="Cy", on="Ann").wall) == (2, 5)


def test_nettle_coat():
    play = Gifted("Nettle Coat: 3")
    play.do(tb.edit, "Cy", gifts="Nettle Coat: 3")
    assert play.prepared("Cold snap 7", "Cy", "Ann").dice == 7
    for each in ("Ann", "Cy"):
        play.do(tb.use, each, "Nettle Coat", check=3)
    assert [play.prepared(using, "Cy", "Ann").dice for using in ("Cold snap 7", "Club 7")] == [3, 7]
    events = play.do(tb.attack, "Cy", "Ann", to_hit=HIT, damage=[1]).events
    attacks = [(each.actor.name, each.using, len(each.damage)) for each in events if each.kind == "attack"]
    assert attacks == [("Cy", "Fists", 1), ("Ann", "Nettle Coat", 5)]
    assert play.spent() == 0


def test_quarrel_ledger():
    play = Gifted("Quarrel Ledger: 3")
    play.do(tb.edit, "Bo", gifts="Quarrel Ledger: 3")
    play.do(tb.use, "Ann", "Quarrel Ledger", on=["Cy"])
    attacks = [play.prepared(), play.prepared(on="Di"), play.prepared(by="Bo")]
    assert [(each.edge, each.critical_on) for each in attacks] == [("advantage", 3), (None, 2), (None, 2)]
    assert play.spent() == 1


def test_stolen_second():
    play = Gifted("Stolen Second: 3").fight()
    assert play.prepared(by="Cy", on="Ann").edge is None
    for _ in range(2):
        play.do(tb.use, "Ann", "Stolen Second")
    with play.refuses("no use of Stolen Second left"):
        play.do(tb.use, "Ann", "Stolen Second")
    assert (play.next(2), play.prepared(by="Cy", on="Ann").edge, play.spent()) == ("Cy", "disadvantage", 2)
    assert (play.next(4), play.prepared(by="Cy", on="Ann").edge) == ("Ann", None)
    play.do(tb.use, "Ann", "Stolen Second")
    assert play.spent() == 3


def test_paper_pack():
    play = Gifted("Paper Pack: 3").fight()
    play.do(tb.use, "Ann", "Paper Pack")
    assert play.rest_of_round() == ["Guard dog 1", "Guard dog 2", "Guard dog 3", "Bo", "Cy", "Di", "Ed"]
    assert (play["Guard dog 1"].side, play.spent()) == ("ally", 2)
    play.do(tb.end_fight)
    assert len(play.table.state.roster) == 5
    play.do(tb.new_scene)
    assert [each.name for each in play.table.state.roster] == ["Ann", "Bo"]


def test_moth_choir():
    play = Gifted("Moth Choir: 3", health_now=4).fight()
    dice = [play.prepared(using, "Cy", "Ann").dice for using in ("Sword 4", "Silver sword 4", "Dread 4 mental")]
    assert dice == [0, 0, 4]
    assert play.prepared("Blast 3", "Cy", "Ann", switch=["area"]).dice == 6
    assert play.prepared("Silver blast 3", "Cy", "Ann", switch=["area"]).wall == 0
    play.do(tb.attack, "Cy", "Ann", "Sword 4", to_hit=2)
    assert (play.next(6), play.health("Ann")) == ("Ann", 4)
    play.do(set_chip, "Ann", "in darkness")
    assert (play.next(6), play.health("Ann")) == ("Ann", 5)


def test_marsh_sigh():
    play = Gifted("Marsh Sigh: 3", health_now=1)
    play.do(tb.attack, "Cy", "Ann", to_hit=HIT, damage=[9])
    assert (play["Ann"].out, play.offers) == ("Unconscious", ["Marsh Sigh"])
    events = play.do(tb.use, "Ann", "Marsh Sigh", on=["Cy", "Di", "Ed"]).events
    rolls = [each for each in events if each.kind == "check"]
    assert [(each.actor.name, each.tn) for each in rolls] == [("Cy", 6), ("Di", 6), ("Ed", 6)]
    assert all(("Envenomed" in play.conditions(each.actor.name)) == (each.total > 6) for each in rolls)
    for offered in ([], ["Marsh Sigh"]):
        play.do(tb.edit, "Ann", health_now=1)
        play.do(tb.adjust, "Ann", health_now=-1)
        assert play.offers == offered
        play.do(tb.new_scene)


def test_light_sleeper():
    play = Gifted(boons="One Eye Open").fight(surprised="party")
    assert (play.conditions("Ann"), play.conditions("Bo")) == ([], ["Surprised"])


def test_far_sight():
    play = Gifted("Far Sight: 3")
    before = play["Ann"]
    assert "They see a place where they have slept" in repr(play.do(tb.use, "Ann", "Far Sight"))
    assert play["Ann"].but(uses={}) == before.but(ki_spent=1)
    with play.refuses("1 use a scene"):
        play.do(tb.use, "Ann", "Far Sight")
    play.do(tb.new_scene)
    play.do(tb.use, "Ann", "Far Sight")
    assert play.spent() == 2
