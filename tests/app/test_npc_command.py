"""`gmkit npc`, as a whole process."""

import json
import subprocess
import sys

import pytest

import gmkit
from gmkit.games import twenty_below as tb


def npc(*flags, python=()):
    return subprocess.run([sys.executable, *python, "-m", "gmkit", "npc", *flags], capture_output=True, check=False)


def test_every_format_holds_the_npcs_that_python_makes(tmp_path):
    flags = ["--tier", "veteran", "--role", "sneak", "--count", "2", "--seed", "7"]
    expected = tb.generate_npcs("veteran", "sneak", 2, 7)
    for shape in ("card", "markdown", "html"):
        printed = npc(*flags, "--format", shape).stdout.decode()
        assert all(each.name in printed for each in expected.combatants())
    assert json.loads(npc(*flags, "--format", "json").stdout)["combatants"] == expected.stat_rows()
    (path := tmp_path / "npcs.csv").write_bytes(npc(*flags, "--format", "csv").stdout)
    assert gmkit.read_encounter(path) == expected


def test_it_loads_nothing_heavy():
    loaded = {line.split("|")[-1].strip() for line in npc(python=["-X", "importtime"]).stderr.decode().splitlines()}
    assert "rich" in loaded and not loaded & {"pandas", "numpy", "ipywidgets", "jinja2", "voila"}


def test_it_lists_the_choices():
    assert "tier: bystander, mook, veteran, peer, boss" in npc("--choices").stdout.decode()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["--tier", "legend"], "is not a tier"), (["--count", "-1"], "from 1 to 200"), (["--option", "x"], "NAME=CHOICE")],
)
def test_bad_input_gets_its_cause_and_no_traceback(flags, cause):
    result = npc(*flags)
    assert (result.returncode, result.stdout) == (1, b"")
    assert cause in result.stderr.decode() and b"Traceback" not in result.stderr
