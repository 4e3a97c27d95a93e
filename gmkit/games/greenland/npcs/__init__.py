"""Greenland's NPCs: people by the character rules, and beasts by size."""

from importlib.resources import files

from gmkit.core.npcs import Npcs
from gmkit.games.greenland.npcs.beasts import BEAST
from gmkit.games.greenland.npcs.people import PERSON
from gmkit.games.greenland.pairings import measure_up

NPCS = Npcs((PERSON, BEAST), measure_up, files(__name__).joinpath("stock.csv").read_bytes)
