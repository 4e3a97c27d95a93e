"""KULT's NPCs: opponents by threat, and PCs ready to play."""

from importlib.resources import files

from gmkit.core.npcs.kinds import Npcs
from gmkit.games.kult.moves.party_odds import measure_up
from gmkit.games.kult.npcs.opponents import OPPONENT
from gmkit.games.kult.npcs.pcs import PC

NPCS = Npcs((OPPONENT, PC), measure_up, files(__package__).joinpath("stock.csv").read_bytes, __name__)
