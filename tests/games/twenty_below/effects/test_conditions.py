"""How conditions start, what they do to rolls, and how they end."""

import re
from pathlib import Path

import pytest

import gmkit
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.attacks import actions, hazards, pending
from gmkit.games.twenty_below.character import vitals
from gmkit.games.twenty_below.checks.prepare import prepare_check
from gmkit.games.twenty_below.effects.book import CONDITIONS, SLOW_ACTIONS
from gmkit.games.twenty_below.effects.effect import Effect, RollClause
from gmkit.games.twenty_below.fate import tokens
from gmkit.games.twenty_below.turns import initiative
from tests.games.twenty_below.play import MARA, THUG, TOBIAS, lineup, prepare_attack


def edges(play, who="A", target="B"):
    """The edge on a Physical attack, on a Social one, and on a check that is neither."""
    state = play.table.state
    found = [prepare_attack(state, who, target, using).edge for using in ("Fists", "Ridicule")]
    found.append(prepare_check(state.find(who), "Law", 5).edge)
    return "".join({"advantage": "+", "disadvantage": "-", None: "0"}[edge] for edge in found)


@pytest.mark.parametrize(
    ("bearer", "name", "expected"),
    [
        *[("A", name, "---") for name in ("Surprised", "Off Balance", "Grabbed", "Frightened")],
        *[("A", name, "-00") for name in ("Envenomed", "Blinded")],
        *[("A", name, "000") for name in ("Deafened", "Bleeding", "Dazed")],
        *[("B", name, "++0") for name in ("Prone", "Reckless")],
        ("A", "Flustered", "0-0"),
        ("A", "Reckless", "++0"),
        ("A", "Helped", "+++"),
        ("B", "Full Defense", "--0"),
        ("B", "In cover", "-00"),
    ],
)
def test_what_each_condition_does_to_rolls(bearer, name, expected):
    play = lineup(A=9, B=7)
    play.do(tb.add_condition, bearer, name)
    assert edges(play) == expected


@pytest.mark.parametrize(
    ("columns", "expected"),
    [({"exhausted": 1}, "-00"), ({"exhausted": 2}, "---"), ({"poise_now": -1}, "0-0"), ({"sanity_now": 0}, "---")],
)
def test_what_the_tracks_do_to_rolls(columns, expected):
    play = lineup(A=9, B=7)
    play.do(tb.edit, "A", **columns)
    assert edges(play) == expected


def test_only_the_sign_matters_and_the_gm_can_switch_a_source_off():
    play = lineup(A=9, B=7)
    play.do(tb.declare, "A", "slow")
    play.do(tb.edit, "A", poise_now=-1)
    assert edges(play) == "+00"
    state = play.table.state
    assert prepare_attack(state, "A", "B", switch=["long range", "off hand"]).edge == "disadvantage"
    assert prepare_attack(state, "A", "B", switch=["Aim"]).edge is None


def test_a_grab_or_a_fright_knows_its_source_and_ends_with_it():
    play = lineup(A=9, B=7, C=5)
    play.do(tb.add_condition, "A", "Grabbed", about="B")
    play.do(tb.add_condition, "C", "Frightened", about="B")
    play.do(tb.add_condition, "C", "Bleeding", about="B")
    assert (edges(play, "A", "B"), edges(play, "A", "C"), play["A"].movement) == ("00-", "---", 0)
    assert (edges(play, "C", "B"), edges(play, "C", "A")) == ("--0", "000")
    play.do(tb.remove, "B")
    assert (play.conditions("A"), play.conditions("C")) == ([], ["Bleeding"])


def test_full_defense_lowers_defense_by_4_but_not_below_0():
    play = lineup(A=9, B=7, C=5)
    play.do(tb.edit, "C", defense=3)
    for who in "BC":
        play.do(tb.add_condition, who, "Full Defense")
    assert [prepare_attack(play.table.state, "A", who).defense for who in "BC"] == [4, 0]


def test_a_20_unbalances_until_the_end_of_their_next_turn():
    play = lineup(A=9, B=7)
    play.next()
    play.do(tb.attack, "A", "B", to_hit=20)
    assert (play.next(3), play.conditions("A")) == ("A", ["Off Balance"])
    assert (play.next(), play.conditions("A")) == ("B", [])


