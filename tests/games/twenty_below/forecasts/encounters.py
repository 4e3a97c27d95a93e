"""Short ways to write an encounter."""

import gmkit
from gmkit.files.encounter import from_values
from gmkit.games.twenty_below.game import GAME
from tests.games.twenty_below.play import EXAMPLES


def person(name, side="foe", **more):
    return {"name": name, "side": side, "earth": 4, "air": 4, "fire": 4, "water": 2, "moira": 4, **more}


def beast(name, side="foe", **more):
    return {"name": name, "side": side, "attack": 6, "defense": 7, "health_levels": 4, "attacks": "Bite 3", **more}


def encounter_of(*rows):
    return from_values(GAME, rows)


def example(*names):
    return gmkit.read_encounter(*(EXAMPLES / f"{name}.csv" for name in names))


def against_the_party(*rows):
    return gmkit.read_encounter(example("party"), encounter_of(*rows))


DOCK = example("party", "dock-ambush")
