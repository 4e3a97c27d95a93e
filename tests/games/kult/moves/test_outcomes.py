"""Every outcome of every Move, and every option that it offers, with all that it changes and nothing else."""

import pytest

from gmkit.games import kult
from gmkit.games.kult.moves.catalog import BY_KEY
from gmkit.games.kult.moves.options import MENUS
from tests.games.kult.play import DOC, NURSE, ORDERLY, RAY, Ward

GM, GM_MOVE = "The GM", ("The GM", "GM Move")
ROLLS = {
    "Avoid Harm": {"harm": 3},
    "Endure Injury": {"harm": 2},
    "Engage in Combat": {"target": NURSE},
    "Influence Other": {"target": ORDERLY},
    "Influence a PC": {"target": DOC},
    "Help or Hinder": {"target": DOC, "attribute": "reason"},
    "Disadvantage": {"disadvantage": "followed"},
    "Own Move": {"attribute": "soul"},
}


def ray(**facts):
    return {(RAY, name): value for name, value in facts.items()}


def doc(**facts):
    return {(DOC, name): value for name, value in facts.items()}


def gets(name, value=0, **more):
    return ray(conditions=[(name, value)], **more)


HIT, INSIGHT = {(NURSE, "marked"): 2}, [(1, "scene")]
OUTCOMES = {  # Full, partial, failure: what changes at once, then whose choices open.
    "Avoid Harm": [({},), ({}, (GM, "near miss")), ({}, (GM, "caught"), GM_MOVE)],
    "Endure Injury": [({},), ({}, (GM, "injury")), ({}, (RAY, "overwhelmed"))],
    "Keep it Together": [({},), ({}, (RAY, "strain")), ({}, (GM, "breakdown"))],
    "Act Under Pressure": [({},), ({}, (GM, "hitch")), ({}, GM_MOVE)],
    "Engage in Combat": [(HIT,), ({}, (GM, "combat cost")), ({}, GM_MOVE)],
    "Influence Other": [({},), ({}, (GM, "strings")), ({}, GM_MOVE)],
    "Influence a PC": [({}, (DOC, "answer")), ({}, (RAY, "leverage")), (doc(modifiers=[(1, "forward")]), GM_MOVE)],
    "Read a Person": [
        (ray(questions=2), (RAY, "Read a Person")), (ray(questions=1), (RAY, "Read a Person")), ({}, GM_MOVE),
    ],
    "Observe a Situation": [
        (ray(questions=2, modifiers=INSIGHT), (RAY, "Observe a Situation")),
        (ray(questions=1, modifiers=INSIGHT), (RAY, "Observe a Situation")),
        (ray(questions=1), (RAY, "Observe a Situation"), (GM, "oversight"), GM_MOVE),
    ],
    "Investigate": [
        (ray(questions=2), (RAY, "Investigate")),
        (ray(questions=1), (RAY, "Investigate"), (GM, "price")),
        ({}, (GM, "price"), GM_MOVE),
    ],
    "Help or Hinder": [({}, (RAY, "sway")), ({}, (RAY, "sway")), ({}, GM_MOVE)],
    "See Through the Illusion": [({},), ({}, (GM, "tear")), ({}, GM_MOVE)],
    "Disadvantage": [({},), (ray(hold={"Followed": 1}),), (ray(hold={"Followed": 3}),)],
    "Own Move": [({},), ({},), ({}, GM_MOVE)],
}  # fmt: skip