@pytest.mark.parametrize("ending", ["turn", "removal", "dropping"])
def test_a_timer_on_somebody_elses_turn_outlasts_the_round_and_never_hangs(ending):
    play = lineup(A=9, B=7, C=5)
    play.next(2)
    play.do(tb.add_condition, "C", "Marked", whose="A")
    play.rest_of_round()
    assert play.conditions("C") == ["Marked"]
    if ending == "removal":
        play.do(tb.remove, "A")
    elif ending == "dropping":
        play.do(tb.edit, "A", health_now=0)
    play.next(3 if ending == "dropping" else 2)
    assert play.conditions("C") == []


def test_round_timers_count_this_round():
    play = lineup(A=9)
    play.do(tb.add_condition, "A", "Dazed", rounds=2)
    play.do(tb.add_condition, "A", "Surprised")
    assert [play.rest_of_round() and play.conditions("A") for _ in range(2)] == [["Dazed"], []]


def test_staggered_drops_a_bracket_and_the_slow_benefit_until_1_ki():
    play = lineup(A=9, B=7, C=8)
    play.do(tb.declare, "C", "slow")
    for who in "AC":
        play.do(tb.add_condition, who, "Staggered")
    assert (list(play.table.stats()["name"]), play["C"].benefit) == (["B", "A", "C"], "")
    play.do(vitals.steady, "A", "staggered")
    assert (play.next(), play["A"].ki_spent) == ("A", 1)


@pytest.mark.parametrize(("total", "bracket", "benefit"), [(7, "slow", "Aim"), (8, "normal", "")])
def test_a_hit_that_costs_health_distracts_a_slow_action(total, bracket, benefit):
    play = lineup(A=9, B=7)
    play.do(tb.declare, "B", "slow")
    play.do(tb.attack, "A", "B", to_hit=5, damage=[1])
    assert play.conditions("B") == []
    play.do(tb.attack, "A", "B", to_hit=5, damage=[9])
    play.do(tb.check, "B", "Keep focus", 5, dice=total)
    assert (play["B"].bracket, play["B"].benefit, play.conditions("B")) == (bracket, benefit, [])


def test_a_distraction_left_unrolled_is_rolled_with_the_next_turn():
    play = lineup(A=9, B=7)
    play.do(tb.declare, "B", "slow")
    play.do(tb.edit, "A", fate=1)
    play.do(tb.kotodama, "", tb.kotodama_cost(1), paid_by={"A": 1}, catches=["B"])
    play.next()
    assert "Distracted" not in play.conditions("B")
    assert any(entry.text.startswith("B rolls Keep focus") for entry in play.table.log())


def test_exhaustion_is_cumulative():
    play = lineup(A=9, B=7)
    play.do(tb.edit, "A", exhausted=4)
    with play.refuses("cannot take a Fast action"):
        play.do(tb.declare, "A", "fast")
    play.do(tb.attack, "A", "B", to_hit=5, damage=[2], infuse=2)
    assert (play["A"].ki_spent, play["A"].movement) == (2, 4)
    play.do(tb.adjust, "A", exhausted=1)
    assert play.rest_of_round() == ["B"]


def test_studying_gives_advantage_on_the_first_attack_of_the_next_round():
    play = lineup(A=9, B=7, C=5)
    play.do(tb.declare, "A", "slow", "Study a Target")
    play.do(initiative.study, "A", "B")
    assert edges(play) == "000"
    play.rest_of_round()
    assert (edges(play), edges(play, target="C")) == ("++0", "000")
    play.do(tb.attack, "A", "B", to_hit=19)
    assert edges(play) == "000"


def test_careful_work_bulldoze_and_brace():
    play = lineup(A=9, B=7, C=5)
    play.do(tb.declare, "A", "slow", "Careful Work")
    play.do(tb.declare, "C", "slow", "Brace")
    assert edges(play) == "00+"
    play.do(tb.declare, "A", "slow", "Bulldoze")
    play.do(actions.roll_attack, "A", "B", line="3 9")
    play.next()
    assert (play.table.state.applied[0].summary, play["B"].lost) == ("Pushed 2 m", {})
    with play.refuses("Braced"):
        play.do(tb.attack, "A", "C")
    with play.refuses("Braced"):
        play.do(tb.add_condition, "C", "Prone")


def test_bleeding_and_fire_roll_at_the_end_of_the_round_and_a_pc_may_preserve(dock):
    for who, name in [(MARA, "On fire"), (THUG, "Bleeding")]:
        dock.do(tb.edit, who, soak=0)
        dock.do(tb.add_condition, who, name)
    dock.do(tb.start_fight)
    dock.rest_of_round()
    dock.do(pending.preserve, dock.table.state.pending.ticket, 1)
    dock.next()
    assert (dock.health(MARA), dock[MARA].ki_spent, dock[MARA].sheet.armor[0].wear, dock.health(THUG)) == (6, 1, 0, 5)


