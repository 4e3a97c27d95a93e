"""Greenland, as the table and the panels know it."""

from gmkit.core.actions import actions_in
from gmkit.core.game import Game
from gmkit.core.roster.actions import SHARED
from gmkit.games.greenland import narration
from gmkit.games.greenland.attacks import actions as attack_actions
from gmkit.games.greenland.attacks import damage, defenses
from gmkit.games.greenland.character import edits, stamina, wounds
from gmkit.games.greenland.checks import actions as check_actions
from gmkit.games.greenland.checks import helping
from gmkit.games.greenland.migrations import MIGRATIONS
from gmkit.games.greenland.recap import moment
from gmkit.games.greenland.scenes import SCENES
from gmkit.games.greenland.seats import actions as seat_actions
from gmkit.games.greenland.seats.seating import SEATING
from gmkit.games.greenland.sheets import SHEETS
from gmkit.games.greenland.state import Greenland
from gmkit.games.greenland.topics import topics
from gmkit.games.greenland.turns import encounters, rounds
from gmkit.games.greenland.turns.order import standings
from gmkit.games.greenland.view import player_view

_ATTACKS = (attack_actions, defenses, damage, seat_actions)
_MODULES = (*SHARED, *_ATTACKS, check_actions, helping, edits, stamina, wounds, encounters, rounds, narration)

GAME = Game(
    **vars(SHEETS),
    state=Greenland,
    actions=actions_in(*_MODULES),
    player_view=player_view,
    standings=standings,
    edit=edits.edit,
    remove=edits.remove,
    rested=stamina.rested,
    welcome=rounds.welcome,
    seating=SEATING,
    scenes=SCENES,
    topics=topics,
    moments=moment,
    migrations=MIGRATIONS,
)
