"""Greenland, as the frame knows it."""

from gmkit.core.game import Game
from gmkit.games.greenland import by_hand, rounds
from gmkit.games.greenland.house_rules import HouseRules, commented_file
from gmkit.games.greenland.npcs import NPCS
from gmkit.games.greenland.npcs.card import card
from gmkit.games.greenland.order import standings
from gmkit.games.greenland.rows import ROWS
from gmkit.games.greenland.stamina import rested
from gmkit.games.greenland.state import Greenland
from gmkit.games.greenland.topics import topics
from gmkit.games.greenland.view import player_view

GAME = Game(
    "greenland",
    "Greenland",
    Greenland,
    ROWS,
    player_view,
    standings,
    edit=by_hand.edit,
    remove=by_hand.remove,
    rested=rested,
    welcome=rounds.welcome,
    card=card,
    npcs=NPCS,
    house_rules=HouseRules,
    house_rules_file="greenland.toml",
    house_rules_text=commented_file,
    topics=topics,
)
