"""Moves: their set-up, the roll, and what each outcome does."""
