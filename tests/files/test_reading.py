from dataclasses import replace

import pytest

import gmkit
from gmkit.api import GAME_TITLES
from gmkit.core.roster.columns import number_column, shared_columns
from gmkit.files.reading import Upload, read_sources
from gmkit.files.shipped import examples
from gmkit.games import twenty_below as tb

CLEAN = (
    "name,side,count,hidden,health_levels,attack,attacks,notes\n"
    'Inés,pc,,,6,,Machete,"Quiet, quick"\n'
    'Wolf,foe,2,yes,4,7,Bite 3 natural; Snarl 2 social,"Two\nlines"\n'
)
SEMICOLONS = (
    "name;side;count;hidden;health_levels;attack;attacks;notes\n"
    "Inés;pc;;;6,0;;Machete;Quiet, quick\n"
    'Wolf;foe;2;yes;4;7;"Bite 3 natural; Snarl 2 social";"Two\nlines"\n'
)
SAME = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "accents apart": CLEAN.replace("é", "e\u0301"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "semicolons": SEMICOLONS,
    "sep line": "sep=;\r\n" + SEMICOLONS,
    "tabs": SEMICOLONS.replace(";", "\t").replace("\t Snarl", "; Snarl"),
    "titles": "Friday; the docks,,,\nName,Dock ambush\n\n,,,\n" + CLEAN,
    "empty rows": CLEAN.replace("Wolf", "\n , ,,\nWolf") + ",,,\n\n",
    "empty columns": CLEAN.replace("name,", ",name,,").replace("Inés,", ",Inés,,").replace("Wolf,", ",Wolf,,"),
    "header repeated": CLEAN.replace("Wolf", CLEAN.splitlines()[0] + "\nWolf"),
    "typed by hand": (
        "Notes , Health Levels,NAME,Side,Count,HIDDEN,Attack,Attacks\n"
        ' "Quiet, quick" , +6, Inés ,Player,-,n,–, machete\n'
        '"Two\nlines",4.0,Wolf\u00a0,Enemy,x2,TRUE,7,"Bite 3d10 Natural|Snarl (2) social"\n'
    ),
    "fenced": f"```csv\n{CLEAN}```\n",
    "scientific": CLEAN.replace(",7,", ",7.00E+00,"),
    "full-width letters": CLEAN.replace("foe", "\uff46\uff4f\uff45"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "hp": CLEAN.replace("health_levels", "HP"),
}


@pytest.mark.parametrize("form", SAME)
def test_a_file_as_people_save_it_reads_like_the_clean_one(read, form):
    encounter = read(SAME[form])
    assert encounter == read(CLEAN)
    assert [each for each in encounter.warnings if "Windows-1252" not in each] == []


def test_the_clean_file(read):
    stats = read(CLEAN).stats()
    assert list(stats["name"]) == ["Inés", "Wolf 1", "Wolf 2"]
    assert list(stats["hidden"]) == [False, True, True]
    assert list(stats["health_levels"]) == [6, 4, 4]
    assert list(stats["notes"]) == ["Quiet, quick", "Two\nlines", "Two\nlines"]


@pytest.mark.parametrize("path", [path for game in GAME_TITLES for path in examples(game)], ids=lambda path: path.name)
def test_every_example_reads_and_is_written_back_with_no_warning(path, tmp_path):
    encounter = gmkit.read_encounter(path)
    copy = gmkit.read_encounter(encounter.write_csv(tmp_path / "copy.csv"))
    assert encounter.game.id == path.parent.name
    assert (copy, copy.notes, copy.warnings, encounter.warnings) == (encounter, encounter.notes, [], [])


def test_text_stays_text(read):
    names = ["NA", "None", "007", "nan", "1e3", "Smith, John", "-", "Name"]
    assert list(read("\n".join(["name", *names])).stats()["name"]) == names


def test_pasted_quotation_marks_are_kept(read):
    assert read('name\tsoak\n"Big" Joe\t3\n').rows[0].member.name == '"Big" Joe'


def test_blanks_are_worked_out(read):
    person, creature, roof = read("name,earth,soak,initiative,psyche,fire,hl\nA,5,1,2,1,3\nB,,,,,,4\nRoof").stat_rows()
    assert [person[key] for key in ("potence", "air", "ferocity", "presence", "health_levels")] == [4, 3, 2, 1, 5]
    assert [creature[key] for key in ("defense", "soak", "presence", "poise", "ki")] == [10, 0, None, None, 0]
    assert roof["health_levels"] is None


def test_every_problem_is_reported_at_once_in_the_spreadsheets_rows(problems):
    text = 'Title\n\nname,side,soak,count,notes,attacks,ki_now\nA,,1,,"two\nlines"\n\nB,boss,x\nC,,14\n,foe,,201\n'
    assert problems(text + "D,,1,,,Machette,9\n") == [
        "dock.csv, row 6, side: “boss” is not a side. Use pc, ally, foe or neutral",
        "dock.csv, row 6, soak: “x” is not a whole number. Use one from 0 to 10",
        "dock.csv, row 7, soak: 14 is over the maximum of 10",
        "dock.csv, row 8, name: is blank. Everyone needs a name",
        "dock.csv, row 8, count: 201 is over the maximum of 200",
        "dock.csv, row 9, attacks: “Machette” is not in the tables. Did you mean Machete? "
        "Or give its dice, as in “Machette 3”",
        "dock.csv, row 9, ki_now: 9 is over the maximum of 1",
    ]


def test_problems_of_several_files_come_together(tmp_path):
    (tmp_path / "party.csv").write_text("name,soak\nA,11\n")
    with pytest.raises(gmkit.FileError) as refusal:
        gmkit.read_encounter(tmp_path / "party.csv", tmp_path / "praty.csv", tmp_path, 7)
    for cause in ("row 2, soak: 11", "no such file. Did you mean party.csv?", "cannot be read", "int cannot be read"):
        assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "dock.csv: is empty"),
        ("\n,,\n", "dock.csv: is empty"),
        ("Wolf,foe,3\n", "row 1: there is no name column in “Wolf, foe, 3”"),
        ("nmae;soak\nWolf;3\n", "“nmae”. Did you mean name?"),
        ("name,notes\nWolf,big, bad\n", "row 2: “bad” is past the last column"),
        ('name,notes\nA,\nWolf,"big\nBear,bigger\n', "row 3: a cell opens with a quotation mark"),
        ('name,notes\nWolf,"big\nBear,"bigger"\n', "row 2: a cell opens with a quotation mark"),
        ("name,hp,Health Levels\nWolf,3,4\n", "health_levels: columns B (“hp”) and C (“Health Levels”) are the same"),
        ("name,soak\nWolf,2.5\n", "“2.5” is not a whole number"),
        ("name,hp\nWolf,1.000\n", "“1.000” is not a whole number"),
        ("name,hidden\nWolf,maybe\n", "“maybe” is neither yes nor no"),
        ("name,hp\nWolf,1000\n", "maximum of 999"),
        ("name,attacks\nWolf,Bite 101\n", "maximum of 100"),
        ('name,attacks\nWolf,"Bite 3 natural, Claw 2"\n', "Put ; between its items"),
        ('name,attacks\nThug,"Mace, Pipe 2"\n', "Put ; between its items"),
        ('name,armor\nThug,"Pot 2/1 head, Lid 3/1"\n', "Put ; between its items"),
        ('name,skills\nThug,"Law: Adept, Stealth: Adept"\n', "Put ; between its items"),
        ('name,gifts\nThug,"Flight: 2, Fire: 1"\n', "Put ; between its items"),
        ("name,game\nWolf,chess\n", "row 2, game: “chess” is not a game"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not text"),
        pytest.param("name\n" + "Wolf\n" * 20_001, "limit of 20,000 rows", id="rows"),
        pytest.param("name" + ",x" * 1000, "limit of 1,000 columns", id="columns"),
        pytest.param(b"a" * 20_000_001, "limit of 20 MB", id="bytes"),
    ],
)
def test_a_wrong_file_gets_its_cause(problems, content, cause):
    (line,) = problems(content)
    assert cause in line


