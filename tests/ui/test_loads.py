"""Who is who, and what a load changes, from the screen and from Python."""

import json

import pytest

import gmkit
from gmkit.files.reading import Upload
from gmkit.games import twenty_below as tb
from gmkit.table.loads.loading import note_export
from tests.tables import names
from tests.ui.driver import Driver

PARTY = "name,side,earth,water,health,armor\nMara,pc,4,5,2,Concealable vest\n"
CAPTAIN = "name,named,hp,attack,soak,notes\nCaptain,yes,9,8,3,Limps\n"
GAMES = {"twenty-below": ("health_now", 1), "kult": ("stability", 4), "greenland": ("stamina_now", 1)}


@pytest.fixture
def table():
    with gmkit.scratch_table(seed=1) as table:
        yield table


@pytest.fixture
def gm(table):
    driver = Driver(table)
    yield driver
    driver.close()


def write(table, name, text):
    (path := table.campaign.encounters / table.game.id / name).write_text(text)
    return path


def upload(gm, name, data):
    gm.upload(name, data.encode() if isinstance(data, str) else data, within=gm.menu("+ Add"))
    assert not gm.refusal


def add(gm, title):
    gm.click(title, gm.menu("+ Add"))
    assert not gm.refusal


def cells(table, who):
    return table.game.rows.cells(table.state.find(who))


@pytest.mark.parametrize("loaded_before", [True, False])
def test_an_older_party_file_takes_back_nothing(table, gm, loaded_before):
    write(table, "party.csv", PARTY)
    if loaded_before:
        add(gm, "Party")
    upload(gm, "party.csv", "name,side,earth,water,health,health_now,scars\nMara,pc,4,6,3,2,Burn\n")
    if loaded_before:
        assert (gm.pressed("Mara: Water"), gm.pressed("Mara: Health now")) == (True, False)
        gm.click("Mara: Health now")
        gm.click("Bring the table up to date")
    played = cells(table, "Mara")
    assert (played["water"], played["health_now"]) == ("6", "2")
    add(gm, "Party")
    assert cells(table, "Mara") == played


@pytest.mark.parametrize("game", GAMES)
def test_an_old_export_brings_its_edit_and_not_its_wounds(game, tmp_path):
    track, hurt = GAMES[game]
    with gmkit.scratch_table(game) as table:
        table.load("party.csv")
        who = names(table)[0]
        table.do(table.game.edit, who, **{track: hurt})
        frame = table.party().frame().assign(notes="Levelled")
        table.do(table.game.edit, who, **{track: None})
        said = repr(table.load(gmkit.read_encounter(frame).write_csv(tmp_path / "party.csv")))
        assert (cells(table, who)["notes"], cells(table, who).get(track)) == ("Levelled", None)
        assert f"{track.replace('_', ' ')} blank (file: {hurt})" in said


def test_a_track_edited_in_the_party_as_it_stands_is_taken(table):
    table.load(write(table, "party.csv", PARTY))
    table.do(tb.adjust, "Mara", health_now=-3)
    table.load(table.party().frame().assign(health_now=6))
    assert cells(table, "Mara")["health_now"] == "6"


def test_a_second_download_sheds_what_it_lacks(table):
    sheet = {"name": "Mara", "attributes": {"earth": 4}, "subStats": {}}
    table.load(write(table, "mara.json", json.dumps(sheet | {"flaws": [{"name": "Hiccups", "level": 1}]})))
    assert "Hiccups" in cells(table, "Mara")["flaws"]
    table.do(note_export, table.party())
    table.load(write(table, "mara (1).json", json.dumps(sheet)))
    assert "flaws" not in cells(table, "Mara")


def test_a_pc_who_is_only_named_in_a_fight_keeps_their_sheet(table):
    table.load(write(table, "party.csv", PARTY))
    before = cells(table, "Mara")
    table.load(write(table, "fight.csv", "name,side,earth,armor\nMara,pc,,\nThug,foe,5,\n"))
    assert cells(table, "Mara") == before


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("edit", [{"name": "Zed"}, {"side": "foe"}])
def test_a_renamed_or_turned_pc_is_still_one_person(game, edit):
    with gmkit.scratch_table(game) as table:
        table.load("party.csv")
        table.do(table.game.edit, names(table)[0], **edit)
        before = table.state.roster
        table.load("party.csv")
        assert table.state.roster == before


def test_a_pc_on_another_side_keeps_their_ki_and_outlasts_the_fight(table):
    table.load(write(table, "party.csv", PARTY))
    table.do(tb.adjust, "Mara", ki_now=-2)
    before = table.state.find("Mara")
    table.do(tb.edit, "Mara", side="foe")
    assert table.state.find("Mara").ki == 11
    table.do(tb.end_fight)
    table.do(tb.edit, "Mara", side="pc")
    assert table.state.find("Mara") == before


def test_a_namesake_is_someone_new_unless_the_gm_says_otherwise(table, gm):
    table.load(write(table, "docks.csv", CAPTAIN))
    table.do(tb.adjust, "Captain", health_now=-4)
    table.do(tb.end_fight)
    upload(gm, "fort.csv", "name,named,hp,attack\nCaptain,yes,6,8\n")
    assert not {"soak", "notes", "health_now"} & cells(table, "Captain").keys()
    gm.click("Captain is the earlier one")
    assert (cells(table, "Captain")["health_now"], table.state.offstage) == ("5", ())
    gm.click("They have rested")
    assert "health_now" not in cells(table, "Captain")


