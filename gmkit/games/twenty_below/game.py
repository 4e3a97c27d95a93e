"""20 Below, as the table and the panels know it."""

from gmkit.core.actions import actions_in
from gmkit.core.game import Game
from gmkit.core.roster.actions import SHARED
from gmkit.games.twenty_below import narration, state, view  # noqa: F401
from gmkit.games.twenty_below.attacks import actions as attack_actions
from gmkit.games.twenty_below.attacks import pending
from gmkit.games.twenty_below.character import edits, rests, vitals
from gmkit.games.twenty_below.character.experience import EXPERIENCE
from gmkit.games.twenty_below.checks import actions as check_actions
from gmkit.games.twenty_below.crowds import actions as crowd_actions
from gmkit.games.twenty_below.crowds import seats as crowd_seats
from gmkit.games.twenty_below.effects import actions as effect_actions
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.fate import kotodama, tokens
from gmkit.games.twenty_below.files import columns
from gmkit.games.twenty_below.files.official import IMPORTER
from gmkit.games.twenty_below.migrations import to_format_2
from gmkit.games.twenty_below.recap import moment
from gmkit.games.twenty_below.scenes import SCENES
from gmkit.games.twenty_below.seats.seating import SEAT_ACTIONS, SEATING
from gmkit.games.twenty_below.sheets import SHEETS
from gmkit.games.twenty_below.topics import topics
from gmkit.games.twenty_below.turns import initiative, order, rounds

GAME = Game(
    **vars(SHEETS),
    state=state.TwentyBelow,
    actions=actions_in(
        *SHARED,
        *SEAT_ACTIONS,
        attack_actions,
        check_actions,
        conditions,
        crowd_actions,
        crowd_seats,
        edits,
        effect_actions,
        initiative,
        kotodama,
        pending,
        rests,
        rounds,
        tokens,
        vitals,
    ),
    player_view=view.player_view,
    standings=order.standings,
    edit=edits.edit,
    remove=edits.remove,
    rested=rests.rested,
    welcome=rounds.welcome,
    seating=SEATING,
    scenes=SCENES,
    topics=topics,
    importer=IMPORTER,
    advice_on_rules=columns.advice_on_rules,
    experience=EXPERIENCE,
    moments=moment,
    migrations=(to_format_2,),
)
