"""A PC's Advantages, as the campaign's `effects.csv` has them: Moves, Edges, bonuses and uses."""
