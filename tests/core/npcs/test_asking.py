"""Asking for NPCs in words."""

import pytest

import gmkit
from gmkit.api import find_game
from gmkit.core.dice import Roller
from gmkit.core.npcs.asking import Asking
from gmkit.core.npcs.lists import NO_LISTS
from gmkit.core.npcs.vocabulary import key_of
from gmkit.games import greenland, kult
from gmkit.games import twenty_below as tb

GAMES = ("twenty-below", "kult", "greenland")
SECRETS = {"knows", "sells", "hides"}


@pytest.mark.parametrize(
    ("game", "words", "many", "cells"),
    [
        (tb, "veteran bartender", 1, {"trade": "Bartender", "tier": "veteran", "side": "neutral"}),
        (tb, "  A SHOP-KEEPER! ", 1, {"trade": "Shopkeeper", "tier": "bystander", "side": "neutral"}),
        (tb, "3 polish dock thugs", 3, {"trade": "Dock thug", "tier": "mook", "role": "bruiser", "side": None}),
        (tb, "a hostile doctor", 1, {"trade": "Doctor", "side": None}),
        (tb, "two friendly cops", 2, {"trade": "Patrol officer", "side": "neutral"}),
        (tb, "a squad of 5 soldiers", 5, {"name": "Soldier", "count": "5"}),
        (tb, "half a dozen zombies", 6, {"name": "Shambler", "form": "risen", "tier": "mook"}),
        (tb, "gang leader", 1, {"trade": "Gang chief"}),
        (tb, "boss ghost", 1, {"form": "ghost", "tier": "boss"}),
        (tb, "a swarm of rats", 1, {"trade": "Rat swarm"}),
        (tb, "dire wolves x4", 4, {"variant": "dire", "body_size": "medium"}),
        (tb, "peer sneak", 1, {"tier": "peer", "role": "sneak", "side": None}),
        (kult, "nurse", 1, {"trade": "Nurse", "side": "neutral", "tier": "minor"}),
        (kult, "3 serious cultists", 3, {"trade": "Cultist", "tier": "serious", "role": "occultist", "side": None}),
        (kult, "detective", 1, {"trade": "Police inspector"}),
        (kult, "legend ghost", 1, {"trade": "Ghost", "tier": "legend"}),
        (greenland, "an old healer", 1, {"role": "healer", "stage": "elder", "side": "neutral"}),
        (greenland, "polar bear", 1, {"name": "White bear", "bulk": "large"}),
        (greenland, "raiders", 3, {"trade": "Raider", "side": None}),
    ],
)
def test_words_give_who_they_say(game, words, many, cells):
    made = game.generate_npcs(describe=words, seed=1)
    assert (len(made), made.warnings) == (many, [])
    for row in made.rows:
        assert {name: row.cells.get(name) for name in cells} == cells
        assert bool(row.cells.keys() & SECRETS) == (row.member.side == "neutral")
    assert made == game.generate_npcs(describe=words, seed=1)


def test_a_language_and_a_gender_pick_the_name():
    names = [each.name for each in tb.generate_npcs(describe="9 icelandic women", seed=2).combatants()]
    assert len(set(names)) == 9 and all(name.endswith("dóttir") for name in names)


def test_a_line_can_ask_for_several_sorts_and_what_is_given_outright_wins():
    made = tb.generate_npcs(describe="2 guards and a dog", seed=1)
    assert [row.cells.get("trade") for row in made.rows] == ["Security guard", "Security guard", None]
    assert made.rows[2].member.name.endswith(" hound")
    made = tb.generate_npcs("boss", count=2, describe="5 mook bikers", seed=1)
    assert [(row.cells["tier"], row.cells["trade"]) for row in made.rows] == [("boss", "Biker")] * 2


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("sleepy purple bartender", "gmkit does not know “sleepy” and “purple”."),
        ("bartnder", "gmkit does not know “bartnder”. Did you mean bartender?"),
        ("tiny wolf", "Left out, as not fitting the rest: “tiny”."),
        ("veteran boss bouncer", "Left out, as not fitting the rest: “boss”."),
        ("polish wolf", "Left out, as not fitting the rest: “polish”."),
        ("veteran pack", "Left out, as not fitting the rest: “veteran”."),
        ("a gang of florists", "gmkit does not know “florists”."),
    ],
)
def test_words_that_came_to_nothing_are_named(words, said):
    made = tb.generate_npcs(describe=words, seed=1)
    assert made.rows and made.warnings == [said]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("0 thugs", "under the minimum of 1"),
        ("-2 thugs", "under the minimum of 1"),
        ("201 thugs", "over the maximum of 200"),
        ("150 thugs and 150 cops", "more than 200"),
        ("thug " * 100, "over 200 characters"),
        (7, "in words"),
    ],
)
def test_what_cannot_be_made_is_refused(words, message):
    with pytest.raises(gmkit.RuleError, match=message):
        tb.generate_npcs(describe=words)


@pytest.mark.parametrize("game", GAMES)
def test_every_word_in_our_lists_leads_somewhere(game):
    npcs = find_game(game).npcs
    subjects = [each.name for kind in npcs.kinds for each in kind.subjects()]
    choices = [each for kind in npcs.kinds for option in kind.options for each in (kind.name, *option.choices)]
    known = set(map(key_of, [*subjects, *choices, *npcs.groups]))
    named = [
        each for table in ("also", "wares", "peaceful", "hostile", "talkers") for each in npcs.words.get(table, ())
    ]
    assert [each for each in named if key_of(each) not in known] == []
    asking = Asking(npcs, NO_LISTS, Roller(1))
    assert [asking.read(name)[0].wish.subject for name in subjects] == subjects
    for sort in (sort for group in npcs.groups.values() for sort in group["sorts"]):
        assert all(asking.read(words)[0].wish.subject for words in (*sort["leaders"], *sort["followers"]))
    assert asking.remarks == []
