"""The NPC tab, which is the same for every game."""
