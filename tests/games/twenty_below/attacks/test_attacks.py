"""The nine steps of an attack."""

import pytest

from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.attacks import actions, pending
from tests.games.twenty_below.play import BOSS, HOUND, INES, MARA, THUG, TOBIAS, YUKI, Play, prepare_attack


def test_figured_stats(dock):
    stats = dock.table.stats().set_index("name")
    columns = ["health_levels", "poise", "sanity", "defense", "movement", "ki", "fate"]
    assert list(stats.loc[MARA, columns]) == [7, 7, 8, 8, 12, 15, 4]
    assert list(stats.loc[THUG, columns]) == [6, 6, 6, 9, 7, 1, 0]
    assert list(stats.loc[HOUND, ["health_levels", "defense", "ki", "attack"]]) == [4, 6, 0, 7]
    assert (stats.loc[BOSS, "ki"], dock[TOBIAS].figures.carrying_capacity, dock[MARA].figures.most_fate) == (15, 90, 10)


def test_published_critical():
    play = Play()
    play.add("Hero", side="pc", earth=5, moira=4, klotho=4, atropos=0, attacks="Cannon 7")
    play.add("Ogre", soak=7, health_levels=20)
    play.do(tb.attack, "Hero", "Ogre", to_hit=[1, 1], damage=[2, 1, 6])
    assert play.health("Ogre") == 15


def test_published_social_attack(dock):
    dock.do(tb.attack, INES, BOSS, "Deception", to_hit=9, damage=[3, 7, 5, 9])
    assert dock[BOSS].lost == {"poise": 3}


@pytest.mark.parametrize(("total", "health"), [(17, 3), (18, 6)])
def test_to_hit_is_at_or_under_the_best_element_plus_defense(dock, total, health):
    dock.do(tb.attack, TOBIAS, THUG, to_hit=total, damage=[3, 3, 0, 2])
    assert dock.health(THUG) == health


@pytest.mark.parametrize(
    ("who", "using", "element", "dice", "wall"),
    [
        (YUKI, None, "Air", 4, "Soak"),
        (YUKI, "fists", "Air", 1, "Soak"),
        (YUKI, "Insight", "Moira", 4, "Presence"),
        (YUKI, "Persuasion", "Fire", 3, "Presence"),
        (YUKI, "Ridicule", "Fire", 1, "Presence"),
        (BOSS, "Drowning whisper", "Fire", 3, "Psyche"),
        (HOUND, "Bite", "Attack", 3, "Soak"),
        (THUG, "Bar stool 2", "Earth", 2, "Soak"),
    ],
)
def test_default_element_dice_and_wall(dock, who, using, element, dice, wall):
    attack = prepare_attack(dock.table.state, who, TOBIAS, using)
    assert (attack.attribute_name, attack.dice, attack.wall_name) == (element, dice, wall)


def test_mental_dice_equal_psyche(dock):
    dock.do(tb.edit, YUKI, attacks="Dread mental")
    dock.do(tb.attack, YUKI, THUG, to_hit=5, damage=[1, 2, 9])
    assert dock[THUG].lost == {"sanity": 2}


def test_a_natural_weapon_adds_ferocity_for_free_on_a_critical_too(dock):
    dock.do(tb.attack, HOUND, TOBIAS, to_hit=9, damage=[3, 4, 9])
    assert dock.health(TOBIAS) == 7
    dock.do(tb.attack, HOUND, TOBIAS, to_hit=2, damage=[4])
    assert dock.health(TOBIAS) == 4


def test_only_infusion_that_helps_is_paid(dock):
    dock.do(tb.edit, THUG, soak=5)
    dock.do(tb.attack, TOBIAS, THUG, to_hit=9, damage=[9, 3, 2, 5], infuse=9)
    assert (dock.health(THUG), dock[TOBIAS].ki) == (3, 14)
    dock.do(tb.attack, TOBIAS, THUG, to_hit=9, damage=[9, 9, 5, 5], infuse=9)
    assert (dock.health(THUG), dock[TOBIAS].ki) == (0, 13)


def test_armor_stops_everything_and_wears_one_level_an_attack(dock):
    def swing(**dice):
        dock.do(tb.attack, TOBIAS, BOSS, infuse=4, **dice)
        return dock[BOSS].sheet.armor[0].left, dock.health(BOSS), dock[TOBIAS].ki

    assert swing(to_hit=9, damage=[3, 3, 3, 3]) == (2, 8, 16)
    assert swing(to_hit=9, damage=[9, 9, 9, 9]) == (1, 8, 16)
    assert swing(to_hit=2, damage=[1, 1]) == (0, 8, 16)
    assert swing(to_hit=9, damage=[9, 9, 9, 9]) == (0, 4, 16)


def test_armor_covers_its_zones_and_only_against_physical_attacks(dock):
    dock.do(tb.edit, BOSS, armor="Armored coat; Riot shield; Ballistic helmet")
    for zone in ("Head", "Legs", None):
        dock.do(tb.attack, MARA, BOSS, to_hit=9, damage=[9, 9, 1], zone=zone)
    dock.do(tb.attack, MARA, BOSS, "Ridicule", to_hit=9, damage=[9])
    assert [piece.wear for piece in dock[BOSS].sheet.armor] == [1, 0, 1]
    assert dock[BOSS].lost == {"health": 2, "poise": 1}