@pytest.mark.parametrize(
    ("header", "meant"), [("Potense", "potence"), ("saok", "soak"), ("ari", "air"), ("atacks", "attacks")]
)
def test_a_slip_in_a_header_is_warned_of(read, header, meant):
    (warning,) = read(f"name,{header}\nWolf,3\n").warnings
    assert warning.startswith(f"dock.csv, row 1, {header}: ")
    assert warning.endswith(f"Did you mean {meant}?")


def test_unknown_columns_are_kept_in_silence_and_headless_ones_with_a_warning(read):
    encounter = read("name,Loot,Loot,,XP,source\nWolf,Pelt,Fang,grey,10,Zoo\n")
    extra = {"Loot": "Pelt", "Loot (column C)": "Fang", "column D": "grey", "XP": "10", "source": "Zoo"}
    assert encounter.rows[0].member.extra == extra
    assert encounter.warnings == ["dock.csv, row 1, column D: has no header. It was kept under that name"]


def test_what_may_be_meant_is_only_warned_of(read):
    built, mixed_up = read("name,earth,soak,potence,attack,health\nA,5,4,4\nWolf,,,,7,4\n").warnings
    assert built.startswith("dock.csv, row 2, earth: Soak 4 and Potence 4 add up to 8, not 5")
    assert mixed_up.startswith("dock.csv, row 3, health: 4 was read as the sub-stat")


