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
from gmkit.core.campaign.closing import close_evening
from gmkit.core.roster.edits import note, set_counter
from gmkit.core.roster.secrecy import hide
from gmkit.files.shipped import SHIPPED
from gmkit.games import greenland, kult
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.attacks.actions import roll_attack
from gmkit.games.twenty_below.crowds.actions import fold
from gmkit.table.seats.phones import Seats
from tests.pictures import picture

HERE = Path(__file__).parent


BOOK = "# Hammerhand\nThe fist lands like an anvil.\n"
LISTS = 'trades = ["Miller"]\n'


def load(table, *names):
    """From copies in the campaign, so that it holds no path of the machine that made it."""
    for name in names:
        source, copy = (folder / "encounters" / table.game.id / name for folder in (SHIPPED, table.folder))
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, copy)
        table.load(name)


def play_a_scene(table):
    """With a clue, a clock, a picture, a handout, a portrait and a seat; then the evening is closed."""
    folder, pc = table.folder / "encounters" / table.game.id, table.state.roster[0]
    (folder / "wake.md").write_text("# The wake\n- [ ] The rope is new\n- [ ] The key is gone\n")
    (folder / "wake.csv").write_text("name,side\nWidow Halloran,neutral\n")
    (folder / "crypt.md").write_text("# The crypt\n> The water is warm.\n")
    (folder / "map.png").write_bytes(picture())
    table.line_up("wake.md", "crypt.md")
    table.next_scene()
    table.tick_clue("rope")
    table.set_clock("The tide", 4, of=6, public=True)
    table.set_portrait(pc.name, folder / "map.png")
    table.next_scene()
    table.show(folder / "map.png")
    table.show(text="Come alone.", to=pc.name)
    table.setups.change(Seats, lambda seats: seats.ask("0" * 64, pc).let_in("0" * 64, table.state))
    table.do(close_evening, table.evenings()[-1].day, "They met the widow.", {pc.id: 2})


def play_twenty_below(table):
    """Someone offstage, then a fight in mid-attack, with a Gift running."""
    load(table, "party.csv")
    play_a_scene(table)
    load(table, "gifted-party.csv", "dock-ambush.csv")
    (table.folder / "lists").mkdir()
    (table.folder / "lists" / "twenty-below.toml").write_text(LISTS)
    (table.folder / "books").mkdir()
    (table.folder / "books" / "gifts.md").write_text(BOOK)
    table.effects.set("Drowsing", "disadvantage on all rolls", note="Half asleep")
    table.do(tb.adjust, "The Harbormaster", health_now=-3)
    table.do(tb.end_fight)
    table.load(tb.generate_npcs(tier="veteran", role="bruiser", count=2, seed=7))
    foe = table.state.roster[-1].name
    table.load(tb.generate_group("gang", seed=1, lists=table.lists))
    table.do(tb.start_fight)
    table.do(tb.use, "Emeka Sato", "Kiln Glass", on=["Dagny Roux"], check=9)
    table.load(tb.generate_npcs(count=3, squad=True, seed=2))
    table.do(fold, table.state.roster[-1].id)
    table.do(tb.declare, "Yuki Harada", "slow")
    table.do(tb.next_turn)
    table.do(tb.add_condition, foe, "Cursed", rounds=3, secret=True)
    table.do(tb.kotodama, "The door is open.", tb.kotodama_cost(2, "murmur"), paid_by={"Yuki Harada": 3})
    table.do(tb.check, "Mara Okafor", "Stealth", dice=7)
    table.do(roll_attack, "Tobias Renn", foe, line="3 4 / 9 6 2 1")
    table.shelf.keep(tb.generate_npcs(seed=1))


def play_kult(table):
    """A Wound taken, and a Move waiting for its choice."""
    load(table, "party.csv")
    play_a_scene(table)
    load(table, "night-ward.csv")
    first, second = (each.name for each in table.state.roster[:2])
    table.effects.set("Never forgets a face", "roll perception; edges 3,2,1; twice per scene")
    table.do(kult.move, "Noor Haddad", "Never forgets a face", total=12)
    table.do(kult.move, first, "Endure Injury", harm=2, dice=[6, 7])
    table.do(kult.choose, "Serious Wound")
    table.do(kult.move, second, "Endure Injury", harm=1, dice=[6, 6])


def play_greenland(table):
    """An encounter in mid-attack."""
    load(table, "party.csv")
    play_a_scene(table)
    load(table, "wolves-at-the-fold.csv")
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
    view = table.player_view()
    return {
        "names": [[each.name, each.public_name] for each in table.state.roster],
        "log": [[entry.text, entry.for_players, entry.at] for entry in table.log()],
        "history": [glance.to_undo or None, glance.to_redo or None],
        "shelf": [each.name for each in table.shelf.kept.combatants()],
        "rules": table.rules.model_dump(mode="json"),
        "recap": table.recap(),
        "effects": table.effects.frame().effect.tolist(),
        "seated": sorted(table.setups.get(Seats).seated_in(table.state)),
        "pictures": [bool(table.pictures.fetch(each, view)) for each in sorted(view.pictures)],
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
