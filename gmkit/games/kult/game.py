"""KULT, as the table and the panels know it."""

from gmkit.core.actions import actions_in
from gmkit.core.game import Game
from gmkit.core.roster.actions import SHARED
from gmkit.games.kult import narration
from gmkit.games.kult.advantages import actions as advantages
from gmkit.games.kult.advantages.teaching import TEACHING
from gmkit.games.kult.character import conditions, edits, harm, stability, wounds
from gmkit.games.kult.character.language import LANGUAGE
from gmkit.games.kult.files.columns import ROWS
from gmkit.games.kult.migrations import name_attackers
from gmkit.games.kult.moves import choices, rolling
from gmkit.games.kult.npcs import NPCS
from gmkit.games.kult.npcs.card import card
from gmkit.games.kult.recap import moment
from gmkit.games.kult.scenes import changes, spotlight
from gmkit.games.kult.scenes.notes import SCENES
from gmkit.games.kult.seats import actions as seat_actions
from gmkit.games.kult.seats.seating import SEATING
from gmkit.games.kult.state import Kult
from gmkit.games.kult.topics import topics
from gmkit.games.kult.view import player_view

GAME = Game(
    id="kult",
    title="KULT",
    state=Kult,
    rows=ROWS,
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
    tracks=(
        *("stability", "serious_wounds", "stabilized_wounds", "critical_wound", "critical_stabilized"),
        *("hold", "modifiers", "conditions", "status", "wounds_marked"),
    ),
    welcome=spotlight.welcome,
    card=card,
    seating=SEATING,
    npcs=NPCS,
    scenes=SCENES,
    has_rounds=False,
    topics=topics,
    effects=LANGUAGE,
    teaching=TEACHING,
    moments=moment,
    migrations=(name_attackers,),
)
