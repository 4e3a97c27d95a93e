"""The Campaign tab and the search over everything, which are the same for every game."""
