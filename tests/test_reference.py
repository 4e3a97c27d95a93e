"""docs/reference.md is a promise: all that it lists is there, and nothing else is exported."""

import inspect
import re
from pathlib import Path

import pytest
from typer.main import get_command

import gmkit
from gmkit.app.cli import app
from gmkit.games import greenland, kult
from gmkit.games import twenty_below as tb

PAGE = (Path(__file__).parents[1] / "docs/reference.md").read_text("utf-8")
PACKAGES = {"gmkit": gmkit, "tb": tb, "kult": kult, "greenland": greenland}


def listed():
    """Each code span in a table's first column, with that column's heading."""
    for table in re.findall(r"(?:^\|.*\n)+", PAGE, re.MULTILINE):
        heading, _, *cells = (line.split("|")[1].strip() for line in table.splitlines())
        yield from ((heading, span) for cell in cells for span in re.findall(r"`(.+?)`", cell))


NAMES = [(heading, span) for heading, span in listed() if heading != "Command"]


@pytest.fixture(scope="module")
def owners():
    """One of everything whose attributes the page lists."""
    with gmkit.scratch_table() as table, gmkit.scratch_table("kult") as ward:
        fight = table.read("party.csv", "dock-ambush.csv")
        ward.load("night-ward.csv")
        yield PACKAGES | {
            "table": table,
            "shelf": table.shelf,
            "effects": table.effects,
            "books": table.books,
            "encounter": fight,
            "outcome": table.load(fight),
            "event": (event := table.do(tb.check, "Mara Okafor", "Athletics").events[0]),
            "person": event.actor,
            "initiative_panel": gmkit.InitiativePanel(table),
            "wall_check_panel": gmkit.WallCheckPanel(table),
            "kotodama_panel": gmkit.KotodamaPanel(table),
            "npc_panel": gmkit.NpcPanel(table),
            "prep_panel": gmkit.PrepPanel(table),
            "dashboard": gmkit.Dashboard(table),
            "entry": table.log()[0],
            "log_evening": table.evenings()[0],
            "cards": fight.cards(),
            "roll_odds": tb.roll_odds(12),
            "attack_odds": tb.attack_odds(6, 7, 4, 5),
            "price": tb.kotodama_cost(2, "murmur"),
            "weight": tb.weigh(fight),
            "forecast": tb.forecast(fight, fights=10),
            "ladder": tb.ladder(fight, "Yard hound", up_to=1, fights=10),
            "evening": tb.evening(table.party(), fight, fights=10),
            "move_odds": kult.move_odds(0),
            "lineup": kult.line_up(ward.state, "Ray Dacosta", "Endure Injury", harm=2),
        }


@pytest.mark.parametrize(("heading", "span"), NAMES, ids=[span.partition("(")[0] for _, span in NAMES])
def test_a_listed_name_is_there_and_takes_its_arguments(owners, heading, span):
    owner, name, arguments = re.fullmatch(r"(\w+)\.(\w+)(?:\((.*)\))?", span).groups()
    thing = getattr(owners[owner], name)
    if arguments is None:
        return
    promised = inspect.signature(eval(f"lambda {arguments}: None")).parameters
    actual = dict(inspect.signature(thing).parameters)
    for supplied in ("state", "rules", "roller", "game") if heading == "Action" else ():
        actual.pop(supplied, None)

    for place, each in enumerate(promised.values()):
        assert each.name in actual
        assert actual[each.name].kind == each.kind
        if each.kind <= each.VAR_POSITIONAL:
            assert list(actual).index(each.name) == place
        if each.default is ...:
            assert actual[each.name].default is not each.empty
        elif each.default is not each.empty:
            assert actual[each.name].default == each.default
    newly_required = [
        each.name
        for each in actual.values()
        if each.name not in promised
        and each.default is each.empty
        and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]
    assert newly_required == []


@pytest.mark.parametrize("package", PACKAGES)
def test_a_package_exports_just_what_is_listed(package):
    on_the_page = {found[1] for _, span in NAMES if (found := re.match(rf"{package}\.(\w+)", span))}
    assert set(PACKAGES[package].__all__) == set(dir(PACKAGES[package])) == on_the_page


def test_the_commands_and_their_flags_are_just_those_listed():
    spans = (span.split(maxsplit=2) for heading, span in listed() if heading == "Command")
    on_the_page = {name: set(re.findall(r"--[\w-]+|FOLDER|FILES|WORDS", rest)) for _, name, rest in spans}
    assert on_the_page == {
        name: {word if word.startswith("-") else word.upper() for each in command.params for word in each.opts}
        for name, command in get_command(app).commands.items()
    }