def test_flustered_is_shaken_off_shrugged_off_or_ends_with_the_scene(dock):
    for who in (MARA, TOBIAS):
        dock.do(tb.adjust, who, poise_now=-7)
    dock.do(tokens.spend_token, MARA, "shrug off", "flustered")
    assert edges(dock, MARA, THUG) == "000"
    dock.do(tb.check, MARA, "Shake off Flustered", 5, dice=8)
    assert edges(dock, MARA, THUG) == "0-0"
    dock.do(tb.check, MARA, "Shake off Flustered", 5, dice=7)
    assert (dock.conditions(MARA), dock.conditions(TOBIAS)) == ([], ["Flustered"])
    dock.do(tb.new_scene)
    assert dock.conditions(TOBIAS) == []


def test_venom_outlasts_rest_and_goes_on_water_plus_8(dock):
    dock.do(tb.add_condition, MARA, "Envenomed")
    dock.do(tb.rest, "night")
    dock.do(tb.check, MARA, "Fight off venom", dice=14)
    assert dock.conditions(MARA) == ["Envenomed"]
    dock.do(tb.check, MARA, "Fight off venom", dice=13)
    assert dock.conditions(MARA) == []


@pytest.mark.parametrize("slow_action", SLOW_ACTIONS)
def test_an_attack_in_one_step_and_in_two_agree_after_any_slow_action(slow_action):
    one, two = lineup(Ann=9, Bob=5), lineup(Ann=9, Bob=5)
    for play in (one, two):
        play.do(tb.declare, "Ann", "slow", slow_action)
    damage = [9, 9] if slow_action == "Bulldoze" else [9]
    one.do(tb.attack, "Ann", "Bob", to_hit=5, damage=damage)
    two.do(actions.roll_attack, "Ann", "Bob", line=f"5 / {' '.join(map(str, damage))}")
    two.do(pending.apply, two.table.state.pending.ticket)
    assert one.table.state == two.table.state
    assert one["Bob"].lost == ({} if slow_action == "Bulldoze" else {"health": 1})


def test_no_rule_or_panel_asks_for_a_condition_or_a_slow_action_by_name():
    names = "|".join([*CONDITIONS, *SLOW_ACTIONS])
    asking = re.compile(rf'(\.has\(|[=!]= |\bin \(?)"({names})"')
    package = Path(gmkit.__file__).parent
    files = [path for path in package.glob("*/twenty_below/**/*") if path.suffix in (".py", ".html")]
    assert len(files) > 50
    assert [path.name for path in files if asking.search(path.read_text("utf-8"))] == []


def test_a_condition_does_whatever_its_entry_declares(monkeypatch):
    ward = RollClause(-2, "defense", on=("social",), attackers=True)
    monkeypatch.setitem(CONDITIONS, "Rooted", Effect(rolls=(RollClause(1, on=("check",)), ward), immobile=True))
    play = lineup(A=9, B=7)
    play.do(tb.add_condition, "A", "rooted")
    defenses = [prepare_attack(play.table.state, "B", "A", using).defense for using in ("Fists", "Ridicule")]
    assert (edges(play), defenses, play["A"].movement) == ("00+", [8, 6], 0)


@pytest.mark.parametrize("name", ["Studying", "Aim"])
def test_a_condition_of_the_gms_own_gains_nothing_from_its_name(name):
    play = lineup(A=9, B=7)
    play.do(tb.add_condition, "A", name)
    assert edges(play) == "000"


@pytest.mark.parametrize(("ki", "exhausted", "offered"), [(1, 0, True), (0, 0, False), (1, 4, False), (2, 4, True)])
def test_ki_is_offered_as_a_cure_only_to_someone_who_can_pay(dock, ki, exhausted, offered):
    dock.do(tb.edit, MARA, ki_now=ki, exhausted=exhausted, poise_now=0)
    dock.do(tb.add_condition, MARA, "Staggered")
    assert vitals.steady_options(dock[MARA]) == (["poise", "Staggered"] if offered else [])


def test_a_hazard_on_a_whole_side_spares_those_who_are_down(dock):
    dock.do(tb.edit, TOBIAS, health_now=0)
    struck = [dock[each].name for each in hazards.exposed(dock.table.state, party=True)]
    assert struck == [MARA, "Inés Valcárcel", "Yuki Harada"]
