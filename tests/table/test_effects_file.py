"""A campaign's effects.csv."""

import re
import shutil

import pytest

import gmkit
from tests.samples import EFFECTS


@pytest.fixture
def table():
    return gmkit.scratch_table()


def test_the_sample_reads_whole_and_travels_with_an_encounter(table):
    shutil.copy(EFFECTS, table.folder)
    assert (len(table.effects.frame()), table.effects.warnings) == (15, [])
    always_on = [each.name for each in table.effects.lines if not each.line.used]
    assert always_on == ["Drowsing", "Cornered Stag", "Moth Choir", "Marsh Sigh", "One Eye Open"]
    party = table.read("party.csv")
    for encounter in (party, party.pick(), party + gmkit.read_encounter(), gmkit.read_encounter(party.frame())):
        assert list(encounter.effects) == list(table.effects.lines)


def test_set_replaces_one_line_and_keeps_all_else(table):
    table.effects.path.write_text("Name;Effects;Page\nJab;attack 2;12\nOdd;atack 2;13\n")
    gmkit.open_table(table.folder, "kult").effects.set("Jab", "+1 harm")
    table.effects.set("jab", "+1 die on attacks, at most 2", note="=1+1")
    rows = table.effects.frame().to_numpy().tolist()
    assert rows[0] == ["jab", "+1 die on attacks, at most 2", "=1+1", ""]
    assert table.effects.path.read_text("utf-8-sig").splitlines() == [
        "name,effect,Page,note,game",
        "jab,\"'+1 die on attacks, at most 2\",12,'=1+1,",
        "Odd,atack 2,13,,",
        "Jab,'+1 harm,,,kult",
    ]
    with pytest.raises(gmkit.RuleError, match="Did you mean ferocity"):
        table.effects.set("Jab", "attack ferosity")
    assert table.effects.frame().to_numpy().tolist() == rows


@pytest.mark.parametrize(
    ("row", "warning"),
    [
        ("Odd,atack 2", "row 2, Odd: .*Did you mean attack"),
        ("Odd,attack by level 1,2", "comma seems to have cut it short"),
        ("Odd,attack by level 1,2,3,4,5", "comma seems to have cut it short"),
        ("Odd,attack 2,,kullt", "Did you mean KULT"),
        (",attack 2", "has no name"),
    ],
)
def test_a_bad_row_is_named_runs_nothing_and_stops_nothing(table, row, warning):
    table.effects.path.write_text(f"name,effect,note,game\n{row}\nJab,attack 2\n")
    assert [each.name for each in table.effects.lines if each.line.clauses] == ["Jab"]
    assert re.search(warning, "\n".join(table.effects.warnings))


def test_a_file_pasted_in_a_code_fence(table):
    table.effects.path.write_text("```csv\nname,effect\nJab,attack 2\n```\n")
    assert ([each.name for each in table.effects.lines], table.effects.warnings) == (["Jab"], [])


def test_an_exported_party_equals_the_tables_whatever_the_campaign_was_taught(tmp_path):
    table = gmkit.scratch_table()
    table.load("party.csv")
    table.effects.set("Drowsing", "disadvantage on all rolls")
    assert gmkit.read_encounter(table.party().write_csv(tmp_path / "out.csv")) == table.party()
