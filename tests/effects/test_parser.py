"""The effect language: what each form reads as, and that any text gives an effect or a message."""

from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gmkit import RuleError
from gmkit.effects import clauses as c
from gmkit.effects.formulas import ByLevel, Level, Name, Operation, evaluate
from gmkit.effects.lines import read_cell
from gmkit.effects.parser import Language, parse

NUMBERS = {"ferocity": 5, "presence": 4, "psyche": 7, "stamina": 3, "soak": 3, "missing health": 5, "Sawed-off gun": 4}
ALL = Language("Any game", get_args(c.Does), ("dice", "soak", "defense", "harm", "total"), NUMBERS, ("perception",))
PHYSICAL = (c.Subject("physical", "attack"),)


def clause(text):
    (only,) = parse(text, ALL).clauses
    return only


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("level + half ferocity", 5),
        ("Psyche/2 - 1", 2),
        ("half (level + psyche) * 2", 10),
        ("2 + 3 x level", 11),
        ("by level 0, 1,4", 4),
        ("by level 1,2", 2),
        ("sawed-off gun + level", 7),
        ("half missing health", 2),
        ("level-1", 2),
        ("7 / (level - 3)", 0),
    ],
)
def test_a_formula_at_level_3(formula, value):
    assert evaluate(clause(f"attack {formula}").does.dice, 3, NUMBERS.get) == value


@pytest.mark.parametrize(
    ("text", "does"),
    [
        ("Mental Attack 3", c.Attack(3, "mental")),
        ("attack presence against Soak", c.Attack(Name("presence"), wall="soak")),
        ("ignores armour", c.Manner("ignores armor")),
        ("ignores 3 soak", c.IgnoresSoak(3)),
        ("tagged fire, Holy", c.Tagged(("fire", "holy"))),
        ("inflicts On fire on a hit", c.Inflict("On fire", on_a_hit=True)),
        ("inflict Sick unless they pass stamina + 4", c.Inflict("Sick", unless=Operation(Name("stamina"), "+", 4))),
        ("+1 die on physical attacks, at most level", c.Bonus("dice", 1, 1, PHYSICAL, Level())),
        ("+missing health soak, at most 2", c.Bonus("soak", 1, Name("missing health"), at_most=2)),
        ("−1 defence", c.Bonus("defense", -1, 1)),
        ("+1 to Help or Hinder", c.Bonus("total", 1, 1, (c.Subject("Help or Hinder"),))),
        ("critical on 2-3", c.Critical(3)),
        ("advantage on Stealth and Bite", c.Edge(1, (c.Subject("Stealth"), c.Subject("Bite")))),
        ("disadvantage on all rolls", c.Edge(-1, (c.Subject("", "roll"),))),
        ("attackers at disadvantage", c.Edge(-1, attackers=True)),
        ("immune to physical attacks except area", c.Immunity(PHYSICAL, (c.Subject("area"),))),
        ("removes by level 20,40 % of dice from cold", c.RemovesDice(ByLevel((20, 40)), (c.Subject("cold"),))),
        ("double dice from area", c.DoubleDice((c.Subject("area"),))),
        ("no soak against silver", c.NoSoak((c.Subject("silver"),))),
        ("armor hardness 3 + level, health level", c.Armor(Operation(3, "+", Level()), Level())),
        ("heal 1 poise", c.Heal(1, "poise")),
        ("cure Bleeding", c.Cure(("Bleeding",))),
        ("summon level Guard dog", c.Summon(Level(), "Guard dog")),
        ("summon Guard dog", c.Summon(1, "Guard dog")),
        ("on an ally", c.On("ally")),
        ("targets by level 1,2", c.Targets(ByLevel((1, 2)))),
        ("any targets", c.Targets()),
        ("ki by level 0,1", c.Cost(ByLevel((0, 1)), "ki")),
        ("costs 1 Health", c.Cost(1, "health")),
        ("gift check each turn", c.GiftCheck(each_turn=True)),
        ("by level 1,2 per round", c.Uses(ByLevel((1, 2)), "round")),
        ("once per day.", c.Uses(1, "day")),
        ("for 3 rounds", c.Duration("rounds", 3)),
        ("until their next turn ends", c.Duration("their next turn")),
        ("roll Perception", c.Roll("perception")),
        ("edges 3,2,1", c.Edges((3, 2, 1))),
    ],
)
def test_each_form(text, does):
    assert clause(text).does == does


def test_limits_stay_with_their_clause():
    rider = clause("from level 3 may pay 1 ki to inflict Drowsing on a hit for the next roll")
    assert (rider.from_level, rider.may_pay, rider.duration) == (3, c.Cost(1, "ki"), c.Duration("roll"))
    heal = clause("when an ally is hit: heal 1 health on self while standing on ice")
    assert (heal.trigger, heal.on, heal.during) == ("ally hit", c.On("self"), "standing on ice")
    assert clause("critical on 2-3 against Owed").against == "Owed"


@pytest.mark.parametrize(
    ("text", "used"),
    [
        ("immune to Surprised; +1 soak while hurt; extra action", False),
        ("when dropped: inflict Sick for the scene; any targets; once per scene", False),
        ("Nothing to run", False),
        ("when hit: attack 2; until dropped", True),
        ("1 ki; once per scene", True),
        ("attackers at disadvantage until next turn", True),
    ],
)
def test_a_line_is_used_or_always_on(text, used):
    assert parse(text, ALL).used == used


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "1 ki; attack level + half ferosity",
            "half ferosity”, .* after “half”. Did you mean ferocity",
        ),
        ("atack 3", "at the start. Did you mean attack"),
        ("attack", "missing at the end: a number"),
        ("3 per week", "“week” cannot come after “per”. .*“scene”"),
        ("attack 3 1 ki", "“1” cannot come after “3”"),
        ("attack 2 on a hit", "goes only with an inflict"),
        ("attack 1/0", "divides by 0"),
        ("roll perceptoin", "Did you mean perception"),
        ("attack " + "(" * 11 + "1" + ")" * 11, "at most 10 deep"),
        ("area;" * 101, "at most 500 characters"),
    ],
)
def test_a_slip_is_placed_and_a_fix_offered(text, message):
    with pytest.raises(RuleError, match=message):
        parse(text, ALL)


def test_a_game_refuses_another_games_clause():
    with pytest.raises(RuleError, match="Tag has no such clause"):
        parse("+1 harm", Language("Tag", (c.Bonus,), ("dice",)))


def test_a_cell_keeps_what_it_cannot_read_as_a_note():
    jab, thorns, own = read_cell("Jab: atack 2 | Thorns: when hit: attack 2\nSmells of tar", ALL)
    assert (jab.note, jab.line, "Did you mean attack" in jab.problem) == ("atack 2", c.Line(), True)
    assert (thorns.problem, thorns.line.clauses[0].trigger, own.note) == ("", "hit", "Smells of tar")


PIECES = (
    "attack|inflict|advantage on|immune to|summon|+|-|/|(|)|,|;|:|%|0|3|1,2|99999|level|half|psyche|by level|ki|"
    "dice|and|all|while|against|at most|when hit|from level|may pay|to|for|rounds|on self|edges|critical on|tagged|"
    "Ünï|²|."
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text() | st.lists(st.sampled_from(PIECES.split("|")), max_size=8).map(" ".join))
def test_any_text_gives_an_effect_or_a_message(text):
    try:
        assert isinstance(parse(text, ALL), c.Line)
    except RuleError as error:
        assert str(error).startswith(("In “", "An effect"))
