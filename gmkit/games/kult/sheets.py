"""KULT's combatants: their columns, cards and NPCs."""

from gmkit.core.sheets import Sheets
from gmkit.games.kult.advantages.teaching import TEACHING
from gmkit.games.kult.character.language import LANGUAGE
from gmkit.games.kult.files.columns import ROWS
from gmkit.games.kult.npcs import NPCS
from gmkit.games.kult.npcs.card import card

SHEETS = Sheets(
    id="kult",
    title="KULT",
    rows=ROWS,
    example_rows="name,count,wounds,attacks\nGuard,3,4,Baton 2",
    tracks=(
        *("stability", "serious_wounds", "stabilized_wounds", "critical_wound", "critical_stabilized"),
        *("hold", "modifiers", "conditions", "status", "wounds_marked"),
    ),
    card=card,
    npcs=NPCS,
    has_rounds=False,
    effects=LANGUAGE,
    teaching=TEACHING,
)
