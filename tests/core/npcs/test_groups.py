"""Groups that belong together, in every game."""

import pytest

import gmkit
from gmkit.api import find_game
from gmkit.games import greenland, kult
from gmkit.games import twenty_below as tb

MODULES = {"twenty-below": tb, "kult": kult, "greenland": greenland}
SEEDS = [range(12), pytest.param(range(1000), marks=pytest.mark.slow)]


@pytest.mark.parametrize("seeds", SEEDS, ids=len)
@pytest.mark.parametrize("game", MODULES)
def test_a_group_has_a_name_a_leader_one_look_and_want_and_repeats_no_name(game, seeds):
    kinds = list(find_game(game).npcs.groups)
    for seed in seeds:
        group = MODULES[game].generate_group(kinds[seed % len(kinds)], seed=seed)
        facts = dict(line.removeprefix("- **").split(":** ") for line in group.notes.splitlines())
        leader, *rest = group.rows
        assert group.warnings == [] and list(facts) == ["Leader", "Look", "Want", "Breaks"] and all(facts.values())
        assert leader.count == 1 and facts["Leader"].startswith(leader.member.name) and len(group) >= 3
        assert {row.cells["group"] for row in rest} == {group.title}
        assert len({row.member.name for row in group.rows}) == len(group.rows)
        assert len({each.name for each in group.combatants()}) == len(group)
        for row in group.rows:
            if leader.member.side == "neutral":
                assert (
                    row.member.side == "neutral" and row.count == 1 and row.cells.keys() & {"knows", "sells", "hides"}
                )
            else:
                assert row.cells["look"].casefold().endswith(facts["Look"].casefold())
                assert (row.cells["want"], row.cells["breaks"]) == (facts["Want"], facts["Breaks"])


def test_words_pick_the_sort_the_size_the_tier_and_the_language():
    gang = tb.generate_group("an icelandic veteran biker gang of 7", seed=3)
    assert (len(gang), gang.warnings, gang.rows[1].member.name) == (7, [], "Biker")
    assert {row.cells["tier"] for row in gang.rows} == {"veteran"}
    assert gang.rows[0].member.name.endswith(("son", "dóttir"))
    assert {row.cells["form"] for row in tb.generate_group("a pack of zombies", seed=1).rows} == {"risen"}
    assert tb.generate_group("cult", seed=4) == tb.generate_npcs(describe="a cult", seed=4)


def test_a_group_is_saved_and_loaded_with_its_name_and_notes(tmp_path):
    gang, table = tb.generate_group("gang", seed=1), gmkit.scratch_table()
    again = gmkit.read_encounter(gang.write_csv(tmp_path / "gang.csv"))
    assert again == gang and again.notes == gang.notes
    table.load(gang)
    assert (table.state.title, table.state.notes, len(table.state.roster)) == (gang.title, gang.notes, len(gang))


def test_what_is_no_group_is_refused():
    with pytest.raises(
        gmkit.RuleError, match=r"“bartender” is not a kind of group\. Use gang, patrol, cult, pack or bar"
    ):
        kult.generate_group("bartender")