ELSE = {"Something else": {}}
OPTIONS = {  # The options in turn, and what they change between them.
    ("Avoid Harm", "partial"): {
        "Bad spot": gets("Bad spot"), "Lose something": gets("Lost something"),
        "Some of the Harm": ray(faces=[2]), **ELSE,
    },
    ("Avoid Harm", "failure"): {
        "All of the Harm": ray(faces=[3]), "Worse spot": gets("Bad spot"), "Deal damage": ray(faces=[3]), **ELSE,
    },
    ("Endure Injury", "partial"): {
        "Off balance": gets("Off balance"), "Lose something": gets("Lost something"),
        "Serious Wound": ray(serious_wounds=1), **ELSE,
    },
    ("Endure Injury", "failure"): {
        "Knocked out > No Wound": ray(status="knocked out"),
        "Knocked out > Serious Wound": ray(status="knocked out", serious_wounds=1),
        "Critical Wound": ray(critical_wound=True), "Die": ray(status="dead"), **ELSE,
    },
    ("Keep it Together", "partial"): {
        **{name: gets(name, -1, stability=6) for name in ("Angry", "Sad", "Scared", "Guilt-ridden")},
        "Obsessed": gets("Obsessed", -1, relations={"Their obsession": 1}),
        "Distracted": gets("Distracted", -2), "Haunted": gets("Haunted", -1), **ELSE,
    },
    ("Keep it Together", "failure"): {
        "Cower": gets("Cowering"), "Panic": gets("Panicking"),
        "Emotional trauma": ray(stability=5), "Life-changing trauma": ray(stability=3), **ELSE,
    },
    ("Act Under Pressure", "partial"): {"Unexpected outcome": {}, "High price": {}, "Difficult choice": {}},
    ("Engage in Combat", "partial"): {
        "Counterattack": HIT | ray(faces=[3]), "Less damage": {(NURSE, "marked"): 1},
        "Lose something": HIT | gets("Lost something"), "Something else": HIT,
        **{name: HIT | gets(name) for name in ("Out of ammo", "New threat", "Trouble later")},
    },
    ("Engage in Combat", "failure"): {
        "Separate them": gets("Separated"), "Capture someone": gets("Captured"), "Put in a bad spot": gets("Bad spot"),
        "Trade Harm": HIT | ray(faces=[3]), "Deal damage": ray(faces=[3]), "Lower Stability": ray(stability=6),
        "Take their things": gets("Lost something"), "Spend Hold": ray(hold={"In debt": 1}),
        "Off-screen trouble": {}, "Future trouble": {}, "Name the price, and ask": {}, "Offer an opportunity": {},
        "Turn their Move back": {}, "A threat's Move": {}, "A higher power's Move": {},
    },
    ("Influence Other", "partial"): {
        "Wants more": gets("Owes more"), **{name: gets(name) for name in ("Complications later", "Second thoughts")},
    },
    ("Influence a PC", "full"): {"Does it": doc(modifiers=[(1, "forward")]), "Refuses": doc(stability=9)},
    ("Influence a PC", "partial"): {
        "Motivated > Does it": doc(modifiers=[(1, "forward")]), "Motivated > Refuses": {},
        "Worried > Does it": {}, "Worried > Refuses": doc(stability=9), **ELSE,
    },
    ("Read a Person", "full"): {
        "Truth or lie": ray(questions=1), "Present feelings > Their next step": ray(questions=0),
        "Their wish of me > How to sway them": ray(questions=0),
    },
    ("Observe a Situation", "full"): {
        "Safest course > Worst danger": ray(questions=0), "Something to use > What to watch for": ray(questions=0),
    },
    ("Observe a Situation", "failure"): {
        "Anything concealed > Missed something": gets("Missed something", questions=0),
        "Noticed > Anything odd": gets("Noticed", questions=0), "In danger": gets("In danger"),
    },
    ("Investigate", "partial"): {
        "Where to dig next > Needs a source": gets("Needs a source", questions=0),
        "A hunch > In danger": gets("In danger", questions=0),
        "Time or resources > Anything uncanny": gets("Held up", questions=0),
    },
    ("Help or Hinder", "full"): {"Help": doc(modifiers=[(2, "forward")]), "Hinder": doc(modifiers=[(-2, "forward")])},
    ("Help or Hinder", "partial"): {
        "Help": doc(modifiers=[(1, "forward")]), "Hinder": doc(modifiers=[(-1, "forward")]), **ELSE,
    },
    ("See Through the Illusion", "partial"): {
        "Something notices": gets("Something notices"), "The Illusion tears": gets("At a tear in the Illusion"),
    },
}  # fmt: skip


@pytest.fixture(scope="module")
def shared_ward():
    return Ward()


@pytest.fixture
def ward(shared_ward):
    """One table for the module, wound back after each case."""
    yield shared_ward
    while not shared_ward.table.status()[1].to_undo.startswith("Load"):
        shared_ward.table.undo()


def roll(ward, move, outcome):
    ward.roll(RAY, "Influence Other" if move == "Influence a PC" else move, outcome, **ROLLS.get(move, {}))


@pytest.mark.parametrize("move", BY_KEY)
@pytest.mark.parametrize(("total", "place"), [(15, 0), (14, 1), (10, 1), (9, 2)])
def test_outcome(ward, move, total, place):
    before = ward.sheets()
    roll(ward, move, total)
    assert (ward.changes(before), *ward.choices) == OUTCOMES[move][place]


@pytest.mark.parametrize(("move", "outcome", "picks"), [(*key, picks) for key in OPTIONS for picks in OPTIONS[key]])
def test_option(ward, move, outcome, picks):
    ward.do(kult.hold, RAY, "In debt", +2)
    roll(ward, move, outcome)
    before, logged = ward.sheets(), len(ward.table.log())
    ward.choose(*picks.split(" > "))
    assert ward.changes(before) == OPTIONS[move, outcome][picks]
    story = " ".join(entry.text for entry in ward.table.log()[logged:])
    assert all(pick in story for pick in picks.split(" > "))
    assert all(MENUS[key].kind != "binding" for _, key in ward.choices)


def test_no_option_goes_untested():
    tried = set()
    for (move, outcome), cases in OPTIONS.items():
        keys = list(BY_KEY[move].results[outcome].menus)
        keys += [option.then for key in keys for option in MENUS[key].options if option.then]
        tried |= {(key, pick) for key in keys for picks in cases for pick in picks.split(" > ")}
    assert {(key, option.name) for key, menu in MENUS.items() for option in menu.options} <= tried
