"""Greenland, as the table and the panels know it."""

from gmkit.core.actions import actions_in
from gmkit.core.game import Game
from gmkit.core.roster.actions import SHARED
from gmkit.games.greenland.character import edits
from gmkit.games.greenland.character.stamina import rested
from gmkit.games.greenland.files.columns import ROWS
from gmkit.games.greenland.house_rules import HouseRules, commented_file
from gmkit.games.greenland.npcs import NPCS
from gmkit.games.greenland.npcs.card import card
from gmkit.games.greenland.state import Greenland
from gmkit.games.greenland.topics import topics
from gmkit.games.greenland.turns import rounds
from gmkit.games.greenland.turns.order import standings
from gmkit.games.greenland.view import player_view

GAME = Game(
    "greenland",
    "Greenland",
    Greenland,
    ROWS,
    actions_in(*SHARED, edits),
    player_view,
    standings,
    edit=edits.edit,
    remove=edits.remove,
    rested=rested,
    welcome=rounds.welcome,
    card=card,
    npcs=NPCS,
    house_rules=HouseRules,
    house_rules_file="greenland.toml",
    house_rules_text=commented_file,
    topics=topics,
)
