"""Any encounter is written and read back equal, and any bytes are read or refused."""

import contextlib
import json

from hypothesis import assume
from hypothesis import strategies as st

import gmkit
from gmkit.api import GAME_TITLES, find_game
from gmkit.files.encounter import from_values
from gmkit.files.names import safe_name
from gmkit.files.reading import Upload
from tests.files.imports import CHARACTER, EEL
from tests.sampling import sampled

AWKWARD = ["=", "+", "-", "@", "'", '"', ",", ";", "|", "\t", "\n", "\r", " ", "é", "NA", "007", "sep=", "```", "name"]
texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), max_size=6).map("".join)
SAMPLES = {
    "attacks": ["Mace", "Bite 3 natural; AK 47 4", "Very mental 2 physical", "Ridicule | Glare mental", "Handgun 2"],
    "armor": ["Chainmail (1 left)", "Pot 2/1 head, arms", "1"],
    "skills": ["Law: Adept; Juggling"],
    "abilities": ["Dodge: Expert"],
    "weapon": ["Axe (heavy)"],
}


def cells_of(column):
    if column.kind == "number":
        return st.sampled_from(["0", "1", "+2", "-1", "3.0", "-"])
    if column.kind == "flag":
        return st.sampled_from(["yes", "N", "x", "-"])
    return st.sampled_from(options) if (options := SAMPLES.get(column.name) or column.choices) else texts


@st.composite
def encounters(draw):
    game = find_game(draw(st.sampled_from(sorted(GAME_TITLES))))
    columns = st.sampled_from([column for column in game.rows.columns if column.name not in ("name", "game")])
    rows = []
    for _ in range(draw(st.integers(0, 3))):
        row = {"name": draw(texts) + "x", "=Loot, etc.": draw(texts)}
        for column in draw(st.lists(columns, max_size=8)):
            with contextlib.suppress(gmkit.FileError):
                from_values(game, [tried := row | {column.name: draw(cells_of(column))}])
                row = tried
        rows.append(row)
    return from_values(game, rows)


@sampled(15, 80, encounters())
def test_any_encounter_reads_back_equal_from_a_file_a_frame_and_an_export(encounter):
    assume(encounter.rows)
    copy = gmkit.read_encounter(Upload("copy.csv", encounter.csv()))
    assert copy == encounter
    assert len(copy.warnings) == len(encounter.warnings)
    assert copy.csv() == encounter.csv()
    assert gmkit.read_encounter(encounter.frame()) == encounter
    rows = encounter.game.rows
    assert all(rows.cells(rows.new(cells := rows.cells(row.member))) == cells for row in encounter.rows)


@sampled(15, 80, st.binary(max_size=40) | texts.map(lambda text: f"name,notes\n{text}".encode()))
def test_any_bytes_are_read_or_refused_in_words(data):
    try:
        assert all(gmkit.read_encounter(Upload("any.csv", data)).stats()["name"])
    except gmkit.FileError as error:
        assert str(error).startswith("any.csv")


values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | st.floats() | texts,
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["name", "level", "dice", "damage", "Ki", "Earth", "custom", ""]), inner, max_size=3
        )
    ),
    max_leaves=5,
)


@sampled(15, 80, st.data())
def test_an_import_with_any_value_in_any_key_is_read_or_refused_in_words(data):
    entry = data.draw(st.sampled_from([EEL, CHARACTER | {"portrait": ""}]))
    text = json.dumps(entry | {data.draw(st.sampled_from(sorted(entry))): data.draw(values)})
    try:
        encounter = gmkit.read_encounter(Upload("any.json", text.encode()))
    except gmkit.FileError as error:
        assert str(error).startswith("any.json")
    else:
        assert gmkit.read_encounter(Upload("copy.csv", encounter.csv())) == encounter


@sampled(15, 80, st.lists(st.sampled_from(["..", "/", "\\", ".", "C:", "\0", "a", "~"])).map("".join))
def test_a_typed_name_stays_in_its_folder(typed):
    name = safe_name(typed)
    assert name[0].isalnum()
    assert not set(name) & set("/\\:\0")
