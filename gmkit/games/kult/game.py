"""KULT, as the table and the panels know it."""

from gmkit.core.actions import actions_in
from gmkit.core.game import Game
from gmkit.core.roster.actions import SHARED
from gmkit.games.kult.character import edits
from gmkit.games.kult.files.columns import ROWS
from gmkit.games.kult.npcs import NPCS
from gmkit.games.kult.npcs.card import card
from gmkit.games.kult.scenes import actions
from gmkit.games.kult.scenes.spotlight import standings, welcome
from gmkit.games.kult.state import Kult
from gmkit.games.kult.topics import topics
from gmkit.games.kult.view import player_view

GAME = Game(
    "kult",
    "KULT",
    Kult,
    ROWS,
    actions_in(*SHARED, edits),
    player_view,
    standings,
    edits.edit,
    edits.remove,
    actions.rested,
    welcome=welcome,
    card=card,
    npcs=NPCS,
    has_rounds=False,
    topics=topics,
)
