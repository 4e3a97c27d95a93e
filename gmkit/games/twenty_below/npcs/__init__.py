"""20 Below's NPCs: people, creatures, and their cards."""

from importlib.resources import files

from gmkit.core.npcs.kinds import Npcs
from gmkit.games.twenty_below.npcs.creatures import CREATURE
from gmkit.games.twenty_below.npcs.measure import measure_up
from gmkit.games.twenty_below.npcs.people import PERSON

NPCS = Npcs((PERSON, CREATURE), measure_up, files(__package__).joinpath("stock.csv").read_bytes)
