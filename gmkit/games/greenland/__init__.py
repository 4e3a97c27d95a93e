"""Greenland, unofficially: its odds, and the actions for `table.do`."""

from gmkit.core.roster_edits import note, set_counter
from gmkit.core.secrecy import hide, reveal
from gmkit.games.greenland.attacks import attack, call_off, further_damage, go_on, hazard, riposte, set_dice
from gmkit.games.greenland.by_hand import add_condition, adjust, clear_condition, edit, remove, set_room
from gmkit.games.greenland.checks import check
from gmkit.games.greenland.damage import apply, overrule, roll_damage
from gmkit.games.greenland.defenses import defend
from gmkit.games.greenland.game import GAME as GAME
from gmkit.games.greenland.harm import heal, repair, set_standing, wound
from gmkit.games.greenland.helping import give_help, step_in
from gmkit.games.greenland.house_rules import HouseRules
from gmkit.games.greenland.npcs.generate import generate_npcs
from gmkit.games.greenland.odds import damage_odds
from gmkit.games.greenland.rounds import bring_in, end_encounter, next_turn, start_encounter, take_turn, wait
from gmkit.games.greenland.stamina import catch_breath, spend, wake

__all__ = [
    "HouseRules", "add_condition", "adjust", "apply", "attack", "bring_in", "call_off", "catch_breath", "check",
    "clear_condition", "damage_odds", "defend", "edit", "end_encounter", "further_damage", "generate_npcs",
    "give_help", "go_on", "hazard", "heal", "hide", "next_turn", "note", "overrule", "remove", "repair", "reveal",
    "riposte", "roll_damage", "set_counter", "set_dice", "set_room", "set_standing", "spend", "start_encounter",
    "step_in", "take_turn", "wait", "wake", "wound",
]  # fmt: skip
