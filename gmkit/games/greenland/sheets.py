"""Greenland's combatants: their columns, cards and NPCs."""

from gmkit.core.sheets import Sheets
from gmkit.games.greenland.files.columns import ROWS
from gmkit.games.greenland.house_rules import HouseRules, commented_file
from gmkit.games.greenland.npcs import NPCS
from gmkit.games.greenland.npcs.card import card

SHEETS = Sheets(
    id="greenland",
    title="Greenland",
    rows=ROWS,
    example_rows="name,side,count,size,abilities\nWolf,wolves,3,-1,Dodge: Expert",
    tracks=("aware", "armor_damage", "shield_damage", *(each.name for each in ROWS.columns if each.section == "Now")),
    card=card,
    npcs=NPCS,
    house_rules=HouseRules,
    house_rules_file="greenland.toml",
    house_rules_text=commented_file,
)
