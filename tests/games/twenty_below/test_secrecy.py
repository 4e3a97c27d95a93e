"""What players are told: the player view as it is published, and the public log."""

import re

import pandas as pd
import pytest
from hypothesis import strategies as st

import gmkit
from gmkit.core.dice import Roller
from gmkit.files.encounter import from_values
from gmkit.files.reading import Upload
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.attacks import actions, pending
from gmkit.games.twenty_below.checks.actions import opposed_check
from gmkit.games.twenty_below.effects.book import CONDITIONS
from gmkit.games.twenty_below.tables import BRACKETS
from tests.games.twenty_below.play import BOSS, HOUND, INES, MARA, SNIPER, THUG, TOBIAS, Play
from tests.sampling import sampled

ELEMENTS = ("earth", "air", "fire", "water", "moira")


def view(play):
    return play.table.campaign.store.published()


def rows(play):
    return [row for group in view(play).groups for row in group.rows]


def foes(play):
    return [row.name for row in rows(play) if row.side == "foe"]


def told(play):
    return "\n".join([view(play).model_dump_json(), *(entry.text for entry in play.table.log(public=True))])


@pytest.mark.parametrize("total", [99, 12, -9], ids=["first", "in the middle", "last"])
def test_a_hidden_snipers_turn_shows_nothing_that_a_fight_without_one_would_not(total):
    def screens_through_a_round(sniper):
        play = Play("party.csv", "dock-ambush.csv")
        totals = {each.name: 2 * place + 3 for place, each in enumerate(play.table.state.roster)}
        play.do(tb.start_fight, initiative=totals | {SNIPER: total})
        if not sniper:
            play.do(tb.remove, SNIPER)
        screens = [view(play)]
        while play.table.state.round == 1:
            play.next()
            assert play.up is None or [row.active for row in rows(play)].count(True) == 1
            screens += [view(play)] if view(play) != screens[-1] else []
        return screens

    assert screens_through_a_round(sniper=True) == screens_through_a_round(sniper=False)


def test_a_hidden_foe_is_rolled_for_wounded_and_afflicted_and_shoots_a_pc(dock):
    dock.do(tb.start_fight)
    before = view(dock)
    dock.do(tb.check, SNIPER, "Stealth")
    dock.do(opposed_check, MARA, "Perception", SNIPER, "Stealth", dice=9)
    dock.do(tb.attack, TOBIAS, SNIPER, to_hit=5, damage=[9, 9, 1, 1])
    dock.do(tb.add_condition, SNIPER, "Bleeding")
    dock.do(tb.declare, SNIPER, "slow")
    dock.do(tb.edit, SNIPER, health_now=4)
    assert view(dock) == before
    dock.do(tb.add_condition, INES, "Frightened", about=SNIPER, turns=1, whose=SNIPER)
    dock.do(tb.attack, SNIPER, INES, to_hit=5)
    dock.rest_of_round()
    dock.do(tb.end_fight)
    assert f"{INES} is hit." in told(dock)
    assert not re.search("sniper|rifle|crane|Someone|Bleeding", told(dock), re.IGNORECASE)


SOURCES = {
    "file": lambda cells: Upload("foes.csv", pd.DataFrame([cells]).to_csv(index=False).encode()),
    "form": lambda cells: from_values(tb.game.GAME, [cells]),
    "import": lambda cells: pd.DataFrame([cells]),
    "generator": lambda cells: tb.generate_npcs(seed=1).frame().assign(**cells),
}


@pytest.mark.parametrize("source", SOURCES)
def test_foes_from_anywhere_are_masked_alike(source):
    play = Play("party.csv")
    play.table.load(SOURCES[source]({"name": "Ghoul", "alias": "Sailor", "earth": 5, "notes": "A ghoul"}))
    play.table.load(SOURCES[source]({"name": "Ghoul king", "hidden": "yes", "earth": 6}))
    assert rows(play)[4:] == [rows(play)[4].model_validate({"name": "Sailor", "side": "foe"})]
    assert "ghoul" not in told(play).lower()


