"""Markdown as the blocks that a scene draws."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gmkit.core.scenes.notes import parse_notes, with_rolls
from gmkit.core.text.markdown import passage
from gmkit.games.twenty_below.scenes import SCENES


def rolls_in(text):
    return SCENES.rolls_in(text, None)


@pytest.mark.parametrize(
    ("line", "clock"),
    [
        ("Clock: The tide 0/6 public", ("The tide", 0, 6, True)),
        ("- **Clock:** Room 13, 2 of 4 (secret).", ("Room 13", 2, 4, False)),
        ("Text\nclock: Alarm (1/8)\nMore", ("Alarm", 1, 8, False)),
        ("Clock: Broken 7/6", None),
        ("Clock: Empty 0/0", None),
        ("The clock: it stopped at 1/2 past", None),
    ],
)
def test_a_clock_is_a_line_of_its_own(line, clock):
    found = [tuple(dict(each.clock).values()) for each in parse_notes(line).spans("clock")]
    assert found == ([clock] if clock else [])


def test_clues_are_task_items_at_any_depth_and_twins_are_told_apart():
    clues = parse_notes("1. [X] Mud\n   * [ ] Mud\n\n[ ] Prose\n\n```\n- [ ] Code\n```\n- [link](a)").clues
    assert [(each.own_text, each.ticked) for each in clues] == [("Mud", True), ("Mud", False)]
    assert clues[0].key != clues[1].key


@pytest.mark.parametrize("text", ["Perception, Difficulty 11", "The fire, Hard to miss", "Air, easy", "Bonfire, Hard"])
def test_prose_is_no_roll(text):
    assert not list(rolls_in(text))


@pytest.mark.parametrize("text", ["---\n" + " a:\n" * 60 + "Word", "*" * 3000 + "Word" + "*" * 3000, "---\nWord\n---"])
def test_marks_that_never_close_or_nest_without_end_lose_no_words(text):
    assert "Word" in parse_notes(text).body.text


def test_a_passage_reaches_players_with_the_words_that_the_gm_sees():
    (quote,) = parse_notes("> 1953\\. A **b**ell, `*x*` & <b>\n> \\- [[Secret|he]] ![[secret.png]]").body.blocks
    assert passage(quote.passage) == "<p>1953. A <strong>b</strong>ell, *x* &amp; &lt;b&gt;<br />\n- he</p>\n"


PIECES = [*"\n!|*()", "- [ ] ", "> ", "[[", "]]", "Stealth", ", Difficulty 3", "Clock: a 1/2", "# ", "%%"]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_marking_rolls_loses_no_words(text):
    for block in parse_notes(text).body.walk():
        before, after = ("".join(e.text for e in each) for each in (block.spans, with_rolls(block.spans, rolls_in)))
        assert before.translate({40: None, 41: None}) == after.translate({40: None, 41: None})
