"""The odds against brute force, and the house defaults as data."""

import re
import tomllib
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

import gmkit
from gmkit.games import greenland as gl
from gmkit.games.greenland.game import GAME
from gmkit.games.greenland.house_rules import commented_file
from gmkit.games.greenland.rolls.odds import Pool, dice_modifiers, read_roll
from tests.games.greenland.play import RAIDER, house, of, until, up


def by_the_page(net, dice):
    if net < 0 and dice.count(1) >= 2:
        return "weapon breaks"
    if net > 0 and dice.count(6) >= 2:
        return "death"
    kept = max(dice) if net > 0 else min(dice)
    return {1: "weapon damaged", 2: "armor damaged", 5: "medium wound", 6: "heavy wound"}.get(kept, "light wound")


def brute_force(net, read):
    rolls = list(product(range(1, 7), repeat=1 + abs(net)))
    return {result: Fraction(ways, len(rolls)) for result, ways in Counter(map(read, rolls)).items()}


@pytest.mark.parametrize("net", range(-4, 5))
def test_damage_odds_match_brute_force(net):
    assert gl.damage_odds(net) == brute_force(net, lambda dice: by_the_page(net, dice))
    assert gl.damage_odds(net) == brute_force(net, lambda dice: read_roll(net, dice, gl.HouseRules()))
    bare = brute_force(net, lambda dice: by_the_page(net, dice).replace("armor damaged", "light wound"))
    assert gl.damage_odds(net, armored=False) == bare
    faces = ["no effect", "light wound", "armor damaged", "weapon breaks", "heavy wound", "heavy wound"]
    other = gl.HouseRules(damage={"faces": faces, "several": 3, "ones": "weapon damaged"})
    assert gl.damage_odds(net, rules=other) == brute_force(net, lambda dice: read_roll(net, dice, other))


def test_only_added_dice_kill_and_there_is_no_limit_short_of_a_pools():
    assert (gl.damage_odds(+1)["death"], gl.damage_odds(+2)["death"]) == (Fraction(1, 36), Fraction(16, 216))
    assert not any("death" in gl.damage_odds(net) for net in (0, -1, -2, -99))
    assert sum(gl.damage_odds(99).values()) == 1
    assert "medium wound" in gl.damage_odds(0)._repr_html_()
    for wrong in (100, 1.5, "two"):
        with pytest.raises(gmkit.RuleError):
            gl.damage_odds(wrong)


@pytest.mark.parametrize(("dice", "difficulty"), list(product((-1, 1, 2, 4), (4, 5, 6))))
def test_a_checks_chance_matches_brute_force(dice, difficulty):
    rolls = list(product(range(1, 7), repeat=max(1, dice)))
    chance = Fraction(sum(any(face >= difficulty for face in roll) for roll in rolls), len(rolls))
    assert Pool(modifiers=dice_modifiers({"Logic": dice}), difficulty=difficulty).chance == chance


def test_the_commented_file_and_the_guide_give_every_default(table):
    text = (table.folder / "greenland.toml").read_text("utf-8")
    settings = tomllib.loads("\n".join(re.findall(r"^# (\w+\.\w+ = .*)$", text, re.M)))
    assert text == commented_file()
    assert settings == gl.HouseRules().model_dump(mode="json")
    guide = (Path(gmkit.__file__).parents[1] / "docs/greenland.md").read_text("utf-8")
    assert [key for section in settings for key in settings[section] if f"`{section}.{key}`" not in guide] == []


def test_a_changed_table_changes_the_roll_the_odds_and_the_rules_tab(fight):
    house(fight, "damage.faces = " + str(["heavy wound"] * 6))
    assert gl.damage_odds(0, rules=fight.rules) == {"heavy wound": 1}
    fight.do(gl.attack, "Sigrun", RAIDER)
    fight.do(gl.roll_damage, [1, 1])
    fight.do(gl.apply)
    assert of(fight, RAIDER)["wounds"] == "heavy"
    topics = {topic.title: topic for topic in GAME.topics(fight.rules)}
    assert (1, "heavy wound") in topics["The damage table"].table
    assert [row[0] for row in topics["Damage odds"].table[1:]] == ["weapon breaks", "heavy wound", "death"]


def test_house_stamina_order_and_tiers_are_played(table):
    house(
        table,
        '[stamina]\npool = 5\nrefresh = 1\nheavy = 3\nwinded = "by hand"\n[turns]\norder = "listed"\nreactions = 2\n'
        '[abilities]\nskill_tiers = ["a", "b", "c", "Adept", "e"]\n[checks]\ndice = [1, 1, 1, 2, 3]\nstandard = 2',
    )
    table.do(gl.start_encounter)
    with pytest.raises(gmkit.RuleError, match="Sigrun must go before Pavo"):
        table.do(gl.take_turn, "Pavo")
    table.do(gl.next_turn)
    assert "Parry Adept: 2d6, needs 2" in table.do(gl.check, "Sigrun", "Parry", dice=[1, 2]).entries[0].text
    table.do(gl.attack, up(table), RAIDER)
    table.do(gl.call_off)
    assert [(each.now, each.most) for each in table.player_view().groups[0].rows[0].tracks] == [(1, 5), (2, 2)]
    table.do(gl.edit, "Sigrun", winded=True)
    until(table, "Sigrun", 2)
    assert (of(table, "Sigrun")["stamina_now"], of(table, "Sigrun")["winded"]) == (2, True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('damage.ones = "death"', "never kills"),
        ('damage.faces = ["light wound"]', "six results"),
        ("checks.dice = [1, 2]", "5 items"),
        ("stamina.pol = 2", "Did you mean pool"),
    ],
)
def test_a_wrong_house_rule_is_named_and_undo_still_works(fight, line, cause):
    house(fight, line)
    with pytest.raises(gmkit.FileError, match=cause):
        fight.do(gl.next_turn)
    assert fight.undo() == "Next turn: Sigrun"


def test_the_rules_tab_keeps_book_and_house_apart():
    usual = GAME.topics(gl.HouseRules())
    changed = gl.HouseRules(
        checks={"easy": 3}, defenses={"guarded": 2}, stamina={"pool": 9}, damage={"heavy": 2, "sixes": "heavy wound"}
    )
    differ = {a.section for a, b in zip(usual, GAME.topics(changed), strict=True) if a != b}
    assert differ == {"House defaults"}
    assert all(topic.control for topic in usual)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("Parry: old hand", "Old hand"), ("Parry (Green)", "Green"), ("parry expert", "Expert"), ("Parry 2", "Hand")],
)
def test_edit_takes_a_tier_by_its_house_name(table, typed, shown):
    house(table, 'abilities.skill_tiers = ["Green", "Hand", "Able", "Old hand", "Expert"]')
    table.do(gl.edit, "Sigrun", abilities=f"Armed Melee: Expert; {typed}")
    sigrun = table.state.find("Sigrun")
    assert (sigrun.tier("Parry", table.rules), sigrun.tier("Armed Melee", table.rules)) == (shown, "Old hand")
