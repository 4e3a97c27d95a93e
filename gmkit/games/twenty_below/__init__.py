"""20 Below: its odds and prices, and the actions for `table.do`."""

from gmkit.core.roster_edits import note, set_counter
from gmkit.core.secrecy import hide, reveal
from gmkit.games.twenty_below.attacks import attack, hazard
from gmkit.games.twenty_below.by_hand import adjust, edit, remove
from gmkit.games.twenty_below.checks import check
from gmkit.games.twenty_below.conditions import add_condition, clear_condition
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.npcs.generate import generate_npcs
from gmkit.games.twenty_below.odds import attack_odds, roll_odds
from gmkit.games.twenty_below.prep.evenings import evening
from gmkit.games.twenty_below.prep.fitting import fit
from gmkit.games.twenty_below.prep.forecasting import forecast
from gmkit.games.twenty_below.prep.ladders import ladder
from gmkit.games.twenty_below.prep.weighing import weigh
from gmkit.games.twenty_below.prices import kotodama_cost
from gmkit.games.twenty_below.rests import new_scene, rest
from gmkit.games.twenty_below.rounds import end_fight, next_turn, start_fight
from gmkit.games.twenty_below.turns import declare
from gmkit.games.twenty_below.vitals import stabilize
from gmkit.games.twenty_below.word_spirit import kotodama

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
