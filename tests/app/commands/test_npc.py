"""`gmkit npc`."""

import json
import sys

import pytest

import gmkit
from gmkit.games import twenty_below as tb
from tests.servers import call, run


def npc(*flags):
    return call("npc", *flags)


def test_every_format_holds_the_npcs_that_python_makes(tmp_path):
    flags = ["--tier", "veteran", "--role", "sneak", "--count", "2", "--seed", "7"]
    expected = tb.generate_npcs("veteran", "sneak", 2, 7)
    for shape in ("card", "markdown", "html"):
        printed = npc(*flags, "--format", shape).stdout
        assert all(each.name in printed for each in expected.combatants())
    assert json.loads(npc(*flags, "--format", "json").stdout)["combatants"] == expected.stat_rows()
    (path := tmp_path / "npcs.csv").write_bytes(npc(*flags, "--format", "csv").stdout.encode())
    assert gmkit.read_encounter(path) == expected


@pytest.mark.slow
def test_it_loads_nothing_heavy():
    done = run("-X", "importtime", "-m", "gmkit", "npc", command=[sys.executable])
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "rich" in loaded and not loaded & {"pandas", "numpy", "ipywidgets", "jinja2", "voila"}


def test_it_lists_the_choices():
    assert "tier: bystander, mook, veteran, peer, boss" in npc("--choices").stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["--tier", "legend"], "is not a tier"), (["--count", "-1"], "from 1 to 200"), (["--option", "x"], "NAME=CHOICE")],
)
def test_bad_input_gets_its_cause_and_no_traceback(flags, cause):
    result = npc(*flags)
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr and "Traceback" not in result.stderr


def test_it_asks_in_words_and_names_those_that_it_does_not_know():
    done = npc("sleepy veteran", "bartender", "--seed", "2")
    assert tb.generate_npcs(describe="veteran bartender", seed=2).rows[0].member.name in done.stdout
    assert "does not know “sleepy”" in done.stderr
    assert npc("a gang", "--seed", "2").stdout.startswith(tb.generate_group("gang", seed=2).title)
