"""Greenland, unofficially: its odds, and the actions for `table.do`."""

from gmkit.core.roster.edits import note, set_counter
from gmkit.core.roster.secrecy import hide, reveal
from gmkit.games.greenland.attacks.actions import attack, call_off, go_on, hazard, riposte
from gmkit.games.greenland.attacks.damage import apply, roll_damage
from gmkit.games.greenland.attacks.defenses import defend
from gmkit.games.greenland.character.edits import add_condition, adjust, clear_condition, edit, remove
from gmkit.games.greenland.character.wounds import heal, wound
from gmkit.games.greenland.checks.actions import check
from gmkit.games.greenland.house_rules import HouseRules
from gmkit.games.greenland.npcs.generate import generate_npcs
from gmkit.games.greenland.rolls.odds import damage_odds
from gmkit.games.greenland.turns.encounters import end_encounter, start_encounter
from gmkit.games.greenland.turns.rounds import bring_in, next_turn, take_turn

__all__ = [
    "HouseRules",
    "add_condition",
    "adjust",
    "apply",
    "attack",
    "bring_in",
    "call_off",
    "check",
    "clear_condition",
    "damage_odds",
    "defend",
    "edit",
    "end_encounter",
    "generate_npcs",
    "go_on",
    "hazard",
    "heal",
    "hide",
    "next_turn",
    "note",
    "remove",
    "reveal",
    "riposte",
    "roll_damage",
    "set_counter",
    "start_encounter",
    "take_turn",
    "wound",
]


def __dir__() -> list[str]:
    return __all__
