import pandas as pd
import pytest

import gmkit
from gmkit.games import twenty_below as tb
from tests.tables import names

PARTY = "name,side,earth,water,health,fate,attacks,notes\nMara,pc,4,5,2,2,Mace,Tired\nTobias,pc,8,6,4,,,\n"
FIGHT = "name,count,named,hidden,hp,attack\nWolf,3,,,4,7\nBoss,,yes,,9,8\nSniper,,,yes,3,6\n"


@pytest.fixture
def table():
    with gmkit.scratch_table(seed=1) as table:
        yield table


@pytest.fixture
def load(table, tmp_path):
    def load(text, name="fight.csv", **options):
        (tmp_path / name).write_text(text)
        return table.load(tmp_path / name, **options)

    return load


def stats(table, who, *columns):
    return list(table.stats().set_index("name").loc[who, list(columns)])


def test_a_count_gives_labels_that_never_change_or_come_back(table, load):
    load(FIGHT)
    assert names(table) == ["Wolf 1", "Wolf 2", "Wolf 3", "Boss", "Sniper"]
    table.do(tb.remove, "Wolf 2")
    table.do(tb.remove, "Wolf 3")
    load("name,count\nWolf,1\nBoss,\nNobody,0\n", "more.csv")
    assert names(table) == ["Wolf 1", "Boss", "Sniper", "Wolf 4", "Boss 2"]


def test_two_rows_of_one_name_do_not_clash(table, load):
    load("name,count\nWolf,2\nwolf,1\nWolf 2,1\nWolf,2\n")
    assert [name.title() for name in names(table)] == [f"Wolf {n}" for n in range(1, 7)]


def test_loading_twice_adds_nobody_and_no_step_unless_again(table, load):
    load(FIGHT)
    table.do(tb.remove, "Wolf 1")
    before = table.state, table.status()
    assert "already on the table" in repr(load(FIGHT))
    assert (table.state, table.status()) == before
    load(FIGHT, again=True)
    assert names(table)[4:] == ["Wolf 4", "Wolf 5", "Wolf 6", "Boss 2", "Sniper 2"]


def test_a_cell_that_loads_a_frame_can_be_run_twice(table, tmp_path):
    (tmp_path / "fight.csv").write_text(FIGHT)
    for count in (3, 4):
        table.load(pd.DataFrame({"name": ["Rat"]}))
        table.load(gmkit.read_encounter(tmp_path / "fight.csv").frame().replace({"count": {3: count}}))
    assert names(table) == ["Rat", "Wolf 1", "Wolf 2", "Wolf 3", "Boss", "Sniper"]


def test_hidden_hides_every_newcomer_but_the_pcs(table, load):
    load(FIGHT)
    load("name,side\nMara,pc\nGuide,ally\nLurker,foe\n", "more.csv", hidden=True)
    assert [each.name for each in table.state.roster if each.hidden] == ["Sniper", "Guide", "Lurker"]
    told = table.player_view().model_dump_json() + str(table.log(public=True))
    assert "Mara" in told
    assert not any(name in told for name in ("Sniper", "Guide", "Lurker"))


def test_a_failed_load_changes_nothing_and_the_mended_file_loads_once(table, load):
    text = "name,soak\n" + "".join(f"{name},1\n" for name in "ABCDE")
    with pytest.raises(gmkit.FileError, match=r"fight\.csv, row 7, soak: 14 is over the maximum of 10"):
        load(text + "F,14\n")
    assert (names(table), table.log()) == ([], [])
    load(text + "F,4\n")
    assert names(table) == list("ABCDEF")


def test_a_table_holds_500(table, load):
    with pytest.raises(gmkit.GmkitError, match="at most 500"):
        load("name,count\nA,200\nB,200\nC,101\n")
    load("name,count\nA,200\nB,200\nC,100\n")
    assert len(names(table)) == 500


