"""20 Below: its odds and prices, and the actions for `table.do`."""

from gmkit.core.roster_edits import note, set_counter
from gmkit.core.secrecy import hide, reveal
from gmkit.games.twenty_below.attacks import attack
from gmkit.games.twenty_below.by_hand import adjust, edit, remove
from gmkit.games.twenty_below.game import GAME as GAME
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.npcs.generate import generate_npcs
from gmkit.games.twenty_below.odds import attack_odds, roll_odds
from gmkit.games.twenty_below.prices import kotodama_cost
from gmkit.games.twenty_below.rests import new_scene, rest
from gmkit.games.twenty_below.rounds import end_fight, next_turn, start_fight
from gmkit.games.twenty_below.turns import bump, declare
from gmkit.games.twenty_below.word_spirit import kotodama

__all__ = [
    "HouseRules",
    "adjust",
    "attack",
    "attack_odds",
    "bump",
    "declare",
    "edit",
    "end_fight",
    "generate_npcs",
    "hide",
    "kotodama",
    "kotodama_cost",
    "new_scene",
    "next_turn",
    "note",
    "remove",
    "rest",
    "reveal",
    "roll_odds",
    "set_counter",
    "start_fight",
]
