"""KULT, as the frame knows it."""

from gmkit.core.game import Game
from gmkit.games.kult import by_hand, scenes
from gmkit.games.kult.npcs import NPCS
from gmkit.games.kult.npcs.card import card
from gmkit.games.kult.rows import ROWS
from gmkit.games.kult.spotlights import standings, welcome
from gmkit.games.kult.state import Kult
from gmkit.games.kult.topics import topics
from gmkit.games.kult.view import player_view

GAME = Game(
    "kult",
    "KULT",
    Kult,
    ROWS,
    player_view,
    standings,
    by_hand.edit,
    by_hand.remove,
    scenes.rested,
    welcome=welcome,
    card=card,
    npcs=NPCS,
    has_rounds=False,
    topics=topics,
)
