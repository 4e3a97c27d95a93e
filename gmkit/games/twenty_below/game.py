"""20 Below, as the frame knows it."""

from gmkit.core.game import Game
from gmkit.games.twenty_below import by_hand, house_rules, order, rests, rounds, rows, state, view
from gmkit.games.twenty_below.npcs import NPCS
from gmkit.games.twenty_below.npcs.card import card
from gmkit.games.twenty_below.official import IMPORTER
from gmkit.games.twenty_below.topics import topics

GAME = Game(
    id="twenty-below",
    title="20 Below",
    state=state.TwentyBelow,
    rows=rows.ROWS,
    player_view=view.player_view,
    standings=order.standings,
    edit=by_hand.edit,
    remove=by_hand.remove,
    rested=rests.rested,
    welcome=rounds.welcome,
    card=card,
    npcs=NPCS,
    topics=topics,
    importer=IMPORTER,
    house_rules=house_rules.HouseRules,
    house_rules_file="gmkit.toml",
    house_rules_text=house_rules.commented_file,
)
