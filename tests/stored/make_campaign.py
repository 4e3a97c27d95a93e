"""Make this version's stored campaign, which every later version must open whole.

Run it before a release, from the top of the checkout:  python -m tests.stored.make_campaign
The folders of released versions are never made again, nor edited.
"""

import json
import shutil
import tomllib
from pathlib import Path

import gmkit
from gmkit.api import GAME_TITLES
from gmkit.core.roster.edits import note, set_counter
from gmkit.core.roster.secrecy import hide
from gmkit.files.shipped import SHIPPED
from gmkit.games import greenland, kult
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.attacks.actions import roll_attack

HERE = Path(__file__).parent


def load(table, *names):
    for name in names:
        table.load(SHIPPED / "encounters" / table.game.id / name)


def play_twenty_below(table):
    """Someone offstage, then a fight in mid-attack."""
    load(table, "party.csv", "dock-ambush.csv")
    table.do(tb.adjust, "The Harbormaster", health_now=-3)
    table.do(tb.end_fight)
    table.load(tb.generate_npcs(tier="veteran", role="bruiser", count=2, seed=7))
    foe = table.state.roster[-1].name
    table.do(tb.start_fight)
    table.do(tb.declare, "Yuki Harada", "slow")
    table.do(tb.next_turn)
    table.do(tb.add_condition, foe, "Cursed", rounds=3, secret=True)
    table.do(tb.kotodama, "The door is open.", tb.kotodama_cost(2, "murmur"), paid_by={"Yuki Harada": 3})
    table.do(tb.check, "Mara Okafor", "Stealth", dice=7)
    table.do(roll_attack, "Tobias Renn", foe, line="3 4 / 9 6 2 1")
    table.shelf.keep(tb.generate_npcs(seed=1))


def play_kult(table):
    """A Wound taken, and a Move waiting for its choice."""
    load(table, "party.csv", "night-ward.csv")
    first, second = (each.name for each in table.state.roster[:2])
    table.do(kult.move, first, "Endure Injury", harm=2, dice=[6, 7])
    table.do(kult.choose, "Serious Wound")
    table.do(kult.move, second, "Endure Injury", harm=1, dice=[6, 6])


def play_greenland(table):
    """An encounter in mid-attack."""
    load(table, "party.csv", "wolves-at-the-fold.csv")
    pc, foe = table.state.roster[0].name, next(each.name for each in table.state.roster if not each.is_pc)
    table.do(greenland.start_encounter, first="pc")
    table.do(greenland.take_turn, pc)
    table.do(greenland.attack, pc, foe)


PLAYS = {"kult": play_kult, "greenland": play_greenland, "twenty-below": play_twenty_below}


def play_what_all_games_share(table):
    foes = [each for each in table.state.roster if not each.in_party]
    table.do(table.game.edit, foes[0].name, alias="A stranger", notes="Søren's “cousin”")
    table.do(hide, foes[-1].name)
    table.do(set_counter, table.state.roster[0].name, "Matches", 3)
    table.do(note, "The lamp gutters.", public=True)
    table.do(note, "This was undone.")
    table.undo()


def contents(table):
    """What a GM would miss. `state` and `rules` spell out the defaults, which the files leave out."""
    _, glance = table.status()
    return {
        "names": [[each.name, each.public_name] for each in table.state.roster],
        "log": [[entry.text, entry.for_players, entry.at] for entry in table.log()],
        "history": [glance.to_undo or None, glance.to_redo or None],
        "shelf": [each.name for each in table.shelf.kept.combatants()],
        "rules": table.rules.model_dump(mode="json"),
        "format": table.game.format,
        "state": table.state.model_dump(mode="json"),
    }


def main():
    version = tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text())["project"]["version"]
    folder = HERE / version
    shutil.rmtree(folder, ignore_errors=True)
    expected = {}
    for game in sorted(GAME_TITLES):
        with gmkit.open_table(folder, game, seed=1) as table:
            PLAYS[game](table)
            play_what_all_games_share(table)
            expected[game] = contents(table)
    (folder / "expected.json").write_text(json.dumps(expected, separators=(",", ":")) + "\n")
    print(f"Made {folder} for {', '.join(expected)}.")


if __name__ == "__main__":
    main()
