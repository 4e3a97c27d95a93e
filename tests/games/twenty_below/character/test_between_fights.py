"""What carries over, and what one change must leave alone."""

import re

import gmkit
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.character import edits
from gmkit.games.twenty_below.character.experience import advances
from tests.games.twenty_below.play import BOSS, HOUND, INES, MARA, THUG, TOBIAS, YUKI, Play


def test_preparing_another_fight_leaves_a_paused_one_as_it_was(dock, tmp_path):
    dock.do(tb.start_fight)
    dock.next(35)
    paused = dock.table.state
    frame = dock.table.read(dock.table.party(), "dock-ambush.csv").frame()
    frame.loc[frame["name"] == "Dock thug", "count"] = 9
    gmkit.read_encounter(frame).write_csv(tmp_path / "next.csv")
    assert (paused.round, gmkit.open_table(dock.table.folder).state) == (4, paused)


def test_the_party_carries_over_once_each_and_one_can_sit_out(dock):
    dock.do(tb.start_fight)
    dock.do(tb.edit, MARA, health_now=2)
    dock.do(tb.end_fight)
    dock.table.load(dock.table.read("party.csv", "dock-ambush.csv"))
    dock.do(edits.set_standing, YUKI, "sitting out")
    dock.do(tb.start_fight)
    acted = dock.rest_of_round()
    assert (dock.health(MARA), acted.count(MARA), YUKI in acted) == (2, 1, False)
    dock.do(tb.end_fight)
    assert dock[YUKI].takes_turns


def test_a_named_foe_comes_back_as_they_left(dock):
    dock.do(tb.adjust, BOSS, health_now=-9)
    dock.do(tb.attack, MARA, BOSS, to_hit=5, damage=[9, 9, 9])
    dock.do(tb.adjust, THUG, health_now=-2)
    dock.do(tb.end_fight)
    dock.table.load("dock-ambush.csv")
    assert (dock.health(BOSS), dock[BOSS].scars, dock[BOSS].sheet.armor[0].left) == (-1, ("Physical scar",), 1)
    assert dock[THUG].lost == {}


def test_labels_are_never_reused_or_renumbered():
    play = Play()
    play.add("Thug", count=3)
    play.do(tb.remove, "Thug 2")
    play.add("Thug")
    assert list(play.table.stats()["name"]) == ["Thug 1", "Thug 3", "Thug 4"]


def test_the_log_alone_tells_the_tracks_and_conditions(dock):
    dock.do(tb.start_fight, surprised="foes")
    for attacker, target in [(TOBIAS, THUG), (HOUND, INES), (BOSS, YUKI), (THUG, TOBIAS)] * 2:
        dock.do(tb.attack, attacker, target, infuse=2, preserve=1)
        dock.next(3)
    dock.do(tb.add_condition, MARA, "Prone")
    dock.do(tb.adjust, MARA, health_now=-1, ki_now=-2)
    names = [each.name for each in dock.table.state.roster]
    told = {(each.name, "Health"): each.figures.vitals["health"] for each in dock.table.state.roster}
    told |= {(each.name, "Ki"): each.figures.ki for each in dock.table.state.roster}
    conditions = {name: set() for name in names}
    for line in (entry.text.replace("−", "-") for entry in dock.table.log()):
        subject = next((name for name in names if f"hits {name}" in line), None)
        subject = subject or next((name for name in names if line.startswith(name)), None)
        for track, level in re.findall(r"(Health|Ki):? -?\d+ → (-?\d+)", line):
            told[subject, track] = int(level)
        if said := re.search(r" is (no longer )?(Surprised|Prone|Off Balance)\.", line):
            (conditions[subject].discard if said[1] else conditions[subject].add)(said[2])
    assert dock.table.state.round == 3 and any(dock[name].lost for name in (THUG, INES, YUKI))
    for name in names:
        assert (told[name, "Health"], told[name, "Ki"]) == (dock.health(name), dock[name].ki)
        assert conditions[name] == set(dock.conditions(name))


def test_those_from_one_row_share_nothing(tmp_path):
    play, file = Play(), tmp_path / "pack.csv"
    file.write_text("name,count,health_levels\nWolf,5,4\n")
    pack = gmkit.read_encounter(file)
    play.table.load(pack)
    for number in (1, 2, 3):
        play.do(tb.add_condition, f"Wolf {number}", "Bleeding")
    play.do(tb.clear_condition, "Wolf 2", "bleeding")
    assert list(play.table.stats()["conditions"]) == ["Bleeding", "", "Bleeding", "", ""]
    assert (file.read_text(), pack) == ("name,count,health_levels\nWolf,5,4\n", gmkit.read_encounter(file))


def test_a_new_maximum_leaves_the_damage_as_it_was(dock):
    dock.add("The roof")
    dock.do(tb.start_fight)
    dock.do(tb.adjust, THUG, health_now=-2)
    for who in (THUG, HOUND, "The roof"):
        dock.do(tb.edit, who, health_levels=10)
    assert [dock.health(who) for who in (THUG, HOUND, "The roof")] == [8, 10, 10]


def test_levelling_up_in_the_exported_file_loses_nothing_from_play(dock, tmp_path):
    dock.do(tb.adjust, MARA, health_now=-8, ki_now=-3)
    dock.do(tb.set_counter, MARA, "Shells", 4)
    frame = dock.table.party().frame()
    frame.loc[frame["name"] == MARA, "air"] = 8
    dock.table.load(gmkit.read_encounter(frame).write_csv(tmp_path / "party.csv"))
    mara = dock[MARA]
    assert (mara.figures.ki, mara.now("health"), mara.scars, mara.counters) == (
        16,
        -1,
        ("Physical scar",),
        {"Shells": 4},
    )


def test_xp_raises_an_everyman_skill_from_trained():
    play = Play()
    play.add("Ada", side="pc", earth=4)

    def offered(rules):
        found = {each.name: (each.change, each.price) for each in advances(play["Ada"], rules).values()}
        return found["Athletics"], found["Law"]

    trained, untrained = ("Trained → Adept", 2), ("Untrained → Trained", 3)
    assert offered(tb.HouseRules()) == (trained, untrained)
    assert offered(tb.HouseRules(everyman=["Law"])) == (untrained, trained)
