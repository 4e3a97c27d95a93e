"""Greenland, unofficially: its odds, and the actions for `table.do`."""

from gmkit.core.roster.arrivals import hold_back
from gmkit.core.roster.edits import note, rest_fully, set_counter
from gmkit.core.roster.secrecy import hide, reveal
from gmkit.games.greenland.attacks.actions import attack, call_off, further_damage, go_on, hazard, riposte, set_dice
from gmkit.games.greenland.attacks.damage import apply, overrule, roll_damage
from gmkit.games.greenland.attacks.defenses import defend
from gmkit.games.greenland.character.edits import (
    add_condition,
    adjust,
    clear_condition,
    edit,
    remove,
    set_aware,
    set_room,
)
from gmkit.games.greenland.character.stamina import catch_breath, spend, wake
from gmkit.games.greenland.character.wounds import heal, repair, set_standing, set_wear, wound
from gmkit.games.greenland.checks.actions import check
from gmkit.games.greenland.checks.helping import give_help, step_in
from gmkit.games.greenland.house_rules import HouseRules
from gmkit.games.greenland.npcs.generate import generate_group, generate_npcs
from gmkit.games.greenland.rolls.odds import damage_odds
from gmkit.games.greenland.turns.encounters import end_encounter, move_side_up, start_encounter
from gmkit.games.greenland.turns.rounds import bring_in, next_turn, take_turn, wait

__all__ = [
    "HouseRules",
    "add_condition",
    "adjust",
    "apply",
    "attack",
    "bring_in",
    "call_off",
    "catch_breath",
    "check",
    "clear_condition",
    "damage_odds",
    "defend",
    "edit",
    "end_encounter",
    "further_damage",
    "generate_group",
    "generate_npcs",
    "give_help",
    "go_on",
    "hazard",
    "heal",
    "hide",
    "hold_back",
    "move_side_up",
    "next_turn",
    "note",
    "overrule",
    "remove",
    "repair",
    "rest_fully",
    "reveal",
    "riposte",
    "roll_damage",
    "set_aware",
    "set_counter",
    "set_dice",
    "set_room",
    "set_standing",
    "set_wear",
    "spend",
    "start_encounter",
    "step_in",
    "take_turn",
    "wait",
    "wake",
    "wound",
]


def __dir__() -> list[str]:
    return __all__