def test_reloading_a_pc_changes_only_what_changed_in_the_file(table, load):
    load(PARTY, "party.csv")
    table.do(tb.adjust, "Mara", health_now=-3, fate=1)
    table.do(tb.edit, "Mara", attacks="Katana")
    played = table.state
    load(PARTY, "party.csv", again=True)
    assert table.state == played
    said = load(PARTY.replace("4,5,2,2,Mace,Tired", "4,6,3,2.0,Mace,"), "party.csv")
    assert repr(said).splitlines() == [
        "Mara is updated from the file: water 5 → 6; health 2 → 3; notes cleared (was Tired); health now 4 → 5.",
        "Mara is kept as on the table: fate 3 (file: 2); attacks Katana (file: Mace); health now 5 (file: blank).",
    ]
    assert stats(table, "Mara", "health_levels", "health_now", "fate", "attacks") == [8, 5, 3, "Katana"]
    assert names(table) == ["Mara", "Tobias"]


def test_the_party_as_it_stands_and_rested(table, load, tmp_path):
    load(PARTY, "party.csv")
    load(FIGHT)
    table.do(tb.adjust, "Mara", health_now=-5, ki_now=-2)
    table.do(tb.edit, "Tobias", defense=3)
    frame = table.party().frame().set_index("name")
    assert list(frame.index) == ["Mara", "Tobias"]
    assert (frame.health_now["Mara"], frame.defense["Tobias"], frame.defense["Mara"]) == (2, 3, pd.NA)
    assert list(table.party(fresh=True).stats()["health_now"]) == [7, 9]
    with gmkit.scratch_table() as other:
        other.load(table.party().write_csv(tmp_path / "export.csv"))
        assert stats(other, "Mara", "health_now", "ki_now", "fate") == [2, 11, 2]


def test_levelling_up_in_an_export_keeps_the_damage(table, load, tmp_path):
    load(PARTY, "party.csv")
    table.do(tb.adjust, "Mara", health_now=-3)
    frame = table.party().frame()
    frame.loc[0, ["water", "health"]] = [6, 3]
    table.load(frame)
    assert stats(table, "Mara", "health_levels", "health_now") == [8, 5]


def test_a_named_foe_comes_back_as_they_left_or_rested(table, load):
    for rested, health in ((False, 9), (False, 7), (True, 9)):
        load(FIGHT, rested=rested)
        assert names(table) == ["Wolf 1", "Wolf 2", "Wolf 3", "Boss", "Sniper"]
        assert stats(table, "Boss", "health_now") + stats(table, "Wolf 1", "health_now") == [health, 4]
        table.do(tb.start_fight)
        table.do(tb.adjust, "Boss", health_now=-2)
        table.do(tb.adjust, "Wolf 1", health_now=-2)
        table.do(tb.end_fight)
        assert names(table) == []


def test_an_ally_who_stayed_is_not_doubled(table, load):
    text = "name,side\nGuide,ally\nWolf,foe\n"
    load(text)
    table.do(tb.start_fight)
    table.do(tb.end_fight)
    load(text)
    assert names(table) == ["Guide", "Wolf"]


def test_a_file_and_its_notes_are_found_in_the_campaign(table):
    table.campaign.encounters.mkdir(exist_ok=True)
    (table.campaign.encounters / "wolf-den.csv").write_text(FIGHT)
    (table.campaign.encounters / "wolf-den.md").write_text("Bones everywhere.\n")
    table.load("wolf-den.csv")
    assert (table.state.title, table.state.notes) == ("Wolf den", "Bones everywhere.")


def test_a_moved_campaign_knows_the_file_that_someone_came_from(tmp_path):
    with gmkit.open_table(tmp_path / "here") as table:
        for soak in (1, 2):
            (table.folder / "ann.csv").write_text(f"name,side,soak\nAnn,pc,{soak}\n")
            table.load("ann.csv")
    table = gmkit.open_table((tmp_path / "here").rename(tmp_path / "there"))
    (table.folder / "ann.csv").write_text("name,side,soak\nAnn,pc,1\n")
    table.load("ann.csv")
    assert table.stats().soak.tolist() == [1]
