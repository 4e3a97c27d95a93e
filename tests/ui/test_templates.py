"""Every template is drawn, and a faulty control fails as it is drawn."""

import json
import sys
from pathlib import Path

import pytest
from jinja2 import Template
from jinja2.runtime import Macro

import gmkit
from gmkit.display.templates import templates
from gmkit.games import greenland as gl
from gmkit.games import kult
from gmkit.games import twenty_below as tb
from gmkit.table.seats.phones import Seats
from gmkit.ui import drawing
from gmkit.ui.part import Part, intent
from gmkit.ui.seats.drawing import PhoneState, draw_phone
from gmkit.ui.stranded import stranded
from gmkit.ui.widget import PartWidget
from tests.files.imports import bestiary
from tests.seats import Player
from tests.ui.driver import Driver
from tests.ui.exploring import FILE, draw_every_menu, draw_every_tab

UI = Path(drawing.__file__).parent


@pytest.fixture
def drawn(monkeypatch):
    """The files whose body or macros have run. Being imported is not enough."""
    files, new_context, invoke = set(), Template.new_context, Macro._invoke

    def noting_template(template, *args, **kwargs):
        if sys._getframe(1).f_code.co_name != "make_module":
            files.add(template.filename)
        return new_context(template, *args, **kwargs)

    def noting_macro(macro, *args):
        files.add(macro._func.__code__.co_filename)
        return invoke(macro, *args)

    monkeypatch.setattr(Template, "new_context", noting_template)
    monkeypatch.setattr(Macro, "_invoke", noting_macro)
    return files


def play_twenty_below(gm):
    gm.click("Dock ambush")
    gm.key("n")
    draw_every_menu(gm)
    gm.table.do(tb.start_fight, {"Mara Okafor": 40})
    gm.key("n")
    gm.click("Dock thug 1", "Initiative")
    for mode in ("Check", "Hazard", "Item", "Free", "Attack"):
        gm.click(mode, "Wall check")
    gm.key("r")
    gm.key("e")
    gm.key("Escape")
    gm.key("/")
    gm.key("Escape")
    gm.key("l")
    gm.upload(*FILE)
    gm.key("l")
    gm.upload("seer.csv", b"name,gifts\nSeer,Far Sight: 1")
    gm.click("Far Sight", "Untaught")
    gm.key("Escape")
    gm.key("l")
    gm.click("Rename or delete")
    gm.key("Escape")
    gm.key("l")
    gm.upload("beasts.json", json.dumps(bestiary(2)).encode())
    gm.key("Escape")
    draw_every_tab(gm)
    gm.tab("NPCs")
    gm.click("Make NPC")
    gm.tab("Prep")
    gm.click("Dock ambush")
    gm.click("Evening")
    gm.tab("Fight")
    play_a_crowd(gm)
    gm.key("l")
    gm.click("Tonight's scenes")


def pick_several(gm):
    gm.menu("More", "Card")
    gm.click("Pick several")
    draw_every_menu(gm)
    gm.key("Escape")


def play_a_crowd(gm):
    gm.table.do(tb.next_turn)
    gm.click("Dock thug 1", "Initiative")
    pick_several(gm)
    gm.click("Acts")
    gm.click("As one")
    gm.click("Mara Okafor", "Initiative")
    gm.key("r")


def play_kult(gm):
    gm.click("Night ward")
    gm.click("Ray Dacosta")
    pick_several(gm)
    gm.table.do(kult.move, "Ray Dacosta", "Endure Injury", harm=2, dice=[6, 7])
    draw_every_tab(gm)
    gm.tab("Prep")
    gm.click("Night ward")


def play_greenland(gm):
    gm.click("Ice bridge")
    gm.key("n")
    gm.table.do(gl.start_encounter, first="pc")
    for key in "kha":
        gm.key(key)
    gm.table.do(gl.attack, "Sigrun", "Toll raider 1")
    gm.table.do(gl.roll_damage)
    pick_several(gm)
    draw_every_tab(gm)


def test_every_template_is_drawn(drawn):
    """A new template needs a step above that brings it into sight."""
    plays = {"twenty-below": play_twenty_below, "kult": play_kult, "greenland": play_greenland}
    for game, play in plays.items():
        gm = Driver(gmkit.scratch_table(game, seed=1))
        draw_every_menu(gm)
        play(gm)
        gmkit.PlayerScreen(gm.table).close()
        player = Player(gm.table, next(each.name for each in gm.table.state.roster if each.is_pc))
        gm.table.setups.change(Seats, lambda seats: seats.but(inviting=True))
        for key in (player.key, ""):
            draw_phone(PhoneState.of(gm.table, key), "")
        gm.close()
    Driver(gm.table, gmkit.NpcPanel).close()
    Driver(gmkit.scratch_table(), gmkit.InitiativePanel).close()
    Driver(gm.table, lambda table: stranded(table.campaign, "It is damaged.", ()), expects_trouble=True).close()
    missing = [path.relative_to(UI).as_posix() for path in UI.rglob("*.html") if str(path) not in drawn]
    assert not missing, f"Never drawn: {', '.join(missing)}"


class Counter(Part):
    template = "counter.html"

    @intent
    def count(self, by: int):
        self.window.say(f"By {by}")


@pytest.mark.parametrize(
    ("control", "fault"),
    [
        ('"count", by=1', None),
        ('"next_turn"', None),
        ('"cuont", by=1', "cuont is neither an intent of Counter nor an action"),
        ('"context"', "context is neither an intent of Counter nor an action"),
        ('"count", step=1', "count takes no argument called step"),
        ('"count", into="step"', "count takes no argument called step"),
        ('"hide", whom="Ada"', "hide takes no argument called whom"),
    ],
)
def test_a_control_that_nothing_answers_fails_when_drawn(control, fault, monkeypatch):
    template = templates().from_string(f"<button {{{{ do({control}) }}}}>Go</button>")
    monkeypatch.setattr(drawing, "_template", lambda kind: template)

    def draw():
        return Driver(gmkit.scratch_table(), lambda table: PartWidget(table, Counter))

    if fault:
        with pytest.raises(AssertionError, match=fault):
            draw()
    else:
        assert draw().has("Go")
