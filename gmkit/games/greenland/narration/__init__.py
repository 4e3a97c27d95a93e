"""The words for Greenland's events, the GM's and the players'. Importing it is what registers them."""

from gmkit.games.greenland.narration import character, rolls, turns

__all__ = ["character", "rolls", "turns"]
