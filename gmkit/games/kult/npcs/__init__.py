"""KULT's NPCs: opponents by threat, and PCs ready to play."""

from importlib.resources import files

from gmkit.core.npcs import Npcs
from gmkit.games.kult.npcs.opponents import OPPONENT
from gmkit.games.kult.npcs.pcs import PC
from gmkit.games.kult.prospects import measure_up

NPCS = Npcs((OPPONENT, PC), measure_up, files(__package__).joinpath("stock.csv").read_bytes)
