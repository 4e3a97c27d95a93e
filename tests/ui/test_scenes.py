"""Scenes on the dashboard and in Prep, in every game."""

import pytest

import gmkit
from gmkit.files.reading import Upload
from gmkit.files.shipped import SHIPPED
from gmkit.games import twenty_below as tb
from gmkit.table.encounter_files import rename
from tests.pictures import picture
from tests.ui.driver import Driver


@pytest.fixture
def gm(tmp_path, request):
    game = getattr(request, "param", "twenty-below")
    with gmkit.open_table(tmp_path / "campaign", game, seed=1) as table:
        table.load(SHIPPED / "encounters" / game / "party.csv")
        driver = Driver(table)
        yield driver
        driver.close()


def write(gm, name, text):
    path = gm.table.campaign.encounters / gm.table.game.id / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def play(gm, text, name="wake.md"):
    gm.table.load(write(gm, name, text))
    gm.reload()


@pytest.mark.parametrize(
    ("gm", "call", "rolled"),
    [
        ("twenty-below", "**Stealth**, Difficulty 3", "Stealth"),
        ("twenty-below", "first aid (Very Hard)", "First Aid"),
        ("kult", "observe a situation", "Observe a Situation"),
        ("greenland", "survival (hard)", "Survival"),
    ],
    indirect=["gm"],
)
@pytest.mark.slow
def test_a_roll_in_the_notes_is_set_up_by_a_click_and_left_out_of_its_clue(gm, call, rolled):
    play(gm, f"- [ ] A wet print. {call}")
    gm.click(gm.page.select_one(".notes .roll"))
    gm.key("r")
    assert rolled in set(gm.table.log_frame()["using"]) and not gm.refusal
    gm.click("A wet print", "Notes")
    assert gm.table.log()[-1].text == "Clue found: A wet print."


@pytest.mark.parametrize(("call", "difficulty"), [("Difficulty 3", 3), ("Fairly Easy", 6), ("Difficulty 10", 10)])
@pytest.mark.slow
def test_a_check_from_the_notes_has_the_tn_of_one_made_by_hand(gm, call, difficulty):
    play(gm, f"Perception, {call}")
    gm.click("Yuki Harada", "Initiative")
    gm.click(call, "Notes")
    gm.key("r")
    rolled = gm.table.log_frame().dropna(subset="tn").iloc[-1]  # A Lucky Number adds a line after it.
    by_hand = gm.table.do(tb.check, "Yuki Harada", "Perception", difficulty).events[0]
    assert (rolled["actor"], rolled["tn"]) == ("Yuki Harada", by_hand.tn)


@pytest.mark.parametrize("suffix", [".md", ".csv"])
def test_a_renamed_scene_keeps_its_place_tonight_and_its_ticks(gm, suffix):
    table, scenes = gm.table, [write(gm, f"{name}.md", f"# {name}\n- [ ] Bones") for name in ("wake", "crypt")]
    if suffix == ".csv":
        scenes = [write(gm, f"{each.stem}.csv", f"name,earth\nUsher of the {each.stem},4") for each in scenes]
    table.line_up(*scenes)
    table.next_scene()
    table.tick_clue("Bones")
    wake, _ = (rename(table, each, f"old {each.stem}") for each in scenes)
    table.next_scene()
    assert (table.state.title, table.state.story.up_next) == ("crypt", None)
    table.load(wake.with_suffix(".md"))
    gm.reload()
    assert gm.region("Notes").select("[checked], [aria-checked=true], [aria-pressed=true]")


def test_an_obsidian_folder_plays_as_it_is(gm):
    write(gm, "vault/attachments/Old map.png", picture())
    write(gm, "vault/places/The crypt.md", "- [ ] Bones")
    play(
        gm,
        "\ufeff---\r\ntags: [x]\r\n---\r\n> [!quote] \r\n> It *rains* on [[Traitor|him]]. %%He lies%%\r\n\r\n"
        "![[old map.png|300]] See [[The crypt#Door|below]] and [[Mara Okafor]].",
        "vault/wake.md",
    )
    assert "tags" not in gm.text("Notes") and "He lies" not in gm.text("Notes")
    gm.click("Show “It rains")
    assert gm.table.player_view().showing.text == "It *rains* on him."
    gm.click("Show old map")
    assert gm.table.pictures.read(gm.table.player_view().showing.picture)
    gm.click("Hide old map", "Notes")
    assert gm.table.player_view().showing is None
    gm.click("below")
    assert gm.field("Bones").has_attr("disabled") and gm.table.state.title == "Wake"
    gm.click("Go there")
    gm.click("Bones")
    assert gm.table.state.title == "The crypt" and gm.pressed("Bones")
    gm.key("z")
    assert not gm.pressed("Bones")


