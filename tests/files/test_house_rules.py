from dataclasses import replace

import pandas as pd
import pytest

import gmkit
from gmkit.files.house_rules import read_house_rules
from gmkit.games import twenty_below as tb

CLEAN = '# Inés asked for it\ndefense = "split"\npreserve = "per-die"\neveryman = ["Law"]\nkotodama.shout = 4\n'
MEANT = tb.HouseRules(defense="split", preserve="per-die", everyman=["Law"], kotodama={"shout": 4})


@pytest.fixture
def table(tmp_path):
    with gmkit.open_table(tmp_path) as table:
        yield table


def save(table, content):
    (table.folder / "gmkit.toml").write_bytes(content.encode() if isinstance(content, str) else content)
    return table


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace('"split"', "“split”").replace(" = ", "\u00a0= "),
        "[twenty-below]\n" + CLEAN,
        '["20 Below"]\n' + CLEAN,
        'Defence = "Split"\nPRESERVE = "per die"\neveryman = ["law"]\n[Twenty_Below.Kotodama]\nShout = 4.0',
    ],
    ids=range(10),
)
def test_house_rules_as_people_save_them(table, content):
    assert save(table, content).rules == MEANT


def test_the_commented_file_shows_the_book(table):
    assert table.rules == tb.HouseRules()
    lines = (table.folder / "gmkit.toml").read_text().splitlines()
    settings = [line[2:] for line in lines if " = " in line]
    assert len(settings) >= 10
    assert save(table, "\n".join(settings)).rules == tb.HouseRules()


def test_every_wrong_key_and_value_is_named_with_the_mend(table):
    text = (
        'defens = "split"\npreserve = "always"\neveryman = ["Lw", "Cookng"]\nmurmur = 2\nmusic = 1\n'
        '[kotodama]\nshout = 100\ncyclic = true\nwhisper = "none"\ndefense = "split"\n'
    )
    with pytest.raises(gmkit.FileError) as refusal:
        _ = save(table, text).rules
    assert set(str(refusal.value).replace("gmkit.toml, line ", "").splitlines()) == {
        "1, defens: is not a setting. Did you mean defense?",
        '2, preserve: "always" is not a choice. Use "after-cap" or "per-die"',
        "3, everyman: “Lw” is not a Skill. Did you mean Law?",
        "3, everyman: “Cookng” is not a Skill. Did you mean Cooking?",
        "4, murmur: is not a setting. Write it as kotodama.murmur, above any [section] line",
        "5, music: is not a setting. Use defense, preserve, everyman or kotodama",
        "7, kotodama.shout: 100 is over the maximum of 99",
        "8, kotodama.cyclic: true is not a whole number",
        '9, kotodama.whisper: "none" is not a whole number',
        "10, kotodama.defense: is not a setting. Write it as defense, above any [section] line",
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\ndefense = split", 'line 2: “defense = split” cannot be read. Write defense = "split"'),
        ("kotodama.shout: 4", "Write kotodama.shout = 4"),
        ('defense = "split"\ndefense = "single"', "set twice"),
        ('defense = "split"\n[twenty-below]\ndefense = "single"', "already set"),
        ("Our house rules", "a comment starts with #"),
        ('everyman = "Law"', "is not a list"),
        ("kotodama = 3", "kotodama.whisper"),
        pytest.param("everyman = " + "[" * 5000, "nested too deep", id="deep"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(table, text, cause):
    with pytest.raises(gmkit.FileError) as refusal:
        _ = save(table, text).rules
    assert cause in str(refusal.value)


def test_a_broken_file_loses_nothing_and_a_mended_one_is_followed(table):
    table.load(pd.DataFrame({"name": ["Wolf"], "hp": [4]}))
    before = table.state
    save(table, "defense = 3")
    with pytest.raises(gmkit.FileError, match="defense"):
        table.do(tb.adjust, "Wolf", health_now=-1)
    assert gmkit.open_table(table.folder).state == before
    assert (table.folder / "gmkit.toml").read_text() == "defense = 3"
    assert save(table, CLEAN).rules == MEANT


def test_each_game_reads_its_own_file_and_its_section(table):
    other = replace(tb.game.GAME, id="other", title="Other", house_rules_file="other.toml")
    save(table, CLEAN + "[other]\nkotodama.shout = 9\n")
    (table.folder / "other.toml").write_text("kotodama.murmur = 2")
    assert read_house_rules(tb.game.GAME, table.folder, lambda: [other]) == MEANT
    assert read_house_rules(other, table.folder) == tb.HouseRules(kotodama={"shout": 9, "murmur": 2})
