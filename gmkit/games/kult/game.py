"""KULT, as the table and the panels know it."""

from gmkit.core.actions import actions_in
from gmkit.core.game import Game
from gmkit.core.roster.actions import SHARED
from gmkit.games.kult import narration
from gmkit.games.kult.advantages import actions as advantages
from gmkit.games.kult.character import conditions, edits, harm, stability, wounds
from gmkit.games.kult.migrations import name_attackers
from gmkit.games.kult.moves import choices, rolling
from gmkit.games.kult.recap import moment
from gmkit.games.kult.scenes import changes, spotlight
from gmkit.games.kult.scenes.notes import SCENES
from gmkit.games.kult.seats import actions as seat_actions
from gmkit.games.kult.seats.seating import SEATING
from gmkit.games.kult.sheets import SHEETS
from gmkit.games.kult.state import Kult
from gmkit.games.kult.topics import topics
from gmkit.games.kult.view import player_view

GAME = Game(
    **vars(SHEETS),
    state=Kult,
    actions=actions_in(
        *SHARED,
        seat_actions,
        advantages,
        conditions,
        edits,
        harm,
        stability,
        wounds,
        choices,
        rolling,
        changes,
        spotlight,
        narration,
    ),
    player_view=player_view,
    standings=spotlight.standings,
    edit=edits.edit,
    remove=edits.remove,
    rested=changes.rested,
    welcome=spotlight.welcome,
    seating=SEATING,
    scenes=SCENES,
    topics=topics,
    moments=moment,
    migrations=(name_attackers,),
)