@pytest.mark.parametrize("tab", ["Prep", "NPCs"])
def test_send_says_that_a_beaten_foe_is_back_and_offers_a_rest(table, gm, tab):
    table.load(write(table, "docks.csv", CAPTAIN))
    table.do(tb.edit, "Captain", health_now=0)
    table.do(tb.end_fight)
    gm.tab(tab)
    if tab == "Prep":
        gm.click("Docks", gm.menu("Open"))
        gm.click("Send to the table")
    else:
        gm.click("In play")
        gm.click("Send Captain")
    assert "Back as they left: Captain" in gm.text()
    gm.click("They have rested")
    assert "health_now" not in cells(table, "Captain")


def test_a_changed_encounter_brings_the_table_up_to_date(table, gm):
    upload(gm, "den.csv", "name,count,hp,attack\nWolf,3,4,7\nRat,1,1,2\n")
    table.do(tb.remove, "Wolf 1")
    table.do(tb.adjust, "Wolf 2", health_now=-1)
    upload(gm, "den (1).csv", "name,count,hp,attack\nWolf,4,6,7\nBear,1,9,8\n")
    assert names(table) == ["Wolf 2", "Wolf 3", "Rat"]
    gm.click("Rat: Remove")
    gm.click("Bring the table up to date")
    assert names(table) == ["Wolf 2", "Wolf 3", "Wolf 4", "Bear"]
    assert list(table.stats()["health_now"]) == [5, 6, 6, 9]


def test_send_save_send_doubles_nobody(table, gm):
    gm.tab("Prep")
    gm.upload("den.csv", b"name,count,hp,attack\nWolf,2,4,7\n", within=gm.menu("Open"))
    gm.click("Send to the table")
    sent = names(table)
    gm.tab("Prep")
    gm.click("Save")
    gm.click("Send to the table")
    table.load("den.csv")
    assert names(table) == sent
    assert gm.has("Add them again")


def test_the_notice_goes_with_the_loads_undo(table, gm):
    upload(gm, "den.csv", "name,hp\nTotal,4\n")
    assert "was read as a combatant" in gm.text()
    gm.key("z")
    assert "was read as a combatant" not in gm.text()


def test_hidden_waits_for_the_foes(table, gm):
    gm.click("Hidden from the players", gm.menu("+ Add"))
    gm.click("Party", gm.on_top())
    write(table, "den.csv", "name\nWolf\n")
    add(gm, "Den")
    upload(gm, "lane.csv", "name\nCat\n")
    assert [each.name for each in table.state.roster if each.hidden] == ["Wolf"]


def test_the_gms_own_pcs_become_the_party_and_files_can_be_tidied(table, gm):
    upload(gm, "mine.csv", PARTY)
    assert "Party" not in [each.text for each in gm.menu("+ Add").select("button")]
    gm.click("Make these PCs the party")
    assert [row.member.name for row in table.read("party.csv").rows] == ["Mara"]
    table.load(write(table, "docks.csv", CAPTAIN))
    write(table, "docks.md", "Fog.")
    add(gm, "Rename or delete")
    gm.click("Offer the examples")
    gm.enter("The party's name", "Tuesday")
    gm.enter("The name of docks.csv", "Party")
    assert "already" in gm.refusal
    gm.enter("The name of docks.csv", "Old pier")
    table.load("old-pier.csv")
    assert (names(table), table.read("old-pier.csv").notes) == (["Mara", "Captain"], "Fog.")
    gm.click("Delete", "old-pier.csv")
    assert (table.folder / "deleted" / "old-pier.csv").read_text() == CAPTAIN
    gm.click("Done")
    assert [each["title"] for each in gm.menu("+ Add").select("button[title]")] == ["party.csv", "tuesday.csv"]


def test_rows_remembered_in_format_1_still_count(table, gm):
    table.load(path := write(table, "party.csv", PARTY))
    row = table.read(path).rows[0].cells
    old = table.state.find("Mara").but(versions=(), loaded={"party": row})
    table.do(lambda state: gmkit.core.outcome.Outcome(state.with_members([old])))
    table.do(tb.edit, "Mara", name="Zed", health_now=2)
    path.write_text(PARTY.replace("4,5,2", "6,5,2"))
    add(gm, "Party")
    assert (cells(table, "Zed")["earth"], gm.pressed("Zed: Earth")) == ("4", True)
    table.load(path)
    assert (names(table), cells(table, "Zed")["earth"], cells(table, "Zed")["health_now"]) == (["Zed"], "6", "2")


@pytest.mark.parametrize("game", GAMES)
def test_the_example_of_pasted_rows_loads_as_it_is(game):
    gm = Driver(gmkit.scratch_table(game))
    gm.menu("+ Add")
    gm.click("Paste rows")
    example = gm.field("Rows")["placeholder"]
    assert ("JSON" in gm.text("Paste rows")) is (game == "twenty-below")
    gm.fill("Rows", example)
    gm.click("Add", "Paste rows", exact=True)
    assert len(names(gm.table)) == 3
    assert not gm.table.read(Upload("rows.csv", example.encode())).warnings
