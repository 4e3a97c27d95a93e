"""Greenland's NPCs: people by the character rules, and beasts by size."""

from importlib.resources import files

from gmkit.core.npcs.kinds import Npcs
from gmkit.games.greenland.attacks.pairings import measure_up
from gmkit.games.greenland.npcs.beasts import BEAST
from gmkit.games.greenland.npcs.people import PERSON

NPCS = Npcs((PERSON, BEAST), measure_up, files(__name__).joinpath("stock.csv").read_bytes, __name__)