def test_notes_run_nothing_fetch_nothing_and_reach_no_file_outside(gm, tmp_path):
    (tmp_path / "out.png").write_bytes(picture())
    (tmp_path / "out.md").write_text("Private")
    write(gm, "wake.md", "").with_name("linked.png").symlink_to(tmp_path / "out.png")
    targets = [
        "../../../out.png",
        tmp_path / "out.png",
        "linked.png",
        "http://pictures.invalid/a.png",
        "//x.invalid/a.png",
    ]
    pictures = " ".join(f"![p{at}]({each})" for at, each in enumerate(targets))
    play(gm, f"<script>a()</script> <img src=x onerror=a()> [b](javascript:a()) [[../../../out|out]]\n\n{pictures}")
    assert not gm.region("Notes").select("script, img, a") and "<script>a()</script>" in gm.text("Notes")
    for at in range(len(targets)):
        gm.click(f"Show p{at}")
        assert "campaign" in gm.refusal and gm.table.state.showing is None
    gm.click("out", "Notes", exact=True)
    assert gm.refusal and "Private" not in gm.text()
    assert not list(gm.table.pictures.path("").parent.glob("*.webp"))


@pytest.mark.parametrize("gm", ["twenty-below", "kult", "greenland"], indirect=True)
@pytest.mark.slow
def test_tonight_is_lined_up_from_a_folder_elsewhere_and_put_in_order(gm, tmp_path):
    (vault := tmp_path / "vault").mkdir()
    (vault / "map.png").write_bytes(picture())
    for name in ("10 Dawn", "2 Crypt", "1 Wake"):
        (vault / f"{name}.md").write_text("![](map.png)\n\nClock: Tide, 1 of 4")
    gm.key("l")
    gm.click("Tonight's scenes")
    gm.enter("The path of a scene", f'"{vault}"')
    gm.click("10 Dawn: earlier")
    gm.key("Escape")
    for title in ("1 Wake", "10 Dawn", "2 Crypt"):
        gm.click("Next scene", exact=True)
        assert gm.table.state.title == title and gm.region("Notes").select("img[data-picture]")
        gm.click("Tide: on")
    assert [(e.value, e.of, e.public) for e in gm.table.state.story.clocks] == [(4, 4, False)]
    gm.click("End scene")
    assert not gm.table.state.notes and gm.has("Take away Tide")


def test_a_clock_is_made_on_the_spot_and_costs_no_room_before(gm):
    assert not gm.page.select(".scene")
    gm.key("l")
    gm.click("Public")
    gm.enter("The clock's name", "Alarm")
    gm.click("Alarm: on")
    assert [(e.name, e.filled, e.of) for e in gm.table.player_view().clocks] == [("Alarm", 1, 6)]
    gm.click("players see it")
    assert not gm.table.player_view().clocks


@pytest.mark.slow
def test_prep_saves_and_sends_a_scene_with_no_cast_and_then_gives_it_one(gm):
    folder = gm.table.campaign.encounters / "twenty-below"
    gm.tab("Prep")
    gm.fill("The encounter's name", "The wake")
    gm.fill("The encounter's notes", "- [ ] Rope")
    gm.menu("More")
    gm.click("Add to tonight")
    assert [each.name for each in folder.glob("*wake*")] == ["the-wake.md"]
    assert gm.table.state.story.up_next.title == "The wake"
    gm.click("Send to the table")
    assert gm.has("Rope", "Notes") and gm.table.state.story.up_next is None
    gm.tab("Prep")
    gm.click("+ Row")
    gm.fill("name", "Widow", "Cast")
    gm.key("s")
    assert [each.name for each in gm.table.read("the-wake.md").combatants()] == ["Widow"]


