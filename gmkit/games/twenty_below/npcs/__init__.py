"""20 Below's NPCs: people, creatures, the uncanny, and their cards."""

from importlib.resources import files

from gmkit.core.npcs.kinds import Npcs
from gmkit.games.twenty_below.npcs.creatures import CREATURE
from gmkit.games.twenty_below.npcs.fitting import fit_group
from gmkit.games.twenty_below.npcs.measure import measure_up
from gmkit.games.twenty_below.npcs.people import PERSON
from gmkit.games.twenty_below.npcs.uncanny import UNCANNY

NPCS = Npcs(
    (PERSON, CREATURE, UNCANNY), measure_up, files(__package__).joinpath("stock.csv").read_bytes, __name__, fit_group
)
