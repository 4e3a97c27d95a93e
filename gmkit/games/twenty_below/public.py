"""Where the package's public names come from."""

# mypy: implicit-reexport
# ruff: noqa: F401
from gmkit.core.roster.arrivals import hold_back
from gmkit.core.roster.edits import note, rest_fully, set_counter
from gmkit.core.roster.secrecy import hide, reveal
from gmkit.games.twenty_below.attacks.actions import attack, hazard
from gmkit.games.twenty_below.character.edits import adjust, edit, remove, repair, set_standing, wield
from gmkit.games.twenty_below.character.rests import milestone, month_passes, new_scene, rest, sunrise
from gmkit.games.twenty_below.character.vitals import stabilize, steady
from gmkit.games.twenty_below.checks.actions import check, group_check, opposed_check, resource_check
from gmkit.games.twenty_below.effects.actions import drop, use
from gmkit.games.twenty_below.effects.conditions import add_condition, clear_condition
from gmkit.games.twenty_below.fate.kotodama import claim, kotodama
from gmkit.games.twenty_below.fate.prices import kotodama_cost
from gmkit.games.twenty_below.fate.tokens import burn_corruption, give_token, harden, set_pool, spend_token, twist
from gmkit.games.twenty_below.forecasts.evenings import evening
from gmkit.games.twenty_below.forecasts.fitting.fit import fit
from gmkit.games.twenty_below.forecasts.forecasting import forecast
from gmkit.games.twenty_below.forecasts.ladders import ladder
from gmkit.games.twenty_below.forecasts.weighing import weigh
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.npcs.generate import generate_group, generate_npcs
from gmkit.games.twenty_below.rolls.odds import attack_odds, roll_odds
from gmkit.games.twenty_below.turns.initiative import bump, declare, empower, study, swap_tie
from gmkit.games.twenty_below.turns.rounds import bring_in, end_fight, next_turn, start_fight