def test_four_under_one_alias_are_numbered_from_one_in_the_log_too():
    play = Play("party.csv")
    deep = [{"name": "Deep one", "count": 3, "alias": "Sailor"}, {"name": "Deep priest", "alias": "Sailor"}]
    play.table.load(from_values(tb.game.GAME, [row | {"earth": 4} for row in deep]))
    assert foes(play) == ["Sailor 1", "Sailor 2", "Sailor 3", "Sailor 4"]
    play.do(tb.attack, TOBIAS, "Deep priest", to_hit=5, damage=[9, 1, 1, 1])
    play.do(tb.add_condition, "Deep one 2", "Prone")
    assert f"{TOBIAS} hits Sailor 4" in told(play)
    assert "Sailor 2 is Prone" in told(play)
    assert "Deep" not in told(play)


def test_a_file_loaded_as_hidden_is_revealed_one_or_all_with_no_gap_in_the_numbers():
    play = Play("party.csv")
    before = told(play)
    play.table.load("dock-ambush.csv", hidden=True)
    assert told(play) == before
    play.do(tb.reveal, "Dock thug 2")
    assert foes(play) == ["Dock thug"]
    play.do(tb.reveal)
    assert foes(play) == ["Dock thug 2", "Dock thug 1", "Yard hound 1", "Yard hound 2", BOSS, SNIPER]


@pytest.mark.parametrize("secret", [{"hidden": True}, {"arrives": 3}, {"alias": "Crate"}])
def test_masking_one_of_three_before_a_fight_leaves_no_gap(secret):
    play = Play()
    play.add("Thug", count=3)
    play.do(tb.edit, "Thug 2", **secret)
    assert [name for name in foes(play) if name != "Crate"] == ["Thug 1", "Thug 2"]


def test_in_a_fight_public_numbers_stay_put(dock):
    dock.do(tb.start_fight)
    dock.do(tb.hide, THUG)
    assert [name for name in foes(dock) if "thug" in name] == ["Dock thug 2"]
    dock.do(tb.reveal, THUG)
    assert THUG in foes(dock)


@pytest.mark.parametrize("secret", [{"hidden": True}, {"alias": "A stranger"}])
def test_a_name_that_turns_secret_leaves_the_last_roll_and_kotodama(dock, secret):
    dock.do(tb.attack, BOSS, MARA, to_hit=19)
    dock.do(tb.edit, BOSS, fate=3)
    dock.do(tb.kotodama, "The tide turns.", tb.kotodama_cost(2, "murmur"), paid_by={BOSS: 3})
    assert view(dock).model_dump_json().count(BOSS) == 3
    dock.do(tb.edit, BOSS, **secret)
    assert BOSS not in view(dock).model_dump_json()


def test_named_foes_come_back_under_the_alias_of_their_row():
    play = Play("party.csv")
    play.add("Twin", count=2, named=True, earth=4)
    play.do(tb.end_fight)
    play.add("Twin", count=2, named=True, earth=4, alias="Monk")
    assert foes(play) == ["Monk 1", "Monk 2"]


@pytest.mark.parametrize("name", [*CONDITIONS, "Cursed"])
def test_a_secret_condition_is_never_told_from_start_to_end(dock, name):
    dock.do(tb.start_fight)
    dock.next()
    before = told(dock)
    for who in (HOUND, INES):
        dock.do(tb.add_condition, who, name, secret=True)
    assert told(dock) == before
    dock.rest_of_round()
    dock.do(tb.end_fight)
    dock.do(tb.new_scene)
    assert name not in told(dock)


def test_secret_rolls_leave_the_screen_as_it_was(dock):
    dock.do(tb.start_fight)
    dock.do(tb.check, MARA, "Stealth", dice=9)
    dock.do(tb.add_condition, INES, "Envenomed", secret=True)
    before = told(dock)
    dock.do(tb.check, INES, "Fight off venom", dice=9)
    dock.do(tb.check, TOBIAS, "Perception", dice=20, secret=True)
    lucky = dock.do(tb.check, MARA, "Perception", dice=3, secret=True)
    assert "is owed a Fate Token" in repr(lucky)
    ticket = dock.do(actions.roll_attack, THUG, INES, line="5", secret=True).state.pending.ticket
    assert told(dock) == before
    dock.do(pending.discard, ticket)
    assert told(dock) == before


def test_foes_brackets_show_once_declaring_is_over(dock):
    dock.do(tb.start_fight)
    before = told(dock)
    dock.do(tb.declare, THUG, "fast")
    assert told(dock) == before
    dock.next()
    assert (view(dock).groups[0].heading, rows(dock)[0].name) == ("Fast", THUG)


