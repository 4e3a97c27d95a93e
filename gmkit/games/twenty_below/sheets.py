"""20 Below's combatants: their columns, cards and NPCs."""

from gmkit.core.sheets import Sheets
from gmkit.games.twenty_below import house_rules
from gmkit.games.twenty_below.effects.language import LANGUAGE
from gmkit.games.twenty_below.files import columns
from gmkit.games.twenty_below.npcs import NPCS
from gmkit.games.twenty_below.npcs.card import card
from gmkit.games.twenty_below.teaching import TEACHING

SHEETS = Sheets(
    id="twenty-below",
    title="20 Below",
    rows=columns.ROWS,
    example_rows="name,count,hp,attack,attacks\nWolf,3,4,7,Bite 3",
    tracks=("surprised", *(each.name for each in columns.COLUMNS if each.section == "Now")),
    card=card,
    npcs=NPCS,
    house_rules=house_rules.HouseRules,
    house_rules_file="gmkit.toml",
    house_rules_text=house_rules.commented_file,
    effects=LANGUAGE,
    teaching=TEACHING,
)
