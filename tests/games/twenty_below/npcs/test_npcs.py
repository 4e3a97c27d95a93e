"""The generator against the building rules, restated here from the rulebook and our table of tiers."""

from itertools import pairwise, product
from statistics import mean

import pytest
from hypothesis import strategies as st

import gmkit
from gmkit.core.npcs.names import LANGUAGES
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.npcs.creatures import bodies
from gmkit.games.twenty_below.npcs.people import trades
from gmkit.games.twenty_below.tables import ARMOR, SKILLS, SOCIAL_SKILLS, WEAPONS
from tests.sampling import sampled

PAIRS = {
    "earth": ("soak", "potence"),
    "air": ("initiative", "psyche"),
    "fire": ("ferocity", "presence"),
    "water": ("stamina", "health"),
    "moira": ("atropos", "klotho"),
}
RANKS = {"Trained": 1, "Adept": 2, "Expert": 3, "Master": 4}
TIERS = {  # Element points, highest Element, Skill points, highest Skill, Named, Gifted
    "bystander": (10, 4, 3, 1, False, False),
    "mook": (14, 5, 5, 2, False, False),
    "veteran": (19, 7, 10, 3, True, False),
    "peer": (25, 10, 15, 4, True, True),
    "boss": (32, 10, 22, 4, True, True),
}
ROLES = {
    "bruiser": (("earth", "fire"), ("potence", "ferocity")),
    "guardian": (("earth", "water"), ("soak", "health")),
    "shooter": (("air",), ("initiative",)),
    "sneak": (("air", "water"), ("initiative", "stamina")),
    "face": (("fire",), ("presence",)),
    "scholar": (("air", "moira"), ("psyche",)),
    "mystic": (("moira",), ("atropos", "klotho")),
}
CARRIES = {
    "bruiser": ("knuckles", "knife", "bat", "pipe", "Machete", "Hatchet", "Katana", "sword", "Mace", "hammer",
                "saw", "spear"),
    "shooter": ("bow", "pistol", "revolver", "Derringer", "SMG", "shotgun", "rifle", "carbine", "launcher",
                "automatic"),
    "sneak": ("knife", "Switchblade"),
}  # fmt: skip
CREATURE_ROLES = {
    "apex": (8, 3, 4),
    "predator": (7, 2, 3),
    "fighter": (6, 2, 3),
    "cornered": (5, 2, 2),
    "nuisance": (3, 1, 1),
}
SIZES = ("tiny", "small", "medium", "large", "huge")


def items(text):
    return text.split("; ") if text else []


@pytest.mark.parametrize("tier", TIERS)
@pytest.mark.parametrize("role", ROLES)
@sampled(2, 6, seed=st.integers(0, 2**32))
def test_every_person_is_legal_and_true_to_their_role(tier, role, seed):
    npcs = tb.generate_npcs(tier, role, count=5, seed=seed)
    assert npcs.warnings == [] and len(npcs) == 5
    assert_legal(npcs.stat_rows(), tier, role)


def test_the_stock_people_are_legal_too():
    people = [row for row in gmkit.scratch_table().shelf.stock.stat_rows() if "tier" in row and "form" not in row]
    assert len(people) == 28
    for row in people:  # A stock veteran who stands for many, such as the Marksman, is not Named.
        assert_legal([row | {"named": TIERS[row["tier"]][4]}], row["tier"], row["role"])


def assert_legal(rows, tier, role):
    points, highest, skill_points, highest_skill, named, gifted = TIERS[tier]
    for row in rows:
        assert sum(row[element] for element in PAIRS) == points
        for element, (first, second) in PAIRS.items():
            assert 1 <= row[element] <= highest
            assert row[first] + row[second] == row[element]
        assert len(set(items(row["descriptors"]))) == points
        skills = {name: RANKS[rank] for name, rank in (item.split(": ") for item in items(row["skills"]))}
        assert skills.keys() <= SKILLS.keys()
        assert sum(skills.values()) == skill_points and max(skills.values()) <= highest_skill
        assert (row["named"], row["gifted"], row["fate"] > 0) == (named, gifted, tier == "boss")
        assert row["ki"] == (max(row[element] for element in PAIRS) + 8 if gifted else 1)
        assert all(row[column] for column in ("nature", "look", "manner", "want"))

        leans = ROLES[role][0]
        assert min(row[each] for each in leans) >= max(row[each] for each in PAIRS if each not in leans)
        assert role not in CARRIES or any(word in row["attacks"] for word in CARRIES[role])
        assert role != "guardian" or (row["armor"] and row["attacks"])
        assert role != "sneak" or "Stealth" in skills
        assert role != "face" or skills.keys() & set(SOCIAL_SKILLS)
        assert role != "scholar" or not (row["attacks"] or row["armor"])
        assert ("mental" in row["attacks"]) == (role == "mystic" and gifted)


@pytest.mark.parametrize("role", ROLES)
def test_each_tier_has_more_of_its_roles_strengths(role):
    leans, favours = ROLES[role]
    tiers = [tb.generate_npcs(tier, role, 30, seed=1).stat_rows() for tier in TIERS]
    for lower, higher in pairwise(tiers):
        assert max(sum(row[each] for each in leans) for row in lower) < min(
            sum(row[each] for each in leans) for row in higher
        )
        for sub_stat in favours:
            assert mean(row[sub_stat] for row in lower) < mean(row[sub_stat] for row in higher)