def test_a_blank_screen_holds_nothing_and_outlasts_undo_and_a_reopening(dock):
    dock.table.blank()
    dock.do(tb.reveal)
    dock.table.undo()
    dock.table.undo()
    for each in (view(dock), gmkit.open_table(dock.table.folder).player_view()):
        assert each.model_dump(exclude_defaults=True) == {"blanked": True}
    dock.table.blank(False)
    assert len(rows(dock)) == 4


WORD = st.text("abcxyz<&é", min_size=1, max_size=6).map("Zq{}".format)
SHEET = st.fixed_dictionaries({element: st.integers(2, 10) for element in ELEMENTS} | {"named": st.booleans()})
SECRETS = st.fixed_dictionaries(
    {
        "true_name": WORD,
        "notes": WORD,
        "lurker": WORD,
        "lurker_sheet": SHEET,
        "lurker_initiative": st.integers(1, 30),
        "lurker_bracket": st.sampled_from(BRACKETS),
        "conditions": st.lists(st.tuples(st.integers(0, 9), st.sampled_from(list(CONDITIONS)) | WORD)),
        "rolls": st.lists(st.tuples(st.integers(0, 9), st.integers(2, 20)), max_size=4),
    }
)


@pytest.fixture(scope="module")
def stage():
    play = Play("party.csv")
    play.add("Masked", alias="Sailor", count=2, earth=4, water=4)
    play.add("Lurker", hidden=True, count=2, earth=3)
    return play.table.state


def play_with(state, secrets, turns):
    """Open play that is always the same, up to a seen combatant's turn, and these secrets beneath it."""
    roller, ids = Roller(1), [each.id for each in state.roster]
    masked, lurker = ids[4], ids[6]
    state = tb.edit(state, masked, name=f"{secrets['true_name']} I", notes=secrets["notes"], roller=roller).state
    state = tb.edit(state, lurker, name=secrets["lurker"], **secrets["lurker_sheet"], roller=roller).state
    totals = {who: 4 * place for place, who in enumerate(ids)} | {lurker: secrets["lurker_initiative"]}
    state = tb.start_fight(state, totals, roller=roller).state
    state = tb.declare(state, lurker, secrets["lurker_bracket"]).state
    state = tb.attack(state, TOBIAS, masked, to_hit=5, damage=[9, 1, 1, 1], roller=roller).state
    while turns:
        state = tb.next_turn(state, roller=roller).state
        turns -= state.find(state.active).seen
    for place, name in secrets["conditions"]:
        state = tb.add_condition(state, ids[place % len(ids)], name, secret=True).state
    for place, total in secrets["rolls"]:
        state = tb.check(state, ids[place % len(ids)], "Perception", dice=total, secret=True, roller=roller).state
    return tb.game.GAME.player_view(state)


@sampled(30, 150, SECRETS, SECRETS, st.integers(0, 6))
def test_changing_only_secrets_leaves_the_player_view_equal(stage, one, other, turns):
    seen = play_with(stage, one, turns)
    assert seen == play_with(stage, other, turns)
    assert seen.roll.headline == f"{TOBIAS} hits Sailor 1"
    assert "Zq" not in seen.model_dump_json()


@sampled(20, 100, SHEET, SHEET, st.integers(1, 3))
def test_the_player_view_holds_none_of_a_foes_stats(stage, one, other, through):
    """Two foes with nothing in common look the same, even when hit, but for the word for how hurt they are."""

    def seen(sheet):
        roller = Roller(1)
        state = tb.edit(stage, "Masked 1", **sheet, roller=roller).state
        fresh = tb.game.GAME.player_view(state)
        state = actions.report_attack(state, TOBIAS, "Masked 1", through=through, roller=roller).state
        hurt = tb.game.GAME.player_view(
            pending.apply(state, state.pending.ticket, roller=Roller(1)).state
        ).model_dump_json()
        return fresh, hurt.replace("Barely standing", "Hurt")

    assert seen(one) == seen(other)


def test_an_ally_who_never_arrived_is_not_shown_when_the_fight_ends(dock):
    dock.add("Coast guard", side="ally", arrives=5, health_levels=3)
    dock.do(tb.start_fight)
    dock.do(tb.end_fight)
    assert (dock["Coast guard"].hidden, dock["Coast guard"].waiting) == (True, False)
    assert "Coast guard" not in dock.table.player_view().model_dump_json()
