"""20 Below: its odds and prices, and the actions for `table.do`."""

from gmkit.core.roster.edits import note, set_counter
from gmkit.core.roster.secrecy import hide, reveal
from gmkit.games.twenty_below.attacks.actions import attack, hazard
from gmkit.games.twenty_below.character.edits import adjust, edit, remove
from gmkit.games.twenty_below.character.rests import new_scene, rest
from gmkit.games.twenty_below.character.vitals import stabilize
from gmkit.games.twenty_below.checks.actions import check
from gmkit.games.twenty_below.effects.conditions import add_condition, clear_condition
from gmkit.games.twenty_below.fate.kotodama import kotodama
from gmkit.games.twenty_below.fate.prices import kotodama_cost
from gmkit.games.twenty_below.forecasts.evenings import evening
from gmkit.games.twenty_below.forecasts.fitting import fit
from gmkit.games.twenty_below.forecasts.forecasting import forecast
from gmkit.games.twenty_below.forecasts.ladders import ladder
from gmkit.games.twenty_below.forecasts.weighing import weigh
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.npcs.generate import generate_npcs
from gmkit.games.twenty_below.rolls.odds import attack_odds, roll_odds
from gmkit.games.twenty_below.turns.initiative import declare
from gmkit.games.twenty_below.turns.rounds import end_fight, next_turn, start_fight

__all__ = [
    "HouseRules",
    "add_condition",
    "adjust",
    "attack",
    "attack_odds",
    "check",
    "clear_condition",
    "declare",
    "edit",
    "end_fight",
    "evening",
    "fit",
    "forecast",
    "generate_npcs",
    "hazard",
    "hide",
    "kotodama",
    "kotodama_cost",
    "ladder",
    "new_scene",
    "next_turn",
    "note",
    "remove",
    "rest",
    "reveal",
    "roll_odds",
    "set_counter",
    "stabilize",
    "start_fight",
    "weigh",
]


def __dir__() -> list[str]:
    return __all__