def test_a_number_or_a_row_that_may_be_something_else_is_warned_of(read):
    gun, total = read("name,attacks,soak\nThug,Glock 19,2\nTotal,,2\n").warnings
    assert gun.startswith("dock.csv, row 2, attacks: Glock was read as 19 dice")
    assert total == "dock.csv, row 3, name: “Total” was read as a combatant"


def test_a_comma_may_be_part_of_a_name(read):
    sheet = read('name,attacks,armor\nA,"Fists, feet; Claws, both 2","Pot 2/1 head, arms"').rows[0].member.sheet
    assert [each.name for each in (*sheet.attacks, *sheet.armor)] == ["Fists, feet", "Claws, both", "Pot"]


def test_a_full_stop_makes_no_new_side(read):
    (row,) = read("name,side,size\nPavo,PC.,\uff0d\uff11\n", game="greenland").stat_rows()
    assert (row["side"], row["size"]) == ("pc", -1)


def test_notes_come_from_the_markdown_file_beside_it(read, tmp_path):
    (tmp_path / "dock-ambush.md").write_bytes("Fog.\r\nCafé shut.\r\n".encode("cp1252"))
    encounter = read(CLEAN, "dock-ambush.csv")
    assert (encounter.title, encounter.notes) == ("Dock ambush", "Fog.\nCafé shut.")


OTHER = replace(
    tb.game.GAME,
    id="other",
    title="An Other",
    rows=replace(tb.game.GAME.rows, columns=(*shared_columns(), number_column("grit", 0, 5))),
)


def game_of(*texts):
    return read_sources(
        [Upload(f"{n}.csv", text.encode()) for n, text in enumerate(texts)], [tb.game.GAME, OTHER]
    ).game.id


def test_the_game_column_tells_then_the_columns_then_the_first_game():
    assert game_of("name,soak,game\nA,1,an other\nB") == "other"
    assert game_of("name,grit\nA,1") == "other"
    assert game_of("name\nA") == "twenty-below"
    assert game_of("name\nA", "name,grit\nB,1") == "other"


def test_two_games_do_not_mix():
    with pytest.raises(gmkit.FileError, match=r"0\.csv is for 20 Below and 1\.csv is for An Other"):
        game_of("name,soak\nA,1", "name,grit\nB,1")
    with pytest.raises(gmkit.FileError, match="row 3, game: “other”, but an earlier row is for 20 Below"):
        game_of("name,game\nA,20 Below\nB,other")


@pytest.mark.parametrize(
    ("header", "meant"),
    [("Qty", "count"), ("#", "count"), ("Def", "defense"), ("Init", "initiative"), ("Weapon", "attacks")],
)
def test_another_word_for_a_column_is_kept_with_a_warning_unless_that_column_is_there(read, header, meant):
    (warning,) = read(f"name,hp,{header}\nCultist,5,4\n").warnings
    assert warning.endswith(f"{header}: is not a column that gmkit knows, so it was only kept. Did you mean {meant}?")
    assert read(f"name,hp,{header},{meant}\nCultist,5,4,\n").warnings == []


def test_none_is_no_armor_and_no_attack(read):
    assert read("name,hp,armor,attacks\nRat,1,None,none\n") == read("name,hp\nRat,1\n")