@pytest.mark.parametrize("role", ROLES)
def test_twenty_of_one_role_are_twenty_people(role):
    rows = tb.generate_npcs("veteran", role, 20, seed=3).stat_rows()
    for column in ("name", "look", "manner", "want", "nature", "descriptors"):
        assert len({row[column] for row in rows}) == 20
    assert len({tuple(row[name] for pair in PAIRS.values() for name in pair) for row in rows}) == 20
    assert len({row["trade"] for row in rows}) >= 7


def test_a_seed_repeats_and_no_seed_does_not():
    assert tb.generate_npcs("peer", count=4, seed=7) == tb.generate_npcs("Peer", count=4, seed=7)
    assert tb.generate_npcs(seed=7) != tb.generate_npcs(seed=8)
    assert tb.generate_npcs(count=3) != tb.generate_npcs(count=3)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_gives_two_part_names_in_latin_letters(language):
    names = [each.name for each in tb.generate_npcs(language=language, count=30, seed=1).combatants()]
    assert len(set(names)) == 30
    assert all(len(name.split()) == 2 and max(map(ord, name)) < 0x2000 for name in names)


def test_the_trades_name_only_what_the_game_has():
    for trade in trades():
        assert set(trade.skills) <= SKILLS.keys()
        assert set(trade.weapons) <= {*WEAPONS, "-"}
        assert {piece for outfit in trade.armor for piece in outfit.split(" + ")} <= {*ARMOR, "-"}


@pytest.mark.parametrize("role", CREATURE_ROLES)
@pytest.mark.parametrize("size", SIZES)
def test_every_creature_follows_the_books_figures(role, size):
    npcs = tb.generate_npcs(role=role, size=size, count=8, seed=2)
    assert npcs.warnings == []
    for row in npcs.stat_rows():
        (body,) = [each for each in bodies() if row["name"].endswith(f" {each.name}")]
        assert (body.size, row["body_size"]) == (size, size) and role in body.roles
        assert (row["attack"], row["ferocity"], row["psyche"]) == CREATURE_ROLES[role]
        assert abs(row["potence"] - min(10, (body.kg / 10) ** 0.5)) <= 0.5
        assert abs(row["initiative"] - max(0, 0.7 * (row["movement"] - 5)) - 3 * body.ambusher) <= 0.5
        assert row["soak"] <= 6 and row["ki"] == 0 and row["earth"] is None and row["presence"] is None
        assert row["attacks"].endswith(" natural")


@pytest.mark.parametrize(
    ("variant", "soak", "attack", "defense", "levels", "movement", "dice", "potence"),
    [("dire", 1, 1, 1, 3, 2, 1, 1.7), ("giant", 2, 1, 2, 6, 3, 2, 3), ("mutated", 1, 1, 0, 2, 0, 0, 1)],
)
def test_a_variant_adds_what_the_book_says(variant, soak, attack, defense, levels, movement, dice, potence):
    for seed in range(40):
        (plain,), (grown,) = (
            tb.generate_npcs(kind="creature", variant=each, seed=seed).stat_rows() for each in (None, variant)
        )
        assert grown["name"] == f"{variant.title()} {plain['name'].lower()}"
        for column, more in {"soak": soak, "attack": attack, "defense": defense, "ferocity": 1}.items():
            assert grown[column] == min(10, plain[column] + more)
        assert grown["health_levels"] == plain["health_levels"] + levels
        assert grown["movement"] == plain["movement"] + (movement if plain["movement"] > 5 else 0)
        assert int(grown["attacks"].split()[-2]) == int(plain["attacks"].split()[-2]) + dice
        assert abs(grown["potence"] - min(10, plain["potence"] * potence)) <= 0.5
        assert ("traits" in grown) == (variant == "mutated")


@pytest.mark.parametrize(("tier", "role"), list(product(TIERS, ROLES)))
def test_a_squad_is_one_row_of_unnamed_alike(tier, role):
    squad = tb.generate_npcs(tier, role, 4, seed=5, squad=True)
    (row,) = squad.rows
    assert [each.name for each in squad.combatants()] == [f"{row.cells['trade']} {n}" for n in (1, 2, 3, 4)]
    assert not row.member.named


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"tier": "legend"}, "“legend” is not a tier of a person. Use bystander, mook, veteran, peer or boss"),
        ({"role": "wizard"}, "“wizard” is not a role"),
        ({"language": "frensh"}, "Did you mean french"),
        ({"tier": "boss", "size": "huge"}, "A person has no size"),
        ({"kind": "robot"}, "person, creature or uncanny"),
        ({"count": 0}, "from 1 to 200"),
        ({"count": 201}, "from 1 to 200"),
        ({"seed": "abc"}, "whole number"),
    ],
)
def test_a_wrong_order_is_refused_with_its_cause(asked, message):
    with pytest.raises(gmkit.RuleError, match=message):
        tb.generate_npcs(**asked)


def test_generated_npcs_read_back_equal_and_without_warnings(tmp_path):
    for npcs in (tb.generate_npcs("boss", count=14, seed=1), tb.generate_npcs(variant="mutated", count=9, seed=1)):
        again = gmkit.read_encounter(npcs.write_csv(tmp_path / "npcs.csv"))
        assert again == npcs and again.warnings == []
