import json
import shutil
import sys

import pytest

import gmkit
from gmkit.core.npcs.names import LANGUAGES
from gmkit.files.shipped import SHIPPED
from tests.servers import call, run

EXAMPLES = SHIPPED / "encounters" / "twenty-below"


def test_check_gives_json_with_counts_expanded_and_stats_figured(tmp_path):
    (tmp_path / "wolves.csv").write_text("name,count,earth,air,fire,water,moira\nCultist,2,4,3,2,2,1\n")
    found = json.loads(call("check", tmp_path / "wolves.csv", "--json").stdout)
    assert list(found) == ["game", "combatants", "warnings"]
    assert found["game"] == "twenty-below"
    assert [(row["name"], row["soak"]) for row in found["combatants"]] == [("Cultist 1", 2), ("Cultist 2", 2)]


def test_check_reads_several_files_as_one_and_finds_those_of_the_campaign():
    table = gmkit.scratch_table("kult")
    table.load("party.csv")
    shutil.copytree(EXAMPLES, table.folder / "encounters" / "twenty-below")
    done = call("check", "party.csv", "dock-ambush.csv", cwd=table.folder)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("20 Below: 10 combatants, 0 warnings\n")
    assert "Mara Okafor (pc)" in done.stdout
    assert "Yard hound 2 (foe)" in done.stdout


def test_check_names_the_game_that_the_columns_tell(tmp_path):
    (tmp_path / "warden.csv").write_text("name,combat,wounds\nWarden,2,3\n")
    assert call("check", tmp_path / "warden.csv").stdout.startswith("KULT: 1 combatant, 0 warnings\n")


def test_check_shows_warnings(tmp_path):
    (tmp_path / "odd.csv").write_text("name,earth,soak,potence\nOgre,4,4,4\n")
    done = call("check", tmp_path / "odd.csv")
    assert done.returncode == 0
    assert "Warning: odd.csv, row 2" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["check", "missing.csv"], 1, "missing.csv"),
        (["check", "wrong.csv"], 1, "wrong.csv, row 2, soak: 14 is over the maximum of 10"),
        (["check", "wrong.csv", "--game", "chess"], 1, "“chess” is not a game"),
        (["check"], 2, "Missing argument"),
        (["serve", "new", "--game", "chess"], 1, "“chess” is not a game"),
        (["serve", "wrong.csv"], 1, "cannot be used as a campaign"),
        (["serve", "new", "--port", "70000"], 2, "--port"),
        (["lab", "wrong.csv"], 1, "cannot be used as a campaign"),
        (["sevre"], 2, "No such command"),
    ],
)
def test_bad_input_names_its_cause_and_makes_nothing(tmp_path, arguments, status, cause):
    (tmp_path / "wrong.csv").write_text("name,soak\nOgre,14\n")
    done = call(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (status, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["wrong.csv"]


def test_markup_and_escapes_are_printed_as_text(tmp_path):
    (tmp_path / "names.csv").write_text("name,notes\n[bold]Al[/] <b>**Bo**</b>,\x1b[2Jgone\x07\n")
    (tmp_path / "wrong.csv").write_text("name,soak\nAl,[red]\x1b[31m9\n")
    shown, refused = call("check", tmp_path / "names.csv").stdout, call("check", tmp_path / "wrong.csv").stderr
    assert "[bold]Al[/] <b>**Bo**</b>" in shown
    assert "[2Jgone" in shown
    assert "[red]" in refused
    assert not {"\x1b", "\x07"} & set(shown + refused)


@pytest.mark.slow
def test_the_command_line_loads_nothing_heavy():
    heavy = "{'pandas', 'numpy', 'ipywidgets', 'voila', 'jupyterlab', 'faker', 'rich.progress', 'gmkit.core.game'}"
    done = run("-c", f"import sys, gmkit.app.cli; print(sorted({heavy} & set(sys.modules)))", command=[sys.executable])
    assert done.stdout == "[]\n"


@pytest.mark.slow
def test_an_npc_loads_neither_the_table_nor_the_rules_of_play_nor_all_of_faker():
    heavy = {"asyncio", "faker.config", "gmkit.core.actions", "gmkit.games.twenty_below.state", "gmkit.table.table"}
    code = f"""import sys
from gmkit.app.cli import app
from gmkit.core.npcs.names import LANGUAGES
for language in LANGUAGES:
    app(["npc", "veteran bartender", "--language", language], standalone_mode=False)
print(sorted({heavy} & set(sys.modules)))"""
    done = run("-c", code, command=[sys.executable])
    assert (done.stdout.count("Bartender ·"), done.stdout.splitlines()[-1]) == (len(LANGUAGES), "[]")


@pytest.mark.parametrize(
    ("text", "why"),
    [(None, "cannot be read"), ("name,side", "not a Jupyter"), ("[]", "not a Jupyter"), ("{}", "not a Jupyter")],
)
def test_serve_refuses_what_is_no_notebook_before_it_makes_anything(tmp_path, text, why):
    if text:
        (tmp_path / "mine.ipynb").write_text(text)
    done = call("serve", tmp_path / "campaign", "--notebook", tmp_path / "mine.ipynb", "--no-browser")
    assert done.returncode == 1 and why in " ".join(done.stderr.split())
    assert not (tmp_path / "campaign").exists()