@pytest.mark.slow
def test_prep_edits_a_scene_where_it_lies_in_its_folder(gm):
    path = write(gm, "bell/1-wake.md", "Old")
    gm.tab("Prep")
    gm.key("o")
    gm.click("1 wake")
    for text in ("New", "Newer"):
        gm.fill("The encounter's notes", text)
        gm.key("s")
        assert path.read_text() == f"{text}\n" and list(path.parent.iterdir()) == [path]


@pytest.mark.slow
def test_an_empty_table_offers_the_adventure_first_and_one_undo_takes_it_back():
    gm = Driver(gmkit.scratch_table(seed=1))
    gm.click(gm.page.select_one(".offer button"))
    assert (gm.table.state.title, gm.table.state.roster[0].name) == ("The wake", "Dagny Roux")
    for _ in range(3):
        assert not gm.page.select(".notes .health, .load-report") and gm.page.select(".notes img")
        notes = gm.table.state.notes
        assert len(gm.page.select(".notes .roll")) == notes.count(", Difficulty")
        for place in range(notes.count("[[")):
            gm.click(gm.page.select(".notes .link")[place])
            assert not gm.refusal
            if gm.page.select(".scene .notice"):
                gm.click("Back", exact=True)
        gm.click("Next scene" if gm.table.state.story.up_next else "End scene", exact=True)
    for _ in range(4):
        gm.key("z")
    assert gm.table.state == gm.table.game.state()


def test_an_uploaded_scene_opens_and_its_title_leads_to_no_folder(gm, tmp_path):
    (tmp_path / "out.png").write_bytes(picture())
    gm.key("l")
    gm.upload("wake.md", b"# ../wake\n\n- [ ] Rope ![Out](out.png)", "From a file")
    gm.click("Show Out")
    assert gm.table.state.story.scene and "was not found" in gm.refusal


@pytest.mark.slow
def test_word_of_a_file_that_was_not_loaded_goes_with_the_undo_of_its_upload(gm):
    gm.key("l")
    loader = gm.widget._root.opened["Fight"].initiative.loader
    loader.upload(Upload("den.csv", b"name\nWolf"), 0, 2)
    loader.upload(Upload("bad.csv", b"name,count\nRat,many"), 1, 2)
    gm.widget.redraw()
    gm.key("Escape")
    assert "bad.csv was not loaded" in gm.text()
    gm.key("z")
    assert "bad.csv" not in gm.text()


@pytest.mark.slow
def test_a_link_picks_someone_on_the_table_and_opens_the_page_of_one_who_left(gm):
    write(gm, "wake.csv", "name,side,named,notes\nIda Vane,neutral,yes,Hides a key")
    play(gm, "Ask [[ida vane|her]].")
    gm.click("her", "Notes")
    assert "Hides a key" in gm.text()
    gm.table.next_scene(write(gm, "dawn.md", "Find [[Ida Vane]]."))
    gm.click("Ida Vane", "Notes")
    assert gm.widget.tab == "Campaign" and "Hides a key" in gm.text("People")


def test_the_notes_of_a_gang_that_walks_into_a_scene_stand_under_its_name(gm):
    play(gm, "# The wake\nNobody weeps.")
    gm.tab("NPCs")
    gm.click("Gang")
    gm.click("Send all")
    title = gm.table.undo().removeprefix("Load ")
    gm.table.redo()
    assert f"Nobody weeps.\n\n## {title}\n\n- **Leader:**" in gm.table.state.notes


def test_a_stale_click_to_the_open_scene_says_so_and_loads_nobody(gm):
    write(gm, "wake.csv", "name,count\nRat,1d4\n")
    gm.table.line_up(write(gm, "wake.md", "# The wake\n\nRats."))
    gm.reload()
    stale = gm.button("Next scene", exact=True)
    gm.table.next_scene()
    for rat in [each for each in gm.table.state.roster if not each.is_pc]:
        gm.table.do(tb.remove, rat.id)
    state = gm.table.state
    gm.click(stale)
    assert (gm.refusal, gm.table.state) == ("", state)
    assert "The wake is open already." in gm.text()