def test_crossing_zero_takes_two_attacks_and_leaves_a_scar(dock):
    dock.do(tb.edit, INES, health_now=2)
    story = []
    for _ in range(8):
        dock.do(tb.attack, THUG, INES, to_hit=9, damage=[9, 9, 9])
        story.append((dock.health(INES), dock[INES].out))
    assert story[:2] == [(0, "Unconscious"), (-1, "Dying")]
    assert story[-2:] == [(-6, "Dead"), (-6, "Dead")]
    assert dock[INES].scars == ("Physical scar",)


@pytest.mark.parametrize(
    ("rule", "most", "health", "paid"),
    [("after-cap", 1, 1, 1), ("after-cap", 9, 2, 2), ("per-die", 1, 0, 0), ("per-die", 2, 1, 2), ("per-die", 9, 2, 3)],
)
def test_preserve(dock, rule, most, health, paid):
    dock.house_rules(f'preserve = "{rule}"')
    dock.do(tb.edit, INES, health_now=2)
    dock.do(tb.attack, THUG, INES, to_hit=9, damage=[9, 9, 9], preserve=most)
    assert (dock.health(INES), dock[INES].ki_spent) == (health, paid)


def test_split_defense_is_a_house_rule(dock):
    assert prepare_attack(dock.table.state, MARA, BOSS, "Ridicule").defense == 8
    dock.do(tb.edit, BOSS, psyche=4, presence=1)
    split = tb.HouseRules(defense="split")
    defenses = [
        prepare_attack(dock.table.state, BOSS, BOSS, using, rules=split).defense
        for using in ("Ridicule", "Drowning whisper")
    ]
    assert defenses == [6, 9]


def test_the_lucky_number_pays_on_a_miss_too_and_only_up_to_the_cap(dock):
    dock.do(tb.edit, THUG, defense=0)
    dock.do(tb.attack, INES, THUG, element="earth", to_hit=[1, 3])
    assert (dock.health(THUG), dock[INES].fate) == (6, 7)
    dock.do(tb.edit, INES, fate=10)
    dock.do(tb.attack, INES, THUG, to_hit=4)
    assert dock[INES].fate == 10


def test_extra_dice_are_dropped_when_gmkit_rolled_the_critical(dock):
    class Ones:
        def roll(self, count, sides, typed=None, what=""):
            return tuple(typed or [1] * count)

    dock.do(tb.attack, TOBIAS, "Dock thug 2", damage=[9, 9, 9, 9], roller=Ones())
    assert dock.health("Dock thug 2") == 2


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"to_hit": [3, 4, 5]}, "takes 2 dice, not 3"),
        ({"to_hit": [3, 4], "edge": "advantage"}, "with Advantage takes 3 dice, not 2"),
        ({"to_hit": 7, "damage": [1, 2]}, "Service pistol takes 3 dice, not 2"),
        ({"to_hit": 2, "damage": [1, 2, 3]}, "critical with Service pistol takes 1 die, not 3"),
        ({"to_hit": [3, 11]}, "d10 must be from 1 to 10, not 11"),
        ({"to_hit": 21}, "from 2 to 20"),
        ({"using": "Servise pistol"}, "Did you mean Service pistol"),
        ({"using": "Katana"}, "no attack called"),
        ({"using": "Intimidation"}, "ignores Social attacks"),
        ({"element": "moira"}, "Moira never"),
        ({"infuse": -1}, "Infuse must be at least 0"),
    ],
)
def test_a_wrong_attack_names_the_cause_and_changes_nothing(dock, wrong, cause):
    with dock.refuses(cause):
        dock.do(tb.attack, MARA, HOUND, **wrong)


def put_dice_on_the_table(play, line):
    play.do(actions.roll_attack, TOBIAS, THUG, line=line)
    return play.table.state.pending


@pytest.mark.parametrize("line", ["4 7 / 9 6 2 0", "11/9,6,2,10", " 4+7 / 9 6 2 0 "])
def test_a_typed_line(dock, line):
    rolled = put_dice_on_the_table(dock, line).attacks[0]
    assert (rolled.to_hit.total, rolled.faces) == (11, (9, 6, 2, 10))


@pytest.mark.parametrize(("line", "cause"), [("4 7 9 6 2 3", "slash"), ("4 x", "not a die"), ("1/2/3", "one slash")])
def test_a_wrong_line(dock, line, cause):
    with dock.refuses(cause):
        put_dice_on_the_table(dock, line)


def test_ki_is_chosen_after_the_roll_and_paid_once_on_apply(dock):
    ticket = put_dice_on_the_table(dock, "11 / 9 6 2 1").ticket
    with dock.refuses("only for a die that it would carry"):
        dock.do(pending.infuse, ticket, 0)
    dock.do(pending.infuse, ticket, 2)
    dock.do(pending.preserve, ticket, 1)
    assert (dock.health(THUG), dock[TOBIAS].ki) == (6, 16)
    dock.do(pending.apply, ticket)
    dock.do(pending.apply, ticket)
    assert (dock.health(THUG), dock[THUG].ki, dock[TOBIAS].ki) == (4, 0, 15)


def test_a_players_word_for_it(dock):
    dock.do(actions.report_attack, TOBIAS, THUG, through=3)
    ticket = dock.table.state.pending.ticket
    dock.do(pending.mark_report, ticket, more_infused=2, lucky=True)
    dock.do(pending.apply, ticket)
    assert (dock.health(THUG), dock[TOBIAS].ki, dock[TOBIAS].fate) == (3, 14, 3)
