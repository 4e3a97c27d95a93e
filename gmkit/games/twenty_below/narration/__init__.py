"""The words for 20 Below's events, one module a subject. Importing a module registers its wording."""

from gmkit.games.twenty_below.narration import attacks, character, checks, conditions, effects, fate, forecasts, turns

__all__ = ["attacks", "character", "checks", "conditions", "effects", "fate", "forecasts", "turns"]
