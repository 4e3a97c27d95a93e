"""Any text gives an effect or a clear message, and any effect can be read back with the numbers that it is run with."""

import re
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gmkit
from gmkit.api import find_game
from gmkit.effects.lines import Lines, NamedLine
from gmkit.effects.parser import LONGEST
from gmkit.effects.taught import teach

MANUAL = (Path(__file__).parents[2] / "docs" / "effects.md").read_text("utf-8")
TABLE = MANUAL.partition("| Attack |")[2].partition("\n\n")[0]
CLAUSES = re.findall(r"`(.+?)`", TABLE)
SAMPLES = [
    ("kult" if kult else "twenty-below", line.partition(": ")[2])
    for kult, lines in re.findall(r"```(kult-)?effects\n(.*?)```", MANUAL, re.S)
    for line in lines.splitlines()
]
WORDS = sorted({word for _, line in SAMPLES for word in line.split()} | {*" ".join(CLAUSES).split(), *"()*/0²"})
ANN = {"name": "Ann", "side": "pc", "earth": 5, "air": 8, "fire": 9, "ferocity": 5, "psyche": 7, "gifts": "It: 3"}
HOLDERS = {
    "twenty-below": gmkit.read_encounter(pd.DataFrame([ANN])).rows[0].member,
    "kult": gmkit.read_encounter(pd.DataFrame([{"name": "Ann", "side": "pc"}]), game="kult").rows[0].member,
}


def read_back(text, game_id="twenty-below"):
    """Its sentences, or its message."""
    game = find_game(game_id)
    named = NamedLine.read("It", text, game.effects)
    if named.problem:
        assert named.problem.startswith(("In “", "An effect")) and named.problem.endswith((".", "?"))
        return named.problem
    game.teaching.reading(named.line, None, 1)
    sentences = game.teaching.reading(named.line, HOLDERS[game_id], 3)
    assert all(each.endswith(".") and len(each) > 2 for each in sentences)
    return sentences


@pytest.mark.parametrize(("game", "line"), [*SAMPLES, *(("twenty-below", each) for each in CLAUSES)])
def test_each_line_of_the_manual_is_an_effect(game, line):
    assert isinstance(sentences := read_back(line, game), list) and sentences, sentences


@st.composite
def slips(draw):
    """A line of the manual with a few words changed, dropped or added."""
    words = draw(st.sampled_from([line for _, line in SAMPLES] + CLAUSES)).split()
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(words)))
        words[at : at + draw(st.integers(0, 1))] = draw(
            st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=2)
        )
    return " ".join(words)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(slips() | st.text(), st.sampled_from(["twenty-below", "twenty-below", "kult"]))
def test_any_text_is_read_back_or_refused(text, game):
    read_back(text, game)


@pytest.mark.parametrize("unit", ["1+", "9999*", "half ", "(", "1,", "a", "1", "1 ", "a-", "; ", "level/", "'", ".1"])
@pytest.mark.parametrize("start", ["attack ", "inflict ", ""])
def test_the_longest_lines(start, unit):
    read_back((start + unit * LONGEST)[: LONGEST - 1] + "1")
    assert "at most 500 characters" in read_back(start + unit * 100_000)


NUMBERS = st.recursive(
    st.sampled_from(["0", "2", "9999", "level", "ferocity", "psyche", "presence", "fire", "by level 1,2,4", "Machete"]),
    lambda inner: (
        st.builds("half {}".format, inner) | st.builds("({} {} {})".format, inner, st.sampled_from("+-*"), inner)
    ),
    max_leaves=4,
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.sampled_from(["", "social ", "mental "]), NUMBERS, st.sampled_from(["", " against soak"]))
def test_the_reading_has_the_dice_and_the_wall_that_the_table_uses(kind, dice, wall):
    text = f"{kind}attack {dice}{wall}"
    lines = Lines((NamedLine.read("It", text, find_game("twenty-below").effects),))
    strike = teach(HOLDERS["twenty-below"], lines).abilities["It"].parts["use"].strike
    assert read_back(text)[0].startswith(f"A {strike.kind.title()} attack of {strike.dice} di")
